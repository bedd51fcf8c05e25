import { MediaQuery } from 'svelte/reactivity';
import { settings } from './settings.svelte';

const systemDark = new MediaQuery('prefers-color-scheme: dark');

/** Marks the page with the chosen look, for the style sheets. As an effect, it follows every change. */
export function applyLook(): void {
  const { theme, felt, back, fourColours, textSize } = settings.current;
  const { dataset, style } = document.documentElement;
  Object.assign(dataset, {
    theme: theme === 'system' ? (systemDark.current ? 'dark' : 'light') : theme,
    felt,
    back,
    suits: fourColours ? 'four' : 'two',
  });
  style.setProperty('--text-scale', String(textSize / 100));
}
