// Everything that this table says, in English. docs/languages.md explains the placeholders.
import { COINS, common, MONEY } from "../../machi-koro-common/messages/en";

export const messages = {
  ...common,
  title: "Machi Koro 2",

  landmarks: {
    "french-restaurant": "French Restaurant",
    publisher: "Publisher",
    "tv-station": "TV Station",
    park: "Park",
    "loan-office": "Loan Office",
    "tech-startup": "Tech Startup",
    "moving-company": "Moving Company",
    "renovation-company": "Renovation Company",
    "radio-tower": "Radio Tower",
    "shopping-mall": "Shopping Mall",
    "amusement-park": "Amusement Park",
    airport: "Airport",
    "city-hall": "City Hall",
    museum: "Museum",
    "exhibit-hall": "Exhibit Hall",
    "launch-pad": "Launch Pad",
    "farmers-market": "Farmers Market",
    forge: "Forge",
    "soda-bottling-plant": "Soda Bottling Plant",
    observatory: "Observatory",
    temple: "Temple",
    charterhouse: "Charterhouse",
    "private-club": "Private Club",
  },

  emptyPurse: "Empty purse",

  typeCards: {
    wheat: "Crop card",
    gear: "Resource card",
    cup: "Restaurant card",
    shop: "Shop card",
    tower: "Major card",
    fruit: "Fruit card",
    flower: "Flower card",
    combo: "Combo card",
  },

  acts: {
    once: "Once, when built",
    builder: "For its builder",
    everyone: "Lasting, for everyone",
  },

  rules: {
    ...common.rules,
    trade: "You may {on}swap{off} one of your cards for one of a rival’s.",
  },

  landmarkRules: {
    perType: `Each rival pays you ${MONEY} for each {type} they own.`,
    boost: `Each {type} yields ${MONEY} more.`,
    museum: `Each rival pays you ${MONEY} for each of their landmarks.`,
    "radio-tower": "Take {on}another turn{off}.",
    "launch-pad": "{on}You win{off} the game.",
    "loan-office": `Only the last player with no landmark may build it. Their others cost ${MONEY} less.`,
    observatory: `Launch Pad costs ${MONEY} less.`,
    "tech-startup": `Whoever rolls {total, number} gets ${MONEY}.`,
    "moving-company": "Whoever rolls doubles {on}gives a card{off} to the player before them.",
    temple: `Whoever rolls doubles takes ${MONEY} from each rival.`,
    "amusement-park": "Whoever rolls doubles takes {on}another turn{off}.",
    charterhouse: `Whoever rolls two dice and receives nothing gets ${MONEY}.`,
    airport: `Whoever passes and buys nothing gets ${MONEY}.`,
    "private-club": `Each rival with two landmarks pays you ${MONEY}.`,
    "city-hall": `Whoever rolls one die and receives nothing gets ${MONEY}.`,
    "renovation-company": `Whoever rolls {total, number} gets ${MONEY} for each {type} they own.`,
  },

  tooltips: {
    ...common.tooltips,
    landmark: "{acts}: {rule}",
    price: `It would cost {name} ${COINS}. The three prices are for a first, a second and a third landmark.`,
  },

  priceTag: "for {coins, number}",

  decks: {
    low: { name: "Low deck", tooltip: "The cards with the numbers 1 to 6." },
    high: { name: "High deck", tooltip: "The cards with the numbers 7 to 12." },
    landmark: { name: "Landmark deck", tooltip: "Each landmark is there once." },
  },

  options: {
    ...common.options,
    promos: {
      name: "Promos",
      values: [
        { label: "Out", tooltip: "Play with the 20 landmarks of the box." },
        { label: "In", tooltip: "Add Private Club, City Hall and Renovation Company." },
      ],
    },
  },

  buttons: {
    ...common.buttons,
    skip: { label: "No swap", tooltip: "Give up this one swap." },
    build: `Build {card} for ${COINS}.`,
  },

  prompts: {
    ...common.prompts,
    buy: `You have ${COINS}. Click a lit card or landmark to buy it, or Pass.`,
    opening: "Opening round {round, number} of {rounds, number}.",
    buyCard: `You have ${COINS}. Click a lit card to buy it, or Pass.`,
    over: "Press Rematch to play again.",
  },

  picks: {
    ...common.picks,
    toSwap: "Pick one of your cards to swap, or press No swap.",
    toNeighbour: "Moving Company: pick one of your cards to give to {name}.",
  },

  log: {
    ...common.log,
    openingOver: "The opening rounds are over. From now on, each turn begins with a roll.",
    extraTurn: "{source}: {player} plays again.",
    skipped: "{source}: {player} did not swap.",
    built: `{player} built {card} for ${COINS}.`,
    inForce: "From now on, for everyone: {rule}",
    won: "{player} wins!",
  },

  refused: {
    ...common.refused,
    wrongPhase:
      "{phase, select, opening {The opening rounds have no dice and no landmarks. Buy a card or pass.} roll {Roll first.} trade {Swap a card first, or press No swap.} give {Give a card away first.} build {The roll is settled. Buy a card, build a landmark or pass.} other {}}",
    noSuchCard: "{player} has no {card}.",
    notTheLast: "Only the one player who has no landmark may build this.",
  },

  moves: {
    ...common.moves,
    build: "Build {card}",
    skip: "Do not swap",
  },

  presets: {
    firstGame: {
      label: "First game",
      summary: "The game as it\ncomes in the box.",
      tooltip: "20 kinds of card and 20 landmarks.",
    },
    promos: {
      label: "With promos",
      summary: "Three more\nlandmarks.",
      tooltip: "Add Private Club, City Hall and Renovation Company.",
    },
  },

  lessons: {
    ...common.lessons,
    opening:
      "Before the first roll, everyone buys up to three cards, one each round. Coins that you do not spend are kept. Point at a card to read its rule.",
    build:
      "Cards bring coins, and your third landmark wins the game. Landmarks are in the market’s last row, and each one that you build makes your next dearer.",
    trade:
      "You may swap any card, even this one. Click yours, and then a rival’s. The new card does not act on this roll.",
  },

  howToStart: "This deals the market.",

  aid: {
    ...common.aid,
    tooltip:
      "Be the first to build three landmarks. Roll, let the cards pay, and buy one thing.\nYellow border: you can click it.\nGreen border: it has just paid.\nBlue border: it is new since the roller's last turn.",
  },

  printed: {
    ...common.printed,
    about: {
      ...common.printed.about,
      pitch:
        "Pick your own starting city, roll one die or two, and race to three landmarks. Many of them change the rules for everyone.",
    },
    shortTitle: `${common.printed.shortTitle} 2`,
    deckMarks: {
      low: "1–6",
      high: "7–12",
      landmark: "★",
    },
    aid: {
      ...common.printed.aid,
      goal: "Build three landmarks to win",
    },
    notebook: {
      ...common.printed.notebook,
      landmark: "[b]{card}[/b] ({prices}). {rule}",
      rules: `[b]The goal[/b]
Be the first to build three landmarks, or Launch Pad. You start with 5 coins and no cards.

[b]The opening[/b]
For three rounds, each player buys one card or passes, with no dice.

[b]1. Roll[/b]
Roll one die or two, as you like. Only the sum counts.

[b]2. Earn[/b]
Every card with that number acts, once for each copy, in this order:
Red: the roller pays the card's owner, starting with the player before the roller.
Blue: the bank pays the owner, on anyone's roll.
Green: the bank pays the roller alone.
Purple: the roller takes coins from rivals, and then may swap cards.
The lasting landmarks act after the cards. Nobody pays more than they have.

[b]3. Buy[/b]
If you have no coins, you first get 1. Then buy one card, build one landmark, or pass. You may own any number of each card. Each row of the market is refilled to five different cards.

[b]Landmarks[/b]
Their three prices are for your first, second and third. A blue one acts once, as you build it. An orange one acts from then on for every player, except Loan Office, which is its builder's alone.`,
      table: `[b]Starting[/b]
Pick a colour and press Setup on the coin of that colour's board. Turn order is the order in which you press it. Player 1 then presses Start, which deals the market.

[b]Your turn[/b]
The line at the top says what to do. Press 1D or 2D. The table pays everyone, and lists the payments on the notepad and in the chat. Then click a lit card or landmark to buy it, or press Pass. Over each landmark stands its price for the player whose turn it is.

[b]Your board[/b]
The strip shows what each total would gain or cost you on this turn's roll. A question mark means that it depends on which dice make that total. Your landmarks stand in the top row. Drag your cards to any place in your city.

[b]Saving[/b]
Save, load and rewind whenever you like, even in the middle of a choice.`,
    },
  },
} as const;
