/** `npm test`: every check, the quick ones first. Arguments go to Playwright. */
import fs from 'node:fs';
import path from 'node:path';
import { install } from './install.js';
import { ROOT } from './paths.js';
import { runNode } from './run.js';

/**
 * A tool's own script, which Node starts in the same way on every platform.
 * @param {string} name
 * @param {string} [command]
 */
function tool(name, command = name) {
  const folder = path.join(ROOT, 'node_modules', name);
  const { bin } = JSON.parse(fs.readFileSync(path.join(folder, 'package.json'), 'utf8'));
  return path.join(folder, typeof bin === 'string' ? bin : bin[command]);
}

await install();

const steps = {
  Format: [tool('prettier'), '--check', '.'],
  Lint: [tool('eslint'), '--max-warnings=0', '.'],
  'Types: shared': [tool('typescript', 'tsc'), '--project', 'shared'],
  'Types: electron and build': [tool('typescript', 'tsc')],
  'Types: renderer': [tool('svelte-check'), '--tsconfig', 'renderer/tsconfig.json', '--fail-on-warnings'],
  'Unit tests': [tool('vitest'), 'run'],
  Build: ['build/build.js'],
  'End-to-end tests': [tool('playwright'), 'test', '--pass-with-no-tests', ...process.argv.slice(2)],
};

for (const [title, args] of Object.entries(steps)) {
  console.log(`\n== ${title}`);
  await runNode(...args);
}
