<!-- Stands in for the charts while there are no games to draw. -->
<script lang="ts">
  let { title, text }: { title: string; text: string } = $props();
  const HEIGHTS = [22, 36, 30, 50, 68];
</script>

<div>
  <svg viewBox="0 0 130 72" aria-hidden="true">
    {#each HEIGHTS as height, bar (bar)}
      <rect
        x={2 + bar * 26}
        y={70 - height}
        width="22"
        {height}
        rx="4"
        fill-opacity={(bar + 1) / HEIGHTS.length}
      />
    {/each}
  </svg>
  <h3>{title}</h3>
  <p>{text}</p>
</div>

<style>
  div {
    display: grid;
    justify-items: center;
    gap: var(--space-2);
    padding: var(--space-5) 0;
    text-align: center;
  }

  svg {
    width: 8rem;
    margin-bottom: var(--space-2);
    fill: var(--series);
  }

  h3 {
    font-size: var(--text-large);
  }

  p {
    max-width: 28rem;
    color: var(--text-soft);
  }
</style>
