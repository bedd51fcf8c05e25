/** Whether the window stays responsive while the coach works. */
import fs from 'node:fs';
import path from 'node:path';
import { storeAttempt } from '@klondike/shared/records';
import { DEFAULT_RULES, movesOf, newAttempt, newGame, playAll } from '@klondike/shared/rules';
import type { Game } from '@klondike/shared/rules';
import { t } from '@klondike/shared/text';
import type { Page } from '@playwright/test';
import { buildApp } from '../../build/bundle.js';
import { playPlainly } from '../support/plain-player';
import { dealCount, median, printFigures } from './report';
import { onStage } from './stage';

const TARGET_MS = 50;
/** Deals that the plain player loses, though they can be won. */
const DEALS = [2, 4, 7, 10, 13].slice(0, dealCount(5));
const MID_GAME = 30;

/** Makes a data folder with the game under way on the table. */
function withGame(folder: string, game: Game): string {
  const attempt = { ...newAttempt(game, { id: 'timed', kind: 'chosen' }), startedAt: Date.now() };
  fs.mkdirSync(folder);
  const current = { format: 1, attempt: storeAttempt(attempt), ended: [] };
  fs.writeFileSync(path.join(folder, 'current.json'), JSON.stringify(current));
  return folder;
}

const settled = (page: Page) => page.waitForFunction(() => document.getAnimations().length === 0);

/**
 * The longest that a timer had to wait during the work. No task can have taken longer, and unlike the
 * browser's own report of long tasks this has a value below 50 ms too.
 */
async function longestStall(page: Page, work: () => Promise<unknown>): Promise<number> {
  await settled(page);
  const watch = await page.evaluateHandle(() => {
    let [last, longest] = [performance.now(), 0];
    const timer = setInterval(() => {
      longest = Math.max(longest, performance.now() - last);
      last = performance.now();
    });
    return { stop: () => (clearInterval(timer), longest) };
  });
  await work();
  await settled(page);
  await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done, 20))));
  return watch.evaluate(({ stop }) => stop());
}

/** Plain selectors and keys, since Playwright's search by role is itself a long task in the page. */
const until = (page: Page, selector: string) =>
  page.waitForFunction((wanted) => document.querySelector(wanted), selector, { polling: 20 });

await onStage(async (stage) => {
  console.log(
    `The app runs ${stage.electron ? `in Electron ${stage.electron.version}` : 'on the browser host'}.`,
  );
  await buildApp();
  const stalls = {
    hint: [] as number[],
    winnable: [] as number[],
    open: [] as number[],
    review: [] as number[],
  };

  for (const deal of DEALS) {
    const start = newGame(DEFAULT_RULES, deal);
    const moves = movesOf(playPlainly(start));
    const folder = path.join(stage.scratch, `deal-${deal}`);
    const launch = (count: number) =>
      stage.launch(withGame(`${folder}-${count}`, playAll(start, moves.slice(0, count))));

    const live = await launch(MID_GAME);
    const ask = (key: string, answer: string) =>
      longestStall(live.page, () => live.page.keyboard.press(key).then(() => until(live.page, answer)));
    stalls.hint.push(await ask('h', 'main [data-suggestion]'));
    const { winnable, unwinnable, unknown } = t.coach.answers;
    const answers = [winnable, unwinnable, unknown].map(({ title }) => `[aria-label="${title}"]`);
    stalls.winnable.push(await ask('ControlOrMeta+k', answers.join()));
    await live.quit();

    const { page, quit } = await launch(moves.length);
    await page.locator('header').getByRole('button', { name: t.commands.newGame }).click();
    await page.getByRole('button', { name: 'Deal', exact: true }).click();
    await page.getByRole('button', { name: t.review.offer }).waitFor();
    for (const name of ['More', t.commands.history])
      await page.locator('header').getByRole('button', { name, exact: true }).click();
    const enter = (answer: string) =>
      longestStall(page, () => page.keyboard.press('Enter').then(() => until(page, answer)));
    await page.getByRole('button', { name: t.history.replay }).focus();
    stalls.open.push(await enter('dialog .card'));
    await page.getByRole('button', { name: t.review.action, exact: true }).last().focus();
    stalls.review.push(await enter('dialog [data-suggestion]'));
    await quit();
  }

  const figures = (name: string, values: number[]) =>
    [
      { name: `${name}, median`, value: median(values), unit: 'ms', atMost: TARGET_MS },
      { name: `${name}, worst`, value: Math.max(...values), unit: 'ms', atMost: TARGET_MS },
    ] as const;
  printFigures(`Longest main-thread task, in each of ${DEALS.length} games`, [
    ...figures('Hint', stalls.hint),
    ...figures(t.commands.winnable, stalls.winnable),
    ...figures('Opening the replay', stalls.open),
    ...figures('Review', stalls.review),
  ]);
});
