/** Moves that the game chooses for the player: a click's destination, auto-play and the finish. */
import { ACE, SUITS, isRed, isRedSuit, rankOf, suitOf, type Card } from './cards';
import {
  DRAW,
  applyMove,
  fitsFoundation,
  isIdleKingMove,
  transfersOf,
  type Move,
  type Grip,
  type Transfer,
} from './moves';
import { COLUMNS, faceDownCount, isWon, type Position } from './position';

export const AUTO_PLAYS = ['off', 'aces', 'safe'] as const;
export type AutoPlay = (typeof AUTO_PLAYS)[number];

/** The foundation, or else the next column to the right that takes the card: more clicks visit every choice. */
export function bestPlace(position: Position, grip: Grip): Transfer | undefined {
  const moves = transfersOf(position, grip).filter((move) => !isIdleKingMove(position, move));
  const here = typeof grip.from === 'number' ? grip.from : -1;
  return moves.find(({ to }) => to === 'foundation' || to > here) ?? moves[0];
}

/**
 * Whether a card is of no more use in the columns: whatever could be built on it, and on that in turn,
 * can go to its own foundation instead.
 */
export function isSafe({ foundations }: Position, card: Card): boolean {
  const lag = (suit: (typeof SUITS)[number]): number => (isRedSuit(suit) === isRed(card) ? 3 : 2);
  return SUITS.every((suit) => suit === suitOf(card) || foundations[suit] >= rankOf(card) - lag(suit));
}

/** The moves to a foundation from the columns and the waste, lowest card first. */
function foundationMoves(position: Position): Transfer[] {
  return [...COLUMNS, 'waste' as const]
    .flatMap((from): Transfer[] => {
      const card = (from === 'waste' ? position.waste : position.columns[from].up).at(-1);
      return card && fitsFoundation(position, card) ? [{ card, from, to: 'foundation' }] : [];
    })
    .sort((a, b) => rankOf(a.card) - rankOf(b.card));
}

/** The next automatic move. In draw three the waste is left alone: taking a card regroups later draws. */
export function autoMove(position: Position, mode: AutoPlay, held: readonly Card[]): Transfer | undefined {
  if (mode === 'off') return undefined;
  return foundationMoves(position).find(
    ({ card, from }) =>
      !held.includes(card) &&
      (from !== 'waste' || position.rules.draw === 1) &&
      (mode === 'aces' ? rankOf(card) === ACE : isSafe(position, card)),
  );
}

/** The moves that win once every column is face up, if plain play does. They are found by playing them. */
export function finishingMoves(start: Position): Move[] | undefined {
  if (isWon(start) || faceDownCount(start) > 0) return undefined;
  const moves: Move[] = [];
  let position = start;
  let idleTurnovers = 0;
  while (!isWon(position)) {
    const card = position.waste.at(-1);
    // Building from the waste saves turn-overs, which cost points and passes.
    const move =
      foundationMoves(position)[0] ?? (card && bestPlace(position, { card, from: 'waste' })) ?? DRAW;
    if (move !== DRAW) idleTurnovers = 0;
    else if (position.stock.length === 0) idleTurnovers++;
    const next = applyMove(position, move);
    if (!next.ok || idleTurnovers > 1) return undefined;
    moves.push(move);
    position = next.value;
  }
  return moves;
}
