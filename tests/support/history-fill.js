/** `node tests/support/history-fill.js <folder> <games>` gives a new data folder a made-up history. */
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { createRequire } from 'node:module';
import { bundleForNode } from '../../build/bundle.js';
import { ROOT } from '../../build/paths.js';

const [folder, count = ''] = process.argv.slice(2);
if (!folder || !/^\d+$/.test(count) || fs.existsSync(path.join(folder, 'history'))) {
  console.error('Give a data folder that has no history yet, and a number of games.');
  process.exit(2);
}

// A folder of its own, as tests that run side by side would overwrite each other's bundle.
const bundles = fs.mkdtempSync(path.join(os.tmpdir(), 'klondike-history-'));
process.on('exit', () => fs.rmSync(bundles, { recursive: true, force: true }));
await bundleForNode('history', path.join(ROOT, 'tests/support/history.ts'), bundles);
const { makeHistory, writeHistory } = createRequire(import.meta.url)(path.join(bundles, 'history.cjs'));
await writeHistory(folder, makeHistory(Number(count)));
