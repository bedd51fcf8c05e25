import type { StorageNotice, StorageStatus } from '@klondike/shared/ipc';
import { codeOf } from './files';

export interface StoreOptions {
  readonly cwd: string;
  readonly accessPropertiesByDotNotation: false;
  readonly serialize: (data: Record<string, unknown>) => string;
  readonly deserialize: (text: string) => Record<string, unknown>;
}

/** Opens `<cwd>/<name>.json` with electron-store, or with its base class where there is no Electron. */
export type StoreFactory = (name: string, options: StoreOptions) => { store: Record<string, unknown> };

export class NewerFormatError extends Error {}

type Failure = NonNullable<StorageStatus['failing']>;

const RETRY_MS = 2000;

export function failureOf(error: unknown): Failure {
  if (error instanceof NewerFormatError) return 'newer';
  const code = String(codeOf(error));
  if (['ENOSPC', 'EDQUOT', 'EFBIG'].includes(code)) return 'disk-full';
  return ['EROFS', 'EACCES', 'EPERM'].includes(code) ? 'read-only' : 'other';
}

/** The data folder and its health: it repeats writes that fail, and keeps what the player should be told. */
export class Storage {
  readonly #failed = new Map<string, { write: () => void; failure: Failure }>();
  readonly #listeners: ((status: StorageStatus) => void)[] = [];
  #notices: readonly StorageNotice[] = [];
  #timer: NodeJS.Timeout | undefined;

  constructor(
    readonly folder: string,
    readonly openStore: StoreFactory,
  ) {}

  get status(): StorageStatus {
    const [first] = this.#failed.values();
    return { failing: first?.failure ?? null, notices: this.#notices };
  }

  onChange(listener: (status: StorageStatus) => void): void {
    this.#listeners.push(listener);
  }

  /** Writes now, or else as soon as it can. A later write with the same key replaces one that is waiting. */
  persist(key: string, write: () => void): void {
    const before = this.status.failing;
    try {
      write();
      this.#failed.delete(key);
    } catch (error) {
      this.#failed.set(key, { write, failure: failureOf(error) });
      this.#timer ??= setTimeout(() => this.#retry(), RETRY_MS).unref();
    }
    if (this.status.failing !== before) this.#announce();
  }

  notify(notice: StorageNotice): void {
    const others = this.#notices.filter(({ file }) => file !== notice.file);
    this.#notices = [...others, notice];
    this.#announce();
  }

  dismissNotices(): void {
    this.#notices = [];
    this.#announce();
  }

  /** Gives waiting writes a last chance. */
  close(): void {
    this.#retry();
    clearTimeout(this.#timer);
  }

  #retry(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    for (const [key, { write }] of [...this.#failed]) this.persist(key, write);
  }

  #announce(): void {
    for (const listener of this.#listeners) listener(this.status);
  }
}
