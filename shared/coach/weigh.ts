/** Races the plans over many guesses at the unseen cards, dropping those that fall behind. */
import { faceDownCount, seededRandom } from '../rules';
import { Puzzle } from '../solver/puzzle';
import { FROM_ANCHOR } from '../solver/steps';
import type { Knowledge } from './guess';
import { LOOK, type Plan } from './plans';
import { Playout } from './playout';
import { P } from './tune';

const BATCH = 8;

function race(knowledge: Knowledge, plans: readonly Plan[]): number[] {
  const { position, unseen } = knowledge;
  const tolerance = position.rules.draw === 1 ? P.tol1 : P.tol;
  // With few cards unseen there are few guesses to make, and each can be searched further.
  const most = Math.min(P.max, unseen.length <= 1 ? 1 : unseen.length ** 3);
  const limit = Math.max(P.lim, Math.floor(P.budget / (most * plans.length)));
  const random = seededRandom(1);
  let runners = plans.map((plan) => ({ ...plan, total: 0 }));

  for (let guesses = 1, visited = 0; ; guesses++) {
    const playout = new Playout(new Puzzle(knowledge.guess(random)), faceDownCount(position));
    for (const runner of runners) {
      const { state, step } = runner;
      runner.total +=
        playout.run(state, step, limit) + (step === LOOK ? P.look : step & FROM_ANCHOR ? P.anchor : 0);
    }
    visited += playout.visited + 20;

    const last = guesses === most || visited >= P.budget;
    if (!last && guesses % BATCH !== 0) continue;
    const margin = tolerance * guesses + (last ? 0 : P.race * Math.sqrt(guesses));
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
