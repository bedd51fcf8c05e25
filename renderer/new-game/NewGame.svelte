<script lang="ts">
  import { newGame, ok, parseDealNumber, parseGame } from '@klondike/shared/rules';
  import type { Attempt, Result, TextFault } from '@klondike/shared/rules';
  import { t } from '@klondike/shared/text';
  import { settings } from '../settings/settings.svelte';
  import { screens } from '../shell/screens.svelte';
  import Choice from '../ui/Choice.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { attemptAt, randomAttempt, start } from './dealing';
  import RulesForm from './RulesForm.svelte';

  const SOURCES = ['random', 'number', 'text'] as const;

  let rules = $state.raw(settings.current.rules);
  let source = $state<(typeof SOURCES)[number]>('random');
  let typed = $state({ number: '', text: '' });
  let fault = $state.raw<TextFault>();

  function chosen(): Result<Attempt, TextFault> {
    if (source === 'random') return ok(randomAttempt(rules));
    if (source === 'text') {
      const game = parseGame(typed.text, rules);
      return game.ok ? ok(attemptAt(game.value, 'chosen')) : game;
    }
    const number = parseDealNumber(typed.number);
    return number.ok ? ok(attemptAt(newGame(rules, number.value), 'chosen')) : number;
  }

  async function submit(event: Event): Promise<void> {
    event.preventDefault();
    const attempt = chosen();
    if (!attempt.ok) fault = attempt.error;
    else if (await start(attempt.value)) settings.change({ rules });
  }

  const field = $derived({
    'aria-invalid': fault !== undefined,
    'aria-describedby': 'deal-fault',
    spellcheck: false,
    oninput: () => (fault = undefined),
  });
</script>

<Dialog title={t.commands.newGame} onclose={screens.close}>
  <form id="new-game" class="stack" onsubmit={submit}>
    <RulesForm {rules} onchange={(next) => (rules = next)} />
    <Choice
      label={t.status.deal}
      options={SOURCES}
      name={(option) => t.newGame.sources[option]}
      value={source}
      onchange={(option) => ([source, fault] = [option, undefined])}
    />
    {#if source === 'number'}
      <input
        type="text"
        inputmode="numeric"
        aria-label={t.newGame.sources.number}
        placeholder={t.newGame.numberExample}
        bind:value={typed.number}
        {...field}
      />
    {:else if source === 'text'}
      <textarea
        rows="3"
        aria-label={t.newGame.sources.text}
        placeholder={t.newGame.textExample}
        bind:value={typed.text}
        {...field}></textarea>
    {/if}
    {#if fault}
      <p id="deal-fault" class="error" role="alert" {@attach (line) => line.scrollIntoView()}>
        {t.textFault(fault)}
      </p>
    {/if}
  </form>
  {#snippet actions()}
    <button onclick={screens.close}>{t.shell.cancel}</button>
    <button class="primary" form="new-game" data-autofocus>{t.newGame.deal}</button>
  {/snippet}
</Dialog>

<style>
  textarea {
    resize: none;
  }
</style>
