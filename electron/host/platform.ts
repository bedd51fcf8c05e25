import os from 'node:os';
import path from 'node:path';
import type { Platform } from '@klondike/shared/commands';
import { productName } from '../../package.json';

/** The installers use the same id. Windows groups the window with its shortcut by it. */
export const APP_ID = 'org.klondike.Klondike';
/** Linux desktops find the window's name and icon in this entry. */
export const DESKTOP_ENTRY = 'klondike.desktop';

export const PLATFORM: Platform =
  process.platform === 'darwin' ? 'mac' : process.platform === 'win32' ? 'windows' : 'linux';

/** Electron's own choice of user-data folder, so that both hosts find the same games. */
export function defaultDataFolder(platform = PLATFORM, env = process.env, home = os.homedir()): string {
  switch (platform) {
    case 'mac':
      return path.posix.join(home, 'Library', 'Application Support', productName);
    case 'windows':
      return path.win32.join(env.APPDATA || path.win32.join(home, 'AppData', 'Roaming'), productName);
    case 'linux':
      return path.posix.join(env.XDG_CONFIG_HOME || path.posix.join(home, '.config'), productName);
  }
}
