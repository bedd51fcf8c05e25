import { format } from './format';

export const statistics = {
  played: 'Played',
  won: 'Won',
  winRate: 'Win rate',
  streak: 'Current streak',
  longestWinStreak: 'Most wins in a row',
  longestLossStreak: 'Most losses in a row',
  bests: 'Personal bests',
  noBests: 'Your best time, moves and score will appear here with your first win.',
  rules: 'Rules',
  none: '–',
  run: (streak: number) =>
    streak === 0 ? '–' : streak > 0 ? format.count(streak, 'win') : format.count(-streak, 'loss', 'losses'),
};
