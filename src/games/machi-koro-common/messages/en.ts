// What both Machi Koro tables say, in English.

export const COINS = "{coins, plural, one {# coin} other {# coins}}";
export const MONEY = `{on}${COINS}{off}` as const;

export const common = {
  numbers: "{lowest, number}–{highest, number}",
  rules: {
    bank: `The bank pays you ${MONEY}.`,
    roller: `The roller pays you ${MONEY}.`,
    perType: `The bank pays you ${MONEY} for each {type} you own.`,
    stadium: `Each rival pays you ${MONEY}.`,
    tax: "Each rival with {coins, number} coins or more pays you {on}half{off}, rounded down.",
    park: "All players’ coins are {on}shared equally{off}. The bank rounds up.",
  },
  tooltips: {
    rule: "{colour, select, blue {On anyone’s roll} green {On your roll} red {On a rival’s roll} purple {On your roll} other {}} of {numbers}: {rule}",
    typeAndCost: "{type}, cost {cost, number}.",
    chance: "Chance: {one, number}% with one die, {two, number}% with two.",
    depends: "What it would bring {name} depends on the choice.",
    wouldCost: `Now it would cost {name} ${COINS}.`,
    wouldPay: `Now it would pay {name} ${COINS}.`,
    wouldPayBetween: `Now it would pay {name} {least, number} to ${COINS}.`,
    copies: "{copies, number} copies.",
  },
  deckCount: "{count, plural, one {# card} other {# cards}}",
  coin: { name: "Coin", tooltip: "The treasury is to the right, and the player number is below." },
  die: {
    name: "Die",
    tooltip: "It shows {face, number}.",
    choice: "Throw as many dice together as you want to roll.",
  },
  roller: "» {name} «",
  captions: { roll: "Roll: {total, number}", lastRoll: "Last roll: {total, number}" },
  options: {
    turnOrder: {
      name: "Turn order",
      values: [
        { label: "As joined", tooltip: "Players take turns in the order in which they pressed Setup." },
        { label: "Random", tooltip: "House rule: the order is drawn by lot when the game starts." },
      ],
    },
  },
  buttons: {
    oneDie: { label: "1D", tooltip: "Roll one die." },
    twoDice: { label: "2D", tooltip: "Roll two dice." },
    pass: {
      label: "Pass",
      tooltip: "Buy nothing this turn.",
      withAirport: `Buy nothing, and get ${COINS} from Airport.`,
    },
    buy: `Buy {card} for ${COINS}.`,
    pick: {
      giveAway: "Give away your {card}.",
      take: "Take {name}'s {card} for your {own}.",
    },
  },

  headlines: { turn: "{name}'s turn (player {number, number})", won: "{name} wins!" },
  prompts: {
    rollEither: "Press 1D or 2D to roll.",
    pass: `There is nothing to buy with ${COINS}. Press Pass.`,
  },
  picks: {
    toGive: "Pick one of your cards to give away.",
    theirCard: "Pick a rival's card to take for your {card}.",
  },
  byHand: {
    dragToBuy: "To buy a card, drop it on your own board.",
    staysOnBoard: "That card stays on {name}'s board.",
  },

  ledger: {
    lastRound: "Recent turns",
    noTurns: "Nobody has finished a turn yet.",
    entry: "{subject}: {entry}",
    titleOfRoll: "Payments on the roll of {total, number}",
    nothing: "No coins changed hands.",
    more: "and {count, number} more in the chat",
    gets: "{name} gets {coins, number}",
    paysBank: "{name} pays {coins, number}",
    pays: "{name} pays {owner} {coins, number}",
    passed: "{name} passed",
    withRoll: "{deed} (roll: {total, number})",
    choosing: "A choice is still to be made.",
    cannotPay: "{name} has no coins",
  },
  ending: {
    noEarner: "No card earned anything.",
    earner: "{card} {coins, number}",
    best: "Earned most: {earners}",
    chartTitle: "The rolls of this game",
    chartKey: "Bars: as rolled. Lines: what the odds expect.",
    shortStanding: `{place, number}. {name}: {built, number} built, ${COINS} left`,
  },
  log: {
    turn: "It is {player}'s turn.",
    rolled: "{player} rolled {faces}.",
    noCardActs: "No card acts on {total, number}.",
    earned: `{card}: {player} gets ${COINS} from the bank.`,
    paid: `{card}: {other} pays {player} ${COINS}.`,
    paidPart: `{card}: {other} pays {player} ${COINS} of the {owed, number} owed.`,
    paidNothing: "{card}: {other} has no coins to pay {player}.",
    yieldedNothing: "{card}: nothing for {player} this time.",
    shared: `{source}: all coins are shared out, and everyone now has ${COINS}.`,
    gave: "{source}: {player} gave {card} to {other}.",
    traded: "{source}: {player} swapped {give} for {other}'s {take}.",
    bought: `{player} bought {card} for ${COINS}.`,
    passed: "{player} passed.",
  },
  refused: {
    notAnOpponent: "Pick another player.",
    notInMarket: "{card} is not in the market.",
    // In the next two messages, {card} can also be a landmark.
    cannotAfford: "{card} costs {cost, number}; you have {coins, number}.",
  },
  moves: {
    roll: "{dice, plural, =1 {Roll one die} =2 {Roll two dice} other {Roll three dice}}",
    pass: "Pass",
    buy: "Buy {card}",
    give: "Give away {card}",
    trade: "Swap {give} for {take}",
    aimed: "{move} ({name})",
  },
  reasons: {
    income: "It adds about {whole, number}.{tenths, number} coins a round.",
    wins: "It wins the game.",
    nearer: "It brings the win nearer than any card would.",
    saving: "Nothing that you can afford would pay back in time.",
    airport: "The Airport's {coins, number} coins bring the win nearer than any purchase.",
    betterRoll: "On average that leaves you best off against the others.",
  },

  coins: COINS,

  average: "avg {sign}{whole, number}.{tenths, number}",

  howToSit: "To play here, press Setup below.",
  lessons: {
    roll: "Cards with the rolled number pay, and their colour says on whose roll. The strip on your board shows what each number would bring you.",
  },

  news: {
    since: "Since your last turn, <and>{changes}</and>.",
    bought: "{name} bought {card}",
    built: "{name} built {card}",
    received: "{name} received {card}",
    gained: `you gained ${COINS}`,
    lost: `you lost ${COINS}`,
  },

  strip:
    "What each total would gain or cost this player on the current roller's roll.\nGrey: nothing, or a total that the roller's dice cannot make.\nBlack or with ?: a choice or more dice can still change it.",
  aid: {
    name: "How to play",
  },
  printed: {
    about: {
      credit:
        "Machi Koro was designed by Masao Suganuma. This table is unofficial, and its art and wording are its own.",
    },
    shortTitle: "Machi Koro",
    ribbons: {
      blue: "On anyone’s roll",
      green: "On your roll",
      red: "On a rival’s roll",
      purple: "On your roll",
    },
    aid: {
      steps: ["Roll", "Cards pay", "Buy one"],
      colours: {
        blue: "Anyone’s roll: the bank pays you",
        green: "Your roll: the bank pays you",
        red: "A rival’s roll: that rival pays you",
        purple: "Your roll: take from your rivals",
      },
    },
    colours: { blue: "Blue", green: "Green", red: "Red", purple: "Purple" },
    notebook: {
      titles: { rules: "Rules", table: "This table", cards: "Cards" },
      landmarks: "[b]Landmarks[/b]",
      establishments: "[b]Establishments[/b]",
      card: "[b]{card}[/b] ({numbers}, {colour}, {type}, cost {cost, number}): {rule}",
    },
  },
} as const;
