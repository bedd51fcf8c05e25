<script lang="ts">
  import { formatGame, timelineOf, type Game } from '@klondike/shared/rules';
  import { t } from '@klondike/shared/text';
  import Copy from '@lucide/svelte/icons/copy';
  import Pause from '@lucide/svelte/icons/pause';
  import Play from '@lucide/svelte/icons/play';
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
  import StepBack from '@lucide/svelte/icons/step-back';
  import StepForward from '@lucide/svelte/icons/step-forward';
  import { onDestroy, untrack } from 'svelte';
  import { host } from '../host/host';
  import { playAgain } from '../new-game/dealing';
  import { screens } from '../shell/screens.svelte';
  import Table from '../table/Table.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import { Outcome } from '../ui/outcome.svelte';
  import OutcomeLine from '../ui/OutcomeLine.svelte';
  import { Player } from './player.svelte';

  let { game }: { game: Game } = $props();
  const text = t.history;
  const timeline = untrack(() => timelineOf(game));
  const player = new Player(timeline.length - 1);
  const outcome = new Outcome();
  onDestroy(player.pause);

  const { position, last } = $derived(timeline[player.at] ?? game);
  const caption = $derived(last ? t.move(last.before.position, last.move) : text.theDeal);
  const copy = () => outcome.of(() => host.copyText(formatGame(game)).then(() => t.shell.copied));
</script>

<Dialog title={text.replayTitle(game)} size="full" onclose={() => (screens.replay = undefined)}>
  <div class="split">
    <div class="felt"><Table {position} /></div>
    <div class="side stack">
      <div>
        <h3>{text.moveOf(player.at, player.last)}</h3>
        <p class="caption" aria-live={player.playing ? 'off' : 'polite'}>{caption}</p>
      </div>
      <button onclick={() => playAgain(game)}><RotateCcw />{text.again}</button>
      <button onclick={copy}><Copy />{t.commands.copyGame}</button>
      <OutcomeLine {outcome} />
    </div>
  </div>
  {#snippet actions()}
    <IconButton icon={StepBack} label={text.back} disabled={player.at === 0} onclick={() => player.at--} />
    <IconButton
      icon={player.playing ? Pause : Play}
      label={player.playing ? t.commands.pause : text.play}
      onclick={player.playing ? player.pause : player.play}
    />
    <IconButton
      icon={StepForward}
      label={text.forward}
      disabled={player.at === player.last}
      onclick={() => player.at++}
    />
    <input
      type="range"
      data-autofocus
      max={player.last}
      aria-label={text.scrubber}
      aria-valuetext={text.moveOf(player.at, player.last)}
      bind:value={player.at}
    />
  {/snippet}
</Dialog>

<style>
  .split {
    display: grid;
    grid-template-columns: 1fr min(15rem, 35%);
    gap: var(--space-4);
    min-height: 0;
  }

  .felt {
    position: relative;
    border-radius: var(--radius);
  }

  .side {
    align-content: start;
    gap: var(--space-2);
    margin: calc(-1 * var(--space-2));
    padding: var(--space-2);
    overflow: auto;
  }

  .caption {
    min-height: 3lh;
  }

  input {
    flex: 1;
  }
</style>
