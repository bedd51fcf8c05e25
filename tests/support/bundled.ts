import { fileURLToPath } from 'node:url';
import { build } from 'vite';

/** A part of `shared`, bundled as it ships. Vitest reads every import through a getter, which slows a search many times. */
export async function bundled<Module>(folder: string, copy = ''): Promise<Module> {
  const entry = fileURLToPath(new URL(`../../shared/${folder}/index.ts`, import.meta.url));
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'error',
    build: { write: false, minify: false, lib: { entry, formats: ['es'] } },
  });
  return import(`data:text/javascript;base64,${Buffer.from(output[0].code).toString('base64')}#${copy}`);
}
