import { rulebook } from './rulebook';
import { tutorial } from './tutorial';

export const learn = {
  offer: 'New to Klondike? Learn to play',
  tutorial,
  rulebook,
  origins: {
    beginnings: {
      title: 'An uncertain beginning',
      text: 'Nobody is sure where solitaire comes from. Some historians trace it to France, and early English texts call it Patience. Napoleon is said to have played it in exile.',
      picture: 'Five cards in a fan: the ten, jack, queen, king and ace of hearts',
    },
    books: {
      title: 'Into print',
      first: {
        author: 'Lady Adelaide Cadogan, about 1870',
        title: 'Illustrated Games of Patience',
      },
      firstNote: 'One book is usually named as the first collection:',
      laterNote: 'Others followed:',
      later: [
        { author: 'E. D. Cheney', title: 'Patience' },
        { author: 'Annie B. Henshaw', title: 'Amusements for Invalids' },
        { author: '', title: 'Dick’s Games of Patience' },
      ],
    },
    family: {
      title: 'A large family',
      text: 'Soon there were more than 150 variations. Klondike is the best known of them all.',
    },
  },
};
