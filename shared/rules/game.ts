import type { Deal } from './deal';
import { applyMove, type Move, type Refusal } from './moves';
import type { Rules } from './options';
import { dealPosition, type Position } from './position';
import { ok, unwrap, type Result } from './result';
import { pointsAfter } from './scoring';

/** A deal and the moves played on it. Each game links to the one a move earlier, so undo cannot go wrong. */
export interface Game {
  readonly deal: Deal;
  readonly position: Position;
  /** Standard points, whichever scoring is shown. */
  readonly points: number;
  readonly moveCount: number;
  readonly last?: { readonly move: Move; readonly before: Game };
}

export const newGame = (rules: Rules, deal: Deal): Game => ({
  deal,
  position: dealPosition(rules, deal),
  points: 0,
  moveCount: 0,
});

export function play(game: Game, move: Move): Result<Game, Refusal> {
  const next = applyMove(game.position, move);
  if (!next.ok) return next;
  return ok({
    deal: game.deal,
    position: next.value,
    points: pointsAfter(game.points, game.position, move),
    moveCount: game.moveCount + 1,
    last: { move, before: game },
  });
}

/** Plays moves that are known to be legal. */
export const playAll = (game: Game, moves: readonly Move[]): Game =>
  moves.reduce((current, move) => unwrap(play(current, move)), game);

/** The game as it stood at the deal and after each move. */
export function timelineOf(game: Game): Game[] {
  const games: Game[] = [];
  for (let at: Game | undefined = game; at; at = at.last?.before) games.push(at);
  return games.reverse();
}

export const movesOf = (game: Game): Move[] =>
  timelineOf(game).flatMap(({ last }) => (last ? [last.move] : []));
