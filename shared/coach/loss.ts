/** Where a game was lost. docs/review.md gives the method. */
import { applyMove, movesOf, timelineOf, unwrap, type Game, type Move, type Position } from '../rules';
import { solve } from '../solver';

/** A game as flat data. A `Game` is a linked list, and a long one is too deep to be sent to a worker. */
export interface Line {
  readonly start: Position;
  readonly moves: readonly Move[];
}

export const lineOf = (game: Game): Line => ({
  start: (timelineOf(game)[0] ?? game).position,
  moves: movesOf(game),
});

/** Move counts, or null where nothing was proved. The positions between the two are undetermined. */
export interface Loss {
  readonly lastWin: number | null;
  readonly firstLoss: number | null;
}

/** What is proved so far, and roughly how much of the work is done, from 0 to 1. */
export interface LossProgress extends Loss {
  readonly done: number;
}

/** In states, so that the answer is the same on every computer. */
export interface Effort {
  /** For one position, round by round. */
  readonly rounds: readonly number[];
  readonly total: number;
}

export const EFFORT: Effort = { rounds: [3_000, 30_000, 300_000, 1_500_000], total: 6_000_000 };

export function positionsOf({ start, moves }: Line): Position[] {
  let position = start;
  return [start, ...moves.map((move) => (position = unwrap(applyMove(position, move))))];
}

/** The middle of the wider untried stretch: all of the gap, or one side of the positions that were too hard. */
function nextProbe(won: number, lost: number, tooHard: readonly number[]): number | undefined {
  const inside = tooHard.filter((at) => at > won && at < lost);
  const [left, right] = [Math.min(lost, ...inside), Math.max(won, ...inside)];
  const [from, to] = left - won > lost - right ? [won, left] : [right, lost];
  return to - from > 1 ? (from + to) >> 1 : undefined;
}

/** A win is only ever lost along a game, so each verdict settles every position on one side of it. */
export function findLoss(line: Line, report?: (progress: LossProgress) => void, effort = EFFORT): Loss {
  const positions = positionsOf(line);
  const end = positions.length;
  let [won, lost, spent] = [-1, end, 0];
  const proved = (): Loss => ({ lastWin: won < 0 ? null : won, firstLoss: lost < end ? lost : null });

  for (const states of effort.rounds) {
    const tooHard: number[] = [];
    // The last position comes first, since a game that can still be won needs no other.
    let at = lost === end && won < end - 1 ? end - 1 : nextProbe(won, lost, tooHard);
    for (; at !== undefined && spent < effort.total; at = nextProbe(won, lost, tooHard)) {
      const answer = solve(positions[at] ?? line.start, { states: Math.min(states, effort.total - spent) });
      spent += answer.states;
      if (answer.verdict === 'winnable') won = at;
      else if (answer.verdict === 'unwinnable') lost = at;
      else tooHard.push(at);
      const narrowed = 1 - Math.log(lost - won) / Math.log(end + 1);
      report?.({ ...proved(), done: 1 - (1 - narrowed) * (1 - spent / effort.total) });
    }
  }
  return proved();
}
