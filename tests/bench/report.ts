/** What the suites share: the size of a run, percentiles, and tables of figures beside their targets. */
import { parseArgs } from 'node:util';

/** How many deals to take of a usual number, after `--deals=N`. */
export function dealCount(usual: number): number {
  const { deals = usual } = parseArgs({ options: { deals: { type: 'string' } }, strict: false }).values;
  return Math.min(usual, Number(deals));
}

/** By nearest rank, so always a value that was measured. Of no values it is NaN. */
export const percentile = (values: readonly number[], percent: number): number =>
  [...values].sort((a, b) => a - b)[Math.max(0, Math.ceil((values.length * percent) / 100) - 1)] ?? NaN;

export const median = (values: readonly number[]): number => percentile(values, 50);

export const percentOf = <Item>(items: readonly Item[], counts: (item: Item) => boolean): number =>
  (100 * items.filter(counts).length) / items.length;

/** Wilson's 95% interval for a share of wins, in percent. */
export function interval(wins: number, games: number): [low: number, high: number] {
  const z = 1.96;
  const spread = z * Math.sqrt((wins * (games - wins)) / games + (z * z) / 4);
  const end = (sign: number) => Math.max(0, (100 * (wins + (z * z) / 2 + sign * spread)) / (games + z * z));
  return [end(-1), end(1)];
}

export function winRate(name: string, wins: number, games: number): Figure {
  const [low, high] = interval(wins, games).map((end) => end.toFixed(1));
  return { name: `${name} (95%: ${low}–${high}%)`, unit: '%', value: (100 * wins) / games };
}

export interface Figure {
  readonly name: string;
  readonly value: number;
  readonly unit?: '%' | 'ms' | 'MB';
  readonly atLeast?: number;
  readonly atMost?: number;
  readonly baseline?: number;
}

function show(value: number | undefined, unit: Figure['unit']): string {
  if (value === undefined) return '';
  if (Number.isNaN(value)) return 'no data';
  if (unit === '%') return `${value.toFixed(1)}%`;
  const digits = value.toLocaleString('en', { maximumFractionDigits: value < 10 ? 3 : 0 });
  return unit ? `${digits} ${unit}` : digits;
}

function targetCells({ value, unit, atLeast, atMost }: Figure): string[] {
  const mark = (met: boolean) => (met ? 'met' : 'MISSED');
  if (atLeast !== undefined) return [`≥ ${show(atLeast, unit)}`, mark(value >= atLeast)];
  if (atMost !== undefined) return [`≤ ${show(atMost, unit)}`, mark(value <= atMost)];
  return ['', ''];
}

/** Prints a table. The baseline's column is there when a figure has one. */
export function printFigures(title: string, figures: readonly Figure[], baselineName = 'Baseline'): void {
  const compared = figures.some(({ baseline }) => baseline !== undefined);
  const rows = [
    [title, 'Measured', 'Target', '', compared ? baselineName : ''],
    ...figures.map((figure) => [
      `  ${figure.name}`,
      show(figure.value, figure.unit),
      ...targetCells(figure),
      show(figure.baseline, figure.unit),
    ]),
  ];
  // The least widths line up the tables of a run, which are printed one by one.
  const widthOf = (column: number) =>
    Math.max(column === 0 ? 52 : 9, ...rows.map((row) => row[column]?.length ?? 0));
  const align = (cell: string, column: number) =>
    column === 0 ? cell.padEnd(widthOf(column)) : cell.padStart(widthOf(column));
  console.log(`\n${rows.map((row) => row.map(align).join('  ').trimEnd()).join('\n')}`);
}
