import path from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));

/** The built app. `KLONDIKE_OUT` moves it, so that several builds can stand side by side. */
export const OUT = path.resolve(ROOT, process.env.KLONDIKE_OUT || 'out');

export const CLI = path.join(OUT, 'main', 'cli.cjs');

export const ICONS = path.join(ROOT, 'build', 'icons');

/** Installers, and the unpacked apps that they are made from. */
export const DIST = path.join(ROOT, 'dist');

/** Inside the pages, so that About can show it. */
export const NOTICES = path.join(OUT, 'renderer', 'notices.txt');
