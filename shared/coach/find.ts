import { LAST_DEAL_NUMBER, dealPosition, seededRandom, type Rules } from '../rules';
import { solve } from '../solver';
import { gradeOf, looksLike, type Grade } from './grades';

/** Passing over a stubborn deal is quicker than deciding it. */
const PROOF_STATES = 10_000;

export interface DealOrder {
  readonly kind: 'winnable' | Grade;
  readonly rules: Rules;
}

/** The number of a deal of that kind that is proved winnable under those rules. A seed always finds the same. */
export function findDeal({ kind, rules }: DealOrder, seed: number): number {
  const random = seededRandom(seed);
  for (;;) {
    const deal = 1 + random(LAST_DEAL_NUMBER);
    const fits = kind === 'winnable' || (looksLike(kind, rules, deal) && gradeOf(rules, deal) === kind);
    if (fits && solve(dealPosition(rules, deal), { states: PROOF_STATES }).verdict === 'winnable')
      return deal;
  }
}
