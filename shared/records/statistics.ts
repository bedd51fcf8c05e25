import { DEAL_KINDS, type DealKind, type Rules } from '../rules';
import type { Verdict } from '../solver/verdict';
import { bestsBrokenBy, bestsOf, isOwnWin, type Bests, type BrokenBest } from './bests';
import type { GameSummary } from './history';
import { matches, type Filter } from './query';
import { balancesOf, calendarOf, spreadOf, trendOf } from './series';
import type { Balance, CalendarYear, Spread, Trend } from './series';

interface Totals {
  readonly played: number;
  readonly won: number;
  /** Positive for wins in a row, negative for losses. */
  readonly streak: number;
  readonly longestWinStreak: number;
  readonly longestLossStreak: number;
  readonly playedMs: number;
  /** Games by whether their deal could be won. The solver has yet to look at the `pending` ones. */
  readonly luck: Readonly<Record<Verdict | 'pending', number>>;
}

export interface KindTotals extends Pick<Totals, 'played' | 'won'> {
  readonly kind: DealKind;
}

export interface Statistics extends Totals {
  /** Only the kinds of deal that have been played. */
  readonly kinds: readonly KindTotals[];
  /** Both are counted among the wins. */
  readonly unaided: number;
  readonly finishedBySolver: number;
  readonly bankroll: number;
  readonly bests: readonly Bests[];
  readonly trend: Trend;
  readonly balances: readonly Balance[];
  readonly calendar: readonly CalendarYear[];
  readonly spread: Spread;
}

/** The kinds of deal that are proved winnable before they are dealt, and so would flatter a win rate. */
export type ProvedKind = Exclude<DealKind, 'random' | 'chosen'>;
export const isProved = (kind: DealKind): kind is ProvedKind => kind !== 'random' && kind !== 'chosen';

/** Where a win leaves the player. */
export interface Standing extends Pick<Totals, 'played' | 'won' | 'streak'> {
  /** Set for a deal that was known to be winnable. The totals are then of that kind alone. */
  readonly kind?: ProvedKind;
  readonly unaided: boolean;
  readonly broken: readonly BrokenBest[];
}

/** An attempt that is not in the history yet, but makes its deal one that has been played. */
export type Unfinished = Pick<GameSummary, 'deal' | 'startedAt'>;

/** The games that count, in the order that they ended. */
const counted = (history: readonly GameSummary[], filter: Filter): GameSummary[] =>
  history.filter((game) => !game.practice && matches(game, filter)).sort((a, b) => a.endedAt - b.endedAt);

function totalsOf(games: readonly GameSummary[]): Totals {
  const totals = { won: 0, streak: 0, longestWinStreak: 0, longestLossStreak: 0, playedMs: 0 };
  const luck = { winnable: 0, unwinnable: 0, unknown: 0, pending: 0 };
  for (const { won, elapsedMs, verdict } of games) {
    totals.won += Number(won);
    totals.streak = won ? Math.max(totals.streak, 0) + 1 : Math.min(totals.streak, 0) - 1;
    totals.longestWinStreak = Math.max(totals.longestWinStreak, totals.streak);
    totals.longestLossStreak = Math.max(totals.longestLossStreak, -totals.streak);
    totals.playedMs += elapsedMs;
    luck[won ? 'winnable' : (verdict ?? 'pending')]++;
  }
  return { played: games.length, ...totals, luck };
}

function kindsOf(games: readonly GameSummary[]): KindTotals[] {
  const totals = new Map(DEAL_KINDS.map((kind) => [kind, { kind, played: 0, won: 0 }]));
  for (const { kind, won } of games) {
    const total = totals.get(kind);
    if (!total) continue;
    total.played++;
    total.won += Number(won);
  }
  return [...totals.values()].filter(({ played }) => played > 0);
}

/** How many of the wins had no aid, on a deal that none of the attempts had started on before. */
function countUnaided(wins: readonly GameSummary[], ...attempts: (readonly Unfinished[])[]): number {
  const starts = new Map<string, number>();
  for (const { aids, practice, deal, startedAt } of wins) {
    if (aids.length === 0 && !practice) starts.set(deal, Math.min(starts.get(deal) ?? Infinity, startedAt));
  }
  for (const list of attempts) {
    for (const { deal, startedAt } of list) if (startedAt < (starts.get(deal) ?? 0)) starts.delete(deal);
  }
  return starts.size;
}

export function statisticsOf(
  history: readonly GameSummary[],
  filter: Filter,
  unfinished: readonly Unfinished[],
): Statistics {
  const games = counted(history, filter);
  const totals = totalsOf(games);
  const wins = games.filter(isOwnWin);
  const balances = balancesOf(games);
  return {
    ...totals,
    kinds: kindsOf(games),
    unaided: countUnaided(wins, history, unfinished),
    finishedBySolver: totals.won - wins.length,
    bankroll: balances.at(-1)?.balance ?? 0,
    bests: bestsOf(wins),
    trend: trendOf(games),
    balances,
    calendar: calendarOf(games),
    spread: spreadOf(wins),
  };
}

/** The win is counted once, whether or not the history holds it already. */
export function standingOf(
  history: readonly GameSummary[],
  win: GameSummary,
  unfinished: readonly Unfinished[],
): Standing {
  const games = counted([...history.filter(({ id }) => id !== win.id), win], {});
  const kind = isProved(win.kind) ? win.kind : undefined;
  const alike = games.filter((game) => (kind ? game.kind === kind : !isProved(game.kind)));
  const { played, won, streak } = totalsOf(alike);
  const unaided = countUnaided([win], history, unfinished) > 0;
  return { played, won, streak, ...(kind && { kind }), unaided, broken: bestsBrokenBy(win, games) };
}

/** The days whose daily deal the player has won, on the day or later. A win by the solver is not one. */
export function daysWon(history: readonly GameSummary[], draw: Rules['draw']): string[] {
  const wins = counted(history, { kind: 'daily', draw }).filter(isOwnWin);
  return [...new Set(wins.flatMap(({ day }) => day ?? []))];
}
