/** The solver, bundled as it ships. Vitest reads every import through a getter, which slows it many times. */
import { fileURLToPath } from 'node:url';
import type * as Solver from '@klondike/shared/solver';
import { build } from 'vite';

const entry = fileURLToPath(new URL('../../../shared/solver/index.ts', import.meta.url));
const [{ output }] = await build({
  configFile: false,
  logLevel: 'error',
  build: { write: false, minify: false, lib: { entry, formats: ['es'] } },
});

export const { solve }: typeof Solver = await import(
  `data:text/javascript;base64,${Buffer.from(output[0].code).toString('base64')}`
);
