/** What to tell the player about a finished game. docs/review.md gives the method. */
import { DRAW, applyMove, faceUpCards, formatMove, isLegal, isWon, unwrap } from '../rules';
import type { Card, Move, Position } from '../rules';
import { solve, type Verdict } from '../solver';
import { hint, type Hint, type Reason } from './hint';
import { EFFORT, findLoss, positionsOf, type Line, type Loss, type LossProgress } from './loss';

export { findLoss, lineOf, type Line, type Loss, type LossProgress } from './loss';

/** The one move that lost the game. */
export interface Turn {
  /** `unclear` means that the solver cannot tell whether the hint would have kept the win. */
  readonly kind: 'mistake' | 'luck' | 'unclear';
  /** The number of moves before it. */
  readonly at: number;
  readonly played: Move;
  /** A move that is proved to keep the win. */
  readonly better: Move;
  /** What it does, where that can be said briefly. */
  readonly reason?: Reason;
}

/** `winnable` is a game that ended while it could still be won, and `unwinnable` one that never could. */
export type Finding = Turn | { readonly kind: 'won' | 'winnable' | 'unwinnable' | 'undetermined' };

export interface Review extends Loss {
  readonly finding: Finding;
}

/** The share of the progress that goes to finding the move. The rest is for explaining it. */
const SEARCH_SHARE = 0.85;
/** Three times through a full stock in draw one. */
const MOST_DRAWS = 75;

const after = (position: Position, move: Move): Position => unwrap(applyMove(position, move));

/**
 * A short win may well open with a move that has nothing to do with the loss. One that competes with the move
 * played, for its card or its place, says more.
 */
function keepingMove(position: Position, played: Move, states: number): Pick<Turn, 'better' | 'reason'> {
  const { moves } = solve(position, { states, short: true });
  const transfers = moves.filter((move) => move !== DRAW);
  const rival = transfers.find((move) => isLegal(position, move) && !isLegal(after(position, move), played));
  if (rival && solve(after(position, rival), { states }).verdict === 'winnable') return { better: rival };
  const [[better = DRAW], [goal]] = [moves, transfers];
  return better === DRAW && goal ? { better, reason: { why: 'reaches', card: goal.card } } : { better };
}

/** Advice to draw may only put the same choice off, so a hint is judged by the card that it goes on to move. */
function judgeHint(start: Position, first: Hint | undefined, seen: Set<Card>, states: number): Verdict {
  let [position, advice] = [start, first];
  for (let draws = 0; advice && draws <= MOST_DRAWS; draws++) {
    position = after(position, advice.move);
    if (advice.move !== DRAW) return solve(position, { states }).verdict;
    for (const card of position.waste) seen.add(card);
    advice = hint(position, [...seen]);
  }
  return advice ? 'unknown' : 'unwinnable';
}

function explain(history: readonly Position[], position: Position, played: Move, states: number): Turn {
  const turn = { at: history.length - 1, played };
  const seen = new Set(history.flatMap(faceUpCards));
  const advice = hint(position, [...seen]);
  const differs = advice && formatMove(advice.move) !== formatMove(played);
  const verdict = differs ? judgeHint(position, advice, seen, states) : 'unwinnable';
  if (advice && verdict === 'winnable') {
    return { ...turn, kind: 'mistake', better: advice.move, reason: advice.reason };
  }
  return {
    ...turn,
    kind: verdict === 'unknown' ? 'unclear' : 'luck',
    ...keepingMove(position, played, states),
  };
}

function findingOf(line: Line, { lastWin, firstLoss }: Loss, states: number): Finding {
  if (firstLoss === 0) return { kind: 'unwinnable' };
  if (lastWin === null) return { kind: 'undetermined' };
  const history = positionsOf(line).slice(0, lastWin + 1);
  const [position = line.start, played] = [history.at(-1), line.moves[lastWin]];
  if (!played) return { kind: isWon(position) ? 'won' : 'winnable' };
  return firstLoss === lastWin + 1 ? explain(history, position, played, states) : { kind: 'undetermined' };
}

export function review(line: Line, report?: (progress: LossProgress) => void, effort = EFFORT): Review {
  const loss = findLoss(line, (each) => report?.({ ...each, done: each.done * SEARCH_SHARE }), effort);
  return { ...loss, finding: findingOf(line, loss, Math.max(...effort.rounds)) };
}
