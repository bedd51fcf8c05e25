import path from 'node:path';
import { bundleForNode } from '../../../build/bundle.js';
import { electronEnvironment, sandboxArguments } from '../../../electron/cli/desktop';
import { start, type Program } from '../../e2e/support/processes';

/**
 * Bundles a script as the app is bundled, to be started in Node or, given its binary, as Electron's main
 * process. The script finds its task, as JSON, in `KLONDIKE_TASK`.
 */
export async function prepareProgram<Task>(entry: string, scratch: string, electron?: string) {
  const name = path.basename(entry, '.ts');
  await bundleForNode(name, entry, scratch);
  const script = path.join(scratch, `${name}.cjs`);
  const switches = electron
    ? [...sandboxArguments(), `--user-data-dir=${path.join(scratch, 'profile')}`]
    : [];
  // Reading extra certificates can double the time that Node takes to start, and nothing here connects.
  const { NODE_EXTRA_CA_CERTS, ...env } = electronEnvironment();
  return (task: Task): Program =>
    start(electron ?? process.execPath, [script, ...switches], {
      env: { ...env, KLONDIKE_TASK: JSON.stringify(task) },
    });
}
