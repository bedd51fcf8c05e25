import { GameRecord, recordOf, statisticsOf } from '@klondike/shared/records';
import { DEFAULT_RULES, fingerprint, formatMove, movesOf } from '@klondike/shared/rules';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { DRAW_THREE_WIN } from '../../fixtures/wins';
import { attempts, forAll } from '../../support/generators';
import { NOW, attemptAt, gameOf, played } from '../../support/tables';

const { deal } = gameOf(DRAW_THREE_WIN);
const moves = movesOf(gameOf(DRAW_THREE_WIN)).map(formatMove);
const win = recordOf(
  { ...played(attemptAt(gameOf(String(deal))), moves.join(' ')), elapsedMs: 90_000 },
  NOW + 1,
);

describe('a record', () => {
  test('of a win holds its game and its result', () => {
    expect(win).toEqual({
      id: 'test',
      kind: 'chosen',
      practice: false,
      game: DRAW_THREE_WIN,
      rules: DEFAULT_RULES,
      deal: fingerprint(deal),
      won: true,
      startedAt: NOW,
      endedAt: NOW + 1,
      elapsedMs: 90_000,
      moves: 92,
      score: 520 + 21 * 5 + 8 * 5,
      aids: [],
    });
  });

  test('is not made before the first move', () => {
    expect(recordOf(attemptAt(gameOf('1')), NOW)).toBeUndefined();
  });

  test('keeps the rules that it was played under, through storage', () => {
    forAll(
      attempts.filter(({ startedAt }) => startedAt !== null),
      (attempt) => {
        const record = v.parse(GameRecord, JSON.parse(JSON.stringify(recordOf(attempt, NOW))));
        expect(record.rules).toEqual(attempt.game.position.rules);
        expect(gameOf(record.game)).toEqual(attempt.game);
      },
    );
  });
});

describe('statistics', () => {
  const history = (...games) => games.map((game, index) => ({ ...win, endedAt: NOW + index, ...game }));
  const results = (text: string) => history(...[...text].map((mark) => ({ won: mark === 'W' })));

  test.each([
    ['', 0, 0, 0, 0],
    ['W', 1, 1, 1, 0],
    ['LL', 0, -2, 0, 2],
    ['WWWLLW', 4, 1, 3, 2],
    ['LLLWWL', 2, -1, 2, 3],
  ])(
    'count the wins and streaks of “%s”, in whatever order they are stored',
    (text, won, streak, longestWinStreak, longestLossStreak) => {
      for (const games of [results(text), results(text).reverse()]) {
        expect(statisticsOf(games)).toMatchObject({
          played: text.length,
          won,
          streak,
          longestWinStreak,
          longestLossStreak,
        });
      }
    },
  );

  test('leave practice out', () => {
    const games = history({}, { practice: true, won: false }, { practice: true, moves: 1 }, {});
    expect(statisticsOf(games)).toEqual(statisticsOf(history({}, {})));
  });

  test('take each best from wins alone', () => {
    const games = history(
      { elapsedMs: 50, moves: 120, score: 600 },
      { elapsedMs: 70, moves: 100, score: 500 },
      { elapsedMs: 60, moves: 110, score: 700 },
      { elapsedMs: 1, moves: 1, score: 900, won: false },
    );
    expect(statisticsOf(games).bests).toEqual([
      { rules: DEFAULT_RULES, elapsedMs: 50, moves: 100, score: 700 },
    ]);
  });

  test('compare only games under the same rules', () => {
    const games = [{}, { draw: 1 }, { passes: 3 }, { scoring: 'timed' }, { scoring: 'none' }].map(
      (change, index) => ({
        rules: { ...DEFAULT_RULES, ...change },
        score: change.scoring === 'none' ? null : index,
      }),
    );
    expect(statisticsOf(history(...games)).bests).toMatchObject(games);
  });

  test('add Vegas games, won or lost, to the bankroll', () => {
    const rules = { draw: 3, passes: 3, scoring: 'vegas' };
    expect(statisticsOf(history({ rules, score: 208 }, { rules, score: -47, won: false }, {})).bankroll).toBe(
      161,
    );
  });
});
