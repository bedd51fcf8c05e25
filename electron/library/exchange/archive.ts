/** The export file: everything that a player has, as one JSON document. */
import fs from 'node:fs';
import { MAX_IMPORT_BYTES } from '@klondike/shared/ipc';
import type { GameRecord, SavedGame, Settings } from '@klondike/shared/records';
import { t } from '@klondike/shared/text';
import { JSONParser } from '@streamparser/json';
import * as v from 'valibot';
import { SETTINGS } from '../formats';
import { checkRecord, checkSaved, checkShape } from './check';
import type { Pace } from './pace';

const APPLICATION = 'klondike';
const VERSION = 1;
const MARK = new RegExp(`"application"\\s*:\\s*"${APPLICATION}"`);

/** About the share of reading an archive that goes on parsing it. The rest is replaying its games. */
const PARSING = 0.2;

interface Head {
  readonly settings: Settings;
  readonly current: SavedGame | null;
  readonly savedGames: readonly SavedGame[];
}

/** What there is to merge. */
export interface Contents {
  readonly settings?: Settings;
  readonly savedGames: readonly SavedGame[];
  readonly history: readonly GameRecord[];
}

export async function* archiveText(head: Head, history: AsyncIterable<GameRecord[]>): AsyncGenerator<string> {
  const opening = JSON.stringify({ application: APPLICATION, format: VERSION, ...head });
  yield `${opening.slice(0, -1)},"history":[`;
  let separator = '\n';
  for await (const records of history) {
    if (records.length === 0) continue;
    yield separator + records.map((record) => JSON.stringify(record)).join(',\n');
    separator = ',\n';
  }
  yield ']}\n';
}

/** JSON starts with an ASCII character, so its first bytes tell UTF-16 even without a byte-order mark. */
function encodingOf([first, second]: Buffer): string {
  if (first === 0xfe || first === 0) return 'utf-16be';
  return first === 0xff || second === 0 ? 'utf-16le' : 'utf-8';
}

/** Parses piece by piece, so that the window stays alive and a wrong file is refused by its first piece. */
async function parse(file: string, pace: Pace): Promise<Record<string, unknown>> {
  const stats = await fs.promises.stat(file);
  if (stats.size > MAX_IMPORT_BYTES) throw new Error(t.host.importTooLarge(MAX_IMPORT_BYTES));
  if (!stats.isFile() || stats.size === 0) throw new Error(t.host.notAnExport);

  const fields = new Map<unknown, unknown>();
  const isNewer = () => Number(fields.get('format')) > VERSION;
  const parser = new JSONParser({ paths: ['$.*'], stringBufferSize: 4096 });
  parser.onValue = ({ key, value }) => fields.set(key, value);
  let isBroken = false;
  parser.onError = () => (isBroken = true);

  let decoder: InstanceType<typeof TextDecoder> | undefined;
  const stream = fs.createReadStream(file);
  for await (const bytes of stream as AsyncIterable<Buffer>) {
    const isFirst = !decoder;
    decoder ??= new TextDecoder(encodingOf(bytes));
    const text = decoder.decode(bytes, { stream: true });
    if (isFirst && !MARK.test(text)) throw new Error(t.host.notAnExport);
    parser.write(text);
    if (isBroken || isNewer()) break;
    await pace((PARSING * stream.bytesRead) / stats.size);
  }
  if (isNewer()) throw new Error(t.host.importNewer);
  if (isBroken || !parser.isEnded) throw new Error(t.host.importBroken);
  if (fields.get('application') !== APPLICATION) throw new Error(t.host.notAnExport);
  return Object.fromEntries(fields) as Record<string, unknown>;
}

const Outline = v.object({
  format: v.literal(VERSION),
  settings: SETTINGS.schema,
  current: v.unknown(),
  savedGames: v.array(v.unknown()),
  history: v.array(v.unknown()),
});

/** Throws a message that names the first thing wrong with the file. */
export async function readArchive(file: string, pace: Pace): Promise<Contents> {
  const outline = checkShape(Outline, await parse(file, pace), t.host.importPart.file);
  const total = outline.savedGames.length + outline.history.length;
  let count = 0;
  async function each<Item>(items: unknown[], check: (item: unknown, place: number) => Item) {
    const checked: Item[] = [];
    for (const item of items) {
      checked.push(check(item, checked.length + 1));
      await pace(PARSING + ((1 - PARSING) * ++count) / total);
    }
    return checked;
  }
  const { current, savedGame, game } = t.host.importPart;
  const onTable = outline.current === null ? [] : [checkSaved(outline.current, current)];
  const shelved = await each(outline.savedGames, (item, place) => checkSaved(item, savedGame(place)));
  const history = await each(outline.history, (item, place) => checkRecord(item, game(place)));
  return { settings: outline.settings, savedGames: [...onTable, ...shelved], history };
}
