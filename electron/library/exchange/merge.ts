/**
 * Adds games from elsewhere, all or nothing. They are written to a draft folder, and renaming that folder is
 * the one step that decides. What follows only moves files, and is taken up again after an interruption.
 */
import fs from 'node:fs';
import path from 'node:path';
import type { GameRecord, SavedGame, Settings } from '@klondike/shared/records';
import { isDeepStrictEqual } from 'node:util';
import type { Kept } from '..';
import { CHUNK_RECORDS, Chunks } from '../chunks';
import { listFolder, tolerate } from '../files';
import { ARRIVAL, SAVED } from '../formats';
import type { Games } from '../games';
import { SHELF, keyOf } from '../shelf';
import type { Storage } from '../storage';
import { StoreFile } from '../store-file';
import type { Contents } from './archive';
import type { Pace } from './pace';

const DRAFT = 'incoming.draft';
const DECIDED = 'incoming';

export interface Plan {
  readonly history: readonly GameRecord[];
  readonly savedGames: readonly SavedGame[];
  readonly settings: Settings | undefined;
  readonly known: number;
  /** Attempts in progress here, to which the new history gives a result. */
  readonly finished: readonly string[];
}

export class Merger {
  readonly #storage: Storage;
  readonly #games: Games;
  readonly #settings: Kept<Settings>;

  constructor(storage: Storage, games: Games, settings: Kept<Settings>) {
    this.#storage = storage;
    this.#games = games;
    this.#settings = settings;
    tolerate(() => this.#discardDraft());
    storage.persist(DECIDED, () => this.#settle());
  }

  /** A finished attempt beats an unfinished one, and otherwise ours stands. */
  async plan(contents: Contents): Promise<Plan> {
    const { history, shelf } = this.#games;
    await history.load();
    await shelf.load();
    const inProgress = this.#inProgress();
    const met = new Set<string>();
    const isNew = (id: string) => !met.has(id) && met.add(id) && !history.find(id);
    const records = contents.history.filter(({ id }) => isNew(id));
    const savedGames = contents.savedGames.filter(
      ({ attempt: { id } }) => isNew(id) && !inProgress.has(id) && !shelf.has(id),
    );
    const takesSettings =
      !this.#settings.isSet() && !isDeepStrictEqual(contents.settings, this.#settings.get());
    return {
      history: records,
      savedGames,
      settings: takesSettings ? contents.settings : undefined,
      known: met.size - records.length - savedGames.length,
      finished: records.flatMap(({ id }) => (inProgress.has(id) ? [id] : [])),
    };
  }

  /** If it throws, nothing has been added. */
  async merge(contents: Contents, pace: Pace): Promise<Plan> {
    this.flush();
    const plan = await this.plan(contents);
    const { history, savedGames, settings, finished } = plan;
    if (history.length + savedGames.length === 0 && !settings) return plan;
    try {
      this.#discardDraft();
      await this.#stage(plan, pace);
      new StoreFile(this.#storage, `${DRAFT}/arrival`, ARRIVAL).write({ finished: [...finished], settings });
      for (const folder of [this.#games.history.chunks.folder, SHELF]) {
        fs.mkdirSync(this.#at(folder), { recursive: true });
        fs.accessSync(this.#at(folder), fs.constants.W_OK);
      }
      // Play has gone on meanwhile, and a result on its way must stay at the very end of the history.
      this.#games.flush();
      fs.renameSync(this.#at(DRAFT), this.#at(DECIDED));
    } finally {
      tolerate(() => this.#discardDraft());
    }
    this.#storage.persist(DECIDED, () => this.#settle());
    return plan;
  }

  /** Throws unless every earlier change has reached its place on the disk. */
  flush(): void {
    this.#games.flush();
    this.#settle();
  }

  #inProgress(): Set<string | undefined> {
    const { unfinished, shelf } = this.#games;
    return new Set([unfinished?.id, ...shelf.games.map(({ attempt }) => attempt.id)]);
  }

  async #stage({ history, savedGames }: Plan, pace: Pace): Promise<void> {
    const chunks = new Chunks(this.#storage, `${DRAFT}/history`);
    const chunkCount = Math.ceil(history.length / CHUNK_RECORDS);
    const files = chunkCount + savedGames.length;
    for (let index = 0; index < chunkCount; index++) {
      await pace(index / files);
      chunks.open(index + 1).write(history.slice(index * CHUNK_RECORDS, (index + 1) * CHUNK_RECORDS));
    }
    for (const [index, saved] of savedGames.entries()) {
      await pace((chunkCount + index) / files);
      new StoreFile(this.#storage, `${DRAFT}/${SHELF}/${keyOf(saved.attempt.id)}`, SAVED).write(saved);
    }
  }

  #settle(): void {
    if (!fs.existsSync(this.#at(DECIDED))) return;
    const arrival = new StoreFile(this.#storage, `${DECIDED}/arrival`, ARRIVAL);
    if (arrival.isNewer) return;

    const { chunks } = this.#games.history;
    let number = chunks.numbers().at(-1) ?? 0;
    for (const name of listFolder(this.#at(DECIDED, 'history'))) {
      // A chunk sorts just ahead of its copy and its index, which follow it to its new number.
      const ending = name.slice(name.indexOf('.'));
      if (ending === '.json') number++;
      fs.renameSync(this.#at(DECIDED, 'history', name), this.#at(chunks.nameOf(number) + ending));
    }
    for (const name of listFolder(this.#at(DECIDED, SHELF))) {
      fs.renameSync(this.#at(DECIDED, SHELF, name), this.#at(SHELF, name));
    }
    const { finished = [], settings } = arrival.stored ?? {};
    this.#games.release(finished);
    if (settings) this.#settings.setFirst(settings);

    this.#discardDraft();
    fs.renameSync(this.#at(DECIDED), this.#at(DRAFT));
    this.#discardDraft();
  }

  #discardDraft(): void {
    fs.rmSync(this.#at(DRAFT), { recursive: true, force: true });
  }

  #at(...names: string[]): string {
    return path.join(this.#storage.folder, ...names);
  }
}
