import type { Rules } from '../rules';
import type { GameSummary } from './history';
import { matches, type Filter } from './query';

/** The best wins under one set of rules. */
export interface Bests {
  readonly rules: Rules;
  readonly elapsedMs: number;
  readonly moves: number;
  readonly score: number | null;
}

export interface Statistics {
  readonly played: number;
  readonly won: number;
  /** Positive for wins in a row, negative for losses. */
  readonly streak: number;
  readonly longestWinStreak: number;
  readonly longestLossStreak: number;
  readonly bankroll: number;
  readonly bests: readonly Bests[];
}

const rulesKey = ({ draw, passes, scoring }: Rules): string => `${draw} ${passes} ${scoring}`;

/** Where a win leaves the player. */
export type Standing = Pick<Statistics, 'played' | 'won' | 'streak'>;

/** An attempt that is not in the history yet, but makes its deal one that has been played. */
export type Unfinished = Pick<GameSummary, 'deal' | 'startedAt'>;

export const standingOf = (
  history: readonly GameSummary[],
  _win: GameSummary,
  _unfinished: readonly Unfinished[],
): Standing => statisticsOf(history, {}, []);

export function statisticsOf(
  history: readonly GameSummary[],
  filter: Filter,
  _unfinished: readonly Unfinished[],
): Statistics {
  const games = history
    .filter((game) => !game.practice && matches(game, filter))
    .sort((a, b) => a.endedAt - b.endedAt);
  const totals = { won: 0, streak: 0, longestWinStreak: 0, longestLossStreak: 0, bankroll: 0 };
  const bests = new Map<string, Bests>();
  for (const game of games) {
    totals.streak = game.won ? Math.max(totals.streak, 0) + 1 : Math.min(totals.streak, 0) - 1;
    totals.longestWinStreak = Math.max(totals.longestWinStreak, totals.streak);
    totals.longestLossStreak = Math.max(totals.longestLossStreak, -totals.streak);
    if (game.rules.scoring === 'vegas') totals.bankroll += game.score ?? 0;
    if (!game.won) continue;
    totals.won++;
    const best = bests.get(rulesKey(game.rules)) ?? game;
    bests.set(rulesKey(game.rules), {
      rules: game.rules,
      elapsedMs: Math.min(best.elapsedMs, game.elapsedMs),
      moves: Math.min(best.moves, game.moves),
      score: game.score === null ? null : Math.max(best.score ?? game.score, game.score),
    });
  }
  return { played: games.length, ...totals, bests: [...bests.values()] };
}
