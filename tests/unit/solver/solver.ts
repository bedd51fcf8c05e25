import type * as Solver from '@klondike/shared/solver';
import { bundled } from '../../support/bundled';

export const { solve } = await bundled<typeof Solver>('solver');
