<script lang="ts">
  import CardBack from '../cards/CardBack.svelte';
  import CardFace from '../cards/CardFace.svelte';
  import { paced } from '../styles/pace';
  import { TIMINGS } from '../styles/timings';
  import type { Point, Spot } from './layout';
  import type { Motion } from './motion';

  interface Props {
    spot: Spot;
    /** The corner of its pile. */
    origin: Point;
    depth: number;
    /** Squarely on the card beneath, so that it casts no shadow of its own. */
    flush: boolean;
    motion: Motion;
    /** What a screen reader is told. A card that cannot be picked up has no name, and is hidden from it. */
    name: { id: string; label: string } | undefined;
    selected: boolean;
  }
  let { spot, origin, depth, flush, motion, name, selected }: Props = $props();
  const card = $derived(spot.card);

  /** While the card turns up: how long it waits to begin. */
  let turnDelay = $state<number>();
  const turning = $derived(turnDelay !== undefined && spot.faceUp && !spot.buried);
</script>

<div
  class={['card', { up: spot.faceUp, selected }]}
  id={name?.id}
  role={name && 'button'}
  aria-label={name?.label}
  aria-pressed={selected || undefined}
  aria-hidden={!name || undefined}
  data-card={spot.faceUp ? card : undefined}
  style:translate="{spot.x - origin.x}px {spot.y - origin.y}px"
  style:--depth={depth}
  {@attach (element) => motion.register(card, { element, turn: (delay) => (turnDelay = delay) })}
>
  {#if !spot.buried}
    <div
      class={['body', { turning, flush }]}
      aria-hidden="true"
      style:animation-duration="{paced(TIMINGS.flip)}ms"
      style:animation-delay="{turnDelay ?? 0}ms"
      onanimationend={() => (turnDelay = undefined)}
    >
      {#if spot.faceUp}<CardFace {card} />{/if}
      {#if !spot.faceUp || turning}<div class="back"><CardBack /></div>{/if}
    </div>
  {/if}
</div>

<style>
  .card {
    position: absolute;
    top: 0;
    left: 0;
    z-index: calc(1 + var(--depth));
    width: var(--card-width);
    height: var(--card-height);
  }

  .card:global([data-lifted]) {
    z-index: calc(100 + var(--depth));
  }

  .card:global([data-carried]) {
    z-index: calc(200 + var(--depth));
    will-change: transform;
  }

  .body,
  .back {
    position: absolute;
    inset: 0;
  }

  .body {
    pointer-events: auto;
    border-radius: var(--card-radius);
    box-shadow: 0 0 calc(var(--card-width) * 0.03) rgb(0 0 0 / 0.45);
  }

  .flush {
    box-shadow: none;
  }

  .card:global([data-carried]) .body {
    box-shadow: 0 calc(var(--card-width) * 0.04) calc(var(--card-width) * 0.12) rgb(0 0 0 / 0.4);
  }

  .selected {
    z-index: calc(60 + var(--depth));
  }

  .selected .body {
    transform: var(--lift);
    outline: max(2px, var(--card-width) * 0.025) solid var(--ring);
    box-shadow: calc(var(--card-width) * -0.04) calc(var(--card-width) * 0.08) calc(var(--card-width) * 0.14)
      rgb(0 0 0 / 0.55);
  }

  .selected .body::after {
    content: '';
    position: absolute;
    inset: 0;
    border-radius: inherit;
    background: var(--ring);
    opacity: 0.16;
    forced-color-adjust: none;
  }

  @media (forced-colors: active) {
    .selected .body {
      outline-color: Highlight;
    }
  }

  .turning {
    animation: turn ease-in-out both;
  }

  .turning .back {
    animation: uncover step-end both;
    animation-duration: inherit;
    animation-delay: inherit;
  }

  @keyframes turn {
    50% {
      transform: scale(0, 1.06);
    }
  }

  @keyframes uncover {
    50%,
    100% {
      opacity: 0;
    }
  }
</style>
