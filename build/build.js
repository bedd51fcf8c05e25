/** `npm run build` */
import { buildApp } from './bundle.js';

await buildApp();
