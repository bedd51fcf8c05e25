import type { LayoutOptions } from '../table/layout';
import { settings } from './settings.svelte';

/** The settings that decide where the cards lie. */
export function layoutOptions(): LayoutOptions {
  const { leftHanded, deck } = settings.current;
  return { leftHanded, deck };
}
