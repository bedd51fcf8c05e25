/** Winnable, graded and daily deals: docs/deals.md gives the methods. */
export { FIRST_DAILY, dailyDeal, dailyRules } from './daily';
export * from './days';
export { findDeal, type DealOrder } from './find';
export { GRADES, gradeOf, type Grade } from './grades';
