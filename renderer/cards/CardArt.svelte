<script lang="ts">
  import type { Art, Ink, Matrix } from './art';
  import './cards.css';
  import { CARD } from './metrics';

  const { layers, index }: Art = $props();

  const colour = (ink: Ink): string => `var(--card-${ink})`;
  const matrix = (numbers?: Matrix): string | undefined => numbers && `matrix(${numbers.join(' ')})`;
</script>

<svg viewBox="0 0 {CARD.width} {CARD.height}" aria-hidden="true">
  {#each layers as { path, ink, stroke, transform }, order (order)}
    <path
      d={path}
      transform={matrix(transform)}
      fill={stroke ? 'none' : colour(ink)}
      stroke={stroke ? colour(ink) : undefined}
      stroke-width={stroke}
    />
  {/each}
  {#if index}
    <text
      transform={matrix(index.transform)}
      fill={colour(index.ink)}
      font-size={index.size}
      letter-spacing={index.letterSpacing}
    >
      {index.text}
    </text>
  {/if}
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    height: 100%;
    stroke-linecap: round;
    stroke-linejoin: round;
    overflow: visible;
    border-radius: 6.4% / 4.6%;
    outline: var(--card-outline, none);
    outline-offset: -1px;
    forced-color-adjust: none;
  }

  text {
    font-family: var(--card-font);
    font-weight: 700;
    text-anchor: middle;
    text-rendering: geometricPrecision;
    user-select: none;
  }
</style>
