/// <reference lib="dom" />
/**
 * An Electron app, driven through Chromium's debugging pipe. Playwright would hold up the launch, and its
 * inspector and injected scripts would count as the app's memory.
 */
import { spawn } from 'node:child_process';
import { EventEmitter, once } from 'node:events';
import type { Readable, Writable } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import { electronEnvironment, sandboxArguments } from '../../../electron/cli/desktop';
import { ended } from '../../e2e/support/processes';

export interface AppWindow {
  readonly pid: number;
  /** When the process was started, as `performance.timeOrigin` counts. */
  readonly startedAt: number;
  /** The page's events, by their names in the DevTools protocol. */
  readonly events: EventEmitter;
  send<Reply>(method: string, params?: object): Promise<Reply>;
  /** Runs a function in the page. It sees nothing but its argument. */
  ask<Answer, Given>(question: (given: Given) => Answer, given?: Given): Promise<Awaited<Answer>>;
  /** Asks until the answer is truthy. */
  until<Answer, Given>(question: (given: Given) => Answer, given?: Given): Promise<NonNullable<Answer>>;
  quit(): Promise<void>;
}

/** The app is left to itself for this long, so that asking about its launch does not slow it. */
const UNDISTURBED_MS = 1200;
const PATIENCE_MS = 30_000;

async function poll<Answer>(what: string, ask: () => Promise<Answer>): Promise<NonNullable<Answer>> {
  for (const end = Date.now() + PATIENCE_MS; Date.now() < end; await sleep(10)) {
    const answer = await ask();
    if (answer) return answer;
  }
  throw new Error(`Gave up waiting for ${what}`);
}

export async function openWindow(binary: string, appFolder: string, dataFolder: string): Promise<AppWindow> {
  const args = [appFolder, ...sandboxArguments(), `--user-data-dir=${dataFolder}`, '--remote-debugging-pipe'];
  const startedAt = Date.now();
  const child = spawn(binary, args, {
    env: electronEnvironment(),
    stdio: ['ignore', 'ignore', 'ignore', 'pipe', 'pipe'],
  });
  const abandon = () => child.kill('SIGKILL');
  process.on('exit', abandon);

  const events = new EventEmitter();
  let unread = '';
  (child.stdio[4] as Readable).setEncoding('utf8').on('data', (text: string) => {
    const messages = text.split('\0');
    messages[0] = unread + messages[0];
    unread = messages.pop() ?? '';
    for (const message of messages) {
      const { id, method, params, ...reply } = JSON.parse(message);
      events.emit(method ?? `reply ${id}`, params ?? reply);
    }
  });

  let lastId = 0;
  async function call<Reply>(method: string, params = {}, sessionId?: string): Promise<Reply> {
    const id = ++lastId;
    (child.stdio[3] as Writable).write(`${JSON.stringify({ id, method, params, sessionId })}\0`);
    const [{ result, error }] = await once(events, `reply ${id}`, {
      signal: AbortSignal.timeout(PATIENCE_MS),
    });
    if (error) throw new Error(`${method}: ${error.message}`);
    return result;
  }

  await sleep(UNDISTURBED_MS);
  type Targets = { targetInfos: { type: string; title: string; targetId: string }[] };
  const { targetId } = await poll('a page', async () =>
    (await call<Targets>('Target.getTargets')).targetInfos.find(
      ({ type, title }) => type === 'page' && title,
    ),
  );
  const { sessionId } = await call<{ sessionId: string }>('Target.attachToTarget', {
    targetId,
    flatten: true,
  });
  const send: AppWindow['send'] = (method, params) => call(method, params, sessionId);

  const ask: AppWindow['ask'] = async (question, given) => {
    const { result, exceptionDetails } = await send<{
      result: { value: never; description?: string };
      exceptionDetails?: unknown;
    }>('Runtime.evaluate', {
      expression: `(${question.toString()})(${JSON.stringify(given)})`,
      awaitPromise: true,
      returnByValue: true,
    });
    if (exceptionDetails) throw new Error(result.description);
    return result.value;
  };

  return {
    pid: Number(child.pid),
    startedAt,
    events,
    send,
    ask,
    until: (question, given) => poll(`${question} of ${JSON.stringify(given)}`, () => ask(question, given)),
    async quit() {
      child.kill('SIGTERM');
      await ended(child);
      process.off('exit', abandon);
    },
  };
}
