export const coach = {
  answers: {
    thinking: {
      title: 'Thinking…',
      text: 'Looking at the hidden cards for a way to win.',
    },
    winnable: {
      title: 'This game can still be won',
      text: 'There is at least one way to win from here.',
    },
    unwinnable: {
      title: 'This game cannot be won from here',
      text: 'Every way of playing on ends in a loss.',
    },
    unknown: {
      title: 'Too hard to tell',
      text: 'Even looking at the hidden cards, the coach ran out of time. Ask again after a few more moves.',
    },
  },
  aided: 'The coach looked at the hidden cards, so this game counts as aided.',
  crashed: 'The coach stopped unexpectedly. Your game is safe; please ask again.',
};
