import fs from 'node:fs';
import path from 'node:path';
import * as v from 'valibot';
import { isAbsent, replaceFile, tolerate, verify } from './files';
import { NewerFormatError, type Storage, type StoreFactory } from './storage';

type Data = Record<string, unknown>;

/** What can still be read of a damaged file. `data` is empty unless the text is a JSON object. */
export interface Remains {
  readonly text: string;
  readonly data: Data;
}

export interface Format<Value extends Data> {
  readonly version: number;
  readonly schema: v.GenericSchema<unknown, Value>;
  /** Makes the best of a damaged file and its last good copy. Without this, the copy alone is used. */
  readonly salvage?: (remains: Remains, copy: Value | undefined) => Value | undefined;
}

type Finding<Value> =
  | { readonly is: 'good'; readonly value: Value; readonly text: string }
  | ({ readonly is: 'damaged' } & Remains)
  | { readonly is: 'missing' | 'newer' };

/** Each attempt or record starts a line, so that it can be rescued from a file that is no longer JSON. */
const serialize = (data: Data): string => `${JSON.stringify(data).replaceAll('{"id":', '\n{"id":')}\n`;

function inspect<Value extends Data>(file: string, format: Format<Value>): Finding<Value> {
  let text = '';
  try {
    text = fs.readFileSync(file, 'utf8');
  } catch (error) {
    if (isAbsent(error)) return { is: 'missing' };
  }
  // Windows editors add a byte-order mark.
  const data: Data = { ...tolerate(() => JSON.parse(text.trimStart()) as Data | null) };
  if (typeof data.format === 'number' && data.format > format.version) return { is: 'newer' };
  const parsed = data.format === format.version ? v.safeParse(format.schema, data) : undefined;
  return parsed?.success ? { is: 'good', value: parsed.output, text } : { is: 'damaged', text, data };
}

/** One stored file and its last good copy. At every instant at least one of the two is whole. */
export class StoreFile<Value extends Data> {
  /** What the file held when it was opened, after any repair. */
  readonly stored: Value | undefined;
  readonly #storage: Storage;
  readonly #format: Format<Value>;
  readonly #name: string;
  readonly #file: string;
  readonly #copy: string;
  #store: ReturnType<StoreFactory> | undefined;
  #newer = false;
  /** Damaged files and their new names. Nothing is written until they are out of the way. */
  readonly #damaged = new Map<string, string>();
  /** The file's text, while the copy may not hold it yet. */
  #uncopied: string | undefined;

  /** @param name The path within the data folder, without `.json`. */
  constructor(storage: Storage, name: string, format: Format<Value>) {
    this.#storage = storage;
    this.#format = format;
    this.#name = `${name}.json`;
    this.#file = path.join(storage.folder, this.#name);
    this.#copy = `${this.#file}.bak`;
    const found = inspect(this.#file, format);
    this.#uncopied = found.is === 'good' ? found.text : undefined;
    this.stored = found.is === 'good' ? found.value : this.#recover(found);
  }

  /** Whether a later release wrote the file, which this one then leaves alone. */
  get isNewer(): boolean {
    return this.#newer;
  }

  /** Throws unless both the file and its copy hold the value. */
  write(value: Value): void {
    if (this.#newer) throw new NewerFormatError();
    const cwd = path.dirname(this.#file);
    fs.mkdirSync(cwd, { recursive: true });
    // The store would block for a second, retrying, before it reported a read-only folder.
    fs.accessSync(cwd, fs.constants.W_OK);
    this.#moveAside();
    this.#refreshCopy();

    this.#store ??= this.#storage.openStore(path.basename(this.#file, '.json'), {
      cwd,
      accessPropertiesByDotNotation: false,
      serialize,
      // The store reads before each write, and would throw on a damaged file that it is about to replace.
      deserialize: () => ({}),
    });
    const data = { format: this.#format.version, ...value };
    this.#store.store = data;
    const text = serialize(data);
    try {
      verify(this.#file, text);
    } catch (error) {
      // Left in place, our own stump would be taken for damage and kept, once for every retry.
      tolerate(() => {
        fs.rmSync(this.#file);
        replaceFile(this.#file, fs.readFileSync(this.#copy, 'utf8'));
      });
      throw error;
    }
    this.#uncopied = text;
    this.#refreshCopy();
  }

  #refreshCopy(): void {
    if (this.#uncopied === undefined) return;
    if (tolerate(() => fs.readFileSync(this.#copy, 'utf8')) !== this.#uncopied) {
      replaceFile(this.#copy, this.#uncopied);
    }
    this.#uncopied = undefined;
  }

  #recover(found: Finding<Value>): Value | undefined {
    const file = this.#name;
    const copy = inspect(this.#copy, this.#format);
    if (found.is === 'missing' && copy.is === 'missing') return undefined;
    if (found.is === 'newer' || copy.is === 'newer') {
      this.#newer = true;
      this.#storage.notify({ what: 'newer', file });
      return undefined;
    }

    let value = copy.is === 'good' ? copy.value : undefined;
    let keptAs: string | undefined;
    for (const [finding, suffix] of [[copy, '.bak'] as const, [found, ''] as const]) {
      if (finding.is !== 'damaged') continue;
      value = this.#format.salvage?.(finding, value) ?? value;
      keptAs = this.#freeName(file + suffix);
      this.#damaged.set(this.#file + suffix, keptAs);
    }
    const repaired = value;
    if (repaired) tolerate(() => this.write(repaired));
    else tolerate(() => this.#moveAside());
    const what = copy.is === 'good' ? 'restored' : repaired ? 'partial' : 'lost';
    this.#storage.notify({ what, file, ...(keptAs && { keptAs }) });
    return repaired;
  }

  #freeName(name: string): string {
    for (let count = 1; ; count++) {
      const keptAs = `${name}.damaged-${count}`;
      if (!fs.existsSync(path.join(this.#storage.folder, keptAs))) return keptAs;
    }
  }

  #moveAside(): void {
    for (const [file, keptAs] of this.#damaged) {
      if (fs.existsSync(file)) fs.renameSync(file, path.join(this.#storage.folder, keptAs));
      this.#damaged.delete(file);
    }
  }
}
