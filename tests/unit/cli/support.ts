import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import { afterAll, beforeAll, onTestFinished } from 'vitest';
import { bundleForNode } from '../../../build/bundle.js';

const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'klondike-cli-'));

/** Built afresh and outside the checkout, so that it is never stale and can lean on no dependency. */
const COMMAND = path.join(folder, 'cli.cjs');
beforeAll(() => bundleForNode('cli', 'electron/cli/index.ts', folder), 60_000);
afterAll(() => fs.rmSync(folder, { recursive: true, force: true }));

export function start(args: string[], nodeArgs: string[] = []) {
  const env = { ...process.env, FORCE_COLOR: undefined };
  const child = spawn(process.execPath, [...nodeArgs, COMMAND, ...args], { env });
  onTestFinished(() => void child.kill('SIGKILL'));
  // The command may rightly end before it has read everything.
  child.stdin.on('error', () => {});
  const ended = Promise.all([once(child, 'close'), text(child.stderr)]).then(
    ([[status, signal], stderr]) => ({
      status,
      signal,
      stderr,
    }),
  );
  return { child, ended };
}

/** Starts `klondike solve` with its input left open. */
export function converse(...args: string[]) {
  const { child, ended } = start(['solve', ...args]);
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  return { child, ended, next: async () => JSON.parse((await lines.next()).value) };
}

export async function run(args: string[], input: string | Buffer = '', nodeArgs: string[] = []) {
  const { child, ended } = start(args, nodeArgs);
  child.stdin.end(input);
  return { stdout: await text(child.stdout), ...(await ended) };
}

export async function solve(input: string | Buffer, ...args: string[]) {
  const { stdout, ...rest } = await run(['solve', ...args], input);
  const lines = stdout.split('\n').slice(0, -1);
  return { answers: lines.map((line) => JSON.parse(line)), ...rest };
}
