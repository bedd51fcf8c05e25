<script lang="ts">
  import { t } from '@klondike/shared/text';
  import { hostStatus } from '../host/status.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { screens } from './screens.svelte';
</script>

<Dialog title={t.commands.about} onclose={screens.close}>
  <p><strong>{t.about.version(hostStatus.version)}</strong></p>
  <p>{t.about.promise}</p>
  <p>{t.about.data} <code>{hostStatus.dataFolder}</code></p>
  <p class="note">{t.about.credits}</p>
</Dialog>

<style>
  code {
    overflow-wrap: anywhere;
    user-select: text;
  }
</style>
