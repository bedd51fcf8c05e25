import {
  COACH_COMMANDS,
  HELP_COMMANDS,
  shortcutsOf,
  type CommandId,
  type Platform,
} from '@klondike/shared/commands';
import { t } from '@klondike/shared/text';
import type { MenuItemConstructorOptions as Item } from 'electron';

const LINE: Item = { type: 'separator' };
const roles = (...names: NonNullable<Item['role']>[]): Item[] => names.map((role) => ({ role }));

/** The menu bar by each platform's conventions. Commands start disabled, until the renderer offers them. */
export function menuTemplate(platform: Platform, run: (id: CommandId) => void): Item[] {
  const mac = platform === 'mac';
  const command = (id: CommandId): Item => ({
    id,
    label: t.commands[id],
    // A Mac's menu would take a bare letter away from text fields.
    accelerator: shortcutsOf(id, platform).find((keys) => !mac || keys.length > 1),
    // The renderer handles the keys. macOS always registers them, but skips those that the page has taken.
    registerAccelerator: mac,
    enabled: false,
    click: () => run(id),
  });
  const commands = (...ids: CommandId[]): Item[] => ids.map(command);

  const { menus } = t.host;
  const play = [
    ...commands('newGame', 'restart', 'savedGames'),
    LINE,
    ...commands('pause', 'finish'),
    LINE,
    ...commands('statistics', 'history', 'yourData'),
  ];
  const edit: Item = {
    label: menus.edit,
    submenu: [
      ...commands('undo', 'redo'),
      LINE,
      ...roles('cut', 'copy', 'paste', 'selectAll'),
      LINE,
      command('copyGame'),
    ],
  };
  const coach: Item = {
    label: menus.coach,
    submenu: [command('hint'), LINE, ...commands(...COACH_COMMANDS)],
  };
  const view: Item = {
    label: menus.view,
    submenu: [...commands('fullScreen', 'mute'), LINE, ...commands('readTable', 'readMoves')],
  };

  if (!mac) {
    return [
      { label: menus.game, submenu: [...play, command('settings'), LINE, ...roles('quit')] },
      edit,
      view,
      coach,
      { label: menus.help, submenu: [...commands(...HELP_COMMANDS), LINE, command('about')] },
    ];
  }
  const app = [
    command('about'),
    LINE,
    command('settings'),
    LINE,
    ...roles('services'),
    LINE,
    ...roles('hide', 'hideOthers', 'unhide'),
    LINE,
    ...roles('quit'),
  ];
  return [
    { label: t.host.appName, submenu: app },
    { label: menus.game, submenu: [...play, LINE, ...roles('close')] },
    edit,
    view,
    coach,
    ...roles('windowMenu'),
    { role: 'help', submenu: commands(...HELP_COMMANDS) },
  ];
}
