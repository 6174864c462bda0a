// Everything that the table says. A {player} is a seat, and is shown as that player's name.
export const messages = {
  title: "Pig",
  options: {
    goal: {
      name: "Points to win",
      values: [
        { label: "50", tooltip: "A short game." },
        { label: "100", tooltip: "The usual game." },
      ],
    },
  },
  moves: { roll: "Roll", hold: "Hold" },
  log: {
    rolled: "{player} rolls a {face, number}.",
    lost: "{player} rolls a 1 and loses {points, plural, =0 {the turn} one {# point} other {# points}}.",
    held: "{player} holds {points, plural, one {# point} other {# points}}.",
    won: "{player} wins!",
  },
  refused: { emptyPot: "Roll first. There is nothing to hold." },
  pot: "{points, plural, one {# point} other {# points}} in the pot",
  score: "{points, number} of {goal, number} points",
  die: { name: "Die", tooltip: "It shows the last roll." },
  printed: {
    rules: "Each roll adds to the pot, but a 1 loses it. Hold to keep the pot. The first to the goal wins.",
  },
} as const;
