import { createHash, randomUUID } from 'node:crypto';
import { createReadStream } from 'node:fs';
import fs from 'node:fs/promises';
import path from 'node:path';
import { cutShort } from '../files';

/** Streams text into a draft, which takes the file's place only once it has been read back whole. */
export async function writeWhole(file: string, parts: AsyncIterable<string>): Promise<void> {
  const draft = path.join(path.dirname(file), `klondike-${randomUUID()}.tmp`);
  const [written, read] = [createHash('sha1'), createHash('sha1')];
  const handle = await fs.open(draft, 'wx');
  try {
    try {
      for await (const part of parts) {
        written.update(part);
        await handle.appendFile(part);
      }
      await handle.sync();
    } finally {
      await handle.close();
    }
    for await (const bytes of createReadStream(draft) as AsyncIterable<Buffer>) read.update(bytes);
    if (!read.digest().equals(written.digest())) throw cutShort(file);
    await fs.rename(draft, file);
  } finally {
    await fs.rm(draft, { force: true });
  }
}
