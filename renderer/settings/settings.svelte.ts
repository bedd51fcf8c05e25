import { DEFAULT_SETTINGS, type Settings } from '@klondike/shared/records';
import { host } from '../host/host';
import { messages } from '../shell/messages.svelte';

class SettingsState {
  current = $state.raw(DEFAULT_SETTINGS);

  change(changes: Partial<Settings>): void {
    this.current = { ...this.current, ...changes };
    host.saveSettings(this.current).catch(messages.report);
  }
}

export const settings = new SettingsState();
