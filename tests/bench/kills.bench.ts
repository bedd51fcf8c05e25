/** SIGKILL at random moments of storing games. A fault fails the run. */
import { runKills, type Kill } from '../support/kills';
import { dealCount, printFigures } from './report';
import { onStage, storeName } from './stage';

const KILLS = 500;

const MOMENTS = {
  open: 'Opening the folder',
  move: 'Saving a move',
  win: 'Winning',
  begin: 'Giving up or dealing',
  shelve: 'Shelving',
  resumeSaved: 'Resuming',
  renameSaved: 'Renaming',
  deleteSaved: 'Deleting',
  nothing: 'Between steps',
};

function report(title: string, kills: readonly Kill[]): void {
  const total = (of: (kill: Kill) => number | boolean) =>
    kills.reduce((sum, kill) => sum + Number(of(kill)), 0);

  printFigures(title, [
    { name: 'SIGKILLs', value: kills.length, atLeast: KILLS },
    { name: 'Steps acknowledged', value: total(({ acknowledged }) => acknowledged) },
    { name: 'Games ended', value: total(({ ended }) => ended) },
    { name: 'History files started', value: total(({ startedHistoryFile }) => startedHistoryFile) },
    { name: 'Interrupted steps that took effect', value: total(({ landed }) => landed) },
    {
      name: 'Kills that lost, doubled or damaged anything',
      value: total(({ faults }) => faults.length > 0),
      atMost: 0,
    },
  ]);
  printFigures(
    'Where they fell',
    Object.entries(MOMENTS).map(([moment, name]) => ({
      name,
      value: total(({ during }) => during === moment),
    })),
  );
  for (const [index, { during, faults }] of kills.entries()) {
    for (const fault of faults) console.error(`Kill ${index + 1}, during ${during}: ${fault}`);
    if (faults.length > 0) process.exitCode = 1;
  }
}

await onStage(async ({ scratch, electron }) => {
  report(storeName(electron), await runKills(dealCount(KILLS), scratch, electron?.binary));
});
