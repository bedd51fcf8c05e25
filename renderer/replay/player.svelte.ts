import { TIMINGS } from '../styles/timings';

/** A place in a series of moves that can be stepped, scrubbed or left to run. */
export class Player {
  #at = $state(0);
  #timer = $state<ReturnType<typeof setInterval>>();
  readonly last: number;

  constructor(last: number) {
    this.last = last;
  }

  get at(): number {
    return this.#at;
  }

  /** Going somewhere by hand stops the running. */
  set at(move: number) {
    this.pause();
    this.#at = Math.max(0, Math.min(this.last, move));
  }

  get playing(): boolean {
    return this.#timer !== undefined;
  }

  readonly play = (): void => {
    this.at = this.#at === this.last ? 0 : this.#at + 1;
    this.#timer = setInterval(() => (this.#at < this.last ? this.#at++ : this.pause()), TIMINGS.replayStep);
  };

  readonly pause = (): void => {
    clearInterval(this.#timer);
    this.#timer = undefined;
  };
}
