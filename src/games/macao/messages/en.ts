// Everything that this table says, in English. docs/languages.md explains the placeholders.
// A {card} is a card's name, whose gender is unknown. A {move} is one of `moves`. {cubes}, {cost}, {supply},
// {price} and {gain} are lists of `amounts`, and {dice} is a list of `dice.chosen`.

const COLOUR =
  "{colour, select, red {red} blue {blue} green {green} black {black} gray {gray} violet {violet} other {}}";
const GOOD =
  "{good, select, lacquerware {lacquerware} rice {rice} tea {tea} jade {jade} silk {silk} paper {paper} porcelain {porcelain} spices {spices} other {}}";
const CUBES = "{count, plural, one {# cube} other {# cubes}}";
const SPACES = "{spaces, plural, one {# space} other {# spaces}}";
const MARKERS = "{count, plural, one {a punish marker} other {# punish markers}}";

export const messages = {
  table: {
    buttons: { setup: { tooltip: "Join the game at this board." } },
    lobby: { started: "{title} begins, with <and>{names}</and>. The wall gives the order of play." },
    undo: {
      tooFarBack:
        "You have no move that can be undone. Nothing goes back past a roll, or past a round's new cards.",
    },
  },

  // The title is also the name of the space where the ships start.
  title: "Macao",
  // These are the colours as they are written inside a sentence.
  hues: { red: "red", blue: "blue", green: "green", black: "black", gray: "gray", violet: "violet" },
  tiles: {
    lacquerware: "Lacquerware",
    rice: "Rice",
    tea: "Tea",
    jade: "Jade",
    silk: "Silk",
    paper: "Paper",
    porcelain: "Porcelain",
    spices: "Spices",
    joker: "Joker",
  },
  types: { office: "Office", building: "Building", person: "Person" },

  // What is paid, gained or held.
  amounts: {
    noCubes: "nothing",
    heap: `{count, number} ${COLOUR}`,
    cubes: CUBES,
    outOf: `${CUBES} out of {cubes}`,
    among: `${CUBES}, among them {cubes}`,
    gold: "{count, number} gold",
    prestige: "{count, number} prestige",
    shipSteps: "{count, plural, one {# ship step} other {# ship steps}}",
    wallSteps: "{count, plural, one {# wall step} other {# wall steps}}",
  },

  dice: {
    chosen: "{heap} on slot {slot, number}",
    withBonus: "{heap} ({bonus, number} from a card) on slot {slot, number}",
    rolled: `${COLOUR} {value, number}`,
    capped: `${COLOUR} {value, number} (was {rolled, number})`,
  },

  options: {
    diceOrder: {
      name: "Choosing dice",
      values: [
        { label: "Wall order", tooltip: "One after another, from the first on the wall." },
        { label: "All at once", tooltip: "Quicker. The rulebook allows it if nobody objects." },
        { label: "Seat order", tooltip: "One after another, from player 1." },
      ],
    },
  },

  buttons: {
    start: { label: "Start", tooltip: "Player 1 starts the game. The first wall order is drawn by lot." },
    take: "Put this card on your tableau. It does nothing until you activate it.",
    decline: { label: "No card", tooltip: "Take no card in this round." },
    discard: "Discard the {card}.",
    choose: "Click to choose it. Your own board shows what it would bring you.",
    die: { tooltip: `Choose the ${COLOUR} die, for ${CUBES} on slot {slot, number}, or put it back.` },
    adjust: { label: "Adjust", tooltip: "Count one of your chosen dice higher or lower." },
    colour: { tooltip: `Pick ${COLOUR}.` },
    gold: "Pick 3 gold.",
    confirm: { label: "OK", tooltip: "Keep what your wind rose shows." },
    finish: { label: "OK", tooltip: "Finish the choice as the status line says." },
    // These are the tooltips of a card that gives free wall steps.
    stepOn: "Click to forgo what this card gives, until you click again.",
    stepOff: "You forgo what this card gives. Click to take it again.",
    sail: {
      toPort: `Sail ${SPACES} to {port}, for ${CUBES}.`,
      toSea: `Sail ${SPACES} to the open sea, for ${CUBES}.`,
    },
    wall: {
      tooltip: "Click to advance on the wall, which gives the order of play and breaks ties.",
      label: "Wall",
    },
    tribute: { label: "Tribute" },
    deliver: { label: "Deliver" },
    joker: { label: "Joker" },
    pass: { label: "Pass", tooltip: "End your turn. Unspent cubes and ship steps are lost." },
  },

  status: {
    automatic: {
      reveal: { headline: "A new round", prompt: "The table lays out the cards." },
      roll: { headline: "The dice", prompt: "The table rolls." },
      scoring: {
        headline: "Final scoring",
        prompt: "The table scores each player, and the chat explains it.",
      },
    },
    turns: {
      draft: "{name} takes a card",
      overflow: "{name} discards",
      openingCubes: "{name} picks cubes",
      dice: "{name} chooses dice",
      actions: "{name}'s turn",
    },
    allChoose: "Everyone chooses dice",
    won: "{name} wins!",
    overPrompt: "The score sheet is on the left. Press Rematch to play again.",
  },

  // Every seat reads these, so each begins with the name of the player whom it addresses.
  prompts: {
    draft: "{name}, click a card on the right.",
    draftOrNone: "{name}, click a card on the right, or take none with the button on your board.",
    overflow: "{name}, a tableau holds 5 cards. Click one of your six to discard it.",
    start: `{name}, pick a colour on your board, for ${CUBES} on slot {count, number} of your wind rose.`,
    dice: "{name}, choose two dice, on the right or on your board.",
    secondDie: "{name}, that is {dice}. Choose a second die.",
    preview: "{name}, that is {dice}. You will have {supply} to spend. Press OK.",
    emptySupply: "{name}, your supply would be empty, which brings a punish marker (-3).",
    stillChoosing: "<and>{names}</and>: choose two dice, and press OK on your board.",
    actions: "{name}, you have <and>{amounts}</and>. Click what is lit, or press Pass.",
    actionsInPort:
      "{name}, you have <and>{amounts}</and>, and can deliver here. Click what is lit, or press Pass.",
    spent: "{name}, nothing is left to do. Press Pass.",
    pay: `{name}: {move}, for ${CUBES}. Pick {count, number} on your board, or press OK for {cubes}.`,
    payRest: `{name}: {move}, for ${CUBES}. Pick {left, number} more on your board, or press OK for {cubes}.`,
    keep: `{name}, pick ${CUBES} to keep for the next round, or press OK for {cubes}.`,
    gain: "{name}: {move}. Pick the colour to gain, or press OK for {cubes}.",
    joker: "{name}, pick a colour or gold on your board for the joker. OK takes gold.",
    jokerTimes:
      "{name}, pick a colour or gold on your board for the joker, {count, number} times. OK takes gold.",
  },

  // These appear in a private question, or after a prompt.
  warnings: {
    leftOver: `What is left on your tableau will bring ${MARKERS} (-3 each).`,
    fullNow: "Your tableau is full, so this card will bring a discard and a punish marker (-3).",
    fullNext: "Your tableau is full, so the next round's card will bring a discard and a punish marker (-3).",
    emptySupply: "Your supply would be empty, which brings a punish marker (-3).",
    rescues: {
      choose: "A die that shows 1 avoids it.",
      adjust: "Adjusting a die to 1 avoids it.",
      none: "No die avoids it in this round.",
    },
    undone: "You can still do this: {move}.",
    lastTurn: "This is your last turn, and what you have left may still bring prestige.",
  },

  ask: {
    anyway: "{move} anyway",
    dieFirst: "Choose a die first, and then adjust it.",
    noAdjustment: "In this round a die can only count as 1.",
    whichDie: "Which die do you adjust?",
    countAs: `Count ${COLOUR} as {value, number}`,
    asRolled: "Neither",
    howFar: "How far do you advance on the wall?",
    steps: "{steps, plural, one {# step} other {# steps}} for {count, plural, one {# cube} other {# cubes}}",
  },

  drop: {
    onSpace: "Drop the ship on a port or a space of the sea.",
    towardYou: "To take the card, click it or drag it toward your board.",
  },

  round: {
    opening: "The opening",
    title: "Round {round, number} of 12",
    tribute: "Tribute: {gold, number} gold for {prestige, number} prestige",
    order: "Wall order: {names}",
    limit: "Round {round, number}: above {limit, number} counts as 1",
  },

  piles: {
    offices: "Offices to come, two a round",
    discards: "Discard pile: {count, plural, one {# card} other {# cards}}. Click to list them.",
    discarded: "The discard pile holds <and>{cards}</and>.",
  },

  sheet: { play: "In play", punish: "Punish", cards: "Cards", city: "City" },

  // The names and tooltips of what lies on the table.
  pieces: {
    card: "{type}. It costs {cost}.\n{text}\nIn the row, it adds {gold, number} gold and {prestige, number} prestige to the tribute.",
    jokerUse: "It gives 1 cube of any colour, or 3 gold.",
    goodUse: "{port} takes it.",
    // {use} is one of the two sentences above.
    quarter: "Quarter {number, number} costs {cost}.\n{tile}: {use}",
    owned: "{name}'s quarter {number, number}",
    anchorage: "The anchorage of Macao.",
    sea: "The open sea.",
    port: `{port} takes ${GOOD}, for {first, number}, then {second, number}, then {third, number} prestige.`,
    ship: { name: "{name}'s ship", tooltip: "Click a space or a port, or drag the ship there." },
    delivered: "{tile} from {name}",
    wallDisc: { name: "{name} on the wall", tooltip: "Space {space, number}, and {place} in wall order." },
    prestigeDisc: "{name}: {count, number} prestige",
    tribute: { name: "Tribute", tooltip: "{gold, number} gold buys {prestige, number} prestige." },
    heap: "To be spent in round {round, number}.",
    die: {
      name: "{colour, select, red {Red} blue {Blue} green {Green} black {Black} gray {Gray} violet {Violet} other {}} die",
      capped: "It was rolled as {rolled, number}, and counts as 1.",
    },
    rose: {
      name: "Wind rose",
      tooltip: "It turns once a round. The cubes that its arrow reaches become the supply.",
    },
  },

  moves: {
    decline: "Take no card",
    startCubes: "Take the first cubes",
    deliver: "Deliver",
    payTribute: "Pay tribute",
    useJoker: "Use a joker",
    pass: "Pass",
    reveal: "Reveal the cards",
    roll: "Roll the dice",
    score: "Score",
    takeCard: "Take the {card}",
    discardCard: "Discard the {card}",
    activate: "Activate the {card}",
    useCard: "Use the {card}",
    chooseDice: "Choose <and>{colours}</and>",
    takeQuarter: "Take quarter {number, number}",
    advanceWall: "Advance {steps, plural, one {# step} other {# steps}} on the wall",
    sailToPort: "Sail to {port}",
    sailToSea: "Sail to the open sea",
  },

  // A hint's move in full, and its reasons. {first} and {second} are `hues`.
  advice: {
    startCubes: "Take the first cubes: {first} on slot 1, and {second} on slot 2",
    joker: "Use a joker, for {gain}",
    keep: "Pass, and keep {cubes}",
    raised: `{move}, with ${COLOUR} raised by {by, number}`,
    lowered: `{move}, with ${COLOUR} lowered by {by, number}`,
    paying: "{move}, paying {cubes}",
    gaining: "{move}, for <and>{hues}</and>",
    trading: "{move}, paying {cubes}, for <and>{hues}</and>",
    draft: "It promises most for what your wind rose is likely to pay.",
    dice: "That does most for your cards and the coming rounds.",
    nothingLeft: "Nothing else is worth doing.",
    enoughFor: "That leaves enough for: {moves}.",
    betweenMoves: "; ",
    litSpace: "Sail to the space that is lit",
  },

  terms: {
    activate: "Activate the {card} for {cost}.",
    bonus: "The {card} adds {gain}.",
    forPlayer: "{cost} (for {name})",
    nextDelivery: "The next tile would bring {name} {prestige, number} prestige.",
    deliver: "Deliver one tile here, for {prestige, number} prestige.",
    noDelivery: "To deliver, your ship must be in the port that takes a tile of your cargo.",
    tribute: "Pay {gold, number} gold for {prestige, number} prestige.",
    joker:
      "Give up a joker for {count, plural, one {# cube} other {# cubes}} of any colour, or {gold, number} gold.",
  },

  news: { marked: "New, in a blue border: <and>{things}</and>.", quarter: "quarter {number, number}" },

  design: {
    map: "The map is our own design, not the printed one.",
    cards: "{share, select, most {Most} some {Some} other {}} cards are our own design.",
  },

  presets: {
    firstGame: {
      label: "First game",
      summary: "Dice are chosen in turn,\nas in the rulebook.",
      tooltip: "The game as it is published.",
    },
    quick: {
      label: "Quick",
      summary: "Everyone chooses dice\nat the same time.",
      tooltip: "The rulebook allows it if nobody objects.",
    },
  },

  lessons: {
    draft:
      "A card waits on your board until you pay the cubes at its top, all in one round. Only five can wait.",
    rose: "Cubes wait beside a number of your wind rose, and come to you in that many rounds. Pick colours that your card costs.",
    dice: "A 1 gives one cube now. A 4 gives four cubes, but three rounds later. A round with no cube costs 3 prestige.",
    actions:
      "Spend your cubes now, or lose them. Lit cards and quarters can be paid for, and a number on the sea is the cost of sailing there.",
  },

  log: {
    revealed:
      "Round {round, number} of 12. The tribute is {gold, number} gold for {prestige, number} prestige.",
    dropped: "Discarded: <and>{cards}</and>.",
    tookCard: "{player} takes the {card}.",
    discarded: "{player} discards the {card}.",
    declined: "{player} takes no card.",
    rolled: "The dice: {rolls}.",
    put: "{player} puts {dice}.",
    rosesTurned: "The wind roses turn.",
    punished: `{player} takes ${MARKERS} for {cause, select, overflow {an overfull tableau} emptySupply {an empty supply} endTableau {what is left on the tableau} other {}}.`,
    triggered: "The {card} gives {player} {gain}.",
    activated: "{player} activates the {card} for {cubes}.",
    tookGood: `{player} takes quarter {number, number} for {cubes}, and loads its ${GOOD}.`,
    tookJoker: "{player} takes quarter {number, number} for {cubes}, and keeps its joker.",
    advanced: "{player} advances to wall space {space, number} for {cubes}.",
    toPort: `{how, select, paid {{player} sails ${SPACES} to {port} for {cubes}.} free {{player} sails ${SPACES} to {port} with ship steps.} other {}}`,
    toSea: `{how, select, paid {{player} sails ${SPACES} to the open sea for {cubes}.} free {{player} sails ${SPACES} to the open sea with ship steps.} other {}}`,
    delivered: `{player} delivers ${GOOD} to {port} for {prestige, number} prestige.`,
    paidTribute: "{player} pays a tribute of {gold, number} gold for {prestige, number} prestige.",
    usedJoker: "{player} uses a joker for {gain}.",
    usedCard: "{player} uses the {card} to gain {gain}.",
    traded: "{player} uses the {card} to gain {gain}, for {paid}.",
    passed: "{player} passes.",
    passedLosing: `{player} passes, and loses ${CUBES}.`,
    passedKeeping: "{player} passes, keeping {cubes}.",
    passedBoth: `{player} passes, keeping {cubes}, and loses ${CUBES}.`,
    scored: "{player} scores {total, number}: <and>{parts}</and>.",
    won: "{other} wins with {prestige, number} prestige!",
    wonTie: "{other} wins with {prestige, number} prestige, being ahead of {second} on the wall!",
  },
  scoreParts: {
    play: "{points, number} in play",
    punish: `-{points, number} for ${MARKERS}`,
    cards: "{points, number} for cards ({cards})",
    card: "{card} {points, number}",
    city: "{points, number} for a group of {count, plural, one {# quarter} other {# quarters}}",
  },

  refused: {
    over: "The game is over.",
    hasChosen: "You have chosen your dice.",
    notInRow: "That card is not in the row.",
    mustTake: "You must take a card.",
    notOnTableau: "That card is not on your tableau.",
    twoColours: "Pick two colours: one for slot 1, and one for slot 2.",
    twoDice: "Choose two different dice.",
    badAdjustment: "You cannot change a die like that.",
    quarterTaken: "That quarter has an owner.",
    noSteps: "Your disc only moves forward on the wall.",
    wallEnd: "Your disc is at the end of the wall.",
    alreadyThere: "Your ship is already there.",
    notInPort: "Your ship is not in a port. Click a port to sail there.",
    noJoker: "You have no joker. They lie on the dark quarters.",
    notUsable: "That is not an active card of yours that can be used.",
    badForgo: "Only the wall steps of your own active cards can be forgone.",
    notNow:
      "{phase, select, openingDraft {Not now: the players are taking their first cards.} openingCubes {Not now: the players are choosing their first cubes.} reveal {Not now: the next round's cards are coming.} draft {Not now: the players are taking cards.} overflow {Not now: a card must first be discarded from a full tableau.} roll {Not now: the dice are being rolled.} dice {Not now: the players are choosing dice.} actions {Not now: the players are taking their actions.} scoring {Not now: the game is being scored.} over {Not now: the game is over.} other {}}",
    notYourTurn: "It is {player}'s turn.",
    noCargo: `This port takes ${GOOD}, and you have none aboard.`,
    limit:
      "You can {action, select, takeQuarter {take a quarter} advanceWall {advance on the wall} payTribute {pay tribute} other {}} only {limit, plural, one {once} other {# times}} in a turn.",
    cannotAfford: "That costs {price}. You have {supply}, so you are {short, number} short.",
    wrongPayment: "That costs {price}, from your supply.",
    lacksGold: "That costs {cost, number} gold, and you have {gold, number}.",
    choiceCount: "That takes {count, plural, one {# choice} other {# choices}}.",
    keepNone: "You can keep no cubes.",
    keepAtMost: `You can keep up to ${CUBES} of your supply.`,
    usedUp: "The {card} is used up for this turn.",
    unmet:
      "The {card} works only if {condition, select, firstOnWall {you are first on the wall} lastOnWall {you are last on the wall} shipInPort {your ship is in a European port} other {}}.",
  },

  printed: {
    about: {
      pitch:
        "Choose your dice rounds ahead, turn the wind rose, and spend its cubes on cards, city quarters and voyages to Europe.",
      credit:
        "Macao was designed by Stefan Feld. This table is unofficial, and its art and wording are its own.",
    },

    faces: {
      tribute: "Tribute",
      phases: { cards: "Card phase", dice: "Dice phase", end: "Game end" },
      active: "Active",
      tableau: "Tableau",
      cargo: "Cargo",
    },

    notebook: {
      titles: {
        rules: "Rules",
        table: "This table",
        ports: "Ports",
        office: "Offices",
        building: "Buildings",
        person: "Persons",
      },
      design: {
        heading: "[b]This is not the printed map or card set[/b]",
        rules: "The rules follow the printed rulebook.",
        map: "The map is our own design: its quarters and sea routes are not those of the printed board.",
        allCards: "All {all, number} cards have a name, a cost or an effect of our own design.",
        someCards:
          "{count, number} of the {all, number} cards {count, plural, one {has} other {have}} a name, a cost or an effect of our own design.",
        remedy: "An owner of the printed game can correct both in the Tablewright project's data files.",
      },
      limit: "{limit, number} in round {round, number}",
      rules: `[b]The goal[/b]
Have the most prestige after 12 rounds. A tie goes to the player who is earlier in wall order.

[b]Wall order[/b]
The disc furthest along the wall is first, and in a stack the top one.

[b]The opening[/b]
Everyone starts with 5 gold. In reverse wall order, each takes a card. Then each puts 1 cube on slot 1 of their wind rose and 2 cubes of one colour on slot 2.

[b]A round: 1. Cards[/b]
The row is the round's 2 offices and 4 cards from the deck. Their yellow numbers add up to the tribute's price, and their red ones to its reward. With 3 players the last card is then discarded, and with 2 the last two. In wall order, everyone must take one for their tableau. A sixth card there means discarding any one, and a punish marker.

[b]2. Dice[/b]
All six are rolled, and everyone chooses two. Several players may choose the same. A die puts as many cubes of its colour as it shows on the slot with that number. A die above the round's limit counts as 1; the limit is <and>{limits}</and>. Then every rose turns: slot 1 becomes the supply. An empty supply is a punish marker.

[b]3. Actions[/b]
In wall order, each player does any of these in any order, and then passes. Unspent cubes are lost.
- Activate a card of your tableau for its cost. It works at once, and for the rest of the game.
- Use an active card, as its text allows.
- Once: take any free quarter for its cost. Its good goes aboard your ship, wherever that is; a joker you keep.
- Once: advance on the wall, for 1 cube and 2 more for each further step. You land on top of a stack, but underneath on the last space.
- Sail, for 1 cube of any colour a space. Ship steps from cards are spent first.
- Deliver a good in the port that takes it, for the best free slot.
- Once: pay the tribute's price in gold, for its reward in prestige.
- Use a joker, for 1 cube of any colour or 3 gold.

[b]Final scoring[/b]
Each card left on your tableau is a punish marker, and each marker costs 3. Active game-end cards score. Your largest group of adjacent quarters scores 2 for each.`,
      table: `[b]Starting[/b]
Pick a colour and press Setup on that colour's board. Player 1 or the host sets the option, and player 1 presses Start.

[b]Your board[/b]
The top line has your place in wall order, your prestige and your punish markers. Below are your wind rose, your tableau and your active cards, and then your cargo, supply and gold.

[b]Cards and dice[/b]
Click a card of the row. Choose two dice, on the right or on your board: your rose shows what they add, with a blue border. Press OK to keep them.

[b]Your action turn[/b]
Whatever you can afford is lit. The numbers on the sea are costs in cubes, and a port with a green one takes some of your cargo. If there is one way to pay, a click pays. If there are more, press the colours on your board that you want to give, or OK for those that the status line names: they are the ones that your cards need least.

[b]Warnings[/b]
A red card, OK or Pass leads to a punish marker. The table asks first if you could still avoid it, and before a pass that leaves a delivery or an activation undone.

[b]Looking things up[/b]
Point at any card, tile or cube for its text, and hold Alt to enlarge a card. Click the discard pile, on the left, for a list of its cards.

[b]Undo[/b]
It takes back each step of your turn until you pass. After that the others are asked. Nothing goes back past a roll, or past a round's new cards.

[b]Saving[/b]
Save, load and rewind whenever you like. The saved file holds the order of the deck, so the host is trusted not to read it.`,
      port: `[b]{port}[/b] takes ${GOOD}, for {slots} prestige. It is ${SPACES} from Macao.`,
      card: "[b]{card}[/b] ({cost}): {text}",
    },
    aids: [
      {
        title: "12 rounds: most prestige wins",
        lines: [
          "1. Take a card.",
          "2. Choose two dice. Higher ones come later.",
          "3. Spend this round's cubes.",
          "For no cubes, a sixth card, or a card left unpaid.",
        ],
      },
      {
        title: "Your actions",
        lines: [
          "Activate a card, or use an active one.",
          "Once: take a quarter and its tile.",
          "Sail, for 1 cube a space. Deliver in a port.",
          "Once: 1 cube for a wall step, 2 for each more.",
          "Once: pay the tribute.",
          "A joker gives 1 cube or 3 gold.",
        ],
      },
    ],
  },
} as const;
