import type { Win } from '@klondike/shared/ipc';
import {
  recordOf,
  reviveAttempt,
  statisticsOf,
  storeAttempt,
  type GameRecord,
  type Statistics,
  type StoredAttempt,
} from '@klondike/shared/records';
import { fingerprint, isOver, unwrap, type Attempt } from '@klondike/shared/rules';
import { t } from '@klondike/shared/text';
import { CURRENT, type Current } from './formats';
import { History } from './history';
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

/** The game in progress and the results of those before it. Every attempt gets at most one result. */
export class Games {
  readonly #storage: Storage;
  readonly #file: StoreFile<Current>;
  readonly #history: History;
  #attempt: Attempt | undefined;
  /** Results on their way to the history. They are stored in the same write as the change that caused them. */
  #ended: GameRecord[] = [];

  constructor(storage: Storage) {
    this.#storage = storage;
    this.#history = new History(storage);
    this.#file = new StoreFile(storage, 'current', CURRENT);
    const { attempt, ended = [] } = this.#file.stored ?? {};
    this.#attempt = attempt ? unwrap(reviveAttempt(attempt)) : undefined;
    for (const record of ended) this.#queue(record);
    if (ended.length > 0) this.#persist();
  }

  get unfinished(): StoredAttempt | null {
    return this.#attempt && !isOver(this.#attempt) ? storeAttempt(this.#attempt) : null;
  }

  begin(stored: StoredAttempt): void {
    const next = replay(stored);
    const previous = this.#attempt;
    if (previous?.id === next.id) {
      this.#checkContinues(next);
      return;
    }
    if (this.#history.find(next.id)) throw new Error(t.host.alreadyEnded);
    if (previous && !isOver(previous)) this.#queue(recordOf(previous, Date.now()));
    this.#adopt(next);
  }

  /** Everything is stored before the first `await`, so a save sent by a closing window still lands. */
  async save(stored: StoredAttempt): Promise<Win | null> {
    const next = replay(stored);
    const previous = this.#checkContinues(next);
    const attempt = isOver(previous)
      ? previous
      : { ...next, startedAt: previous.startedAt ?? next.startedAt };
    if (attempt !== previous) this.#adopt(attempt);

    const record = isOver(attempt) && recordOf(attempt, Date.now());
    if (!record) return null;
    const statistics = await this.statistics();
    return { record: { ...record, ...this.#history.find(record.id) }, statistics };
  }

  async statistics(): Promise<Statistics> {
    return statisticsOf(await this.#history.summaries());
  }

  /** Returns the attempt that `next` continues. */
  #checkContinues(next: Attempt): Attempt {
    if (this.#attempt?.id !== next.id) throw new Error(t.host.notCurrent);
    if (identityOf(this.#attempt) !== identityOf(next)) throw new Error(t.host.changedGame);
    return this.#attempt;
  }

  #adopt(attempt: Attempt): void {
    this.#attempt = attempt;
    if (isOver(attempt)) this.#queue(recordOf(attempt, Date.now()));
    this.#persist();
  }

  #queue(record: GameRecord | undefined): void {
    if (!record) return;
    this.#ended.push(record);
    this.#history.remember(record);
  }

  #persist(): void {
    this.#storage.persist('current', () => {
      const attempt = this.#attempt ? storeAttempt(this.#attempt) : null;
      this.#file.write({ attempt, ended: this.#ended });
      if (this.#ended.length === 0) return;
      this.#history.append(this.#ended);
      this.#ended = [];
      this.#file.write({ attempt, ended: [] });
    });
  }
}
