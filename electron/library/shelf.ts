import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import type { SavedGame } from '@klondike/shared/records';
import { listFolder } from './files';
import { SAVED, type ShelfChange } from './formats';
import type { Storage } from './storage';
import { StoreFile } from './store-file';

export const SHELF = 'saves';

/** An id will not do as a file name: some systems ignore letter case, and Windows reserves words. */
export const keyOf = (id: string): string => createHash('sha256').update(id).digest('hex').slice(0, 24);

/** Saved games, a file each, read only when they are needed. Changes show at once and are written by `flush`. */
export class Shelf {
  readonly #storage: Storage;
  /** By key. `null` is a game that is leaving the shelf, or that a later release wrote. */
  readonly #known = new Map<string, SavedGame | null>();
  readonly #changes = new Map<string, ShelfChange>();

  constructor(storage: Storage) {
    this.#storage = storage;
  }

  get changes(): ShelfChange[] {
    return [...this.#changes.values()];
  }

  change(change: ShelfChange): void {
    this.#changes.set(change.id, change);
    this.#known.set(keyOf(change.id), change.saved);
  }

  find(id: string): SavedGame | undefined {
    return this.#read(keyOf(id));
  }

  /** Whether the attempt's file is taken, as far as the shelf has been read. */
  has(id: string): boolean {
    return this.#known.has(keyOf(id));
  }

  /** Reads the files that have not been read. */
  async load(): Promise<void> {
    for (const name of listFolder(path.join(this.#storage.folder, SHELF))) {
      const key = /^([\da-f]{24})\.json(?:\.bak)?$/.exec(name)?.[1];
      if (!key || this.#known.has(key)) continue;
      this.#read(key);
      await nextTurn();
    }
  }

  /** Those in memory, newest first. */
  get games(): SavedGame[] {
    return [...this.#known.values()].flatMap((saved) => saved ?? []).sort((a, b) => b.savedAt - a.savedAt);
  }

  /** Writes the changes, or throws. It may be repeated. */
  flush(): void {
    for (const { id, saved } of this.#changes.values()) {
      const key = keyOf(id);
      if (saved) this.#open(key).write(saved);
      else this.#remove(key);
      this.#changes.delete(id);
    }
  }

  #remove(key: string): void {
    const file = path.join(this.#storage.folder, SHELF, `${key}.json`);
    // The copy goes first: left alone, it would be restored.
    for (const name of [`${file}.bak`, file]) fs.rmSync(name, { force: true });
    this.#known.delete(key);
  }

  #read(key: string): SavedGame | undefined {
    if (this.#known.has(key)) return this.#known.get(key) ?? undefined;
    const { stored, isNewer } = this.#open(key);
    if (stored || isNewer) this.#known.set(key, stored ?? null);
    return stored;
  }

  #open(key: string) {
    return new StoreFile(this.#storage, `${SHELF}/${key}`, SAVED);
  }
}
