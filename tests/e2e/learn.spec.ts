import fs from 'node:fs';
import path from 'node:path';
import { t } from '@klondike/shared/text';
import { expect, test } from './support/app';
import { button, clickStock, dialog, expectFigures, readTable, settled } from './support/play';
import { status } from './support/status';

const offer = (page) => page.getByRole('region', { name: t.learn.offer });
const { steps, won } = t.learn.tutorial;

test('the first launch offers the tutorial, which is played to a win and leaves no trace', async ({
  launch,
  dataFolder,
}) => {
  const app = await launch();
  const { page } = app;
  await expect(offer(page)).toBeVisible();
  await expect(offer(page).locator(':focus')).toHaveCount(0);
  await button(page, t.learn.offer).click();

  const tutorial = dialog(page, 'Learn to play');
  const before = await readTable(page);
  const expectStep = ({ task }) => expect(tutorial.getByRole('heading')).toHaveText(task);
  const card = (name) => tutorial.locator(`[data-card="${name}"]`);
  const press = async (keys) => {
    for (const key of keys.split(' ')) await page.keyboard.press(key);
  };
  await expectStep(steps.build);
  await expect(tutorial.locator('[data-suggestion="8S"]')).toBeVisible();

  await press('1 2');
  await expect(tutorial.locator('.remark')).toHaveText('Only a red three can go on the four of spades.');
  await press('d');
  await expect(tutorial.locator('.remark')).toContainText('try this one first');
  await expect(tutorial.locator('[data-pile="waste"] .card')).toHaveCount(0);

  await settled(page);
  await card('8S').click({ force: true });
  await expectStep(steps.turn);
  await settled(page);
  await card('7D').dragTo(card('8S'), { force: true });
  await expectStep(steps.run);
  await press('4 5');
  await expect(tutorial.locator('[data-announcer]')).toContainText(steps.king.task);
  for (const [step, keys] of [
    [steps.king, '4 1'],
    [steps.ace, '4 f'],
    [steps.foundation, '3 f'],
    [steps.draw, 'd'],
    [steps.waste, 'w 1'],
    [steps.drawOn, 'd d d d d d d'],
    [steps.turnOver, 'd'],
    [steps.skip, 'Enter'],
  ]) {
    await expectStep(step);
    await press(keys);
  }
  await expect(tutorial.getByRole('heading')).toHaveText(steps.win.task, { timeout: 30_000 });
  await press('4 Enter');
  await expectStep(won);
  await expect(tutorial.locator('[data-pile^="foundation"] .card')).toHaveCount(52);
  await expect(tutorial.locator('canvas')).toBeVisible();
  await press('Enter');

  await expect(tutorial).toBeHidden();
  await expect(offer(page)).toBeHidden();
  expect(await readTable(page)).toEqual(before);
  await expect(status(page, 'moves')).toHaveText('0');
  await expectFigures(page, { Played: '0' });
  expect(fs.existsSync(path.join(dataFolder, 'settings.json'))).toBe(false);

  await app.quit();
  const second = (await launch()).page;
  expect(await readTable(second)).toEqual(before);
  await expect(offer(second)).toBeHidden();
});

test('the offer gives way to play, and the pages lead to each other and to the tutorial', async ({
  launch,
}) => {
  const { page } = await launch({ size: [800, 600], settings: { autoPlay: 'off' } });
  await clickStock(page);
  await expect(status(page, 'moves')).toHaveText('1');
  await expect(offer(page)).toBeVisible();
  for (let draws = 0; draws < 3; draws++) await clickStock(page);
  await expect(status(page, 'moves')).toHaveText('4');
  await expect(offer(page)).toBeHidden();
  const before = await readTable(page);

  await page.keyboard.press('F1');
  const rules = dialog(page, 'Rules');
  await expect(rules.getByRole('img', { name: 'The eight of spades goes on' })).toBeVisible();
  await button(rules, 'Scoring').click();
  await expect(rules.getByRole('row', { name: 'To a foundation +10' })).toBeInViewport();
  await button(rules, 'History of the game').click();
  const history = dialog(page, 'History of the game');
  await expect(history).toContainText('Lady Adelaide Cadogan');
  await button(history, 'Learn to play').click();

  const tutorial = dialog(page, 'Learn to play');
  await expect(tutorial).toContainText('Step 1 of');
  await page.keyboard.press('1');
  await page.keyboard.press('4');
  await expect(tutorial).toContainText('Step 2 of');
  await page.keyboard.press('ControlOrMeta+z');
  await button(tutorial, 'Leave').click();
  await expect(status(page, 'moves')).toHaveText('4');
  expect(await readTable(page)).toEqual(before);
});
