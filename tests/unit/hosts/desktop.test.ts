import { COMMAND_IDS, shortcutsOf } from '@klondike/shared/commands';
import { describe, expect, test } from 'vitest';
import { defaultDataFolder } from '../../../electron/host/platform';
import { menuTemplate } from '../../../electron/main/menu';
import { placeWindow, withoutDrift } from '../../../electron/main/placement';

/** Keys that the system, or the menu's standard items, keep for themselves. */
const RESERVED = {
  mac: /^(Cmd\+([QWHMXCVA`]|Space|Tab|Shift\+[Q345/?])|Ctrl\+Cmd\+(Q|D|Space)|Ctrl\+\w+|F1[12])$/,
  windows: /^(Ctrl\+([XCVA]|Esc|Shift\+Esc)|F10|Shift\+F10|.*Alt.*)$/,
  linux: /^(Ctrl\+([QXCVA.;]|Space|Shift\+[UE])|F10|Shift\+F10|.*Alt.*)$/,
};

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
    expect(items.some(({ role }) => role === 'close')).toBe(platform === 'mac');
  });

  test("has keys of its own, with the platform's modifier", () => {
    const keys = COMMAND_IDS.flatMap((id) => shortcutsOf(id, platform));
    expect(new Set(keys).size).toBe(keys.length);
    expect(keys.filter((each) => RESERVED[platform].test(each))).toEqual([]);
    const modifier = platform === 'mac' ? 'Cmd+' : 'Ctrl+';
    expect(keys.filter((each) => each.includes('+') && !each.includes(modifier))).toEqual([]);
  });

  test(platform === 'mac' ? 'has no mnemonics' : 'gives each item a mnemonic of its own', () => {
    const bar = menuTemplate(platform, () => undefined);
    for (const items of [bar, ...bar.map(({ submenu = [] }) => submenu)]) {
      const named = items.filter(({ type }) => type !== 'separator');
      const letters = named.flatMap(({ label = '' }) => label.toLowerCase().match(/&./g) ?? []);
      expect(new Set(letters).size).toBe(platform === 'mac' ? 0 : named.length);
    }
  });
});

test("a Mac's menu has the system's parts, and takes no bare key from a text field", () => {
  const bar = menuTemplate('mac', () => undefined);
  expect(bar[0].submenu.flatMap(({ id, role }) => id ?? role ?? []).join(' ')).toBe(
    'about settings services hide hideOthers unhide quit',
  );
  expect(bar.slice(-2).map(({ role }) => role)).toEqual(['windowMenu', 'help']);
  const items = bar.flatMap(({ submenu = [] }) => submenu);
  expect(items.filter(({ accelerator }) => accelerator?.length === 1)).toEqual([]);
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
