import type { Verdict } from '@klondike/shared/solver';
import { foreground } from '../engine/engine';
import { session } from '../game/session.svelte';
import { messages } from '../shell/messages.svelte';

const THINKING_MS = 5000;

/** The question "Can this still be won?", about the position on the table. */
class Winnable {
  answer = $state<Verdict | 'thinking'>();
  #search: AbortController | undefined;

  async ask(): Promise<void> {
    this.dismiss();
    const { signal } = (this.#search = new AbortController());
    const input = { position: session.position, ms: THINKING_MS };
    this.answer = 'thinking';
    try {
      const { verdict } = await foreground.run('solve', input, { signal });
      this.answer = verdict;
      if (verdict !== 'unknown') session.useAid('solver');
    } catch (error) {
      if (signal.aborted) return;
      this.dismiss();
      messages.report(error);
    }
  }

  readonly dismiss = (): void => {
    this.#search?.abort();
    this.answer = undefined;
  };
}

export const winnable = new Winnable();
