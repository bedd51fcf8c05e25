import { findDeal, type DealOrder } from '@klondike/shared/coach';

export const dealJobs = {
  findDeal: ({ order, seed }: { order: DealOrder; seed: number }) => findDeal(order, seed),
};
