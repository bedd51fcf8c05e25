/** Animates the difference between one layout and the next. The game has always changed first. */
import type { Card } from '@klondike/shared/rules';
import { play } from '../sound/sounds';
import type { Sound } from '../sound/voices';
import { isStill, paced } from '../styles/pace';
import { TIMINGS } from '../styles/timings';
import type { Layout, Point, Spot } from './layout';

/** A card's element. It is made anew when the card changes piles, so places are remembered here. */
export interface Sprite {
  readonly element: HTMLElement;
  turn(delay: number): void;
}

interface Flight {
  readonly animation: Animation;
  /** From where the card belongs to where the flight began. */
  readonly offset: Point;
  readonly lifted: boolean;
}

const EASING = 'cubic-bezier(0.25, 0.6, 0.3, 1)';
const STILL: Point = { x: 0, y: 0 };
const translate = ({ x, y }: Point): string => `translate(${x}px, ${y}px)`;

function soundOf(from: string, to: string): Sound {
  if (to === 'stock') return 'gather';
  if (from === 'stock') return 'flip';
  return to.startsWith('foundation') ? 'home' : 'place';
}

export class Motion {
  readonly #sprites = new Map<Card, Sprite>();
  readonly #flights = new Map<Card, Flight>();
  #places = new Map<Card, Spot & { pile: string }>();
  #layout: Layout | undefined;

  register(card: Card, sprite: Sprite): () => void {
    this.#sprites.set(card, sprite);
    return () => {
      if (this.#sprites.get(card) === sprite) this.#sprites.delete(card);
    };
  }

  /** Call once the elements are in their new places. A change of size is not animated. */
  show(layout: Layout): void {
    const resized =
      layout.size.width !== this.#layout?.size.width || layout.size.height !== this.#layout.size.height;
    const before = this.#places;
    this.#layout = layout;
    this.#places = new Map(
      layout.piles.flatMap(({ id, spots }) => spots.map((spot) => [spot.card, { ...spot, pile: id }])),
    );
    if (resized) return this.settle();

    const sounds = new Set<Sound>();
    for (const [card, now] of this.#places) {
      const was = before.get(card) ?? now;
      const moved = was.pile !== now.pile;
      if (moved || was.x !== now.x || was.y !== now.y) {
        const { x, y } = this.#offsetNow(card);
        const lifted = moved || this.#flights.get(card)?.lifted === true;
        if (now.buried) this.#land(card);
        else this.#fly(card, { x: was.x + x - now.x, y: was.y + y - now.y }, lifted);
      }
      if (moved) sounds.add(soundOf(was.pile, now.pile));
      if (now.faceUp && !was.faceUp) {
        sounds.add('flip');
        if (!isStill()) this.#sprites.get(card)?.turn(0);
      }
    }
    sounds.forEach(play);
  }

  /** Deals the columns from the stock, row by row. */
  deal({ piles }: Layout): void {
    play('deal');
    if (isStill()) return;
    const stock = piles.find(({ place }) => place === 'stock') ?? STILL;
    const spots = piles.flatMap(({ place, spots }) => (typeof place === 'number' ? spots : []));
    spots
      .sort((a, b) => a.y - b.y)
      .forEach(({ card, x, y, faceUp }, order) => {
        const delay = paced(order * TIMINGS.dealStep);
        this.#fly(card, { x: stock.x - x, y: stock.y - y }, false, delay);
        if (faceUp) this.#sprites.get(card)?.turn(delay + paced(TIMINGS.glide / 2));
      });
  }

  /** Ends every flight now. */
  settle(): void {
    for (const card of [...this.#flights.keys()]) this.#land(card);
  }

  /** Holds cards away from their places. Only a transform changes, so a drag costs no layout. */
  carry(cards: readonly Card[], offset: Point): void {
    for (const card of cards) {
      if (this.#flights.has(card)) this.#land(card);
      const element = this.#sprites.get(card)?.element;
      element?.toggleAttribute('data-carried', true);
      element?.style.setProperty('transform', translate(offset));
    }
  }

  /** Lets carried cards glide home. If they have been moved, the next layout turns the flight that way. */
  release(cards: readonly Card[], offset: Point): void {
    for (const card of cards) {
      const element = this.#sprites.get(card)?.element;
      element?.removeAttribute('data-carried');
      element?.style.removeProperty('transform');
      this.#fly(card, offset, true);
    }
  }

  shake(cards: readonly Card[]): void {
    const keyframes = [0, -4, 4, -3, 2, 0].map((percent) => ({ transform: `translateX(${percent}%)` }));
    for (const card of cards) this.#sprites.get(card)?.element.animate(keyframes, paced(TIMINGS.shake));
  }

  #offsetNow(card: Card): Point {
    const flight = this.#flights.get(card);
    if (!flight) return STILL;
    const left = 1 - (flight.animation.effect?.getComputedTiming().progress ?? 1);
    return { x: flight.offset.x * left, y: flight.offset.y * left };
  }

  #fly(card: Card, offset: Point, lifted: boolean, delay = 0): void {
    this.#land(card);
    const element = this.#sprites.get(card)?.element;
    if (!element || isStill()) return;
    const animation = element.animate(
      { transform: [translate(offset), translate(STILL)] },
      { duration: paced(TIMINGS.glide), easing: EASING, delay, fill: 'backwards' },
    );
    const flight = { animation, offset, lifted };
    element.toggleAttribute('data-lifted', lifted);
    animation.onfinish = () => this.#flights.get(card) === flight && this.#land(card);
    this.#flights.set(card, flight);
  }

  #land(card: Card): void {
    this.#flights.get(card)?.animation.cancel();
    this.#flights.delete(card);
    this.#sprites.get(card)?.element.removeAttribute('data-lifted');
  }
}
