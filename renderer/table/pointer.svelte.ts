/** Turns presses into moves. Mouse, touch and pen all arrive as pointer events. */
import { DRAW, type Destination } from '@klondike/shared/rules';
import { TIMINGS } from '../styles/timings';
import { dropTarget, targetAt, type Held } from './aim';
import type { Controls } from './controls';
import type { Layout, Point } from './layout';
import type { Motion } from './motion';

/** Cards follow the pointer after this many pixels. */
const DRAG_START = 4;
/** A press that never strays further than this, in card widths, is a click by an unsteady hand. */
const WOBBLE = 0.2;
const RIGHT_BUTTON = 2;

interface Press {
  readonly pointerId: number;
  readonly start: Point;
  readonly held: Held;
  readonly secondClick: boolean;
  offset: Point;
  strayed: number;
}

export interface Stage {
  readonly layout: Layout;
  readonly controls: Controls | undefined;
  readonly motion: Motion;
}

export class Pointer {
  /** The run being dragged, and where it may go. */
  drag = $state.raw<{ held: Held; legal: readonly Destination[] }>();
  /** Where it would land if it were dropped now. */
  over = $state<Destination>();
  /** The layout on which the last press began. */
  ground: Layout | undefined;
  #press: Press | undefined;
  #lastClick: (Point & { time: number }) | undefined;
  readonly #stage: Stage;

  constructor(stage: Stage) {
    this.#stage = stage;
  }

  readonly down = (event: PointerEvent & { currentTarget: HTMLElement }): void => {
    const { controls, motion } = this.#stage;
    if (!controls || !event.isPrimary || (event.button !== 0 && event.button !== RIGHT_BUTTON)) return;
    this.cancel();
    controls.wake();
    const start = { x: event.clientX, y: event.clientY };
    const table = event.currentTarget.getBoundingClientRect();
    this.ground = this.#stage.layout;
    const held = targetAt(this.ground, { x: start.x - table.x, y: start.y - table.y });
    const last = this.#lastClick;
    this.#lastClick = undefined;
    if (!held) return;

    // A Mac's right-click may come as a click with Control held.
    const right = event.button === RIGHT_BUTTON || event.ctrlKey;
    if (held === 'stock') {
      if (!right) controls.move(DRAW);
    } else if (right) {
      const { card, from } = held;
      if (from !== 'foundation' && !controls.move({ card, from, to: 'foundation' })) motion.shake(held.run);
    } else {
      const secondClick =
        last !== undefined &&
        event.timeStamp - last.time < TIMINGS.doubleClick &&
        this.#isWobble(Math.hypot(start.x - last.x, start.y - last.y));
      this.#press = {
        pointerId: event.pointerId,
        start,
        held,
        secondClick,
        offset: { x: 0, y: 0 },
        strayed: 0,
      };
      event.currentTarget.setPointerCapture(event.pointerId);
    }
  };

  /** Browsers deliver one move a frame, so painting here paints once a frame. */
  readonly move = (event: PointerEvent): void => {
    const press = this.#press;
    if (press?.pointerId !== event.pointerId) return;
    const { layout, controls, motion } = this.#stage;
    const { held, start } = press;
    press.offset = { x: event.clientX - start.x, y: event.clientY - start.y };
    press.strayed = Math.max(press.strayed, Math.hypot(press.offset.x, press.offset.y));
    if (press.strayed < DRAG_START) return;
    this.drag ??= { held, legal: controls?.destinations(held) ?? [] };
    motion.carry(held.run, press.offset);
    this.over = dropTarget(layout, held, press.offset, this.drag.legal);
  };

  readonly up = (event: PointerEvent): void => {
    const press = this.#press;
    if (press?.pointerId !== event.pointerId) return;
    this.move(event);
    const { controls, motion } = this.#stage;
    const { card, from, run } = press.held;
    const to = this.over;
    this.cancel();
    if (!this.#isWobble(press.strayed)) {
      if (to !== undefined) controls?.move({ card, from, to });
    } else if (!press.secondClick) {
      this.#lastClick = { ...press.start, time: event.timeStamp };
      if (!controls?.send({ card, from })) motion.shake(run);
    }
  };

  /** Lets go of whatever is held, and moves nothing. */
  readonly cancel = (): void => {
    if (this.#press && this.drag) this.#stage.motion.release(this.#press.held.run, this.#press.offset);
    this.#press = this.drag = this.over = undefined;
  };

  #isWobble(distance: number): boolean {
    return distance <= WOBBLE * this.#stage.layout.card.width;
  }
}
