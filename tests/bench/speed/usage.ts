/** What a process and all its descendants use, from Linux's /proc. Elsewhere every answer is NaN. */
import fs from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';

const IS_LINUX = process.platform === 'linux';

/** A process or a thread may end between being listed and being read. */
function read(file: string): string {
  try {
    return fs.readFileSync(`/proc/${file}`, 'utf8');
  } catch {
    return '';
  }
}

function family(root: number): number[] {
  const pids = fs.readdirSync('/proc').map(Number).filter(Boolean);
  const parents = pids.map((pid) => Number(/^PPid:\s*(\d+)/m.exec(read(`${pid}/status`))?.[1]));
  const from = (pid: number): number[] => [pid, ...pids.filter((_, at) => parents[at] === pid).flatMap(from)];
  return from(root);
}

const total = (root: number, of: (pid: number) => number): number =>
  IS_LINUX ? family(root).reduce((sum, pid) => sum + of(pid), 0) : NaN;

const megabytesOf = (root: number, field: string): number =>
  total(
    root,
    (pid) =>
      Number(new RegExp(`^${field}:\\s*(\\d+)`, 'm').exec(read(`${pid}/smaps_rollup`))?.[1] ?? 0) / 1024,
  );

/** PSS, in MB. Its part in mapped files rises and falls as other programs share them; `own` is the rest. */
export function memoryOf(root: number): { all: number; own: number } {
  const all = megabytesOf(root, 'Pss');
  return { all, own: all - megabytesOf(root, 'Pss_File') };
}

/** User and system time, in hundredths of a second. */
function ticksOf(pid: number): number {
  const [user = 0, system = 0] = read(`${pid}/stat`)
    .replace(/^.*\) /s, '')
    .split(' ')
    .slice(11)
    .map(Number);
  return user + system;
}

/** The share of one core that is used during the next seconds, in percent. */
export async function loadOf(root: number, seconds: number): Promise<number> {
  const before = total(root, ticksOf);
  await sleep(seconds * 1000);
  return (total(root, ticksOf) - before) / seconds;
}
