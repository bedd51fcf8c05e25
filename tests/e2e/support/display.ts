import { start, stop } from './processes';

const SCREEN = { width: 3840, height: 2400 };

/** Starts a virtual display, and makes it the one that this worker's programs use. */
export async function startDisplay(windowManager: boolean): Promise<() => Promise<void>> {
  const screen = `${SCREEN.width}x${SCREEN.height}x24`;
  const server = start('Xvfb', ['-displayfd', '1', '-screen', '0', screen, '-nolisten', 'tcp', '-noreset']);
  process.env.DISPLAY = `:${await server.printed(/^\d+(?=\n)/m)}`;
  // Electron prefers Wayland where it finds it.
  process.env.XDG_SESSION_TYPE = 'x11';
  delete process.env.WAYLAND_DISPLAY;

  const manager = windowManager
    ? start('openbox', ['--sm-disable', '--startup', 'echo managing'])
    : undefined;
  await manager?.printed(/^managing$/m);

  return async () => {
    if (manager) await stop(manager.child, 'SIGKILL');
    await stop(server.child, 'SIGTERM');
  };
}
