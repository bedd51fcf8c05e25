<!-- A toolbar button that drops a list of commands. -->
<script lang="ts">
  import type { CommandId } from '@klondike/shared/commands';
  import type { Snippet } from 'svelte';
  import CommandButton from './CommandButton.svelte';

  interface Props {
    label: string;
    commands: readonly CommandId[];
    /** What the button shows. */
    children: Snippet;
  }
  let { label, commands, children }: Props = $props();
  const id = $props.id();

  let menu: HTMLElement;
  let left = $state(0);
</script>

<button
  class="quiet"
  popovertarget={id}
  aria-label={label}
  title={label}
  onclick={(event) => (left = event.currentTarget.offsetLeft)}
>
  {@render children()}
</button>
<div
  {id}
  class="panel"
  popover="auto"
  style:--left="{left}px"
  bind:this={menu}
  onclickcapture={() => menu.hidePopover()}
>
  {#each commands as command (command)}
    <CommandButton id={command} />
  {/each}
</div>

<style>
  div {
    inset: 3.25rem auto auto 0;
    /* Under its button, unless that would put it past the window's edge. */
    translate: min(var(--left), 100vw - 100% - var(--space-2));
    margin: 0;
    padding: var(--space-2);
    --focus: var(--accent);
  }

  div > :global(button) {
    display: flex;
    width: 100%;
    justify-content: start;
    gap: var(--space-3);
  }
</style>
