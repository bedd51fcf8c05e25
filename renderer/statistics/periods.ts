export const PERIODS = ['today', 'week', 'month', 'year'] as const;
export type Period = (typeof PERIODS)[number];

const DAYS: Record<Period, number> = { today: 1, week: 7, month: 30, year: 365 };

/** The local midnight at which a period that ends today began. */
export function startOf(period: Period): number {
  const now = new Date();
  return new Date(now.getFullYear(), now.getMonth(), now.getDate() + 1 - DAYS[period]).getTime();
}
