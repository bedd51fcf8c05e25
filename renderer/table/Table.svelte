<!-- Draws a position. It knows no rules: with `controls` it can be played, and without them only watched. -->
<script lang="ts">
  import { DRAW, isLegal, suitOf, type Move, type Position } from '@klondike/shared/rules';
  import { untrack } from 'svelte';
  import { CARD } from '../cards/metrics';
  import type { Controls } from './controls';
  import { layOut, type Pile } from './layout';
  import { Motion } from './motion';
  import PileView from './PileView.svelte';
  import { Pointer } from './pointer.svelte';
  import Suggestion from './Suggestion.svelte';

  interface Props {
    position: Position;
    controls?: Controls | undefined;
    /** Whether the cards arrive by being dealt. */
    deal?: boolean;
    /** A move from this position to point out. */
    suggestion?: Move | undefined;
  }
  let { position, controls, deal = false, suggestion }: Props = $props();

  let width = $state(0);
  let height = $state(0);
  const layout = $derived(layOut(position, { width, height }));
  const motion = new Motion();
  const pointer = new Pointer({
    motion,
    get layout() {
      return layout;
    },
    get controls() {
      return controls;
    },
  });

  let arrived = false;
  $effect(() => {
    if (width === 0) return;
    motion.show(layout);
    if (!arrived && untrack(() => deal)) motion.deal(layout);
    arrived = true;
  });

  // An undo, a resize or a pause in mid-drag takes the ground from under the held card.
  $effect.pre(() => {
    if (!controls || layout !== pointer.ground) untrack(pointer.cancel);
  });

  function targetOf({ place, suit }: Pile): 'legal' | 'over' | undefined {
    const { drag, over } = pointer;
    if (!drag?.legal.some((to) => to === place) || (suit && suit !== suitOf(drag.held.card)))
      return undefined;
    return over === place ? 'over' : 'legal';
  }
</script>

<div
  class={['table', { playable: controls }]}
  role="presentation"
  style:--card-width="{layout.card.width}px"
  style:--card-height="{layout.card.height}px"
  style:--card-radius="{(layout.card.width * CARD.radius) / CARD.width}px"
  bind:clientWidth={width}
  bind:clientHeight={height}
  onpointerdown={pointer.down}
  onpointermove={pointer.move}
  onpointerup={pointer.up}
  onpointercancel={pointer.cancel}
  oncontextmenu={(event) => event.preventDefault()}
>
  {#if width > 0}
    {#each layout.piles as pile (pile.id)}
      <PileView
        {pile}
        {motion}
        spent={pile.place === 'stock' && !isLegal(position, DRAW)}
        target={targetOf(pile)}
      />
    {/each}
    {#if suggestion && !pointer.drag}<Suggestion {layout} move={suggestion} />{/if}
  {/if}
</div>

<style>
  .table {
    position: absolute;
    inset: 0;
    contain: strict;
    touch-action: none;
  }

  .playable :global(:is(.card.up, [data-pile='stock']:not([data-spent]))) {
    cursor: pointer;
  }
</style>
