import { DEFAULT_SETTINGS, readSettings } from '@klondike/shared/records';
import { expect, test } from 'vitest';

const chosen = {
  ...DEFAULT_SETTINGS,
  rules: { draw: 1, passes: 3, scoring: 'timed' },
  autoPlay: 'safe',
  bankroll: true,
};

test('a new player gets draw three, unlimited passes, Standard scoring and automatic aces', () => {
  expect(readSettings({})).toMatchObject({
    rules: { draw: 3, passes: 'unlimited', scoring: 'standard' },
    autoPlay: 'aces',
  });
});

test('stored settings are kept and unknown ones ignored', () => {
  expect(readSettings({ ...chosen, jokers: true })).toEqual(chosen);
});

test.each([
  ['autoPlay', 'always'],
  ['bankroll', null],
  ['rules', { draw: 2 }],
  ['rules', { draw: 1, passes: 3, scoring: 'vegas' }],
])('%s damaged to %o costs no other setting', (key, value) => {
  expect(readSettings({ ...chosen, [key]: value })).toEqual({ ...chosen, [key]: DEFAULT_SETTINGS[key] });
});
