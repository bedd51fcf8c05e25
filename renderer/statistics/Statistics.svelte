<script lang="ts">
  import { t } from '@klondike/shared/text';
  import { host } from '../host/host';
  import { screens } from '../shell/screens.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Figures from '../ui/Figures.svelte';

  const { format, statistics: text } = t;
</script>

<Dialog title={t.commands.statistics} size="large" onclose={screens.close}>
  {#await host.statistics({}) then { played, won, streak, longestWinStreak, longestLossStreak, bests }}
    <Figures
      figures={[
        { label: text.played, value: format.number(played) },
        { label: text.won, value: format.number(won) },
        { label: text.winRate, value: played > 0 ? format.percent(won / played) : text.none },
      ]}
    />
    <Figures
      figures={[
        { label: text.streak, value: text.run(streak) },
        { label: text.longestWinStreak, value: format.number(longestWinStreak) },
        { label: text.longestLossStreak, value: format.number(longestLossStreak) },
      ]}
    />
    <h3>{text.bests}</h3>
    {#if bests.length === 0}
      <p class="note">{text.noBests}</p>
    {:else}
      <table>
        <thead>
          <tr>
            <th>{text.rules}</th><th>{t.status.time}</th><th>{t.status.moves}</th><th>{t.status.score}</th>
          </tr>
        </thead>
        <tbody>
          {#each bests as { rules, elapsedMs, moves, score } (rules)}
            <tr>
              <th scope="row">{t.rules(rules)}</th>
              <td>{format.clock(elapsedMs)}</td>
              <td>{format.number(moves)}</td>
              <td>{score === null ? text.none : t.score(score, rules)}</td>
            </tr>
          {/each}
        </tbody>
      </table>
    {/if}
  {:catch error}
    <p class="error" role="alert">{String(error)}</p>
  {/await}
</Dialog>
