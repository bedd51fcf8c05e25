import { reviveAttempt, storeAttempt, type SavedGame } from '@klondike/shared/records';
import { isAtStake, unwrap } from '@klondike/shared/rules';
import { t } from '@klondike/shared/text';
import { session } from '../game/session.svelte';
import { host } from '../host/host';
import { randomAttempt } from '../new-game/dealing';
import { settings } from '../settings/settings.svelte';
import { screens } from '../shell/screens.svelte';
import { judgeRecent } from '../statistics/verdicts.svelte';

export const attemptOf = ({ attempt }: SavedGame) => unwrap(reviveAttempt(attempt));

/** The name that the game on the table would be saved under. */
export const currentName = (): string => session.name ?? t.saves.defaultName(Date.now());

/** The saved games. The table follows only once the host has agreed, so that a refusal changes nothing. */
export class Shelf {
  games = $state.raw<readonly SavedGame[]>();

  async refresh(): Promise<void> {
    this.games = await host.savedGames();
  }

  async shelveCurrent(name: string): Promise<string> {
    const next = randomAttempt(settings.current.rules);
    await host.shelve({ name, next: storeAttempt(next) });
    session.resume(next);
    await this.refresh();
    return t.saves.saved(name);
  }

  async resume({ attempt: { id }, name }: SavedGame): Promise<void> {
    const stored = await host.resumeSaved({ id, name: currentName() });
    session.resume(unwrap(reviveAttempt(stored)), name);
    screens.close();
  }

  async rename({ attempt: { id } }: SavedGame, name: string): Promise<void> {
    await host.renameSaved({ id, name });
    await this.refresh();
  }

  async delete(game: SavedGame): Promise<string | undefined> {
    if (!(await screens.ask(t.saves.deleting(game.name, isAtStake(attemptOf(game)))))) return undefined;
    await host.deleteSaved(game.attempt.id);
    void judgeRecent();
    await this.refresh();
    return t.saves.deleted(game.name);
  }
}
