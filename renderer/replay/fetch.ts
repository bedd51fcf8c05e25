import { parseGame, type Game } from '@klondike/shared/rules';
import { t } from '@klondike/shared/text';
import { host } from '../host/host';

/** A finished game, replayed from the history. */
export async function fetchGame(id: string): Promise<Game> {
  const game = parseGame((await host.record(id)).game);
  if (!game.ok) throw new Error(t.textFault(game.error));
  return game.value;
}
