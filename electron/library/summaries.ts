/**
 * The index beside each chunk: its games without their moves, packed so that reading them is several times
 * quicker. It is only a cache. A checksum of both files stands in for a schema, and shows when it is stale.
 */
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import type { GameRecord, GameSummary } from '@klondike/shared/records';
import { tolerate } from './files';
import { CHUNK } from './formats';

/** What many games have in common is stored once. */
type Traits = Omit<GameSummary, 'id' | 'deal' | 'startedAt' | 'endedAt' | 'elapsedMs' | 'moves' | 'score'>;
type Row = [string, string, number, number, number, number, number | null, traits: number];

const checksum = (chunk: string, body: string): string =>
  createHash('sha1').update(`${CHUNK.version}\n`).update(fs.readFileSync(chunk)).update(body).digest('hex');

export const summaryOf = ({ game, ...summary }: GameRecord): GameSummary => summary;

export function writeIndex(chunk: string, summaries: readonly GameSummary[]): void {
  const shared = new Map<string, number>();
  const rows = summaries.map(({ id, deal, startedAt, endedAt, elapsedMs, moves, score, ...traits }): Row => {
    const key = JSON.stringify(traits satisfies Traits);
    const index = shared.get(key) ?? shared.size;
    shared.set(key, index);
    return [id, deal, startedAt, endedAt, elapsedMs, moves, score, index];
  });
  const body = `[[${[...shared.keys()].join()}],${JSON.stringify(rows)}]`;
  tolerate(() => fs.writeFileSync(`${chunk}.index`, `${checksum(chunk, body)}\n${body}`));
}

export function readIndex(chunk: string): GameSummary[] | undefined {
  return tolerate(() => {
    const [sum, body = ''] = fs.readFileSync(`${chunk}.index`, 'utf8').split('\n');
    if (sum !== checksum(chunk, body)) return undefined;
    const [shared, rows] = JSON.parse(body) as [Traits[], Row[]];
    return rows.map(([id, deal, startedAt, endedAt, elapsedMs, moves, score, index]) => ({
      id,
      deal,
      startedAt,
      endedAt,
      elapsedMs,
      moves,
      score,
      ...(shared[index] as Traits),
    }));
  });
}
