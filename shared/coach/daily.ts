/** The daily deal. Everyone must get the same one, so nothing here that picks a number may ever change. */
import { LAST_DEAL_NUMBER, seededRandom, type Rules } from '../rules';
import { DAILY_TABLE } from './daily-table';
import { dayNumber, type Day } from './days';

export const FIRST_DAILY: Day = '2026-01-01';
/** A day's character in the table is a digit in this base. */
export const DAILY_RADIX = 36;

/** One of the deals that a day may have. `offset` counts days from the first. */
export function dailyCandidate(offset: number, draw: Rules['draw'], index: number): number {
  const random = seededRandom(offset * 4 + draw);
  for (let skipped = 0; skipped < index; skipped++) random(LAST_DEAL_NUMBER);
  return 1 + random(LAST_DEAL_NUMBER);
}

/** The table repeats on both sides, so that even a computer with a wrong date gets a winnable deal. */
export function dailyDeal(day: Day, draw: Rules['draw']): number {
  const table = DAILY_TABLE[draw].join('');
  const offset = (((dayNumber(day) - dayNumber(FIRST_DAILY)) % table.length) + table.length) % table.length;
  return dailyCandidate(offset, draw, parseInt(table.charAt(offset), DAILY_RADIX));
}

/** Daily deals are proved for unlimited passes, which Vegas does not allow. */
export const dailyRules = ({ draw, scoring }: Rules): Rules => ({
  draw,
  passes: 'unlimited',
  scoring: scoring === 'vegas' ? 'standard' : scoring,
});
