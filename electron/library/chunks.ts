/** A folder of numbered files of finished games: the history, a backup of it, or an import on its way in. */
import path from 'node:path';
import type { GameRecord, GameSummary } from '@klondike/shared/records';
import { listFolder } from './files';
import { CHUNK } from './formats';
import type { Storage } from './storage';
import { StoreFile } from './store-file';
import { readIndex, summaryOf, writeIndex } from './summaries';

/** Bounds the cost of ending a game, however long the history. */
export const CHUNK_RECORDS = 500;

export class Chunks {
  constructor(
    readonly storage: Storage,
    readonly folder: string,
  ) {}

  /** The path within the data folder, without `.json`. */
  nameOf(number: number): string {
    return `${this.folder}/${String(number).padStart(6, '0')}`;
  }

  open(number: number) {
    const file = new StoreFile(this.storage, this.nameOf(number), CHUNK);
    return {
      records: file.stored?.records,
      isNewer: file.isNewer,
      write: (records: GameRecord[]): void => {
        file.write({ records });
        writeIndex(this.#fileOf(number), records.map(summaryOf));
      },
    };
  }

  /** `undefined` if the chunk has gone. One of a newer format gives no games. */
  summaries(number: number): GameSummary[] | undefined {
    const indexed = readIndex(this.#fileOf(number));
    if (indexed) return indexed;
    const { records, isNewer } = this.open(number);
    const summaries = records?.map(summaryOf);
    if (summaries) writeIndex(this.#fileOf(number), summaries);
    return isNewer ? [] : summaries;
  }

  /** Oldest first, including any of which only the copy is left. */
  numbers(): number[] {
    const names = listFolder(path.join(this.storage.folder, this.folder));
    const numbers = names.flatMap((name) => /^(\d{6})\.json(?:\.bak)?$/.exec(name)?.[1] ?? []);
    return [...new Set(numbers)].map(Number);
  }

  #fileOf(number: number): string {
    return path.join(this.storage.folder, `${this.nameOf(number)}.json`);
  }
}
