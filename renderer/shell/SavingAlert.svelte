<script lang="ts">
  import { t } from '@klondike/shared/text';
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import { hostStatus } from '../host/status.svelte';

  const { failing } = $derived(hostStatus.storage);
</script>

{#if failing}
  <p role="alert"><TriangleAlert />{t.storage.failing[failing]}</p>
{/if}

<style>
  p {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: var(--space-2);
    padding: var(--space-1) var(--space-4);
    background: var(--gold);
    color: var(--on-gold);
  }
</style>
