import { COMMAND_IDS } from '@klondike/shared/commands';
import { describe, expect, test } from 'vitest';
import { defaultDataFolder } from '../../../electron/host/platform';
import { menuTemplate } from '../../../electron/main/menu';
import { placeWindow, withoutDrift } from '../../../electron/main/placement';

describe.each([
  ['mac', 'Klondike', 'Cmd+Shift+Z', 'Klondike'],
  ['windows', '&Game', 'Ctrl+Y', '&Help'],
  ['linux', '&Game', 'Ctrl+Y', '&Help'],
])('the menu on %s', (platform, firstMenu, redoKeys, aboutMenu) => {
  const itemsOf = (run = () => undefined) =>
    menuTemplate(platform, run).flatMap(({ label, submenu = [] }) =>
      submenu.map((item) => ({ ...item, menu: label })),
    );

  test('offers every command once', () => {
    const sent = [];
    for (const item of itemsOf((id) => sent.push(id))) item.click?.();
    expect(sent.sort()).toEqual([...COMMAND_IDS].sort());
  });

  test('follows the conventions', () => {
    const items = itemsOf();
    const command = (name) => items.find(({ id }) => id === name);
    expect(command('redo')).toMatchObject({ accelerator: redoKeys, registerAccelerator: platform === 'mac' });
    expect(command('settings').menu).toBe(firstMenu);
    expect(command('about').menu).toBe(aboutMenu);
    expect(items.find(({ role }) => role === 'quit').menu).toBe(firstMenu);
    expect(items.map(({ role }) => role)).toEqual(
      expect.arrayContaining(['cut', 'copy', 'paste', 'selectAll']),
    );
  });
});

describe('the window', () => {
  const box = (x, y, width, height) => ({ x, y, width, height });
  const primary = box(0, 30, 1920, 1050);
  const left = box(-1280, 0, 1280, 720);

  test.each([
    ['first opens in the middle', undefined, box(360, 125, 1200, 860)],
    ['returns to its place', box(100, 100, 900, 700), box(100, 100, 900, 700)],
    ['returns to a second screen', box(-1000, 50, 800, 600), box(-1000, 50, 800, 600)],
    ['leaves a screen that has gone', box(3000, 0, 1000, 650), box(460, 230, 1000, 650)],
    ['is pulled in from an edge', box(1800, -200, 900, 700), box(1020, 30, 900, 700)],
    ['shrinks to the screen that holds most of it', box(-1200, 0, 1400, 900), left],
    ['is never below the minimum', box(50, 50, 10, 10), box(50, 50, 800, 600)],
  ])('%s', (_, saved, expected) => {
    expect(placeWindow(saved, primary, [primary, left])).toEqual(expected);
  });

  test('does not creep by the size of its frame', () => {
    const opened = box(50, 60, 900, 700);
    expect(withoutDrift(opened, box(51, 80, 950, 700))).toEqual(box(50, 60, 950, 700));
    expect(withoutDrift(opened, box(200, 80, 900, 700))).toEqual(box(200, 80, 900, 700));
  });

  test('keeps its title bar in reach on a tiny screen', () => {
    const tiny = box(0, 20, 640, 460);
    expect(placeWindow(undefined, tiny, [tiny])).toEqual(box(0, 20, 800, 600));
  });
});

test.each([
  ['mac', {}, '/Users/ann', '/Users/ann/Library/Application Support/Klondike'],
  ['windows', { APPDATA: 'D:\\Roaming' }, 'C:\\Users\\ann', 'D:\\Roaming\\Klondike'],
  ['linux', {}, '/home/ann', '/home/ann/.config/Klondike'],
  ['linux', { XDG_CONFIG_HOME: '/conf' }, '/home/ann', '/conf/Klondike'],
])("the browser host uses the desktop app's folder on %s", (platform, env, home, expected) => {
  expect(defaultDataFolder(platform, env, home)).toBe(expected);
});
