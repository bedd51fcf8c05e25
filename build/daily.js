/** `node build/daily.js YEAR` extends the table of daily deals to the end of that year. */
import path from 'node:path';
import { bundleForNode } from './bundle.js';
import { OUT, ROOT } from './paths.js';
import { runNode } from './run.js';

const [year = ''] = process.argv.slice(2);
if (!/^2\d{3}$/.test(year)) {
  console.error('Give the last year that the table should cover, such as 2060.');
  process.exit(2);
}

// Bundled, because the solver is many times slower through a module runner.
const folder = path.join(OUT, 'daily');
await bundleForNode('append', path.join(ROOT, 'build', 'daily-append.ts'), folder);
await runNode(path.join(folder, 'append.cjs'), path.join(ROOT, 'shared', 'coach', 'daily-table.ts'), year);
