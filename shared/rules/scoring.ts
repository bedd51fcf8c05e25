import { DRAW, turnsCard, type Move } from './moves';
import { foundationCount, isWon, type Position } from './position';

function pointsFor(position: Position, move: Move): number {
  if (move === DRAW) {
    if (position.stock.length > 0) return 0;
    if (position.rules.draw === 1) return -100;
    return position.turnovers >= 3 ? -20 : 0;
  }
  const turned = turnsCard(position, move) ? 5 : 0;
  if (move.to === 'foundation') return 10 + turned;
  if (move.from === 'foundation') return -15;
  return move.from === 'waste' ? 5 : turned;
}

/** The Standard points after a legal move from a position. */
export const pointsAfter = (points: number, position: Position, move: Move): number =>
  Math.max(0, points + pointsFor(position, move));

/** The score under the game's own scoring; `null` when it keeps none. */
export function scoreOf(game: { position: Position; points: number }, elapsedMs: number): number | null {
  const { position, points } = game;
  switch (position.rules.scoring) {
    case 'standard':
      return points;
    case 'timed': {
      const seconds = Math.floor(elapsedMs / 1000);
      const bonus = isWon(position) && seconds >= 30 ? Math.floor(700_000 / seconds) : 0;
      return Math.max(0, points - 2 * Math.floor(seconds / 10)) + bonus;
    }
    case 'vegas':
      return 5 * foundationCount(position) - 52;
    case 'none':
      return null;
  }
}
