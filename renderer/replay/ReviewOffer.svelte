<!-- Offers a review of the game that was just given up, until the first move of the next. -->
<script lang="ts">
  import { isOver, type Attempt, type Game } from '@klondike/shared/rules';
  import { t } from '@klondike/shared/text';
  import ScanSearch from '@lucide/svelte/icons/scan-search';
  import X from '@lucide/svelte/icons/x';
  import { session } from '../game/session.svelte';
  import { host } from '../host/host';
  import { messages } from '../shell/messages.svelte';
  import { screens } from '../shell/screens.svelte';
  import IconButton from '../ui/IconButton.svelte';

  let offer = $state.raw<{ readonly last: Game; readonly next: Game }>();
  let previous: Attempt | undefined;

  async function consider(last: Attempt, next: Attempt): Promise<void> {
    if (last.startedAt === null || isOver(last) || next.practice) return;
    // A game that was only put aside is still to be played, and a review would spoil it.
    const saved = await host.savedGames();
    if (!saved.some(({ attempt }) => attempt.id === last.id)) offer = { last: last.game, next: next.game };
  }

  $effect(() => {
    const { attempt } = session;
    if (previous && previous.id !== attempt.id) consider(previous, attempt).catch(messages.report);
    if (previous?.game !== attempt.game) offer = undefined;
    previous = attempt;
  });

  function accept(game: Game): void {
    offer = undefined;
    screens.review(game);
  }
</script>

<div role="status">
  {#if offer?.next === session.attempt.game}
    {const { last } = $derived(offer)}
    <section class="panel" aria-label={t.review.offer}>
      <button class="quiet" onclick={() => accept(last)}><ScanSearch />{t.review.offer}</button>
      <IconButton icon={X} label={t.shell.dismiss} onclick={() => (offer = undefined)} />
    </section>
  {/if}
</div>

<style>
  /* A fresh deal is shortest on the left, so no card is covered. */
  section {
    position: fixed;
    bottom: calc(2 * var(--space-6));
    left: var(--space-4);
    display: flex;
    padding: var(--space-1);
  }
</style>
