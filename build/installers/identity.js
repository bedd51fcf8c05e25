/** Who and what the installers say they are. */
import fs from 'node:fs';
import path from 'node:path';
import { ROOT } from '../paths.js';

/** @type {{ name: string, productName: string, version: string, description: string, license: string }} */
export const MANIFEST = JSON.parse(fs.readFileSync(path.join(ROOT, 'package.json'), 'utf8'));

/** Windows and macOS know an upgrade by this, so it never changes. The main process sets the same on Windows. */
export const APP_ID = 'org.klondike.Klondike';

export const AUTHOR = 'The Klondike contributors';

/**
 * A deb must name both. The project has no address of its own, and `.example` is reserved: it is nobody's.
 * @param {NodeJS.ProcessEnv} env
 */
export const contactOf = (env) => ({
  homepage: env.KLONDIKE_HOMEPAGE || 'https://klondike.example',
  maintainer: env.KLONDIKE_MAINTAINER || `${AUTHOR} <maintainers@klondike.example>`,
});
