/** `npm run build` */
import { install } from './install.js';

await install();
const { buildApp } = await import('./bundle.js');
await buildApp();
