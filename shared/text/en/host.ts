import { format } from './format';

/** What the main process and the browser host say. */
export const host = {
  appName: 'Klondike',
  /** `&` marks the letter that opens a menu with Alt. */
  menus: { game: '&Game', edit: '&Edit', coach: '&Coach', view: '&View', help: '&Help' },
  /** The system's own menu items on Windows and Linux. Commands take the letters that these leave. */
  menuItems: { cut: 'Cu&t', copy: '&Copy', paste: '&Paste', selectAll: 'Select &all' },
  quit: { windows: 'E&xit', linux: '&Quit' },

  cannotStart: 'Klondike cannot start',
  alreadyOpen: 'Klondike is already running, so its window has been brought to the front.',
  folderInUse: (folder: string) =>
    `Klondike is already running with the data in ${folder}. Close that copy first, then try again.`,
  portInUse: (port: number) => `Port ${port} is in use. Choose another with --port, or leave it out.`,
  downloading: 'Downloading Electron for the desktop window. This happens only once.',
  noDesktop: {
    'no-display': 'There is no display for the desktop window, so Klondike will run in your browser.',
    'not-installed':
      'Electron is not installed, so Klondike will run in your browser. For the desktop window, install the electron package beside Klondike: npm install electron@45 (with -g if Klondike was installed that way).',
    'no-download': 'Electron could not be downloaded, so Klondike will run in your browser.',
    'no-sandbox': 'This system does not allow Electron’s sandbox, so Klondike will run in your browser.',
    'no-start':
      'Electron could not start, so Klondike will run in your browser. Set ELECTRON_ENABLE_LOGGING=1 to see why.',
  },
  serving: (address: string) => `Klondike is ready. Open this address in a browser:\n${address}`,

  unknownRequest: 'There is no such request.',
  badPayload: (request: string, cause: string) => `The ${request} request is malformed: ${cause}`,
  notCurrent: 'This game is not the one in progress.',
  changedGame: 'A game in progress cannot change its deal, its rules or its origin.',
  alreadyEnded: 'This game has already ended.',
  alreadySaved: 'This game is already saved.',
  noSuchSave: 'That saved game is no longer here.',
  noSuchGame: 'That game is no longer in the history.',
  foreignSender: 'The request did not come from Klondike.',
  badToken: 'The address is incomplete or out of date. Open the whole address that Klondike printed.',
  olderTab: 'Klondike is open in a newer tab.',
  tooLarge: 'The request is too large.',
  notJson: 'The request is not valid JSON.',

  fileTypes: { json: 'Klondike data', csv: 'Spreadsheet (CSV)', all: 'All files' },
  exportName: (day: string) => `Klondike ${day}.json`,
  gameInProgress: 'Game in progress',
  busy: 'Klondike is still busy with your data. Try again when it has finished.',
  ownFile: 'Klondike keeps its own data in that file. Choose another name or folder.',
  causes: {
    'disk-full': 'The disk is full.',
    'read-only': 'The system does not allow Klondike to use that file or folder.',
    newer: 'Some of your data belongs to a newer version of Klondike.',
  },
  cannotWrite: (cause: string) => `The file could not be written. ${cause}`,
  cannotRead: (cause: string) => `The file could not be read. ${cause}`,
  nothingChanged: (cause: string) => `Nothing has been changed, because it could not be saved. ${cause}`,
  noSuchBackup: 'That backup is no longer here.',
  noImport: 'Choose a file to import first.',
  notAnExport: 'This file is not a Klondike export. Choose the .json file that exporting your data made.',
  importTooLarge: (bytes: number) =>
    `This file is too large to import. The limit is ${format.number(bytes / 1e6)} MB.`,
  importNewer: 'This file comes from a newer version of Klondike. Update Klondike, then import it again.',
  importBroken: 'This file is damaged or incomplete, so nothing was imported. Export or copy it again.',
  importFault: (part: string, cause: string) => `${part} is damaged, so nothing was imported. ${cause}`,
  importPart: {
    file: 'This file',
    current: 'The file’s game in progress',
    savedGame: (place: number) => `Saved game ${format.number(place)} in the file`,
    game: (place: number) => `Game ${format.number(place)} in the file’s history`,
  },
  wrongField: (field: string | null) => (field ? `Its “${field}” is missing or wrong.` : 'It is not a game.'),
  wrongFact: {
    rules: 'Its rules are not those that it was played under.',
    deal: 'Its deal is not the one that was played.',
    won: 'Its result does not follow from its moves.',
    moves: 'Its count of moves is wrong.',
    score: 'Its score does not follow from its moves.',
  },
  csv: {
    name: (day: string) => `Klondike history ${day}.csv`,
    columns: {
      started: 'Started',
      ended: 'Ended',
      result: 'Result',
      seconds: 'Seconds',
      moves: 'Moves',
      score: 'Score',
      draw: 'Draw',
      passes: 'Passes',
      scoring: 'Scoring',
      kind: 'Kind of deal',
      practice: 'Practice',
      aids: 'Aids',
      verdict: 'Verdict',
      deal: 'Deal',
      game: 'Game text',
    },
    won: 'won',
    lost: 'lost',
    yes: 'yes',
    no: 'no',
  },
};
