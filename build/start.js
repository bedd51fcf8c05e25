/** `npm start` */
import { becomeCommand, runNode } from './run.js';

// In a process of its own, so that the bundler's memory is not held for the whole game.
await runNode('build/build.js');
await becomeCommand();
