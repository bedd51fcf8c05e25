import { defineConfig } from '@playwright/test';
import { findRuntimes } from '../e2e/support/runtimes';

// Here, since workers inherit what the runner finds.
await findRuntimes();

/** `npm run smoke`: Klondike as a player gets it, outside the checkout. */
export default defineConfig({
  outputDir: '../../test-results/packaged',
  workers: 2,
  forbidOnly: true,
  // These limits only catch a hang.
  timeout: 600_000,
  expect: { timeout: 60_000 },
  reporter: 'list',
});
