<script lang="ts">
  import { t } from '@klondike/shared/text';
  import CircleCheck from '@lucide/svelte/icons/circle-check';
  import CircleQuestionMark from '@lucide/svelte/icons/circle-question-mark';
  import CircleSlash from '@lucide/svelte/icons/circle-slash';
  import Hourglass from '@lucide/svelte/icons/hourglass';
  import { session } from '../game/session.svelte';
  import Notice from '../ui/Notice.svelte';
  import { winnable } from './winnable.svelte';

  const ICONS = {
    thinking: Hourglass,
    winnable: CircleCheck,
    unwinnable: CircleSlash,
    unknown: CircleQuestionMark,
  };
  const { answer } = $derived(winnable);

  // A search and its answer hold for one position only.
  $effect(() => {
    void session.position;
    return winnable.dismiss;
  });
</script>

{#if answer && !session.paused}
  <Notice title={t.coach.answers[answer].title} icon={ICONS[answer]} onclose={winnable.dismiss}>
    <p>{t.coach.answers[answer].text}</p>
    {#if answer === 'thinking'}
      <div class="row">
        <progress aria-label={t.coach.answers.thinking.title}></progress>
        <button onclick={winnable.dismiss}>{t.shell.cancel}</button>
      </div>
    {:else if answer !== 'unknown'}
      <p class="note">{t.coach.aided}</p>
    {/if}
  </Notice>
{/if}

<style>
  progress {
    flex: 1;
  }
</style>
