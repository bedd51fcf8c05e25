import type { ConsoleMessage, Page, Request } from '@playwright/test';

/** Adds to `faults` every uncaught error, console error and outside request of this page and its later tabs. */
export async function watchForFaults(page: Page, faults: Set<string>, address = 'app://'): Promise<void> {
  const inside = [address.replace(/\?.*/, ''), 'data:', 'blob:'];
  const onError = (error: Error) => faults.add(`Uncaught: ${error.stack ?? error.message}`);
  // A breach of the content security policy arrives as one of these.
  const onMessage = (message: ConsoleMessage) => {
    if (message.type() === 'error') faults.add(`Console: ${message.text()} (${message.location().url})`);
  };
  const onRequest = (request: Request) => {
    if (!inside.some((start) => request.url().startsWith(start)))
      faults.add(`Left the app: ${request.url()}`);
  };

  page
    .context()
    .on('weberror', (fault) => onError(fault.error()))
    .on('console', onMessage)
    .on('request', onRequest);
  // The page has been loading since before anyone could listen.
  (await page.pageErrors()).forEach(onError);
  (await page.consoleMessages()).forEach(onMessage);
  (await page.requests()).forEach(onRequest);
}
