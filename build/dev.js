/** `npm run dev`: the app as `npm start` opens it, with its pages from Vite and hot reload. */
import { once } from 'node:events';
import net from 'node:net';
import { install } from './install.js';
import { becomeCommand } from './run.js';

const host = '127.0.0.1';

async function freePort() {
  const probe = net.createServer().listen(0, host);
  await once(probe, 'listening');
  const { port } = /** @type {net.AddressInfo} */ (probe.address());
  await once(probe.close(), 'close');
  return port;
}

await install();
const { createServer } = await import('vite');
const { buildHosts, RENDERER_CONFIG } = await import('./bundle.js');

const port = await freePort();
const server = await createServer({
  configFile: RENDERER_CONFIG,
  clearScreen: false,
  // Pages come through the app's host, so the socket for updates must be told where Vite is.
  server: { host, port, strictPort: true, hmr: { protocol: 'ws', host, clientPort: port } },
});
await server.listen();
// After the server has chosen development mode, which a build would otherwise set to production.
await buildHosts();

process.env.KLONDIKE_DEV_SERVER = `http://${host}:${port}`;
await becomeCommand();
