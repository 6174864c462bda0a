// Everything that this table says, in English. docs/languages.md explains the placeholders.
// A {region} is a name from board.json, and a {space} is `map.space`.

const COLOUR =
  "{colour, select, red {red} green {green} orange {orange} yellow {yellow} violet {violet} other {}}";
const COLOUR_NAME =
  "{colour, select, red {Red} green {Green} orange {Orange} yellow {Yellow} violet {Violet} other {}}";
const A_CARD =
  "{colour, select, red {a red} green {a green} orange {an orange} yellow {a yellow} violet {a violet} other {}} card";
/** One card, or a pair. */
const PAYMENT = `{cards, plural, one {${A_CARD}} other {two ${COLOUR} cards}}` as const;
const CARD_COUNTS =
  "{red, number} red, {green, number} green, {orange, number} orange, {yellow, number} yellow and {violet, number} violet";
const TILE_NAME = "{colour, select, yellow {Yellow} orange {Orange} green {Green} other {}}";
const A_TILE =
  "{tile, select, yellow {a yellow} orange {an orange} green {a green} hidden {a face-down} other {}} tile";
const TILE_COUNTS = "{yellow, number} yellow, {orange, number} orange and {green, number} green";
const A_BUILDING = "{piece, select, house {a house} fortification {a fortification} other {}}";
const PIECES =
  "{piece, select, house {houses} emissary {emissaries} fortification {fortifications} other {}}";
const HOUSES = "{houses, plural, one {# house} other {# houses}}";
const POINTS = "{points, plural, one {# point} other {# points}}";
const RANK = "{rank, select, top {all the houses} lower {the count of the rank above} other {}}";

export const messages = {
  table: {
    undo: {
      tooFarBack:
        "You have no move that can be undone. Nothing goes back past a card from the deck or a tile that has turned up.",
    },
  },

  title: "China",
  // One item of a {tally}, which lists the players' emissaries or tiles.
  tallied: "{name} {count, number}",

  buttons: {
    start: { label: "Start", tooltip: "Player 1 starts the game. The start player is drawn by lot." },
    exchange: { label: "Exchange", tooltip: "Place nothing: discard one card, and draw another." },
    pass: { label: "Pass", tooltip: "Place nothing in your last turn." },
    fortify: {
      label: "Fortify",
      tooltip: "The next space that you click gets your fortification. Press again to put it back.",
    },
    done: { label: "Done", tooltip: "Place no second piece. Taking a card does the same." },
  },

  options: {
    bonusTiles: {
      name: "Bonus tiles",
      values: [
        {
          label: "On",
          tooltip: "China: Erweiterung. Each region hides two tiles, and the most of a colour scores 6.",
        },
        { label: "Off", tooltip: "The base game alone." },
      ],
    },
    fortifications: {
      name: "Fortifications",
      values: [
        { label: "Off", tooltip: "The usual game." },
        {
          label: "On",
          tooltip: "The advanced variant. A house on a fortification doubles its region and its chain.",
        },
      ],
    },
  },
  side: {
    name: "Side of the map",
    tooltip: "Side {side} has {roads, number} roads. Regions, spaces and alliances are the same on both.",
  },

  status: {
    turn: "{name}'s turn",
    lastTurn: "Last round: {name}'s turn",
    first: "Click a space for a house or a dragon seat for an emissary, or press Exchange.",
    lastFirst: "Click a space for a house or a dragon seat for an emissary, or press Pass.",
    fortify: "Click a free space for the fortification.",
    opening: "Click a space in {region} for the first house.",
    second: "Place a second piece in {region} if you can, or take a card on the left.",
    lastSecond: "Place a second piece in {region} if you can, or press Done.",
    draw: "Take {count, plural, one {# card} other {# cards}} from the display or the deck, on the left.",
    final: "Final scoring",
    finalStep:
      "Final scoring: {category, select, houses {regions} alliances {alliances} roads {roads} tiles {bonus tiles} other {}}",
    finalPrompt: "The table scores step by step. The chat explains each one.",
    won: "{name} wins!",
    shared: "{players, number} players share the win!",
    overPrompt: "The score sheet is on the right. Press Rematch to play again.",
  },

  ask: {
    howToPay:
      "How do you pay for {piece, select, house {a house} emissary {an emissary} fortification {a fortification} other {}} in {region}?",
    payment: `With ${PAYMENT}`,
    whichCard: "Which card do you discard? You then draw another, and your turn ends.",
    card: `Discard ${A_CARD}`,
    lastChance: "This is your last turn, and you could still place a piece. End it all the same?",
  },

  drop: {
    onSpace: "Drop it on a free space of the map.",
    onSeat: "Drop an emissary on a region's dragon seat.",
    towardYou: "To take the card, click it or drag it toward your board.",
    card: "Drop a card on a space or a seat to pay with it, or on the discard pile to exchange it.",
  },

  board: {
    count: "×{count, number}",
    // This follows the number.
    points: "{count, plural, one {point} other {points}}",
    supply: `{owner}'s ${PIECES}`,
    dragToSeat: "Drag one to a dragon seat to place it.",
    dragToSpace: "Drag one to a free space to place it.",
    emperor: {
      name: "Emperor",
      tooltip: "It marks the start player. The last round ends with the player before.",
    },
    tiles: "{owner}'s bonus tiles",
    faceDown: "{count, plural, one {# tile lies} other {# tiles lie}} here face down.",
    faceUp: `${TILE_COUNTS}.`,
    checkTiles: {
      label: "Tiles ×{count, number}",
      tooltip: "Tells this board's player, and nobody else, the colours of their bonus tiles.",
    },
    yourTiles: `Your bonus tiles: ${TILE_COUNTS}.`,
  },

  piles: {
    rounds: { first: "First of two decks", second: "Last deck", last: "No more drawing" },
    deckSize: "Deck: {count, number}",
    discardSize: "Discards: {count, number}",
    deck: { name: "Deck", tooltip: "Drag it toward you to draw a card." },
    draw: "Draw the top card. Only you see it, and it cannot be undone.",
    take: "Take this card into your hand.",
    discards: "Discard pile",
    discarded: `It holds ${CARD_COUNTS}.`,
  },

  card: {
    displayed: `${COLOUR_NAME} card on display`,
    inHand: `${COLOUR_NAME} card in hand`,
    alone: "It pays for a piece in <or>{regions}</or>.",
    pair: `Two ${COLOUR} cards pay for a piece anywhere.`,
  },

  sheet: { houses: "Houses", alliances: "Alliances", roads: "Roads", tiles: "Tiles" },

  // These show on a player's own screen, in two lines of 37 columns.
  panel: {
    twice: "2 pieces in {regions},\nor 1 wherever there is room",
    once: "You can place one piece in\n{regions}",
    second: "Your cards pay for a\nsecond piece in {region}",
    noSecond: "Your cards pay for no\nsecond piece in {region}",
    tiles: `{name}'s bonus tiles\n${TILE_COUNTS}`,
    anywhere: "You can place one piece\nwherever there is room",
    nowhere: "Your cards' regions have\nno room for your pieces",
  },

  map: {
    space: "{region} {number, number}",
    free: "{space}.",
    fortified: "{space}, fortified.",
    withTile: `{space}, with ${A_TILE}.`,
    fortifiedWithTile: `{space}, fortified, with ${A_TILE}.`,
    clickToBuild: "Click to build here.",
    clickToCommit: "Click to commit to {region}: you pay, its tiles turn up, and then you pick a space.",
    clickToOpen: "Click to open this region. You then pick the space of its first house.",
    clickToSend: "Click to place an emissary.",
    house: "{owner}'s house on {space}",
    fortifiedHouse: "{owner}'s fortified house on {space}",
    emissary: "{owner}'s emissary",
    fortification: "Fortification",
    tile: "{tile, select, yellow {Yellow} orange {Orange} green {Green} hidden {Face-down} other {}} bonus tile",
    scored: "{region} is scored",
  },

  // The lines of a region's tooltip.
  standing: {
    empty: `{region} (${COLOUR}): {spaces, number} spaces, all free.\nEmissary limit: 0 until a house stands here.`,
    open: `{region} (${COLOUR}): {built, number} of {spaces, number} spaces built.`,
    full: `{region} (${COLOUR}): {built, number} of {spaces, number} spaces built, and scored.`,
    worth: `{name}: ${HOUSES}, now worth ${POINTS}`,
    worthDouble: `{name}: ${HOUSES}, now worth ${POINTS} (doubled)`,
    scored: `{name}: ${HOUSES}, for ${POINTS}`,
    scoredDouble: `{name}: ${HOUSES}, for ${POINTS} (doubled)`,
    noEmissaries: "Emissaries: 0. Emissary limit: {limit, number}.",
    emissaries: "Emissaries: {count, number} ({tally}). Emissary limit: {limit, number}.",
  },

  alliance: {
    name: "Alliance {number, number}, {first} and {second}",
    nobody: "{alliance}: nobody has the most emissaries in both.",
    worth: `{alliance}: worth ${POINTS} to <and>{names}</and>.`,
  },

  ownLayout: "The map is our own layout,\nand not the published board.",

  news: { since: "New pieces, in a blue border: <and>{turns}</and>.", placed: "{name} in {region}" },

  presets: {
    firstGame: {
      label: "First game",
      summary: "The base game. Start here\nif anyone is new to it.",
      tooltip: "No bonus tiles and no fortifications.",
    },
    usual: {
      label: "Bonus tiles",
      summary: "The most tiles of\neach colour score 6.",
      tooltip: "The base game with its expansion.",
    },
    everything: {
      label: "Everything",
      summary: "Tiles, and walls that double\na region and a chain.",
      tooltip: "Bonus tiles and fortifications.",
    },
  },

  lessons: {
    first:
      "A yellow bar, which only you see, marks each region that your cards can pay for. Click a space there.",
    opening: "A house on a bonus tile takes it. The most tiles of a colour score 6 at the end.",
    second: "A second piece must go in the same region. To place none, just click a card on the left.",
    draw: "Click lit cards until you hold three. Two of one colour pay for a piece anywhere.",
  },

  log: {
    opened: `{player} opens {region} with ${PAYMENT}.`,
    tilesTurnUp: "Its tiles turn up.",
    // It was paid for when the region was opened.
    firstHouse: "{player} places a house on {space}.",
    firstHouseOnTile: "{player} places a house on {space}, and takes its tile.",
    built: `{player} places ${A_BUILDING} on {space} for ${PAYMENT}.`,
    builtOnTile: `{player} places a house on {space} for ${PAYMENT}, and takes its tile.`,
    sent: `{player} places an emissary in {region} for ${PAYMENT}.`,
    yourTile:
      "{player}, you took {colour, select, yellow {a yellow} orange {an orange} green {a green} other {}} tile.",
    done: "{player} places no second piece.",
    exchanged: `{player} places nothing, and discards ${A_CARD}.`,
    passed: "{player} passes.",
    took: `{player} takes ${A_CARD} from the display.`,
    drew: "{player} draws from the deck.",
    reshuffled: "The deck has run out, and the discards are shuffled into the second and last deck.",
    lastRound: "The second deck has run out. Nobody draws again, and the game ends with {other}'s turn.",
    boardFull: "Nothing more can be placed. The final scoring begins.",
    lastRoundOver: "The last round is over. The final scoring begins.",
    // A `share` follows for each player with houses there.
    regionFull: `{region} is full, with ${HOUSES}.`,
    region: `{region} has ${HOUSES}.`,
    share: `{player} has {houses, number} and scores {points, number} (${RANK}).`,
    doubledShare: `{player} has {houses, number} and scores {points, number} (${RANK}, doubled by a fortification).`,
    alliance:
      "{alliance}: with the most emissaries in both, <and>{players}</and> {players, plural, one {scores {points, number}} other {score {points, number} each}}.",
    allianceUnwon: "{alliance}: nobody has the most emissaries in both.",
    noChain: "Roads: {player} has no chain of 4 houses.",
    // A chain has at least 4 houses.
    chain: "Roads: {player} scores {points, number} for {houses, number} houses from {from} to {to}.",
    doubledChain:
      "Roads: {player} scores {points, number} for {houses, number} houses from {from} to {to}, doubled by a fortification.",
    nextChain: "Another chain scores {points, number} for {houses, number} houses from {from} to {to}.",
    nextDoubledChain:
      "Another chain scores {points, number} for {houses, number} houses from {from} to {to}, doubled by a fortification.",
    noTiles: `${TILE_NAME} tiles: nobody has any.`,
    tiles: `${TILE_NAME} tiles: {tally}. <and>{players}</and> {players, plural, one {scores {points, number}} other {score {points, number} each}}.`,
    won: `<and>{players}</and> {players, plural, one {wins} other {share the win}} with ${POINTS}!`,
    tieBreak: "The tie goes to the most pieces left: {count, number}.",
  },

  refused: {
    notYourTurn: "It is {player}'s turn.",
    firstHouseDue: "You have opened {region}. Click a space there for your house.",
    otherRegion: "A turn places in one region only. Your second piece must go in {region}.",
    placeOrDone: "You have placed a piece. Place a second one in {region}, or press Done.",
    regionEmpty: "{region} is empty, so its first piece must be a house.",
    regionOpen: "{region} has a house already. Click a space or its seat.",
    emissaryLimit:
      "{region} has room for {limit, plural, one {# emissary} other {# emissaries}} only: as many as the most houses that one player has there.",
    cannotPay: `A piece in {region} costs ${A_CARD}, or two cards of one colour.`,
    noneLeft: `You have no ${PIECES} left.`,
    over: "The game is over.",
    scoring: "The table is doing the final scoring.",
    notScoring: "The final scoring has not begun.",
    drawDue:
      "Your placing is over: a turn places at most 2 pieces, and only 1 in a region that was empty. Take cards from the display or the deck until you have 3.",
    placeFirst: "First place a piece, or exchange a card.",
    wrongTarget: "Houses and fortifications go on spaces, and emissaries on a region's seat.",
    spaceTaken: "A house stands there already.",
    alreadyFortified: "That space has a fortification already.",
    noFortifications: "This game is played without fortifications.",
    notInHand: "You do not hold those cards.",
    noExchange: "There is no exchanging in the last round. Place a piece, or press Pass.",
    noPass: "You may pass only in the last round. Place a piece, or exchange a card.",
    noDrawing: "Nobody draws in the last round.",
    emptySlot: "That card has been taken. The display is refilled once your hand is full.",
  },

  // Hotkeys, hints and undo requests use these names of the moves.
  moves: {
    build: `Place ${A_BUILDING} on {space}`,
    send: "Place an emissary in {region}",
    open: "Open {region}",
    done: "Done",
    exchange: `Exchange ${A_CARD}`,
    pass: "Pass",
    take: "Take a card from the display",
    drawDeck: "Draw from the deck",
    score: "Score",
  },

  hints: {
    take: `Take ${A_CARD} from the display`,
    paid: `{move}, with ${PAYMENT}`,
    reasons: {
      houses: "It gains most in that region's scoring.",
      alliances: "It does most for your alliances.",
      road: "It is the best space for roads.",
      tile: "It brings you a bonus tile.",
      fortified: "Then build on it at once, which doubles the region.",
      second: "A good second piece can follow.",
      pair: "A pair pays anywhere.",
      useful: "Its regions have most to offer you.",
    },
  },

  printed: {
    about: {
      pitch:
        "Build houses and send emissaries into nine regions, and score majorities, alliances and roads. With China: Erweiterung and fortifications.",
      credit:
        "China was designed by Michael Schacht. This table is unofficial, and its art and wording are its own.",
    },

    faces: {
      side: "Side {side}",
      ownSide: "Side {side} · our own layout",
      // This goes between the names of a card's regions.
      separator: " · ",
      // This is used for a card with no region, or with more names than fit.
      colour: COLOUR_NAME,
    },

    rules: {
      title: "Rules",
      body: `[b]The goal[/b]
Have the most points. A tie goes to the player with more houses and emissaries left, and is shared if that is level too.

[b]A turn: 3, 2, 1[/b]
Play up to 3 cards to place up to 2 pieces in 1 region. Each piece costs one card of the region's colour, or two cards of any one colour. In place of all that, you may discard one card.
Then draw until you hold 3, from the display and the deck in any mix. The display is refilled afterwards.

[b]Houses[/b]
A house goes on any free space. The first piece in an empty region must be a house, and is the only piece of that turn.

[b]Emissaries[/b]
They go on a region's dragon seat. It holds as many, of all players together, as the largest number of houses that one player has there. You need no house of your own there, and the region may be scored already.

[b]A full region[/b]
It is scored at once. Whoever has the most houses scores 1 for every house in the region. Each further rank scores the number of houses of one player of the rank just above. Tied players all score in full.

[b]The end[/b]
When the deck runs out, the discards become a second deck. When that runs out too, nobody draws again, and the round is played out as far as the player before the emperor. The game also ends once no house and no emissary can be placed.

[b]Final scoring[/b]
1. Regions that are not full score as above.
2. For each numbered alliance, whoever has the most emissaries in both its regions scores 1 for every emissary in the two. Ties count, but you need at least one in each.
3. In each connected group of your houses, your best chain along the roads scores 1 for each house, if it has 4 or more. Branches do not count.
4. For each colour of bonus tile, whoever has the most scores 6. Tied players all do.

[b]Bonus tiles (China: Erweiterung)[/b]
Two lie face down in each region. You pay for a region's first house, its tiles turn up, and then you pick the space. Whoever builds a house on a tile takes it, and keeps it face down. Their colours have nothing to do with the regions'.

[b]Fortifications (an option)[/b]
A fortification is paid for and counted like any piece, and goes on a free space of a region that has a house. It belongs to whoever builds on it. It doubles their points for that region, and for a chain through that house. Two double only once.`,
    },

    thisTable: {
      title: "This table",
      body: `[b]Starting[/b]
Pick a colour and press Setup on that colour's board. Player 1 or the host sets the options, and player 1 presses Start.

[b]Placing[/b]
Click a space for a house, or a dragon seat for an emissary, or drag the piece there from your board. If your cards can pay in more than one way, you are asked, and nobody else sees the question. To skip it, drag the card itself from your hand to the space or seat.
For a fortification, press Fortify and then click a space.

[b]An empty region[/b]
With bonus tiles, a click in an empty region commits you to it. Its tiles turn up, and you click the space that you want.

[b]Drawing[/b]
Click a card on the left, or drag it toward you. That also ends your placing. To place nothing, press Exchange, or drag a card to the discard pile.

[b]Looking things up[/b]
Point at a region's seat for its standing and its emissary limit, at an alliance's number for who holds it, and at the discard pile for what is in it. Tiles, on your board, tells you the colours that you have taken.

[b]Undo[/b]
It takes back your pieces and cards one by one, but never goes past a card from the deck or a tile that has turned up.`,
    },

    map: {
      title: "The map",
      ownLayout: `[b]The map is our own layout[/b]
The rules are the published ones, but the spaces, roads and alliances are not those of the published board.`,
      region: `[b]{region}[/b]: ${COLOUR}, {spaces, number} spaces.`,
      allies: "Allied with <and>{allies}</and>.",
      // The number is that of the alliance.
      ally: "{region} ({number, number})",
      side: "Side {side} has {roads, number} roads, and is for <or>{players}</or> players.",
      cards: `[b]Cards[/b]
There are ${CARD_COUNTS}. Of each colour, some stay in the box: {three, number} with 3 players, {four, number} with 4 players and {five, number} with 5 players.`,
      pieces: `[b]Pieces[/b]
Each player has ${HOUSES} and {emissaries, plural, one {# emissary} other {# emissaries}}.`,
    },
    aid: [
      {
        title: "Your turn",
        lines: [
          "A piece costs a card of its region's colour, or a pair.",
          "Up to 2 pieces in 1 region, but only 1 house if it is empty.",
          "Emissaries: as many as one player's most houses there.",
        ],
      },
      {
        title: "What scores",
        lines: [
          "Most houses: 1 for each there. Others: the count above theirs.",
          "Most emissaries in two allied regions: 1 for each in both.",
          "4 or more houses along a road: 1 for each.",
        ],
      },
    ],
  },
} as const;
