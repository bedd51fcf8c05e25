import axe from 'axe-core';
import { expect, test } from './support/app';
import { fillHistory, tour, TOUR_SETTINGS } from './support/tour';

test('axe finds no violation on any screen, in either theme', async ({ launch, dataFolder }) => {
  test.slow();
  fillHistory(dataFolder);
  const { page } = await launch({ settings: { ...TOUR_SETTINGS, speed: 'off' } });
  await page.evaluate(axe.source);

  const violations: string[] = [];
  await tour(page, async (screen) => {
    for (const colorScheme of ['light', 'dark'] as const) {
      await page.emulateMedia({ colorScheme });
      await expect(page.locator('html')).toHaveAttribute('data-theme', colorScheme);
      const found = await page.evaluate(() =>
        window.axe.run({ resultTypes: ['violations'] }).then(({ violations }) => violations),
      );
      for (const { id, nodes } of found) {
        violations.push(
          ...nodes.map(({ html }) => `${screen}, ${colorScheme}: ${id} at ${html.slice(0, 120)}`),
        );
      }
    }
  });
  expect(violations).toEqual([]);
});
