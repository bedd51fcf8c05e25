/**
 * Judges a state of a guessed deal by a very short search. A full search would win with moves that only
 * someone who peeks could choose, so a win counts for less the more turned cards it had to take back.
 */
import { NO_CARD, at, bitCount, rankAt } from '../solver/bits';
import { listSteps } from '../solver/choices';
import {
  CURSOR,
  HEIGHTS,
  LAYOUT,
  STATE_SIZE,
  TALON,
  TURNOVERS,
  isAligned,
  type Puzzle,
} from '../solver/puzzle';
import {
  CODE,
  FROM_ANCHOR,
  FROM_TALON,
  MAX_STEPS,
  NEXT_PASS,
  UP,
  placeInTalon,
  takeStep,
} from '../solver/steps';
import { LOOK } from './plans';
import { P } from './tune';

const MAX_DEPTH = 200;
const SLOTS = 1 << 14;

const states = new Int32Array((MAX_DEPTH + 2) * STATE_SIZE);
const steps = new Int32Array(MAX_DEPTH * MAX_STEPS);
const promises = new Int32Array(steps.length);
/** Pairs of a state's hash and the playout that met it. A collision only costs a little judgement. */
const met = new Int32Array(2 * SLOTS);
let playouts = 0;

export class Playout {
  /** The states visited so far, in all runs. */
  visited = 0;
  readonly #puzzle: Puzzle;
  readonly #faceDown: number;
  /** Whether the talon has to be cleared too. With free draws and cards still to turn, it nearly always can be. */
  readonly #wholeGame: boolean;
  #end = 0;
  #fewest = 0;
  #takenBack = 0;

  constructor(puzzle: Puzzle, faceDown: number) {
    this.#puzzle = puzzle;
    this.#faceDown = faceDown;
    this.#wholeGame = !puzzle.unlimited || faceDown <= P.whole;
  }

  /** From 0 to 1: how well the game goes after the step. The state may come from another guess. */
  run(state: Int32Array, step: number, limit: number): number {
    const puzzle = this.#puzzle;
    states.set(state);
    states[LAYOUT] = at(puzzle.start, LAYOUT);
    states.set(puzzle.start.subarray(4, 6), 4);
    states[TURNOVERS] = at(puzzle.start, TURNOVERS);
    if (step === LOOK) states.set(states.subarray(0, STATE_SIZE), STATE_SIZE);
    else takeStep(puzzle, states, 0, step, STATE_SIZE);

    playouts++;
    this.#end = this.visited + limit;
    this.#fewest = Infinity;
    this.#takenBack = 0;
    const won = this.#visit(1, 0, this.#faceDown - (step === LOOK ? 0 : this.#turns(step)));
    return won ? P.g ** Math.log2(1 + this.#takenBack) : P.p0 * P.h ** this.#fewest;
  }

  #turns(step: number): number {
    return step & FROM_ANCHOR && at(this.#puzzle.beneath, step & CODE) !== NO_CARD ? 1 : 0;
  }

  #visit(depth: number, first: number, faceDown: number): boolean {
    const state = depth * STATE_SIZE;
    const left = faceDown + (this.#wholeGame ? bitCount(at(states, state + TALON)) * P.tw : 0);
    if (left < this.#fewest) this.#fewest = left;
    if (left === 0) return true;
    if (depth === MAX_DEPTH || !this.#isNew(state)) return false;
    this.visited++;

    const end = listSteps(this.#puzzle, states, state, steps, first);
    for (let index = first; index < end; index++) promises[index] = this.#promiseOf(state, at(steps, index));
    for (let tried = first; tried < end && this.visited < this.#end; tried++) {
      let best = first;
      for (let index = first + 1; index < end; index++)
        if (at(promises, index) > at(promises, best)) best = index;
      promises[best] = -1;
      const step = at(steps, best);
      const turns = this.#turns(step);
      takeStep(this.#puzzle, states, state, step, state + STATE_SIZE);
      if (this.#visit(depth + 1, end, faceDown - turns)) return true;
      this.#takenBack += turns;
    }
    return false;
  }

  #isNew(state: number): boolean {
    const free = this.#puzzle.unlimited && isAligned(this.#puzzle, states, state);
    const talon =
      at(states, state + TALON) |
      (free ? 0 : (at(states, state + CURSOR) << 24) | (at(states, state + TURNOVERS) << 29));
    const table = (at(states, state + LAYOUT) << 16) | at(states, state + HEIGHTS);
    const hash = Math.imul(talon, 0x9e3779b1) ^ Math.imul(table ^ (table >>> 13), 0x85ebca6b);
    const slot = (hash >>> 18) << 1;
    if (at(met, slot) === hash && at(met, slot + 1) === playouts) return false;
    met[slot] = hash;
    met[slot + 1] = playouts;
    return true;
  }

  /** How a sensible player would rank the step. */
  #promiseOf(state: number, step: number): number {
    const puzzle = this.#puzzle;
    const code = step & CODE;
    if (step & FROM_ANCHOR)
      return this.#turns(step) ? 370 + 10 * at(puzzle.depth, code) + (step & UP ? 4 : 0) : P.empty;
    if (!(step & FROM_TALON)) return step & UP ? P.up - rankAt(code) : 150;
    const promise = step & UP ? 310 - rankAt(code) : 300;
    const place = placeInTalon(puzzle, at(states, state + TALON), code);
    if (puzzle.unlimited) return promise + ((P.place * place) | 0);
    return promise - (step & NEXT_PASS ? 60 + 3 * place : 3 * (place - at(states, state + CURSOR)));
  }
}
