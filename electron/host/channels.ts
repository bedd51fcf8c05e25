/** The IPC channels between the preload script and the main process. */
export const REQUEST_CHANNEL = 'klondike:request';
export const EVENT_CHANNEL = 'klondike:event';
