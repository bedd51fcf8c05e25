/** `node build/icons.js`: draws icons/icon.svg in every size and format. The results are committed. */
import fs from 'node:fs';
import path from 'node:path';
import { chromium } from '@playwright/test';
import { runnerImport } from 'vite';
import { ICONS, ROOT } from './paths.js';

const LINUX = [16, 24, 32, 48, 64, 128, 256, 512, 1024];
const WINDOWS = [16, 20, 24, 32, 40, 48, 64, 256];
const MAC = { ic11: 32, ic12: 64, ic07: 128, ic08: 256, ic13: 256, ic09: 512, ic14: 512, ic10: 1024 };
/** Apple's grid leaves a margin around every icon. */
const MAC_SCALE = 824 / 1024;

/** @param {{ size: number, png: Buffer }[]} images */
function ico(images) {
  const head = Buffer.alloc(6 + 16 * images.length);
  head.writeUInt16LE(1, 2);
  head.writeUInt16LE(images.length, 4);
  let offset = head.length;
  images.forEach(({ size, png }, index) => {
    const entry = head.subarray(6 + 16 * index);
    // Width and height (0 means 256), no palette, one plane of 32 bits.
    entry.set([size % 256, size % 256, 0, 0, 1, 0, 32, 0]);
    entry.writeUInt32LE(png.length, 8);
    entry.writeUInt32LE(offset, 12);
    offset += png.length;
  });
  return Buffer.concat([head, ...images.map(({ png }) => png)]);
}

/**
 * An icns file is one such block, which holds another for each image.
 * @param {string} type
 * @param {Buffer} body
 */
function block(type, body) {
  const head = Buffer.alloc(8);
  head.write(type);
  head.writeUInt32BE(head.length + body.length, 4);
  return Buffer.concat([head, body]);
}

const { module: runtimes } = await runnerImport(path.join(ROOT, 'tests/e2e/support/runtimes.ts'));
const browser = await chromium.launch({ executablePath: (await runtimes.findRuntimes()).chromium });
const page = await browser.newPage();
const source = `data:image/svg+xml;base64,${fs.readFileSync(path.join(ICONS, 'icon.svg'), 'base64')}`;

/** @param {number} size */
async function draw(size, scale = 1) {
  const margin = Math.round((size * (1 - scale)) / 2);
  await page.setViewportSize({ width: size, height: size });
  await page.setContent(
    `<img src="${source}" width="${size - 2 * margin}" style="position: fixed; inset: ${margin}px">`,
  );
  return page.screenshot({ omitBackground: true });
}

for (const size of LINUX) fs.writeFileSync(path.join(ICONS, `${size}x${size}.png`), await draw(size));
// The window's icon on Linux, the page's in a browser, and the one in About.
fs.copyFileSync(path.join(ICONS, '128x128.png'), path.join(ROOT, 'renderer', 'public', 'icon.png'));

const images = [];
for (const size of WINDOWS) images.push({ size, png: await draw(size) });
fs.writeFileSync(path.join(ICONS, 'icon.ico'), ico(images));

const blocks = [];
for (const [type, size] of Object.entries(MAC)) blocks.push(block(type, await draw(size, MAC_SCALE)));
fs.writeFileSync(path.join(ICONS, 'icon.icns'), block('icns', Buffer.concat(blocks)));

await browser.close();
