import { defineConfig } from 'vitest/config';

export default defineConfig({
  // The limit only catches a hang: speed is judged by benchmarks.
  test: { include: ['tests/unit/**/*.test.ts'], testTimeout: 60_000 },
});
