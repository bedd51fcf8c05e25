<script lang="ts">
  import { AUTO_PLAYS } from '@klondike/shared/rules';
  import { t } from '@klondike/shared/text';
  import RulesForm from '../new-game/RulesForm.svelte';
  import { screens } from '../shell/screens.svelte';
  import Choice from '../ui/Choice.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Toggle from '../ui/Toggle.svelte';
  import { settings } from './settings.svelte';

  const { rules, autoPlay, bankroll, light, reminder } = $derived(settings.current);
</script>

<Dialog title={t.commands.settings} onclose={screens.close}>
  <Choice
    label={t.settings.autoPlay}
    options={AUTO_PLAYS}
    name={(mode) => t.settings.autoPlays[mode]}
    note={t.settings.autoPlayNotes[autoPlay]}
    value={autoPlay}
    onchange={(autoPlay) => settings.change({ autoPlay })}
  />
  <Toggle
    {...t.settings.bankroll}
    checked={bankroll}
    onchange={(bankroll) => settings.change({ bankroll })}
  />
  <Toggle {...t.coach.settings.light} checked={light} onchange={(light) => settings.change({ light })} />
  <Toggle
    {...t.coach.settings.reminder}
    checked={reminder}
    onchange={(reminder) => settings.change({ reminder })}
  />
  <div>
    <h3>{t.settings.rules}</h3>
    <p class="note">{t.settings.rulesNote}</p>
  </div>
  <RulesForm {rules} onchange={(rules) => settings.change({ rules })} />
</Dialog>
