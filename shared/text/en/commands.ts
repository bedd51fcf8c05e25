import type { CommandId } from '../../commands';

export const commands: Record<CommandId, string> = {
  newGame: 'New game',
  restart: 'Restart this deal',
  finish: 'Finish',
  pause: 'Pause',
  undo: 'Undo',
  redo: 'Redo',
  copyGame: 'Copy game',
  hint: 'Hint',
  winnable: 'Can this still be won?',
  showMe: 'Show me how',
  rewind: 'Back to the last winnable position',
  review: 'Review this game',
  savedGames: 'Saved games',
  history: 'History',
  yourData: 'Export and import',
  statistics: 'Statistics',
  settings: 'Settings',
  about: 'About Klondike',
};
