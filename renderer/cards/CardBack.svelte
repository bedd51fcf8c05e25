<script lang="ts">
  import { BACK } from './back';
  import CardArt from './CardArt.svelte';
</script>

<CardArt {...BACK} />
