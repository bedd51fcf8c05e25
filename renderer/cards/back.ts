/** The card back: a field of interlocking petals round an engine-turned medallion. */
import { PAPER, type Art } from './art';
import { CARD } from './metrics';
import { circle, inset, place, rosette, type Placement } from './shapes';

const MARGIN = 25;
const CELL = 25;
const [x, y] = [CARD.width / 2, CARD.height / 2];

const steps = (length: number): number[] =>
  Array.from({ length: (length - 2 * MARGIN) / CELL }, (_, step) => MARGIN + (step + 0.5) * CELL);

const cells = steps(CARD.height).flatMap((down, row) =>
  steps(CARD.width).map((across, column): Placement => ({
    x: across,
    y: down,
    size: CELL,
    angle: (row + column) % 2 === 0 ? 0 : 90,
  })),
);

const PETAL = 'M-50 -50C5 -50 50 -5 50 50C-5 50 -50 5 -50 -50Z';
const LOOP = 'M0 -36C34 -56 22 -88 0 -100C-22 -88 -34 -56 0 -36Z';
const POINT = 'M0 0L20 -48L0 -100L-20 -48Z';

export const BACK: Art = {
  layers: [
    ...PAPER,
    { path: inset(9, 9), ink: 'back' },
    { path: place(PETAL, cells), ink: 'back-pattern' },
    { path: circle(x, y, 72), ink: 'back' },
    { path: inset(17, 4) + circle(x, y, 66), ink: 'back-trim', stroke: 2.2 },
    { path: rosette(LOOP, 24, { x, y, size: 60 }), ink: 'back-trim', stroke: 1 },
    { path: rosette(POINT, 8, { x, y, size: 20 }), ink: 'back-trim' },
  ],
};
