import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { test as base } from '@playwright/test';
import { hasDisplay } from '../../electron/cli/desktop';
import { startDisplay } from '../e2e/support/display';
import { start, stop, type Program } from '../e2e/support/processes';

export { expect } from '@playwright/test';

interface Fixtures {
  /** An empty folder outside the checkout. */
  folder: string;
  /** Starts a program there, with nothing of the checkout in its environment. It ends with the test. */
  run(command: string, args: string[], env?: NodeJS.ProcessEnv): Program;
}

const OURS = /^(npm_|ELECTRON_|KLONDIKE_|NODE_PATH$|INIT_CWD$|FORCE_COLOR$)/;

export const test = base.extend<Fixtures, { display: void }>({
  display: [
    async ({}, use) => {
      const stopDisplay = hasDisplay() ? undefined : await startDisplay(false);
      await use();
      await stopDisplay?.();
    },
    { scope: 'worker', auto: true },
  ],

  async folder({}, use) {
    const folder = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'klondike smoke-')));
    await use(folder);
    await fs.promises.rm(folder, { recursive: true, force: true, maxRetries: 10 });
  },

  async run({ folder }, use) {
    const clean = Object.entries(process.env).filter(
      ([name]) => /^npm_config_(registry|cache)$/.test(name) || !OURS.test(name),
    );
    const programs: Program[] = [];
    await use((command, args, env) => {
      const program = start(command, args, { cwd: folder, env: { ...Object.fromEntries(clean), ...env } });
      programs.push(program);
      return program;
    });
    await Promise.all(programs.map(({ child }) => stop(child, 'SIGTERM')));
  },
});
