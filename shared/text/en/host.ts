/** What the main process and the browser host say. */
export const host = {
  appName: 'Klondike',
  /** `&` marks the letter that opens a menu with Alt. */
  menus: { game: '&Game', edit: '&Edit', view: '&View', help: '&Help' },

  cannotStart: 'Klondike cannot start',
  alreadyOpen: 'Klondike is already running, so its window has been brought to the front.',
  folderInUse: (folder: string) =>
    `Klondike is already running with the data in ${folder}. Close that copy first, then try again.`,
  portInUse: (port: number) => `Port ${port} is in use. Choose another with --port, or leave it out.`,
  downloading: 'Downloading Electron for the desktop window. This happens only once.',
  noDesktop: {
    'no-display': 'There is no display for the desktop window, so Klondike will run in your browser.',
    'not-installed':
      'Electron is not installed, so Klondike will run in your browser. For the desktop window, install the electron package beside Klondike.',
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
};
