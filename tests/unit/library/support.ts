import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { recordOf, storeAttempt } from '@klondike/shared/records';
import { newAttempt, parseGame, unwrap } from '@klondike/shared/rules';
import { onTestFinished } from 'vitest';
import { openConf } from '../../../electron/browser';
import { openLibrary } from '../../../electron/library';
import { DRAW_THREE_WIN } from '../../fixtures/wins';

const attempt = (id, text, changes) => ({
  ...newAttempt(unwrap(parseGame(text)), { id, kind: 'random', practice: false }),
  ...changes,
});

export const dealt = (id, changes = {}) => storeAttempt(attempt(id, '3', changes));
export const started = (id, changes = {}) =>
  storeAttempt(attempt(id, '3 D', { startedAt: 1000, ...changes }));
export const won = (id, changes = {}) =>
  storeAttempt(attempt(id, DRAW_THREE_WIN, { startedAt: 1000, ...changes }));

const loss = recordOf(attempt('loss', '3 D', { startedAt: 1000 }), 2000);
export const losses = (count, prefix = 'old') =>
  Array.from({ length: count }, (_, index) => ({ ...loss, id: `${prefix}-${index}` }));

export function temporaryFolder() {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'klondike-test-'));
  onTestFinished(() => fs.rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** A data folder with at most one open library. */
export function dataFolder() {
  const folder = temporaryFolder();
  const at = (name) => path.join(folder, name);
  const read = (name) => fs.readFileSync(at(name), 'utf8');
  let library;
  const quit = () => {
    library?.close();
    library = undefined;
  };
  onTestFinished(quit);
  return {
    folder,
    at,
    read,
    quit,
    json: (name) => JSON.parse(read(name)),
    write(name, content) {
      fs.mkdirSync(path.dirname(at(name)), { recursive: true });
      fs.writeFileSync(at(name), typeof content === 'string' ? content : JSON.stringify(content));
    },
    async launch(openStore = openConf) {
      quit();
      return (library = await openLibrary(folder, openStore));
    },
  };
}

/** The real store, with `after(path)` run on each file that it has just written. */
export const storeWith = (after) => (name, options) => {
  const real = openConf(name, options);
  return {
    set store(data) {
      real.store = data;
      after(real.path);
    },
  };
};
