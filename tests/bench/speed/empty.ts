import fs from 'node:fs';
import path from 'node:path';
import { placeWindow } from '../../../electron/main/placement';

/** Writes the least app that paints a window of the size that the game opens at, and returns its folder. */
export function writeEmptyApp(folder: string): string {
  const roomy = { x: 0, y: 0, width: 3840, height: 2400 };
  const { width, height } = placeWindow(undefined, roomy, []);
  const files = {
    'package.json': JSON.stringify({ name: 'empty', version: '1.0.0', main: 'main.cjs' }),
    'main.cjs': `const { app, BrowserWindow } = require('electron');
      app.whenReady().then(() => new BrowserWindow(${JSON.stringify({ width, height })}).loadFile('index.html'));`,
    // A page with no colour has no first paint.
    'index.html': '<!doctype html><title>Empty</title><body style="background: green">',
  };
  fs.mkdirSync(folder);
  for (const [name, text] of Object.entries(files)) fs.writeFileSync(path.join(folder, name), text);
  return folder;
}
