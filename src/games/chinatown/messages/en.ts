// Everything that this table says, in English. docs/languages.md explains the placeholders.

/** One shop, as the thing that is built. */
const SHOP =
  "{business, select, photo {Photo} tea_house {Tea House} seafood {Seafood} jewellery {Jewellery} tropical_fish {Tropical Fish} florist {Florist} take_out {Take Out} laundry {Laundry} dim_sum {Dim Sum} antiques {Antiques} factory {Factory} restaurant {Restaurant} other {}}";
const NTH =
  "{nth, select, first {1st} second {2nd} third {3rd} fourth {4th} fifth {5th} sixth {6th} other {}}";
const YEAR = "{year, number}, year {round, number} of {rounds, number}";

export const messages = {
  title: "Chinatown",
  businesses: {
    photo: "Photo",
    "tea-house": "Tea House",
    seafood: "Seafood",
    jewellery: "Jewellery",
    "tropical-fish": "Tropical Fish",
    florist: "Florist",
    "take-out": "Take Out",
    laundry: "Laundry",
    "dim-sum": "Dim Sum",
    antiques: "Antiques",
    factory: "Factory",
    restaurant: "Restaurant",
  },

  // An amount comes as digits of its thousands, since languages group them differently: $30k has 3 `tens`.
  money: {
    none: "$0",
    round: "${tens, number}0k",
    millions: "${millions, number}{hundreds, number}{tens, number}0k",
    // Only a hint's estimate has these two.
    small: "${ones, number}k",
    uneven: "${tens, number}{ones, number}k",
    more: "+{amount}",
    less: "-{amount}",
  },

  // Each is the object of a verb. `lot` or `lots` is what other texts get as {lots}.
  things: {
    lot: "lot {lot, number}",
    shop: "lot {lot, number} ({business})",
    tiles: "{count, number} {business}",
    lots: "lots {numbers}",
    noLot: "no lot",
  },
  // Other texts get one gift or more as {deal}, and put it after a colon.
  deal: { gift: "{from} gives {to} <and>{things}</and>", both: "{first}; {second}" },
  // {sizes} is "3+1" for a group of three tiles and one of one.
  earnings: { oneTile: "{business} {amount}", groups: "{business} ({sizes}) {amount}" },

  options: {
    openCash: {
      name: "Cash",
      values: [
        { label: "Secret", tooltip: "Only you see your cash until the end, as in the rulebook." },
        { label: "Open (house rule)", tooltip: "Everyone sees all cash." },
      ],
    },
    rotateStartPlayer: {
      name: "Start player",
      values: [
        { label: "Stays", tooltip: "The same player builds first all game, as in the rulebook." },
        { label: "Rotates", tooltip: "Each year the next player builds first." },
      ],
    },
  },

  buttons: {
    start: { label: "Start", tooltip: "Player 1 starts the game, and the first lots are dealt." },
    cash: {
      label: "My cash",
      tooltip: "Tells this board's player, and nobody else, how much cash they have.",
    },
  },

  help: {
    dealTitle: "Lots dealt / kept / tiles drawn",
    dealRow: "{players, number} players",
    houseRow: "{players, number} players (house rule)",
    dealYear: "{dealt, number}/{kept, number}/{tiles, number}",
    dealNote: "The published game is for 3 to 5 players.",
  },

  status: {
    keep: `${YEAR}: keep {kept, number} of {dealt, number} lots`,
    keepPrompt: "Click the {kept, number} lots that you want, then Keep.",
    trade: `${YEAR}: trading`,
    tradePrompt: "Click things to make an offer, or press Ready.",
    waitingFor: "Waiting for <and>{names}</and>.",
    waitingForMany: "Waiting for {players, number} players.",
    build: `${YEAR}: {name} builds`,
    buildPrompt: "Pick a tile and then a lit lot, or drag it there. Then press Done.",
    builtPrompt: "There is nothing more to build. Press Done.",
    won: "{name} wins!",
    shared: "{players, number} players share the win!",
    overPrompt: "Press Rematch to play again.",
  },
  yearMarker: { name: "Year", tooltip: `${YEAR}.` },

  board: {
    income: "Earns {amount}",
    choosing: "Choosing…",
    chosen: "Has chosen",
    trading: "Trading…",
    ready: "Ready",
    building: "Building…",
    buildsLater: `Builds ${NTH}`,
    built: "Has built",
    place: `${NTH} place`,
    count: "×{count, number}",
    tileTooltip: "Complete at {size, number} tiles, which earn {amount} a year.",
  },
  yourCash: "You have {amount}.",
  // This is shown on the screen, and has about 22 columns.
  ownCash: "{name} has {amount}",

  lot: {
    owned: "Lot {lot, number}: {name}",
    unowned: "Lot {lot, number}: nobody's",
    empty: "Empty, so it earns nothing.",
    incomplete: "{business} on {lots}: {tiles, number} of {size, number} tiles. Earns {amount} a year.",
    complete: "{business} on {lots}: complete, {tiles, number} tiles. Earns {amount} a year.",
    touches: "It touches {lots}.",
  },

  keep: {
    card: "Lot {lot, number}",
    dragCard: "Drag it onto the table to keep it.",
    button: {
      label: "Keep",
      tooltip: "Keep the lots that you have picked. Until they are enough, it asks for the next.",
    },
    pickMore: "Pick {missing, number} more.",
    pressKeep: "Now press Keep.",
    question: "Which lot do you keep? Pick {missing, number} more.",
    noRetraction: "You can simply choose again, until everyone has chosen.",
    // The rest is on the screen, where nothing shrinks: a title has 48 columns, and a chip 5.
    title: "Click {missing, plural, one {# gold lot} other {# gold lots}} to keep",
    titleFull: "Now press Keep",
    titleSent: "Chosen. You can still change it",
    whose: "{name}'s lots: {initial}",
    keptChip: "{lot, number}\nkeep",
    // These initials of White, Red, Yellow, Green, Blue and Purple help colour-blind players read the small map.
    initials: ["W", "R", "Y", "G", "B", "P"],
    keeping: "You pick {lots}.",
    putBack: "Which lot do you put back?",
    full: "You have picked as many lots as you may keep. Click one of them to put it back.",
  },

  trade: {
    unowned: "Nobody owns lot {lot, number}, so it cannot be traded.",
    alreadyGoes: "That already goes to {name}.",
    ownThing: "{name} gives that. Click the name of the player who is to get it.",
    pickFirst: "Click a lot, a tile or a banknote first, and then the name of the player who is to get it.",
    begun: "Click the lots, tiles and banknotes that are to change hands, on any board, and then Send.",
    offerStands: "Others have moved since. To back out, press Decline or Withdraw on offer {offer, number}.",
    nothingToUndo: "You are not ready and have no open offer, so there is nothing to undo.",
    nameTooltip: "In your offer, the last thing that you clicked goes to {name}.",
    // A banknote has 7 columns.
    note: {
      label: "${tens, number}0k",
      tooltip: "In your offer, {name} pays {amount} more. It does not show what anyone has.",
    },
    tileTooltip:
      "Click to put one of {name}'s {business} tiles in your offer. Click again for more, or for none.",
    lotTooltip: "Click to put it in your offer, or to take it out.",
    inOffer: "It is in offer {offer, number}.",
    buttons: {
      begin: {
        label: "New offer",
        tooltip: "Begin an offer for this board. Clicking any lot, tile or banknote does too.",
      },
      prune: { tooltip: "Take out of your offer what has changed hands since." },
      clear: { label: "Clear", tooltip: "Throw away the offer that you are putting together." },
      send: { label: "Send", tooltip: "Make this offer. It counts as your acceptance." },
      ready: {
        label: "Ready",
        tooltip: "Building begins when everyone is ready. Any deal makes everyone unready again.",
      },
      notReady: { label: "Wait", tooltip: "Keep trading open." },
    },
    unsent: "You have not sent your offer, and it is lost when building begins. Are you ready all the same?",
  },

  // The offer that a player is putting together.
  composer: {
    hint: "Click lots, tiles and notes:\nyours to give, others' to get.",
    partner: "Your things go to\n{name}.",
    outdated: "Some of this has\nchanged hands. Update",
    whoGetsIt: "Click a name, or something that you want.",
    toWhom: "To whom?",
  },

  // An open offer. Each party has a heap under their name, and a button has 8 columns.
  offer: {
    closed: {
      traded: "A deal!",
      withdrawn: "Withdrawn",
      declined: "Declined",
      countered: "Replaced",
      voided: "No longer possible",
    },
    income: "{change} a year",
    gets: "{name} gets",
    whole: "Offer {offer, number}: {deal}.",
    deciding: "Waiting",
    accept: { label: "Accept" },
    counter: { label: "Counter" },
    change: { label: "Change" },
    decline: { label: "Decline" },
    withdraw: { label: "Withdraw" },
    copyTooltip: "Copy it to your board, to change it there and send it in its place.",
    number: "Offer {offer, number}",
    nothing: "nothing",
    noChange: "±0",
    among: "A deal among {players, number}.\nClick to read it.",
    cancelTooltip: "Any of its parties may close the offer.",
    replaceDraft: "You are putting another offer together. Replace it with a copy of offer {offer, number}?",
    replace: "Replace it",
  },

  build: {
    pick: "Pick {business}, and then a lot. Press again to put it down.",
    here: "Build on lot {lot, number}. It lists your tiles, with what each would earn.",
    preview: {
      label: "+{tens, number}0",
      tooltip: `Build ${SHOP} on lot {lot, number}: your income changes by {change} a year.`,
    },
    takeBack: { label: "Take back", tooltip: "Take back a shop that you have built in this turn." },
    done: { label: "Done", tooltip: "End your turn. Your shops then stay where they are for good." },
    question: "What do you build on lot {lot, number}?",
    answer: "{business}: {change} a year",
    dropOnLot: "To build, drop the tile on one of your empty lots.",
    noTiles: "You have no tile to build.",
    lastChance: "This is the last year, and another shop would still earn you money. Finish all the same?",
  },

  ending: {
    title: "The final count",
    standing: "{place, number}. {name}",
    wealth: "{amount}, with {tiles, plural, one {# tile} other {# tiles}} on the board",
  },

  bag: { name: "Bag", tooltip: "Everyone draws shop tiles from it, once the lots are chosen." },

  news: "{shops, plural, one {# new shop has} other {# new shops have}} a blue border.",

  presets: {
    firstGame: {
      label: "First game",
      summary: "Everyone's cash is open,\nso prices are easier.",
      tooltip: "As the rulebook, but everyone sees all cash.",
    },
    rulebook: {
      label: "Rulebook",
      summary: "Cash is secret\nuntil the end.",
      tooltip: "The game as it is published.",
    },
  },

  lessons: {
    keep: "Your lots are gold on the small map. Those that touch each other, or your own, let a business grow.",
    trade:
      "Click what you want and what you give: lots on the map, tiles and banknotes on the boards. Then press Send.",
    answer:
      "An offer beside the map waits for you. Under each name is what that player gets, and its lots are pink on the map.",
    build: "Press the number beside a tile, and each lit lot shows how many thousands it would add a year.",
  },

  // One person can play several seats, so a private line names its own.
  log: {
    yearBegan: "{year, number} begins. Everyone is dealt {dealt, number} lots and keeps {kept, number}.",
    chose: "{player} has chosen.",
    keeping: "{player}, you keep {lots}. You can change that until everyone has chosen.",
    revealed: "{player} takes {lots} and draws {businesses}.",
    revealedNoTile: "{player} takes {lots} and draws no tile.",
    tradingBegan: "Trading is open.",
    proposed: "{player} makes offer {offer, number}: {deal}.",
    offered:
      "Offer {offer, number} from {other}: {player}, you give <and>{gives}</and>, and get <and>{gets}</and>.",
    offeredGift: "Offer {offer, number} from {other}: {player}, you give nothing, and get <and>{gets}</and>.",
    askedGift: "Offer {offer, number} from {other}: {player}, you give <and>{gives}</and>, and get nothing.",
    incomeStays: "Your income stays the same.",
    incomeChanges: "Your income: {change} a year.",
    accepted: "{player} accepts offer {offer, number}, which waits for the others.",
    traded: "Offer {offer, number} is a deal: {deal}.",
    cancelled:
      "{how, select, withdrawn {{player} withdraws offer {offer, number}.} declined {{player} declines offer {offer, number}.} countered {{player} replaces offer {offer, number}.} other {}}",
    voided: "Offer {offer, number} is off, since something in it has changed hands.",
    unaccepted: "Offer {offer, number} needs {player} to accept it again.",
    ready: "{player}, you are ready to build. You can still trade until everyone is.",
    notReady: "{player}, you are no longer ready to build.",
    buildingBegan: "Building begins.",
    offersLapsed:
      "Building begins, and {lapsed, plural, one {# open offer lapses} other {# open offers lapse}}.",
    skipped: "{player} has no tile or no empty lot, and does not build.",
    placed: `{player} builds ${SHOP} on lot {lot, number}: {change} a year.`,
    tookBack: "{player} takes {tile} back from lot {lot, number}.",
    built: "{player} has finished building.",
    earned: "{player} earns {amount}: {earnings}.",
    earnedNothing: "{player} has no shop, and earns nothing.",
    cash: "{player}, you now have {amount}.",
    ended: "<and>{players}</and> {players, plural, one {wins} other {share the win}} with {amount}!",
  },

  refused: {
    noSeat: "There is no such player.",
    wrongPhase:
      "{phase, select, keep {Not now: everyone is choosing which lots to keep.} trade {Not now: everyone is trading. Building begins when all are ready.} build {Not now: the players are building, one after another.} over {The game is over.} other {}}",
    notYourTurn: "It is {player}'s turn to build.",
    keepCount: "Keep exactly {count, plural, one {# lot} other {# lots}}.",
    notDealt: "Lot {lot, number} is not one of your cards.",
    listedTwice: "Lot {lot, number} is named twice.",
    emptyOffer: "The offer is empty. Click lots, tiles or banknotes to put them in.",
    offerTooLong: "An offer holds at most {limit, number} things.",
    tooManyOffers:
      "The table holds {limit, number} open offers, and is full. One must be answered or withdrawn first.",
    noReceiver: "Say who gets it: click the name on that player's board.",
    badAmount: "Cash moves in steps of {step}, up to {most}.",
    notOwner: "{player} does not own lot {lot, number}.",
    noTile: "{player} has no {tile}.",
    tooFewTiles: "{player} has only {held, number} {tile}.",
    notParty: "You are not part of that offer.",
    offerGone: "Offer {offer, number} is no longer open. Nothing was changed.",
    alreadyAccepted: "You have already accepted that offer.",
    cannotPay: "That costs you {needed}, and you have {cash}.",
    alreadyReady: "You are already ready.",
    notReady: "You have not said that you are ready.",
    lotTaken: "Lot {lot, number} already has a shop.",
    notPlacedNow: "Lot {lot, number} was not built on in this turn, so its shop stays.",
  },

  // The names of moves, for Undo, hints and hotkeys.
  moves: {
    keep: "Keep the chosen lots",
    propose: "Make an offer",
    accept: "Accept offer {offer, number}",
    cancel: "Cancel offer {offer, number}",
    ready: "Ready to build",
    notReady: "Not ready to build",
    place: `Build ${SHOP} on lot {lot, number}`,
    "take-back": "Take the tile back from lot {lot, number}",
    done: "Finish building",
  },

  advice: {
    keep: "Keep {lots}",
    propose: "Offer this: {deal}",
    withdraw: "Withdraw offer {offer, number}",
    decline: "Decline offer {offer, number}",
    reasons: {
      worth: "By the end that trade is worth about {gain} to you, and {rivalGain} to the other side.",
      tooLittle: "It gains you too little: about {gain} by the end.",
      helpsThemMore: "By the end it is worth about {gain} to you, but {rivalGain} to the other side.",
      together: "They fit best with each other and with your lots.",
      cannotPay: "You cannot pay for it.",
      oneAtATime: "Then accept the offer that waits for you, which could spoil this one.",
      // "It" is the hard bot.
      noDeal: "It sees no trade worth offering now.",
      income: "It changes your income by {change} a year.",
    },
  },

  printed: {
    about: {
      pitch:
        "New York, 1965. Trade lots, shop tiles and cash, in any deal that the others will take, and build the richest businesses in six years.",
      credit:
        "Chinatown was designed by Karsten Hartwig. This table is unofficial, and its art and wording are its own.",
    },
    district: "District {number, number}",
    // An amount has about 6 columns, so the title may have to give its unit.
    income: {
      title: "Yearly income",
      tiles: "Tiles",
      incomplete: "Partial",
      complete: "Complete",
      amount: "${tens, number}0k",
    },

    notebook: {
      rules: {
        title: "Rules",
        body: `[b]The goal[/b]
Have the most cash after six years. A tie goes to the player with more tiles on the board, and is shared if that is level too. You start with {cash}, and your cash is secret.

[b]1. Keep[/b]
Everyone is dealt lot cards, and gives two back in secret. When all have chosen, the kept lots get their owners, and everyone draws shop tiles, which lie open.

[b]2. Trade[/b]
Swap lots, with any shop on them, loose tiles and cash in steps of $10k. Gifts and deals among three or more are allowed. A deal is made when all its parties have accepted. Promises for later are not binding. Trading ends when everyone is ready.

[b]3. Build[/b]
From the start player on, each player may put any of their tiles on any of their empty lots, for nothing. A shop never moves again, and changes hands only with its lot. Tiles that you do not build keep for later.

[b]4. Earn[/b]
Your shops of one kind that touch along an edge are a group. Corners and streets do not connect, and neither do the shops of different owners. Each group pays every year, by its size. The dots on a tile say how many make the business complete. A larger group counts as complete businesses and a rest.`,
      },
      table: {
        title: "This table",
        body: `[b]Starting[/b]
Pick a colour and press Setup on that colour's board. Player 1 or the host sets the options on the right, and player 1 presses Start.

[b]Keeping lots[/b]
Your cards are in your hand, and in gold on the small map on your screen. Click the ones to keep, and press Keep. Without the screen panel, drag them out of your hand, or press Keep on your board, which asks for them one by one.

[b]Making an offer[/b]
Click the things themselves: lots on the map, and tiles and banknotes on the boards. Other players' things come to you, and yours go to the player that you last clicked something of. To send a thing elsewhere, click it and then that player's name. Your board shows the offer. Press Send.
A banknote adds to what that board's player pays, and never shows what they have. My cash tells you yours.

[b]Answering[/b]
Open offers lie beside the map, with what each party gets, and how their income changes. Press Accept or Decline. Counter copies the offer to your board, where you change it and send it in its place.
An offer holds up to {things, number} things, and the table up to {offers, number} open offers.

[b]Building[/b]
Press the number beside a tile and then a lit lot, or drag the tile there. Each lot shows what the tile would add. Take back works until you press Done.`,
      },
      figures: {
        title: "Income and deals",
        complete: "Complete businesses",
        completeLine:
          "<and>{businesses}</and>: complete at {size, number} tiles, for {amount}. There are {count, number} of each.",
        incomplete: "Incomplete businesses",
        incompleteLine: "{size, plural, one {# tile} other {# tiles}}: {amount}",
        dealLine: "{players}: {years}",
      },
    },
    note: "${tens, number}0k",
    market: "Offers are laid here",
    aid: [
      { title: "The goal", line: "The most cash after six years wins." },
      { title: "1. Keep", line: "Choose among the lots that you are dealt. Then everyone draws shop tiles." },
      { title: "2. Trade", line: "Swap lots, shops, tiles and cash with anyone." },
      { title: "3. Build", line: "Put tiles on your empty lots." },
      { title: "4. Earn", line: "Like shops side by side earn more, and most with as many tiles as dots." },
    ],
  },
} as const;
