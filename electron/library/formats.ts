/** What each file holds, and what can be saved of it when it is damaged. */
import {
  AttemptId,
  GameRecord,
  SaveName,
  SavedGame,
  Settings,
  StoredAttempt,
  readSettings,
  reviveAttempt,
} from '@klondike/shared/records';
import * as v from 'valibot';
import { tolerate } from './files';
import type { Format } from './store-file';

/** The items of a list that pass a schema. */
const sound = <Item>(schema: v.GenericSchema<unknown, Item>, list: unknown): Item[] =>
  (Array.isArray(list) ? list : []).flatMap((item: unknown) => {
    const parsed = v.safeParse(schema, item);
    return parsed.success ? [parsed.output] : [];
  });

export const SETTINGS: Format<Settings> = {
  version: 1,
  // A setting that a later release adds is absent from older files, which is no damage.
  schema: v.pipe(v.partial(Settings), v.transform(readSettings)),
  salvage: ({ data }, copy) => copy ?? ('format' in data ? readSettings(data) : undefined),
};

const PlayableAttempt = v.pipe(
  StoredAttempt,
  v.check((attempt) => reviveAttempt(attempt).ok),
);
const PlayableSave = v.object({ ...SavedGame.entries, attempt: PlayableAttempt });

export const SAVED: Format<SavedGame> = { version: 1, schema: PlayableSave };

/** A game that is put on the shelf, or with `null` taken off it. */
const ShelfChange = v.object({ id: AttemptId, saved: v.nullable(PlayableSave) });
export type ShelfChange = v.InferOutput<typeof ShelfChange>;

const Current = v.object({
  attempt: v.nullable(PlayableAttempt),
  name: v.optional(SaveName),
  ended: v.array(GameRecord),
  shelving: v.optional(v.array(ShelfChange)),
});
export type Current = v.InferOutput<typeof Current>;

export const CURRENT: Format<Current> = {
  version: 1,
  schema: Current,
  salvage({ data }, copy) {
    const [attempt = null] = sound(PlayableAttempt, [data.attempt]);
    const ended = sound(GameRecord, data.ended);
    const shelving = sound(ShelfChange, data.shelving);
    const [name] = sound(SaveName, [data.name]);
    const isEmpty = !attempt && ended.length + shelving.length === 0;
    return copy ?? (isEmpty ? undefined : { attempt, name, ended, shelving });
  },
};

const parseLines = (text: string): unknown[] =>
  text.split('\n').map((line) => tolerate(() => JSON.parse(line.replace(/(,|\]\})\s*$/, '')) as unknown));

export const CHUNK: Format<{ records: GameRecord[] }> = {
  version: 1,
  schema: v.object({ records: v.array(GameRecord) }),
  salvage({ text, data }, copy) {
    const found = [...(copy?.records ?? []), ...sound(GameRecord, data.records ?? parseLines(text))];
    const records = new Map<string, GameRecord>();
    for (const record of found) if (!records.has(record.id)) records.set(record.id, record);
    return records.size > 0 ? { records: [...records.values()] } : undefined;
  },
};

/** What remains to be done once the files of an import are in place. */
const Arrival = v.object({ finished: v.array(AttemptId), settings: v.optional(Settings) });

export const ARRIVAL: Format<v.InferOutput<typeof Arrival>> = { version: 1, schema: Arrival };

const pixels = v.pipe(v.number(), v.safeInteger());
const WindowState = v.object({ x: pixels, y: pixels, width: pixels, height: pixels, maximised: v.boolean() });
export type WindowState = v.InferOutput<typeof WindowState>;

export const WINDOW: Format<WindowState> = { version: 1, schema: WindowState };
