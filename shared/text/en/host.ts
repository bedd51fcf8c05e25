/** What the main process and the browser host say. */
export const host = {};
