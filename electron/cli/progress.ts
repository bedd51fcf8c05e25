import { t, type Catalogue } from '@klondike/shared/text';

export type Outcome = keyof Catalogue['cli']['outcomes'];

/** A status line and a summary on standard error, if that is a terminal. */
export class Progress {
  readonly #terminal = process.stderr.isTTY ? process.stderr : undefined;
  readonly #started = performance.now();
  readonly #counts = new Map<string, number>();
  #games = 0;

  begin(line: number): void {
    // A line that wrapped could not be wiped.
    this.#terminal?.write(t.cli.progress(line, this.#tally()).slice(0, (this.#terminal.columns || 80) - 1));
  }

  /** Wipes the status, since the answer may be bound for the same terminal. */
  end(outcome: Outcome): void {
    this.#games++;
    this.#counts.set(outcome, (this.#counts.get(outcome) ?? 0) + 1);
    this.#terminal?.cursorTo(0);
    this.#terminal?.clearLine(1);
  }

  summarise(): void {
    this.#terminal?.write(
      `${t.cli.summary(this.#games, performance.now() - this.#started, this.#tally())}\n`,
    );
  }

  #tally(): string {
    const counts = Object.entries(t.cli.outcomes).map(
      ([outcome, name]) => [name, this.#counts.get(outcome) ?? 0] as const,
    );
    return t.cli.tally(counts.filter(([, count]) => count > 0));
  }
}
