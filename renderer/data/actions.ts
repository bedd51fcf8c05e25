/** What can be done with the player's data. Each action answers with the words to show, or with none if called off. */
import type { Backup } from '@klondike/shared/ipc';
import { t } from '@klondike/shared/text';
import { host } from '../host/host';
import { screens } from '../shell/screens.svelte';
import { loadFromHost } from '../shell/start-up';

const text = t.data;

export async function exportTo(request: 'exportData' | 'exportCsv'): Promise<string | undefined> {
  const file = await host[request]();
  return file === null ? undefined : text.exported(file);
}

export async function importData(): Promise<string | undefined> {
  const summary = await host.chooseImport();
  if (!summary) return undefined;
  const adds = summary.games + summary.savedGames + summary.finished > 0 || summary.settings;
  const agreed = adds && (await screens.ask(text.importing(summary)));
  await host.finishImport(agreed);
  if (!agreed) return adds ? undefined : text.nothingNew(summary.file);
  // The import may have brought settings, or the end of the game on the table.
  await loadFromHost();
  return text.imported(summary);
}

export async function resetStatistics(): Promise<string | undefined> {
  if (!(await screens.ask(text.resetting))) return undefined;
  await host.resetStatistics();
  return text.wasReset;
}

export async function restore({ id }: Backup): Promise<string> {
  const games = await host.restoreBackup(id);
  await loadFromHost();
  return text.restored(games);
}
