/** Reaches the main process, the window and the menu. Only on Electron. */
import { expect, type Page } from '@playwright/test';
import type { Hosted } from './hosts';
import { status } from './status';

export function mainOf({ electron }: Hosted) {
  if (!electron) throw new Error('This test needs Electron.');
  return electron;
}

export const windowOf = (app: Hosted) => mainOf(app).browserWindow(app.page);

export const isEnabled = (app: Hosted, command: string) =>
  mainOf(app).evaluate(({ Menu }, id) => Menu.getApplicationMenu()?.getMenuItemById(id)?.enabled, command);

export async function choose(app: Hosted, command: string) {
  await expect.poll(() => isEnabled(app, command)).toBe(true);
  await mainOf(app).evaluate(
    ({ Menu }, id) => Menu.getApplicationMenu()?.getMenuItemById(id)?.click(),
    command,
  );
}

export async function secondsOn(page: Page) {
  const [minutes, seconds] = (await status(page, 'time').innerText()).split(':').map(Number);
  return minutes * 60 + seconds;
}
