/** How hard a deal is for a person. It rests on seeded integers alone, so every computer agrees. */
import { seededRandom, type Rules } from '../rules';
import { personPlaying } from './person';

export const GRADES = ['easy', 'medium', 'hard'] as const;
export type Grade = (typeof GRADES)[number];

const TRIES = 20;
/** The fewest and most wins in those tries. Deals in the gaps have no grade, which keeps the grades apart. */
const WINS: Record<Grade, readonly [number, number]> = { easy: [14, TRIES], medium: [3, 9], hard: [0, 0] };

const triesAt = (rules: Rules, deal: number) => personPlaying(rules, deal, seededRandom(~deal));

/** It says nothing of whether a hard deal can be won at all. */
export function gradeOf(rules: Rules, deal: number): Grade | undefined {
  const tryOnce = triesAt(rules, deal);
  let wins = 0;
  for (let tries = 0; tries < TRIES; tries++) wins += Number(tryOnce());
  return GRADES.find((grade) => wins >= WINS[grade][0] && wins <= WINS[grade][1]);
}

/** One try that sifts out most deals of other grades: with one pass in draw three, easy ones are very rare. */
export const looksLike = (grade: Grade, rules: Rules, deal: number): boolean =>
  triesAt(rules, deal)() === (grade !== 'hard');
