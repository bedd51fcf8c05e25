<script lang="ts">
  import type { Win } from '@klondike/shared/ipc';
  import { t } from '@klondike/shared/text';
  import { onMount } from 'svelte';
  import { session } from './session.svelte';
  import { dealNext } from '../new-game/dealing';
  import CommandButton from '../shell/CommandButton.svelte';
  import { screens } from '../shell/screens.svelte';
  import { TIMINGS } from '../styles/timings';
  import Cascade from '../table/Cascade.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Figures from '../ui/Figures.svelte';

  let { win }: { win: Win } = $props();
  const { record, standing } = $derived(win);

  let celebrating = $state(true);
  let dialog = $state<'waiting' | 'open' | 'closed'>('waiting');

  function announce(): void {
    if (dialog === 'waiting') dialog = 'open';
  }

  function skip(): void {
    celebrating = false;
    // Later, so that the key that skips does not also press the dialog's button.
    setTimeout(announce);
  }

  onMount(() => {
    const timer = setTimeout(announce, TIMINGS.celebration);
    return () => clearTimeout(timer);
  });

  const figures = $derived([
    { label: t.status.time, value: t.format.clock(record.elapsedMs) },
    { label: t.status.moves, value: t.format.number(record.moves) },
    ...(record.score === null ? [] : [{ label: t.status.score, value: t.score(record.score, record.rules) }]),
  ]);
</script>

<svelte:window onpointerdown={skip} onkeydown={skip} onresize={skip} />

{#if celebrating}
  <Cascade position={session.position} />
{/if}

{#if dialog === 'open' && !screens.open}
  <Dialog title={t.win.title} size="small" onclose={() => (dialog = 'closed')}>
    <Figures {figures} />
    <p>{record.practice ? t.win.practice : t.win.standing(standing)}</p>
    {#snippet actions()}
      <CommandButton id="statistics" class="" />
      <button class="primary" data-autofocus onclick={dealNext}>{t.win.again}</button>
    {/snippet}
  </Dialog>
{/if}
