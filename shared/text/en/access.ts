import type { Card, ColumnIndex, Grip, Transfer } from '../../rules';
import { capitalised, cards } from './cards';
import { format } from './format';

const { card, place } = cards;
const run = (first: Card, more: number): string =>
  capitalised(`${card(first)}${more > 0 ? ` and ${format.number(more)} more` : ''}`);

const change = {
  moved: (move: Transfer, more: number) => `${run(move.card, more)} to ${place(move.to)}.`,
  drew: (top: Card) => `Drew ${card(top)}.`,
  stockEmpty: 'The stock is empty.',
  stockSpent: 'The stock is spent.',
  turnedOver: (left: number) =>
    `Turned the waste over.${left === Infinity ? '' : left === 0 ? ' Last pass.' : ` ${format.count(left, 'more pass', 'more passes')} after this.`}`,
  waste: (top: Card | undefined) => (top ? `The waste shows ${card(top)}.` : 'The waste is empty.'),
  turned: (top: Card, column: ColumnIndex) => `Turned up ${card(top)} in ${place(column)}.`,
  exposed: (top: Card, column: ColumnIndex) => capitalised(`${place(column)} ends in ${card(top)}.`),
  emptied: (column: ColumnIndex) => capitalised(`${place(column)} is empty.`),
  wentHome: (each: readonly Card[]) => `Then ${format.and(each.map(card))} to the foundation.`,
  more: (count: number) => `Then ${format.count(count, 'more move')}.`,
  won: 'All four foundations are complete. You won!',
  undid: 'Undone.',
  undidMany: (count: number) => `${format.count(count, 'move')} undone.`,
  undidDraw: (turnover: boolean): string => (turnover ? 'Turn-over undone.' : 'Draw undone.'),
  back: (grip: Grip, more: number) => `${run(grip.card, more)} back to ${place(grip.from)}.`,
};

export const access = { change };
