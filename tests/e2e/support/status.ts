import type { Page } from '@playwright/test';

export const status = (page: Page, name: 'score' | 'time' | 'moves' | 'passes' | 'deal') =>
  page.locator(`[data-status="${name}"]`);

export const stock = (page: Page) => page.locator('[data-pile="stock"]');

export const waste = (page: Page) => page.locator('[data-pile="waste"] .card');
