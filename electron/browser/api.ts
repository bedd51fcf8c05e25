/** Carries the IPC contract over HTTP: requests as POSTs, and events as a server-sent stream. */
import type { IncomingMessage, ServerResponse } from 'node:http';
import type { Envelope, HostEvent, RequestName } from '@klondike/shared/ipc';
import { MAX_GAME_TEXT, fail } from '@klondike/shared/rules';
import { t } from '@klondike/shared/text';
import type { Gate } from '../host/gate';

/** Room for the longest attempt: its moves, its redo line and the list of which were automatic. */
export const MAX_BODY = 4 * MAX_GAME_TEXT;

/** What a tab may still ask once a newer one has taken over. */
const READS: readonly string[] = [
  'launch',
  'statistics',
  'history',
  'record',
  'unjudged',
  'savedGames',
  'backups',
] satisfies RequestName[];

export function reply(response: ServerResponse, status: number, envelope: Envelope): void {
  response.writeHead(status, { 'content-type': 'application/json', 'cache-control': 'no-store' });
  response.end(JSON.stringify(envelope));
}

/** An oversized body is read to its end and dropped, so that its sender can still hear why. */
async function readBody(request: IncomingMessage): Promise<string | undefined> {
  const parts: Buffer[] = [];
  let size = 0;
  for await (const part of request as AsyncIterable<Buffer>) {
    size += part.length;
    if (size <= MAX_BODY) parts.push(part);
  }
  return size <= MAX_BODY ? Buffer.concat(parts).toString() : undefined;
}

export class Api {
  readonly #gate: Gate;
  /** It stays the newest after its stream closes, so that the save of a closing tab lands. */
  #newest: { readonly tab: string; readonly stream: ServerResponse } | undefined;

  constructor(gate: Gate) {
    this.#gate = gate;
  }

  isNewest(tab: string): boolean {
    return tab === this.#newest?.tab;
  }

  send(event: HostEvent): void {
    this.#newest?.stream.write(`data: ${JSON.stringify(event)}\n\n`);
  }

  /** The replaced stream is left for its tab to close: a browser would reopen one that ended, and take over. */
  connect(tab: string, stream: ServerResponse): void {
    if (this.#newest?.tab !== tab) this.send({ type: 'disconnected', why: 'newer-tab' });
    this.#newest = { tab, stream };
    stream.writeHead(200, { 'content-type': 'text/event-stream', 'cache-control': 'no-store' });
    stream.flushHeaders();
  }

  async answer(name: string, tab: string, request: IncomingMessage, response: ServerResponse): Promise<void> {
    const body = await readBody(request);
    if (body === undefined) return reply(response, 413, fail(t.host.tooLarge));
    if (!this.isNewest(tab) && !READS.includes(name)) return reply(response, 409, fail(t.host.olderTab));
    let payload: unknown;
    try {
      payload = body === '' ? undefined : JSON.parse(body);
    } catch {
      return reply(response, 400, fail(t.host.notJson));
    }
    reply(response, 200, await this.#gate(name, payload));
  }
}
