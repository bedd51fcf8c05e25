/** SIGKILL at random moments of storing games. A fault fails the run. */
import { runKills, type Kill } from '../support/kills';
import { dealCount, printFigures } from './report';
import { onStage, storeName } from './stage';

const KILLS = 500;
/** Fewer, because Electron takes several times as long as Node to start. */
const KILLS_IN_ELECTRON = 50;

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

function report(title: string, kills: readonly Kill[], atLeast: number): void {
  const total = (of: (kill: Kill) => number | boolean) =>
    kills.reduce((sum, kill) => sum + Number(of(kill)), 0);

  printFigures(title, [
    { name: 'SIGKILLs', value: kills.length, atLeast },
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
  report(storeName(undefined), await runKills(dealCount(KILLS), scratch), KILLS);
  if (electron) {
    const kills = await runKills(dealCount(KILLS_IN_ELECTRON), scratch, electron.binary);
    report(storeName(electron), kills, KILLS_IN_ELECTRON);
  } else {
    console.log('\nThere is no Electron here, so electron-store itself was not tried.');
  }
});
