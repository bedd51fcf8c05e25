/** The traditional advice to look over the table before drawing. It reads only face-up cards. */
import {
  DRAW,
  applyMove,
  isLegal,
  isSafe,
  legalMoves,
  turnsCard,
  unwrap,
  type Card,
  type Position,
  type Transfer,
} from '../rules';

/** The most pressing first. `makes-way` is a card from the waste that lets a column's card be turned. */
const USES = ['turns', 'safe', 'makes-way'] as const;

export interface Reminder {
  readonly move: Transfer;
  readonly use: (typeof USES)[number];
}

const transfersIn = (position: Position): Transfer[] => legalMoves(position).filter((move) => move !== DRAW);

function serves(position: Position, { move, use }: Reminder): boolean {
  if (use === 'turns') return turnsCard(position, move);
  if (use === 'safe') return move.to === 'foundation' && isSafe(position, move.card);
  if (move.from !== 'waste' || move.to === 'foundation') return false;
  const after = unwrap(applyMove(position, move));
  return transfersIn(after).some((next) => next.to === move.to && turnsCard(after, next));
}

/**
 * A plainly useful move that drawing would pass over. It does not nag: it leaves out what has been `given`
 * already, and sending up the cards that the player has `held` back.
 */
export function reminderFor(
  position: Position,
  held: readonly Card[],
  given: readonly Reminder[],
): Reminder | undefined {
  if (!isLegal(position, DRAW)) return undefined;
  const moves = transfersIn(position).filter(({ card, to }) => to !== 'foundation' || !held.includes(card));
  return USES.flatMap((use) => moves.map((move) => ({ move, use }))).find(
    (each) =>
      serves(position, each) &&
      !given.some(({ move, use }) => move.card === each.move.card && use === each.use),
  );
}
