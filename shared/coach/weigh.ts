/** Races the plans over many guesses at the unseen cards, dropping those that fall behind. */
import { faceDownCount } from '../rules';
import { Puzzle } from '../solver/puzzle';
import type { Knowledge } from './guess';
import { LOOK, type Plan } from './plans';
import { Playout } from './playout';
import { turnsCardUp } from './promise';

/** A race visits about this many states in all, and a playout at least `SHORTEST` of them. */
const STATES = 20_000;
const SHORTEST = 60;
const MOST_GUESSES = 400;
/** Every `BATCH` guesses, plans that trail by more than chance could explain drop out. */
const BATCH = 8;
const CHANCE = 0.45;
/** Plans this close are as good as each other. In draw one that saves going round the stock. */
const TOLERANCE = { 1: 0.015, 3: 0.004 };
/** A playout knows its guess, so it cannot tell what seeing a card is worth. */
const SEEING = { column: 0.06, stock: 0.05 };

function race(knowledge: Knowledge, plans: readonly Plan[]): number[] {
  const { position, unseen } = knowledge;
  // With few cards unseen there are few guesses to make, and each can be searched further.
  const most = Math.min(MOST_GUESSES, Math.max(1, unseen.length) ** 3);
  const limit = Math.max(SHORTEST, Math.floor(STATES / (most * plans.length)));
  const deals = knowledge.guesses();
  let runners = plans.map((plan) => ({ ...plan, total: 0 }));

  for (let guesses = 1, visited = 0; ; guesses++) {
    const puzzle = new Puzzle(deals.next().value);
    const playout = new Playout(puzzle, faceDownCount(position));
    for (const runner of runners) {
      const { state, step } = runner;
      const seeing = step === LOOK ? SEEING.stock : turnsCardUp(puzzle, step) ? SEEING.column : 0;
      runner.total += playout.run(state, step, limit) + seeing;
    }
    visited += playout.visited;

    const last = guesses === most || visited >= STATES;
    if (!last && guesses % BATCH !== 0) continue;
    const margin = TOLERANCE[position.rules.draw] * guesses + (last ? 0 : CHANCE * Math.sqrt(guesses));
    const best = Math.max(...runners.map(({ total }) => total));
    runners = runners.filter(({ total }) => total >= best - margin);
    if (last || runners.length === 1) return runners.map(({ step }) => step);
  }
}

/** Every move on the way to a plan asks the same question, so the last answer is kept. */
let latest = { question: '', steps: [] as readonly number[] };

/** Of the plans that are as good as the best, the one that takes the fewest moves. */
export function bestPlan(knowledge: Knowledge, plans: readonly Plan[]): Plan | undefined {
  if (plans.length < 2) return plans[0];
  const { rules, columns, waste, stock, turnovers } = knowledge.position;
  const question = [
    [rules.draw, rules.passes, rules.passes === 'unlimited' || turnovers],
    knowledge.unseen,
    [...waste, ...stock],
    ...columns.map(({ down }) => down),
    ...plans.map(({ step, state }) => [step, state.join()]),
  ].join('|');
  if (latest.question !== question) latest = { question, steps: race(knowledge, plans) };
  return plans.filter(({ step }) => latest.steps.includes(step)).sort((a, b) => a.cost - b.cost)[0];
}
