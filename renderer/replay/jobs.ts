import { findLoss, type Line, type LossProgress } from '@klondike/shared/coach';

/**
 * A `Game` is a linked list, and cloning a long one overflows the stack, so these jobs take it flat:
 * `foreground.run('findLoss', { game: lineOf(game) })`, with `lineOf` from `@klondike/shared/coach`.
 */
export const reviewJobs = {
  findLoss: ({ game }: { game: Line }, report: (progress: LossProgress) => void) => findLoss(game, report),
};
