<script lang="ts">
  import { COACH_COMMANDS, type CommandId } from '@klondike/shared/commands';
  import { isWon } from '@klondike/shared/rules';
  import { t } from '@klondike/shared/text';
  import Ellipsis from '@lucide/svelte/icons/ellipsis';
  import GraduationCap from '@lucide/svelte/icons/graduation-cap';
  import Light from '../coach/Light.svelte';
  import { session } from '../game/session.svelte';
  import { settings } from '../settings/settings.svelte';
  import CommandButton from './CommandButton.svelte';
  import CommandMenu from './CommandMenu.svelte';

  const MORE: CommandId[] = ['restart', 'savedGames', 'copyGame', 'history', 'yourData', 'about'];
</script>

<header>
  <CommandButton id="newGame" />
  <CommandButton id="undo" />
  <CommandButton id="redo" />
  <CommandButton id="pause" />
  <CommandButton id="hint" />
  <CommandMenu label={t.coach.menu} commands={COACH_COMMANDS}><GraduationCap />{t.coach.menu}</CommandMenu>
  <div class="middle">
    {#if !session.paused}
      {#if session.canFinish}
        <CommandButton id="finish" class="finish" />
      {:else if settings.current.light && !isWon(session.position)}
        <Light />
      {/if}
    {/if}
  </div>
  <CommandButton id="statistics" class="quiet brief" />
  <CommandButton id="settings" class="quiet brief" />
  <CommandMenu label={t.shell.more} commands={MORE}><Ellipsis /></CommandMenu>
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

  @media (max-width: 1080px) {
    header > :global(button.quiet) {
      min-width: 2.5rem;
      padding: 0 var(--space-2);
      gap: calc(var(--space-1) * 1.5);
    }

    /* Screen readers still find the label. */
    header > :global(.brief span) {
      position: absolute;
      width: 1px;
      overflow: hidden;
      clip-path: inset(50%);
    }
  }

  /* The window's frame may take a little of the smallest width. */
  @media (max-width: 799px) {
    header > :global(button.quiet) {
      padding: 0 var(--space-1);
    }
  }
</style>
