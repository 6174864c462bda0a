// Only tests read the sampler, so it has no other language.
export const messages = {
  title: "Sampler",
  buttons: { start: { label: "Start", tooltip: "Start." } },
  options: {
    rounds: {
      name: "Length",
      values: [
        { label: "Long", tooltip: "A Long game." },
        { label: "Short", tooltip: "A Short game." },
      ],
    },
  },
  moves: {
    roll: "Roll",
    reroll: "Roll again",
    keep: "Keep",
    play: "Play",
    pass: "Pass",
    draw: "Draw",
    count: "Count",
  },
  log: {
    rolled: "{player} rolled {amount, number}.",
    scored: "{player} scored {amount, number}.",
    drew: "You drew Card {amount, number}.",
    ended: "The game is over.",
  },
  refused: { notNow: "You cannot do that now." },
  printed: {
    about: { pitch: "A game for tests.", credit: "Tablewright" },
    rules: "Roll, score, and fill your hand.",
  },
} as const;
