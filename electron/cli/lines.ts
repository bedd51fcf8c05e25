/** Cuts a stream of bytes into lines of text, in UTF-8 or UTF-16 and with any line ending. */
import { fail, MAX_GAME_TEXT, ok, type Result } from '@klondike/shared/rules';
import { t } from '@klondike/shared/text';

export interface Line {
  /** Counted from 1, as an editor does. */
  readonly number: number;
  /** The text, or why it cannot be read. */
  readonly text: Result<string, string>;
}

interface Encoding {
  readonly name: string;
  /** The bytes in a code unit. */
  readonly width: number;
  unitAt(bytes: Buffer, at: number): number;
}

const UTF8: Encoding = { name: 'utf-8', width: 1, unitAt: (bytes, at) => bytes.readUInt8(at) };
const UTF16: readonly Encoding[] = [
  { name: 'utf-16le', width: 2, unitAt: (bytes, at) => bytes.readUInt16LE(at) },
  { name: 'utf-16be', width: 2, unitAt: (bytes, at) => bytes.readUInt16BE(at) },
];

const [LF, CR, BYTE_ORDER_MARK] = [0x0a, 0x0d, 0xfeff];
const SAMPLE_UNITS = 256;

/** Without a mark, UTF-16 shows in its units that are ASCII: UTF-8 would need zero bytes to make those. */
function encodingOf(start: Buffer): Encoding {
  const length = Math.min(start.length >> 1, SAMPLE_UNITS);
  const fits = ({ unitAt }: Encoding) => {
    const units = Array.from({ length }, (_, index) => unitAt(start, index * 2));
    return (
      units[0] === BYTE_ORDER_MARK || units.filter((unit) => unit > 0 && unit < 0x80).length > length / 3
    );
  };
  return UTF16.find(fits) ?? UTF8;
}

/** Cuts before it decodes, so that bad bytes spoil only their own line. */
class Cutter {
  readonly #encoding: Encoding;
  readonly #decoder;
  readonly #limit: number;
  #number = 1;
  #parts: Buffer[] = [];
  #size = 0;
  #previous = 0;

  constructor(encoding: Encoding) {
    this.#encoding = encoding;
    this.#decoder = new TextDecoder(encoding.name, { fatal: true });
    this.#limit = MAX_GAME_TEXT * encoding.width;
  }

  /** Gives the lines that these bytes end, and returns what is left of a broken unit. */
  *cut(bytes: Buffer): Generator<Line, Buffer> {
    const { width, unitAt } = this.#encoding;
    const whole = bytes.length - (bytes.length % width);
    let start = 0;
    for (let at = 0; at < whole; at += width) {
      const unit = unitAt(bytes, at);
      if (unit === CR || (unit === LF && this.#previous !== CR)) yield* this.end(bytes.subarray(start, at));
      if (unit === CR || unit === LF) start = at + width;
      this.#previous = unit;
    }
    yield* this.#add(bytes.subarray(start, whole));
    return bytes.subarray(whole);
  }

  /** Ends the line with these bytes. */
  *end(bytes: Buffer): Generator<Line> {
    yield* this.#add(bytes);
    if (this.#size <= this.#limit) yield { number: this.#number, text: this.#decode() };
    this.#number++;
    this.#parts = [];
    this.#size = 0;
  }

  /** Refuses a line at the moment that it grows too long, and keeps no more of it. */
  *#add(bytes: Buffer): Generator<Line> {
    if (this.#size > this.#limit) return;
    this.#size += bytes.length;
    if (this.#size <= this.#limit) this.#parts.push(bytes);
    else yield { number: this.#number, text: fail(t.textFault({ why: 'too-long' })) };
  }

  #decode(): Line['text'] {
    try {
      return ok(this.#decoder.decode(Buffer.concat(this.#parts)));
    } catch {
      return fail(t.cli.badBytes(this.#encoding.name));
    }
  }
}

export async function* readLines(chunks: AsyncIterable<Buffer>): AsyncGenerator<Line> {
  let cutter: Cutter | undefined;
  let rest: Buffer = Buffer.alloc(0);
  for await (const chunk of chunks) {
    rest = Buffer.concat([rest, chunk]);
    // One byte cannot tell the encoding, and waiting for more than two could keep a whole line waiting.
    if (rest.length > 1) cutter ??= new Cutter(encodingOf(rest));
    if (cutter) rest = yield* cutter.cut(rest);
  }
  yield* (cutter ?? new Cutter(UTF8)).end(rest);
}
