<script lang="ts">
  import type { CommandId } from '@klondike/shared/commands';
  import { t } from '@klondike/shared/text';
  import Ellipsis from '@lucide/svelte/icons/ellipsis';
  import { session } from '../game/session.svelte';
  import CommandButton from './CommandButton.svelte';

  const MORE: CommandId[] = ['winnable', 'restart', 'savedGames', 'copyGame', 'history', 'yourData', 'about'];
  let menu: HTMLElement;
</script>

<header>
  <CommandButton id="newGame" />
  <CommandButton id="undo" />
  <CommandButton id="redo" />
  <CommandButton id="pause" />
  <div class="middle">
    {#if session.canFinish && !session.paused}
      <CommandButton id="finish" class="finish" />
    {/if}
  </div>
  <CommandButton id="statistics" />
  <CommandButton id="settings" />
  <button class="quiet" popovertarget="more" aria-label={t.shell.more} title={t.shell.more}>
    <Ellipsis />
  </button>
  <div id="more" class="panel" popover="auto" bind:this={menu} onclickcapture={() => menu.hidePopover()}>
    {#each MORE as id (id)}
      <CommandButton {id} />
    {/each}
  </div>
</header>

<style>
  header {
    display: flex;
    align-items: center;
    padding: var(--space-1) var(--space-2);
    background: var(--bar);
    white-space: nowrap;
    --focus: var(--gold);
  }

  .middle {
    flex: 1;
    display: flex;
    justify-content: center;
  }

  .middle :global(.finish) {
    border-color: transparent;
    background: var(--gold);
    color: var(--on-gold);
    font-weight: 700;
  }

  #more {
    inset: 3.25rem var(--space-2) auto auto;
    margin: 0;
    padding: var(--space-2);
    --focus: var(--accent);
  }

  #more :global(button) {
    display: flex;
    width: 100%;
    justify-content: start;
    gap: var(--space-3);
  }
</style>
