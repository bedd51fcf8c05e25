import { describe, expect, test } from 'vitest';
import { Lifecycle, quitsWithWindow } from '../../../electron/main/lifecycle';

/** A lifecycle whose page has launched. `since()` gives its effects since the last look. */
function running(platform) {
  const effects = [];
  const menu = {};
  const lifecycle = new Lifecycle(platform, {
    show: () => effects.push('show'),
    send: (event) => effects.push(Object.values(event).join(' ')),
    enable: (ids) => (menu.enabled = ids),
  });
  lifecycle.pageLaunched();
  return { lifecycle, menu, since: () => effects.splice(0) };
}

describe.each(['mac', 'windows', 'linux'])('on %s', (platform) => {
  test('closing the window quits, unless a menu stays behind to open it again', () => {
    const { lifecycle, menu } = running(platform);
    lifecycle.windowClosed();
    expect(quitsWithWindow(platform)).toBe(platform !== 'mac');
    const offered = ['newGame', 'settings', 'about', 'undo', 'hint'].filter((id) =>
      menu.enabled.includes(id),
    );
    expect(offered).toEqual(platform === 'mac' ? ['newGame', 'settings', 'about'] : []);
  });

  test('a second launch hands its game over once, whether or not the page is ready', () => {
    const { lifecycle, since } = running(platform);
    lifecycle.show('1');
    expect(since()).toEqual(['game 1', 'show']);
    lifecycle.pageGone();
    lifecycle.show('2');
    lifecycle.show();
    expect(since()).toEqual(['show', 'show']);
    expect([lifecycle.pageLaunched(), lifecycle.pageLaunched()]).toEqual(['2', null]);
  });

  test('the player is away until the last reason has gone, even for a page that reloads', () => {
    const { lifecycle, since } = running(platform);
    lifecycle.setAway('locked', true);
    lifecycle.setAway('asleep', true);
    lifecycle.setAway('asleep', false);
    expect(since()).toEqual(['away true']);
    lifecycle.pageGone();
    lifecycle.pageLaunched();
    lifecycle.setAway('locked', false);
    expect(since()).toEqual(['away true', 'away false']);
  });
});

describe("a command from a Mac's menu", () => {
  test('reopens a closed window, and acts once when its page is ready', () => {
    const { lifecycle, since } = running('mac');
    lifecycle.setAway('hidden', true);
    lifecycle.windowClosed();
    since();
    lifecycle.command('settings');
    expect(since()).toEqual(['show']);
    lifecycle.pageLaunched();
    lifecycle.pageGone();
    lifecycle.pageLaunched();
    expect(since()).toEqual(['command settings']);
  });

  test('is forgotten if the window is closed again first', () => {
    const { lifecycle, since } = running('mac');
    lifecycle.windowClosed();
    lifecycle.command('about');
    lifecycle.windowClosed();
    lifecycle.pageLaunched();
    expect(since()).toEqual(['show']);
  });

  test('brings back a minimised window', () => {
    const { lifecycle, since } = running('mac');
    lifecycle.command('undo');
    lifecycle.setAway('minimised', true);
    lifecycle.command('redo');
    expect(since()).toEqual(['command undo', 'away true', 'command redo', 'show']);
  });
});

test('when Windows may end the session, a running clock stops for a moment and a stopped one stays so', () => {
  const { lifecycle, since } = running('windows');
  lifecycle.sessionMayEnd();
  expect(since()).toEqual(['away true', 'away false']);
  lifecycle.setAway('minimised', true);
  lifecycle.sessionMayEnd();
  expect(since()).toEqual(['away true']);
});
