import fs from 'node:fs';
import path from 'node:path';
import { DRAW_THREE_WIN, STUCK } from '../fixtures/wins';
import { expect, test } from './support/app';
import { button, clickStock, more, opening, toolbar } from './support/play';

const ASK = 'Can this still be won?';
const notice = (page, name) => page.getByRole('region', { name });
const stored = ({ dataFolder }) => fs.readFileSync(path.join(dataFolder, 'current.json'), 'utf8');

test('a winnable game is called so, is stored as aided, and the answer goes with the next move', async ({
  launch,
}) => {
  const app = await launch({ game: opening(DRAW_THREE_WIN, 0) });
  const { page } = app;
  const answer = notice(page, 'This game can still be won');
  expect(page.workers()).toHaveLength(0);
  expect(stored(app)).not.toContain('"solver"');

  await more(page, ASK);
  await expect(answer).toContainText('hidden cards');
  await expect.poll(() => stored(app)).toContain('"solver"');
  expect(page.workers()).toHaveLength(1);

  await clickStock(page);
  await expect(answer).toBeHidden();
  await toolbar(page, 'Undo').click();
  await expect.poll(() => page.workers(), 'the idle worker ends').toHaveLength(0);
  await expect(answer).toBeHidden();
});

test('a cancelled question leaves no mark, and asking again finds that a stuck game is lost', async ({
  launch,
}) => {
  const app = await launch({ game: STUCK });
  const { page } = app;
  // All in one task, so that no answer can arrive first, however fast the solver is.
  const shown = await page.evaluate(async (ask) => {
    const titles = [];
    for (const label of [ask, 'Cancel', ask, 'Undo']) {
      const target = [...document.querySelectorAll('button')].find(
        (each) => each.textContent.trim() === label,
      );
      target.closest('[popover]')?.showPopover();
      target.click();
      await Promise.resolve();
      titles.push(document.querySelector('section[aria-label="Thinking…"]') !== null);
    }
    return titles;
  }, ASK);
  expect(shown).toEqual([true, false, true, false]);
  await toolbar(page, 'Redo').click();
  await expect.poll(() => stored(app)).toContain('"undo"');
  expect(stored(app)).not.toContain('"solver"');

  await page.keyboard.press('ControlOrMeta+K');
  const answer = notice(page, 'This game cannot be won from here');
  await button(answer, 'Dismiss').click();
  await expect(answer).toBeHidden();
});
