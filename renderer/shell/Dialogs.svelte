<script lang="ts">
  import { t } from '@klondike/shared/text';
  import { hostStatus } from '../host/status.svelte';
  import NewGame from '../new-game/NewGame.svelte';
  import Settings from '../settings/Settings.svelte';
  import Statistics from '../statistics/Statistics.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import About from './About.svelte';
  import { screens } from './screens.svelte';

  const SCREENS = { newGame: NewGame, statistics: Statistics, settings: Settings, about: About };
  const Screen = $derived(screens.open && SCREENS[screens.open]);
</script>

<Screen />

{#if screens.question}
  {const { title, text, yes, no, answer } = $derived(screens.question)}
  <Dialog {title} size="small" onclose={() => answer(false)}>
    <p>{text}</p>
    {#snippet actions()}
      <button data-autofocus onclick={() => answer(false)}>{no}</button>
      <button class="primary" onclick={() => answer(true)}>{yes}</button>
    {/snippet}
  </Dialog>
{/if}

{#if hostStatus.disconnected}
  {const { title, text, action } = $derived(t.disconnected[hostStatus.disconnected])}
  <Dialog {title} size="small">
    <p>{text}</p>
    {#snippet actions()}
      <button class="primary" onclick={() => location.reload()}>{action}</button>
    {/snippet}
  </Dialog>
{/if}
