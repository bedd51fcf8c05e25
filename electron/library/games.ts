import type { Win } from '@klondike/shared/ipc';
import {
  recordOf,
  reviveAttempt,
  standingOf,
  statisticsOf,
  storeAttempt,
  type Filter,
  type GameRecord,
  type SavedGame,
  type Statistics,
  type StoredAttempt,
  type Unfinished,
} from '@klondike/shared/records';
import { fingerprint, isOver, type Attempt } from '@klondike/shared/rules';
import { t } from '@klondike/shared/text';
import { CURRENT, type Current } from './formats';
import { History } from './history';
import { Shelf } from './shelf';
import type { Storage } from './storage';
import { StoreFile } from './store-file';

function replay(stored: StoredAttempt): Attempt {
  const attempt = reviveAttempt(stored);
  if (!attempt.ok) throw new Error(t.textFault(attempt.error));
  return attempt.value;
}

/** All that is fixed when an attempt begins. */
function identityOf({ kind, day, practice, game }: Attempt): string {
  const { draw, passes, scoring } = game.position.rules;
  return [kind, day, practice, draw, passes, scoring, fingerprint(game.deal)].join();
}

/**
 * Every attempt is in one place: on the table, on the shelf, or in the history with its one result. A change
 * of place is first stored in the current game's file, in a single write, and then carried to the others.
 */
export class Games {
  readonly history: History;
  readonly shelf: Shelf;
  readonly #storage: Storage;
  readonly #file: StoreFile<Current>;
  /** Spares each win a replay of the whole shelf. */
  readonly #started = new WeakMap<StoredAttempt, Unfinished | undefined>();
  #attempt: Attempt | undefined;
  #name: string | undefined;
  /** Results on their way to the history. */
  #ended: GameRecord[] = [];

  constructor(storage: Storage) {
    this.#storage = storage;
    this.history = new History(storage);
    this.shelf = new Shelf(storage);
    this.#file = new StoreFile(storage, 'current', CURRENT);
    const { attempt, name, ended = [], shelving = [] } = this.#file.stored ?? {};
    this.#attempt = attempt ? replay(attempt) : undefined;
    this.#name = name;
    for (const record of ended) this.#queue(record);
    for (const change of shelving) this.shelf.change(change);
    if (this.#isCarrying) this.#persist();
  }

  get unfinished(): StoredAttempt | null {
    return this.#attempt && !isOver(this.#attempt) ? storeAttempt(this.#attempt) : null;
  }

  /** Whether no game has ever been dealt here. A file that is damaged or too new to read held one. */
  get isUnused(): boolean {
    return !this.#attempt && !this.#file.stored && this.#storage.status.notices.length === 0;
  }

  get savedName(): string | null {
    return (this.unfinished && this.#name) ?? null;
  }

  begin(stored: StoredAttempt): void {
    const next = replay(stored);
    const previous = this.#attempt;
    if (previous?.id === next.id) {
      this.#checkContinues(next);
      return;
    }
    this.#checkNew(next);
    if (previous && !isOver(previous)) this.#queue(recordOf(previous, Date.now()));
    this.#adopt(next, undefined);
  }

  /** Everything is stored before the first `await`, so a save sent by a closing window still lands. */
  async save(stored: StoredAttempt): Promise<Win | null> {
    const next = replay(stored);
    const previous = this.#checkContinues(next);
    const attempt = isOver(previous)
      ? previous
      : { ...next, startedAt: previous.startedAt ?? next.startedAt };
    if (attempt !== previous) this.#adopt(attempt, this.#name);

    const result = isOver(attempt) && recordOf(attempt, Date.now());
    if (!result) return null;
    const shelved = await this.#startedOnShelf();
    const history = await this.history.summaries();
    const record = { ...result, ...this.history.find(result.id) };
    return { record, standing: standingOf(history, record, shelved) };
  }

  async statistics(filter: Filter = {}): Promise<Statistics> {
    const shelved = await this.#startedOnShelf();
    return statisticsOf(await this.history.summaries(), filter, shelved);
  }

  async savedGames(): Promise<SavedGame[]> {
    await this.shelf.load();
    return this.shelf.games;
  }

  shelve(name: string, stored: StoredAttempt): void {
    const next = replay(stored);
    const attempt = this.unfinished;
    if (!attempt) throw new Error(t.host.alreadyEnded);
    if (attempt.id === next.id) throw new Error(t.host.alreadySaved);
    this.#checkNew(next);
    this.#putAside(name, attempt);
    this.#adopt(next, undefined);
  }

  resumeSaved(id: string, name: string): StoredAttempt {
    const saved = this.#saved(id);
    const previous = this.unfinished;
    // A game that was saved before its first move was still wanted.
    if (previous && (previous.startedAt !== null || this.#name)) this.#putAside(this.#name ?? name, previous);
    this.shelf.change({ id, saved: null });
    this.#adopt(replay(saved.attempt), saved.name);
    return saved.attempt;
  }

  renameSaved(id: string, name: string): void {
    this.shelf.change({ id, saved: { ...this.#saved(id), name } });
    this.#persist();
  }

  deleteSaved(id: string): void {
    this.#queue(recordOf(replay(this.#saved(id).attempt), Date.now()));
    this.shelf.change({ id, saved: null });
    this.#persist();
  }

  /** Lets go of attempts whose results have come from elsewhere. Throws unless that is stored. */
  release(ids: readonly string[]): void {
    if (ids.length === 0) return;
    if (this.#attempt && ids.includes(this.#attempt.id)) this.#attempt = this.#name = undefined;
    for (const id of ids) if (this.shelf.find(id)) this.shelf.change({ id, saved: null });
    this.flush();
  }

  get #isCarrying(): boolean {
    return this.#ended.length + this.shelf.changes.length > 0;
  }

  async #startedOnShelf(): Promise<Unfinished[]> {
    // A folder that cannot be listed must not cost a win its dialog.
    await this.shelf.load().catch(() => undefined);
    return this.shelf.games.flatMap(({ attempt }) => {
      if (!this.#started.has(attempt)) this.#started.set(attempt, recordOf(replay(attempt), 0));
      return this.#started.get(attempt) ?? [];
    });
  }

  #saved(id: string): SavedGame {
    const saved = this.shelf.find(id);
    if (!saved) throw new Error(t.host.noSuchSave);
    return saved;
  }

  #putAside(name: string, attempt: StoredAttempt): void {
    this.shelf.change({ id: attempt.id, saved: { name, savedAt: Date.now(), attempt } });
  }

  #checkNew({ id }: Attempt): void {
    if (this.history.find(id)) throw new Error(t.host.alreadyEnded);
    if (this.shelf.find(id)) throw new Error(t.host.alreadySaved);
  }

  /** Returns the attempt that `next` continues. */
  #checkContinues(next: Attempt): Attempt {
    if (this.#attempt?.id !== next.id) throw new Error(t.host.notCurrent);
    if (identityOf(this.#attempt) !== identityOf(next)) throw new Error(t.host.changedGame);
    return this.#attempt;
  }

  #adopt(attempt: Attempt, name: string | undefined): void {
    this.#attempt = attempt;
    this.#name = name;
    if (isOver(attempt)) this.#queue(recordOf(attempt, Date.now()));
    this.#persist();
  }

  #queue(record: GameRecord | undefined): void {
    if (!record) return;
    this.#ended.push(record);
    this.history.remember(record);
  }

  #persist(): void {
    this.#storage.persist('current', () => this.flush());
  }

  /** Brings every attempt to its place on the disk, or throws. */
  flush(): void {
    const table = { attempt: this.#attempt ? storeAttempt(this.#attempt) : null, name: this.#name };
    if (this.#isCarrying) {
      this.#file.write({ ...table, ended: this.#ended, shelving: this.shelf.changes });
      if (this.#ended.length > 0) this.history.append(this.#ended);
      this.#ended = [];
      this.shelf.flush();
    }
    this.#file.write({ ...table, ended: [] });
  }
}
