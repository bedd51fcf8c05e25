import {
  isAtStake,
  newAttempt,
  newGame,
  parseGame,
  type Attempt,
  type DealKind,
  type Game,
  type Rules,
} from '@klondike/shared/rules';
import { t } from '@klondike/shared/text';
import { session } from '../game/session.svelte';
import { settings } from '../settings/settings.svelte';
import { messages } from '../shell/messages.svelte';
import { screens } from '../shell/screens.svelte';
import { judgeRecent } from '../statistics/verdicts.svelte';

export function randomDealNumber(): number {
  const [number] = crypto.getRandomValues(new Uint32Array(1));
  return number || randomDealNumber();
}

export const attemptAt = (game: Game, kind: DealKind): Attempt =>
  newAttempt(game, { id: crypto.randomUUID(), kind });

export const randomAttempt = (rules: Rules): Attempt =>
  attemptAt(newGame(rules, randomDealNumber()), 'random');

/** Starts an attempt, asking first if that gives up the game in progress. Says whether it started. */
export async function start(attempt: Attempt): Promise<boolean> {
  const givesUp = isAtStake(session.attempt);
  if (givesUp && !(await screens.ask(t.newGame.giveUp))) return false;
  session.begin(attempt);
  if (givesUp) void judgeRecent();
  screens.close();
  return true;
}

export const playAgain = ({ position, deal }: Game): Promise<boolean> =>
  start(attemptAt(newGame(position.rules, deal), 'chosen'));

/** Deals again with no form. */
export const dealNext = (): Promise<boolean> => start(randomAttempt(settings.current.rules));

/** Starts the game text given on the command line. */
export async function startText(text: string): Promise<void> {
  const game = parseGame(text);
  if (game.ok) await start(attemptAt(game.value, 'chosen'));
  else messages.say(t.newGame.cannotStart(t.textFault(game.error)));
}
