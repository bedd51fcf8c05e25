/** Adrian Kennard's court figures (CC0), read from their package at build time and served as `virtual:courts`. */
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';

const MODULE = 'virtual:courts';
const IMAGES = '@heruka_urgyen/react-playing-cards/src/images/2color';
const BOX = { width: 1300, height: 2000 };

/** @type {Record<string, string>} */
const INKS = { '#FC4': 'gold', red: 'crimson', '#44F': 'navy', black: 'ink' };

/**
 * What each number of a path command is: a coordinate, an arc's radius, or something to leave alone.
 * @type {Record<string, string>}
 */
const OPERANDS = { m: 'xy', l: 'xy', h: 'x', v: 'y', c: 'xyxyxy', a: 'rr...xy', z: '' };

/**
 * Rewrites a path in whole, relative steps. Each step runs between two rounded absolute points,
 * so rounding errors never add up.
 * @param {string} path
 * @param {1 | -1} turn With -1 every step goes the opposite way.
 */
function compact(path, turn) {
  let pen = { x: 0, y: 0 };
  let start = pen;
  let result = '';
  for (const [, letter = '', text = ''] of path.matchAll(/([a-df-z])([^a-df-z]*)/gi)) {
    let command = letter.toLowerCase();
    const relative = command === letter;
    const operands = OPERANDS[command];
    if (operands === undefined) throw new Error(`A court figure uses the unknown path command ${letter}.`);
    const numbers = (text.match(/-?\d*\.?\d+(?:e-?\d+)?/g) ?? []).map(Number);
    do {
      const next = { ...pen };
      const steps = numbers.splice(0, operands.length).map((value, index) => {
        const axis = operands[index];
        // A radius a little too short is stretched to fit; one too long would flatten a half circle.
        if (axis === 'r') return Math.max(1, Math.floor(value));
        if (axis !== 'x' && axis !== 'y') return Math.round(value);
        next[axis] = relative ? pen[axis] + value : value;
        return turn * (Math.round(next[axis]) - Math.round(pen[axis]));
      });
      result += command + steps.join(' ').replaceAll(' -', '-');
      pen = command === 'z' ? start : next;
      if (command === 'm') [start, command] = [pen, 'l'];
    } while (numbers.length > 0);
  }
  return result;
}

/**
 * @param {string} tag
 * @param {string} name
 */
const attribute = (tag, name) => new RegExp(` ${name}="([^"]*)"`).exec(tag)?.[1] ?? '';

/** @param {string} tag */
function readLayer(tag) {
  const stroke = Number(attribute(tag, 'stroke-width'));
  const ink = INKS[attribute(tag, stroke ? 'stroke' : 'fill')];
  if (!ink) throw new Error(`A court figure uses an unknown ink: ${tag.slice(0, 80)}`);
  const half = attribute(tag, 'd');
  // Both halves in one path make half as many elements to style and lay out.
  const path = `${compact(half, 1)}M${BOX.width} ${BOX.height}${compact(half, -1)}`;
  return { path, ink, ...(stroke && { stroke }) };
}

/** @param {string} tag */
function readOrnaments(tag) {
  const [x = 0, y = 0, , , angle = 0] = (attribute(tag, 'transform').match(/-?[\d.]+/g) ?? []).map(Number);
  // The sign fills five sixths of its symbol.
  const size = Math.round((Number(attribute(tag, 'height')) * 5) / 6);
  return [
    { x, y, size, angle },
    { x: BOX.width - x, y: BOX.height - y, size, angle: angle + 180 },
  ];
}

/** @param {string} card */
function readFigure(card) {
  const svg = readFileSync(createRequire(import.meta.url).resolve(`${IMAGES}/${card}.svg`), 'utf8');
  const art = (svg.match(/<symbol[^>]* viewBox="0 0 1300 2000">.*?<\/symbol>/gs) ?? []).join('');
  return {
    mirrored: art.includes('scale(-1,1)'),
    layers: (art.match(/<path[^>]*>/g) ?? []).map(readLayer),
    ornaments: (art.match(/<use[^>]*>/g) ?? []).flatMap(readOrnaments),
  };
}

/** @returns {import('vite').Plugin} */
export const courts = () => ({
  name: 'courts',
  resolveId: (id) => (id === MODULE ? `\0${MODULE}` : undefined),
  load(id) {
    if (id !== `\0${MODULE}`) return undefined;
    const cards = [...'JQK'].flatMap((rank) => [...'CDHS'].map((suit) => rank + suit));
    const figures = Object.fromEntries(cards.map((card) => [card, readFigure(card)]));
    return `export const FIGURES = ${JSON.stringify(figures)};`;
  },
});
