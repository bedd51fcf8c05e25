import { rankOf, suitOf, type Card, type Rules, type Suit } from '../../rules';
import { format } from './format';

const RANK_NAMES = 'ace two three four five six seven eight nine ten jack queen king'.split(' ');
const suits: Record<Suit, string> = { C: 'clubs', D: 'diamonds', H: 'hearts', S: 'spades' };
const rank = (value: number): string => RANK_NAMES[value - 1] ?? '';

const draw = (count: Rules['draw']): string => (count === 1 ? 'Draw one' : 'Draw three');
const passes = (count: Rules['passes']): string =>
  count === 'unlimited' ? 'Unlimited passes' : format.count(count, 'pass', 'passes');
const scorings: Record<Rules['scoring'], string> = {
  standard: 'Standard',
  timed: 'Timed',
  vegas: 'Vegas',
  none: 'No score',
};

export const cards = {
  rank,
  suits,
  card: (card: Card): string => `${rank(rankOf(card))} of ${suits[suitOf(card)]}`,
  /** What a card's corner shows for its rank. */
  index: (card: Card): string => card.charAt(0).replace('T', '10'),
  draw,
  passes,
  scorings,
  rules: (rules: Rules): string =>
    [draw(rules.draw), passes(rules.passes), scorings[rules.scoring]].join(' · '),
  score: (score: number, { scoring }: Rules): string =>
    scoring === 'vegas' ? format.money(score) : format.number(score),
};
