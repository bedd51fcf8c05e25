export const tutorial = {
  progress: (step: number, steps: number) => `Step ${step} of ${steps}`,
  leave: 'Leave',
  skip: 'Skip ahead',
  done: 'Start playing',
  how: 'Click a card or drag it. By keyboard: arrow keys to choose, Enter to pick up and put down.',
  nudge: (move: string) => `That is allowed, but try this one first. ${move}`,
  nudgeToSkip: 'That is allowed, but this part is played for you. Choose Skip ahead.',
  steps: {
    build: {
      task: 'Put the eight of spades on the nine of hearts.',
      why: 'Columns build down in alternating colours, so a black eight goes on a red nine.',
    },
    turn: {
      task: 'Put the seven of diamonds on the eight of spades.',
      why: 'The card beneath it will turn up by itself. Uncovering face-down cards is how you get ahead.',
    },
    run: {
      task: 'Move the nine of hearts onto the ten of clubs.',
      why: 'The eight and the seven come with it. Cards built on one another are a run, and move together.',
    },
    king: {
      task: 'Move the king of spades to the empty column.',
      why: 'Only a king, or a run that starts with one, may fill an empty column.',
    },
    ace: {
      task: 'Send the ace of hearts to its foundation.',
      why: 'The four places at the top are the foundations, one for each suit. Each starts with its ace.',
    },
    foundation: {
      task: 'Put the two of hearts on its ace.',
      why: 'Foundations build up in suit, from ace to king. Fill all four and you win.',
    },
    draw: {
      task: 'Draw from the stock, the face-down pile at the top.',
      why: 'When you need new cards, the stock turns three at a time onto the waste, or talon.',
    },
    waste: {
      task: 'Put the queen of diamonds on the king of spades.',
      why: 'Only the top card of the waste can be played. Playing it frees the one beneath.',
    },
    drawOn: {
      task: 'Keep drawing until the stock is empty.',
      why: 'In a real game you would stop for useful cards. Those you pass over are not lost.',
    },
    turnOver: {
      task: 'Turn the waste over: choose the empty stock.',
      why: 'The waste becomes the stock again, in the same order. It is never shuffled.',
    },
    skip: {
      task: 'That is all there is to it. Now choose Skip ahead.',
      why: 'With the waste turned over, you can draw again. The rest is more of the same.',
    },
    win: {
      task: 'Send the king of hearts to its foundation.',
      why: 'With all four suits complete from ace to king, the game is won.',
    },
  },
  won: {
    task: 'You have won!',
    why: 'In your own games, Hint suggests a move, Undo takes one back, and Finish plays out the end.',
  },
};
