<script lang="ts">
  import { t } from '@klondike/shared/text';
  import Ban from '@lucide/svelte/icons/ban';
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
  import SuitSign from '../cards/SuitSign.svelte';
  import CardView from './CardView.svelte';
  import type { Pile } from './layout';
  import type { Motion } from './motion';

  interface Props {
    pile: Pile;
    motion: Motion;
    /** For the stock: nothing more can be drawn. */
    spent: boolean;
    /** Whether the card in hand may go here, and whether it is about to. */
    target: 'legal' | 'over' | undefined;
  }
  let { pile, motion, spent, target }: Props = $props();
  const { spots } = $derived(pile);
  const top = $derived(spots.at(-1) ?? pile);

  function isFlush(depth: number): boolean {
    const [spot, beneath] = [spots[depth], spots[depth - 1]];
    return beneath?.buried === false && beneath.x === spot?.x && beneath.y === spot.y;
  }
</script>

<div
  class="pile"
  data-pile={pile.id}
  data-target={target}
  data-spent={spent || undefined}
  style:left="{pile.x}px"
  style:top="{pile.y}px"
  style:height="{pile.height}px"
>
  {#if pile.place !== 'waste'}
    <div class={['slot', { spent }]} aria-hidden="true">
      {#if pile.suit}
        <div class="sign"><SuitSign suit={pile.suit} /></div>
      {:else if pile.place !== 'stock'}
        {t.index('KS')}
      {:else if spent}
        <Ban />
      {:else}
        <RotateCcw />
      {/if}
    </div>
  {/if}
  {#each spots as spot, depth (spot.card)}
    <CardView {spot} origin={pile} {depth} flush={isFlush(depth)} {motion} />
  {/each}
  <div class="ring" style:translate="{top.x - pile.x}px {top.y - pile.y}px"></div>
</div>

<style>
  /* With no z-index a pile is no stacking context, so a card in flight passes over every other pile. */
  .pile {
    position: absolute;
    width: var(--card-width);
  }

  .slot,
  .ring {
    position: absolute;
    width: var(--card-width);
    height: var(--card-height);
    border-radius: var(--card-radius);
  }

  .slot {
    display: grid;
    place-items: center;
    border: max(1.5px, 0.04em) solid var(--mark);
    background: rgb(0 0 0 / 0.12);
    color: var(--mark);
    font-size: calc(var(--card-width) * 0.4);
    font-weight: 650;
  }

  [data-pile='stock'] .slot:not(.spent) {
    color: var(--on-felt-soft);
  }

  .spent {
    border-style: dashed;
    background: none;
  }

  .sign {
    width: 1.1em;
    height: 1.1em;
  }

  .ring {
    z-index: 90;
    outline: max(3px, calc(var(--card-width) * 0.03)) solid var(--gold);
    opacity: 0;
    pointer-events: none;
  }

  [data-target] .ring {
    opacity: 1;
  }

  [data-target='over'] .ring {
    background: color-mix(in srgb, var(--gold) 35%, transparent);
  }
</style>
