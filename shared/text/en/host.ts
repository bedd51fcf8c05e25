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
  badPort: (port: string) => `“${port}” is not a port. Use a whole number from 0 to 65535.`,
  usage: 'Usage: klondike [--browser] [--game=<game text>] [--user-data-dir=<folder>] [--port=<number>]',
  serving: (address: string) => `Klondike is ready. Open this address in a browser:\n${address}`,

  unknownRequest: 'There is no such request.',
  badPayload: (request: string, cause: string) => `The ${request} request is malformed: ${cause}`,
  notCurrent: 'This game is not the one in progress.',
  changedGame: 'A game in progress cannot change its deal, its rules or its origin.',
  alreadyEnded: 'This game has already ended.',
  foreignSender: 'The request did not come from Klondike.',
  badToken: 'The address is incomplete or out of date. Open the whole address that Klondike printed.',
  olderTab: 'Klondike is open in a newer tab.',
  tooLarge: 'The request is too large.',
  notJson: 'The request is not valid JSON.',
};
