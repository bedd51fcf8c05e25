<script lang="ts">
  import type { Filter } from '@klondike/shared/records';
  import { t } from '@klondike/shared/text';
  import YourData from '../data/YourData.svelte';
  import { screens } from '../shell/screens.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Tabs from '../ui/Tabs.svelte';
  import FilterBar from './FilterBar.svelte';
  import History from './History.svelte';
  import Overview from './Overview.svelte';

  const TABS = ['overview', 'history', 'data'] as const;

  let { tab }: { tab: (typeof TABS)[number] } = $props();
  let filter = $state.raw<Filter>({});
  let won = $state<boolean>();
</script>

<Dialog title={t.commands.statistics} size="large" onclose={screens.close}>
  <Tabs tabs={TABS} name={(each) => t.history.tabs[each]} bind:selected={tab}>
    {#if tab === 'data'}
      <YourData />
    {:else}
      <FilterBar bind:filter bind:won byResult={tab === 'history'} />
      {#if tab === 'overview'}
        <Overview {filter} />
      {:else}
        <History {filter} {won} />
      {/if}
    {/if}
  </Tabs>
</Dialog>
