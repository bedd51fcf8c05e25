import { DRAW, faceUpCards, finishingMoves, isVisiblyStuck, isWon, playAll, timelineOf } from '../rules';
import type { Card, Game, Move, Position } from '../rules';
import { movesFor } from '../solver/replay';
import { Knowledge } from './guess';
import { optionsOf } from './plans';
import { reasonFor, type Reason } from './reason';
import { bestPlan } from './weigh';

export type { Reason };

export interface Hint {
  readonly move: Move;
  readonly reason: Reason;
}

/**
 * The best move for a player who knows only the `seen` cards and those face up now. There is none when the
 * game is won or stuck. The work is bounded in states, so the answer does not depend on the clock.
 */
export function hint(actual: Position, seen: readonly Card[]): Hint | undefined {
  const knowledge = new Knowledge(actual, seen);
  const { position, unseen } = knowledge;
  if (isWon(position) || isVisiblyStuck(position, [...seen, ...position.waste])) return undefined;
  const [finishing] = (unseen.length === 0 && finishingMoves(position)) || [];
  if (finishing) return { move: finishing, reason: { why: 'finishes' } };

  const { puzzle, plans, tidying } = optionsOf(knowledge);
  const plan = bestPlan(knowledge, plans);
  const moves = movesFor(position, puzzle, plan?.path ?? tidying);
  const [move, goal] = [moves[0], moves.at(-1)];
  if (move && goal && goal !== DRAW) return { move, reason: reasonFor(position, move, goal) };
  return plan && { move: DRAW, reason: { why: 'looks' } };
}

/** Plays on by hints alone, to a win or until stuck. */
export function followHints(start: Game, advise = hint): Game {
  const seen = new Set(timelineOf(start).flatMap(({ position }) => faceUpCards(position)));
  for (let game = start; ;) {
    for (const card of faceUpCards(game.position)) seen.add(card);
    const next = advise(game.position, [...seen]);
    if (!next) return game;
    game = playAll(game, [next.move]);
  }
}
