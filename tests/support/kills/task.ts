import fs from 'node:fs';

/** Unbuffered, so that a line is on its way to the parent before the next thing happens. */
export const say = (line: string): void => void fs.writeSync(1, `${line}\n`);

/** The whole life of a script that `prepareProgram` starts. */
export function runTask<Task>(work: (task: Task) => Promise<void>): void {
  work(JSON.parse(process.env.KLONDIKE_TASK ?? '') as Task).then(
    () => process.exit(0),
    (error: unknown) => {
      console.error(error);
      process.exit(1);
    },
  );
}
