<script lang="ts">
  import type { Card } from '@klondike/shared/rules';
  import CardArt from './CardArt.svelte';
  import { faceOf } from './face';

  const { card }: { card: Card } = $props();
  const face = $derived(faceOf(card));
</script>

<CardArt {...face} />
