import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { CLI, ROOT } from './paths.js';

// npm passes a signal only to the shell between it and this script, and some shells die without passing it on.
if (process.env.npm_lifecycle_event) {
  const shell = process.ppid;
  const watch = setInterval(() => {
    if (process.ppid === shell) return;
    clearInterval(watch);
    process.kill(process.pid, 'SIGTERM');
  }, 250).unref();
}

/**
 * Runs a program in the checkout. If it fails or is stopped, so is this script.
 * @param {string} command
 * @param {string[]} args
 * @param {import('node:child_process').SpawnOptions} [options]
 */
export async function run(command, args, options) {
  const child = spawn(command, args, { cwd: ROOT, stdio: 'inherit', ...options });
  let stopped = false;
  /** @param {NodeJS.Signals} signal */
  const stop = (signal) => {
    stopped = true;
    child.kill(signal);
  };
  process.on('SIGINT', stop).on('SIGTERM', stop).on('SIGHUP', stop);
  const [status] = await once(child, 'exit');
  process.off('SIGINT', stop).off('SIGTERM', stop).off('SIGHUP', stop);
  if (status !== 0 || stopped) process.exit(status || 1);
}

/** @param {string[]} args */
export const runNode = (...args) => run(process.execPath, args);

/**
 * A tool's own script, which Node starts in the same way on every platform.
 * @param {string} name
 * @param {string} [command]
 */
export function tool(name, command = name) {
  const folder = path.join(ROOT, 'node_modules', name);
  const { bin } = JSON.parse(fs.readFileSync(path.join(folder, 'package.json'), 'utf8'));
  return path.join(folder, typeof bin === 'string' ? bin : bin[command]);
}

/** Makes this process the built `klondike` command, with this script's arguments. */
export async function becomeCommand() {
  // npm moves to the checkout, but a relative path means the folder in which it was typed.
  if (process.env.INIT_CWD) process.chdir(process.env.INIT_CWD);
  await import(pathToFileURL(CLI).href);
}
