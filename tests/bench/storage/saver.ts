/** Times requests at the gate, from their arrival until the files are on the disk. */
import { findStore, openGate } from '../../support/kills/gate';
import { WINNING_MOVES, advanced, dealt } from '../../support/kills/moves';
import { runTask, say } from '../../support/kills/task';

export interface Saving {
  readonly folder: string;
  readonly id: string;
}

/** One game: each move, and then the one that wins. */
export interface SavingTimes {
  readonly moves: number[];
  readonly win: number;
}

runTask(async ({ folder, id }: Saving) => {
  const { host, close } = await openGate(folder, await findStore());
  // The harder case: the whole history is in memory.
  await host.statistics({});
  let attempt = dealt(id);
  await host.begin(attempt);
  const moves: number[] = [];
  while (moves.length < WINNING_MOVES) {
    attempt = advanced(attempt, 1);
    const begun = performance.now();
    await host.save(attempt);
    moves.push(performance.now() - begun);
  }
  const { failing } = (await host.launch()).storage;
  if (failing) throw new Error(`Saving failed: ${failing}`);
  close();
  const win = moves.pop() ?? NaN;
  say(`@times ${JSON.stringify({ moves, win } satisfies SavingTimes)}`);
});
