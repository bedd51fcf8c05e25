/** The renderer's files, as both hosts serve them. */
import fs from 'node:fs/promises';
import path from 'node:path';

export interface Page {
  readonly status: number;
  readonly headers: Record<string, string>;
  readonly body: Uint8Array<ArrayBuffer>;
}

export type Pages = (url: URL, accept?: string | null) => Promise<Page>;

const TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.json': 'application/json',
  '.txt': 'text/plain; charset=utf-8',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.woff': 'font/woff',
  '.woff2': 'font/woff2',
};

const policyOf = (devServer: URL | undefined): string =>
  [
    "default-src 'none'",
    "script-src 'self'",
    `style-src 'self'${devServer ? " 'unsafe-inline'" : ''}`,
    "style-src-attr 'unsafe-inline'",
    "font-src 'self'",
    "worker-src 'self'",
    "img-src 'self' data: blob:",
    `connect-src 'self'${devServer ? ` ws://${devServer.host}` : ''}`,
    "base-uri 'none'",
    "form-action 'none'",
    "frame-ancestors 'none'",
  ].join('; ');

/** The Vite server that `npm run dev` names. Anything but plain loopback is ignored. */
export function devServerOf({ KLONDIKE_DEV_SERVER: address = '' }: NodeJS.ProcessEnv): URL | undefined {
  return /^http:\/\/127\.0\.0\.1(:\d{1,5})?\/?$/.test(address) ? new URL(address) : undefined;
}

async function fromFolder(root: string, url: URL) {
  const name = url.pathname === '/' ? '/index.html' : decodeURIComponent(url.pathname);
  // Only plain names pass, which rules out `..`, backslashes and drive letters on every platform.
  if (!/^(\/[\w@+~-][\w@+~.-]*)+$/.test(name)) throw new Error(`${name} is outside the bundle`);
  const body = new Uint8Array(await fs.readFile(path.join(root, name)));
  return { status: 200, type: TYPES[path.extname(name)], body };
}

async function fromDevServer(server: URL, url: URL, accept: string) {
  const response = await fetch(server.origin + url.pathname + url.search, {
    headers: { accept },
    redirect: 'error',
  });
  const body = new Uint8Array(await response.arrayBuffer());
  return { status: response.status, type: response.headers.get('content-type'), body };
}

export function createPages(root: string, devServer?: URL): Pages {
  const policy = policyOf(devServer);
  return async (url, accept) => {
    const found = devServer ? fromDevServer(devServer, url, accept ?? '*/*') : fromFolder(root, url);
    const { status, type, body } = await found.catch(() => ({
      status: 404,
      type: TYPES['.txt'],
      body: new Uint8Array(),
    }));
    const headers = {
      'content-type': type ?? 'application/octet-stream',
      'content-security-policy': policy,
      'x-content-type-options': 'nosniff',
      'referrer-policy': 'no-referrer',
      'cache-control': 'no-cache',
    };
    return { status, headers, body };
  };
}
