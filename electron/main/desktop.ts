import path from 'node:path';
import { COMMAND_IDS, type CommandId } from '@klondike/shared/commands';
import type { HostEvent } from '@klondike/shared/ipc';
import { t } from '@klondike/shared/text';
import { Menu, app, clipboard, dialog, powerMonitor, type BrowserWindow, type WebContents } from 'electron';
import { EVENT_CHANNEL } from '../host/channels';
import type { Shell } from '../host/gate';
import { PLATFORM } from '../host/platform';
import type { Library } from '../library';
import { tolerate } from '../library/files';
import { menuTemplate } from './menu';
import { createWindow } from './window';

type Absence = 'minimised' | 'hidden' | 'asleep' | 'locked';

/** The one window, its menu, and what they tell the page. On macOS it outlives the window. */
export class Desktop implements Shell {
  readonly #library: Library;
  readonly #menu = Menu.buildFromTemplate(
    menuTemplate(PLATFORM, (id) => this.#send({ type: 'command', id })),
  );
  /** They overlap: a computer that wakes may still be locked. */
  readonly #absences = new Set<Absence>();
  #window: BrowserWindow | undefined;
  /** Whether the page has launched, and so hears events. */
  #listening = false;
  #requestedGame: string | null = null;

  constructor(library: Library) {
    this.#library = library;
    Menu.setApplicationMenu(this.#menu);
    library.storage.onChange((status) => this.#send({ type: 'storage', status }));
    library.exchange.onProgress((done) => this.#send({ type: 'progress', done }));
    powerMonitor.on('suspend', () => this.#setAway('asleep', true));
    powerMonitor.on('resume', () => this.#setAway('asleep', false));
    powerMonitor.on('lock-screen', () => this.#setAway('locked', true));
    powerMonitor.on('unlock-screen', () => this.#setAway('locked', false));
  }

  get contents(): WebContents | undefined {
    return this.#window?.webContents;
  }

  /** Brings the window forward, opening it if need be, and passes on the game text of a launch. */
  show(game?: string): void {
    if (game !== undefined && this.#listening) this.#send({ type: 'game', text: game });
    else this.#requestedGame = game ?? this.#requestedGame;

    if (!this.#window) return this.#open();
    if (this.#window.isMinimized()) this.#window.restore();
    this.#window.show();
  }

  takeRequestedGame(): string | null {
    const game = this.#requestedGame;
    this.#requestedGame = null;
    this.#listening = true;
    if (this.#absences.size > 0) this.#send({ type: 'away', away: true });
    return game;
  }

  async copyText(text: string): Promise<void> {
    await clipboard.writeText(text);
  }

  toggleFullScreen(): void {
    this.#window?.setFullScreen(!this.#window.isFullScreen());
  }

  async chooseDestination(suggestedName: string): Promise<string | undefined> {
    if (!this.#window) return undefined;
    const type = suggestedName.endsWith('.csv') ? 'csv' : 'json';
    const { canceled, filePath } = await dialog.showSaveDialog(this.#window, {
      defaultPath: path.join(tolerate(() => app.getPath('documents')) ?? '', suggestedName),
      filters: [{ name: t.host.fileTypes[type], extensions: [type] }],
      properties: ['createDirectory', 'showOverwriteConfirmation'],
    });
    return canceled ? undefined : filePath;
  }

  async chooseSource(): Promise<string | undefined> {
    if (!this.#window) return undefined;
    const { canceled, filePaths } = await dialog.showOpenDialog(this.#window, {
      filters: [
        { name: t.host.fileTypes.json, extensions: ['json'] },
        { name: t.host.fileTypes.all, extensions: ['*'] },
      ],
      properties: ['openFile'],
    });
    return canceled ? undefined : filePaths[0];
  }

  enableCommands(ids: readonly CommandId[]): void {
    for (const id of COMMAND_IDS) {
      const item = this.#menu.getMenuItemById(id);
      if (item) item.enabled = ids.includes(id);
    }
  }

  #open(): void {
    const window = (this.#window = createWindow(this.#library.window));
    const pageGone = () => {
      this.#listening = false;
      this.enableCommands([]);
    };
    window.webContents.on('did-navigate', pageGone).on('render-process-gone', pageGone);
    window.on('minimize', () => this.#setAway('minimised', true));
    window.on('hide', () => this.#setAway('hidden', true));
    window.on('show', () => this.#setAway('hidden', false));
    // A window that was maximised may come back without a `restore`.
    const returned = () => this.#setAway('minimised', window.isMinimized());
    window.on('restore', () => this.#setAway('minimised', false));
    window.on('maximize', returned).on('focus', returned);
    window.on('closed', () => {
      this.#window = undefined;
      this.#absences.delete('minimised');
      this.#absences.delete('hidden');
      pageGone();
    });
  }

  #setAway(absence: Absence, holds: boolean): void {
    const before = this.#absences.size > 0;
    if (holds) this.#absences.add(absence);
    else this.#absences.delete(absence);
    const away = this.#absences.size > 0;
    if (away !== before) this.#send({ type: 'away', away });
  }

  #send(event: HostEvent): void {
    if (this.#listening && this.#window?.isDestroyed() === false) this.contents?.send(EVENT_CHANNEL, event);
  }
}
