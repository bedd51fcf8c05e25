import { announce } from '../access/announcer.svelte';
import { TIMINGS } from '../styles/timings';

/** The one brief message at the foot of the table. */
class Messages {
  text = $state('');
  #timer: ReturnType<typeof setTimeout> | undefined;

  say(text: string): void {
    this.text = text;
    announce(text);
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.clear(), TIMINGS.message + text.length * TIMINGS.messagePerLetter);
  }

  clear(): void {
    this.text = '';
  }

  readonly report = (error: unknown): void =>
    this.say(error instanceof Error ? error.message : String(error));
}

export const messages = new Messages();
