/** The page's main thread, from Chromium's own trace. */
import { once } from 'node:events';
import type { AppWindow } from './window';

/** Times are in microseconds. `tdur` leaves out any wait for a core. */
export interface TraceEvent {
  readonly name: string;
  readonly pid: number;
  readonly tid: number;
  readonly ts: number;
  readonly dur?: number;
  readonly tdur?: number;
  readonly args: { readonly data?: { readonly type?: string } };
}

/** In milliseconds. */
export interface Cost {
  readonly clock: number;
  readonly cpu: number;
}

export const mark = (window: AppWindow, name: string) =>
  window.ask((text: string) => void performance.mark(text), name);

/** In the order in which they began. */
export async function traced(window: AppWindow, work: () => Promise<unknown>): Promise<TraceEvent[]> {
  const events: TraceEvent[] = [];
  const collect = ({ value }: { value: TraceEvent[] }) => value.forEach((event) => events.push(event));
  window.events.on('Tracing.dataCollected', collect);
  await window.send('Tracing.start', {
    categories: '-*,toplevel,devtools.timeline,blink.user_timing',
  });
  await mark(window, 'main thread');
  await work();
  await Promise.all([once(window.events, 'Tracing.tracingComplete'), window.send('Tracing.end')]);
  window.events.off('Tracing.dataCollected', collect);
  const main = events.find(({ name }) => name === 'main thread');
  return events.filter(({ pid, tid }) => pid === main?.pid && tid === main.tid).sort((a, b) => a.ts - b.ts);
}

export const isPointer = ({ name, args }: TraceEvent, types: readonly string[]): boolean =>
  name === 'EventDispatch' && types.includes(args.data?.type ?? '');

/** For the press or release after each mark: every task from its own to the one that paints the next frame. */
export function costsAfter(markName: string, events: readonly TraceEvent[]): Cost[] {
  const tasks = events.filter(({ name }) => name === 'ThreadControllerImpl::RunTask');
  const marks = events.filter(({ name }) => name === markName);
  return marks.map((marked) => {
    const input = events.find((each) => each.ts > marked.ts && isPointer(each, ['pointerdown', 'pointerup']));
    const paint = input && events.find(({ name, ts }) => ts > input.ts && name === 'Paint');
    if (!paint) throw new Error('The trace holds a move that was never painted');
    const own = tasks.filter(({ ts, dur = 0 }) => ts + dur >= input.ts && ts <= paint.ts);
    const sum = (field: 'dur' | 'tdur') => own.reduce((all, task) => all + (task[field] ?? 0), 0) / 1000;
    return { clock: sum('dur'), cpu: sum('tdur') };
  });
}
