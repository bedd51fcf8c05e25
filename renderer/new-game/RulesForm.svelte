<script lang="ts">
  import { DRAWS, PASSES, SCORINGS, withImpliedPasses, type Rules } from '@klondike/shared/rules';
  import { t } from '@klondike/shared/text';
  import Choice from '../ui/Choice.svelte';

  let { rules, onchange }: { rules: Rules; onchange: (rules: Rules) => void } = $props();

  /** The passes to return to when Vegas, which fixes them, is switched off again. */
  let ownPasses: Rules['passes'] = 'unlimited';

  function change(changes: Partial<Rules>): void {
    if (rules.scoring !== 'vegas') ownPasses = rules.passes;
    onchange(withImpliedPasses({ ...rules, passes: ownPasses, ...changes }));
  }
</script>

<Choice
  label={t.rulesForm.draw}
  options={DRAWS}
  name={t.draw}
  value={rules.draw}
  onchange={(draw) => change({ draw })}
/>
<Choice
  label={t.rulesForm.passes}
  options={PASSES}
  name={(passes) => (passes === 'unlimited' ? t.shell.unlimited : t.passes(passes))}
  value={rules.passes}
  disabled={rules.scoring === 'vegas'}
  onchange={(passes) => change({ passes })}
/>
<Choice
  label={t.rulesForm.scoring}
  options={SCORINGS}
  name={(scoring) => t.scorings[scoring]}
  value={rules.scoring}
  note={t.rulesForm.scoringNotes[rules.scoring]}
  onchange={(scoring) => change({ scoring })}
/>
