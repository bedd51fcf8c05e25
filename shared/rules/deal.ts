import { PACK, type Card } from './cards';
import { seededRandom, shuffled } from './random';

export const LAST_DEAL_NUMBER = 4_294_967_295;

/** A deal number, or 52 cards: the columns from left to right, deepest card first, then the stock. */
export type Deal = number | readonly Card[];

export const isDealNumber = (value: number): boolean =>
  Number.isInteger(value) && value >= 1 && value <= LAST_DEAL_NUMBER;

export const cardsOf = (deal: Deal): readonly Card[] =>
  typeof deal === 'number' ? shuffled(PACK, seededRandom(deal)) : deal;

/** Names a deal by its cards, whether it came as a number or spelled out. Stored, so it never changes. */
export function fingerprint(deal: Deal): string {
  let [low, high] = [0x811c9dc5, 0x2545f491];
  for (const card of cardsOf(deal)) {
    const index = PACK.indexOf(card);
    low = Math.imul(low ^ index, 0x01000193);
    high = Math.imul(high + index, 0x85ebca6b);
    high ^= high >>> 15;
  }
  return [low, high].map((half) => (half >>> 0).toString(16).padStart(8, '0')).join('');
}
