import { spawn, type ChildProcess, type SpawnOptions } from 'node:child_process';
import { once } from 'node:events';

const hasEnded = (child: ChildProcess) => child.exitCode !== null || child.signalCode !== null;

export async function ended(child: ChildProcess): Promise<void> {
  if (!hasEnded(child)) await once(child, 'exit');
}

export async function stop(child: ChildProcess, signal: NodeJS.Signals): Promise<void> {
  child.kill(signal);
  await ended(child);
}

export interface Program {
  readonly child: ChildProcess;
  /** Standard output and standard error so far. */
  output(): string;
  /** Waits for the output to match, and rejects with the output if the program ends first. */
  printed(pattern: RegExp): Promise<string>;
}

export function start(command: string, args: string[], options?: SpawnOptions): Program {
  const child = spawn(command, args, { ...options, stdio: ['ignore', 'pipe', 'pipe'] });
  const streams = [child.stdout, child.stderr];
  let output = '';
  for (const stream of streams) stream.setEncoding('utf8').on('data', (text) => (output += text));

  // A worker that is interrupted runs no teardown.
  const abandon = () => child.kill();
  process.on('exit', abandon);
  const closed = once(child, 'close').finally(() => process.off('exit', abandon));

  const printed = (pattern: RegExp) =>
    new Promise<string>((resolve, reject) => {
      const look = () => {
        const match = pattern.exec(output);
        if (match) resolve(match[0]);
      };
      look();
      for (const stream of streams) stream.on('data', look);
      closed.then(() => reject(new Error(`${command} ended before printing ${pattern}:\n${output}`)), reject);
    });
  return { child, output: () => output, printed };
}
