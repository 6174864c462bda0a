// Everything that this table says, in English. docs/languages.md explains the placeholders.
import { COINS, common, MONEY } from "../../machi-koro-common/messages/en";

const LANDMARK =
  "{landmark, select, harbor {Harbor} train_station {Train Station} shopping_mall {Shopping Mall} amusement_park {Amusement Park} radio_tower {Radio Tower} moon_tower {Moon Tower} airport {Airport} other {}}";
const TALLY =
  "{total, number} ({base, number} / {harbor, number} / {millionaires, number} / {convention, number})";
const BY_COLOUR = "{blue, number} blue, {green, number} green, {red, number} red, {purple, number} purple";

export const messages = {
  ...common,
  title: "Machi Koro Deluxe",

  // The other cards have their names in data/cards.json.
  diamine: "Diamine",
  landmarks: {
    "city-hall": "City Hall",
    harbor: "Harbor",
    "train-station": "Train Station",
    "shopping-mall": "Shopping Mall",
    "amusement-park": "Amusement Park",
    "radio-tower": "Radio Tower",
    airport: "Airport",
    "moon-tower": "Moon Tower",
  },
  // A tooltip uses these words where a card's face shows the type's symbol.
  typeCards: {
    wheat: "Crop card",
    cow: "Livestock card",
    gear: "Resource card",
    boat: "Boat card",
    cup: "Restaurant card",
    shop: "Shop card",
    factory: "Factory card",
    office: "Office card",
    fruit: "Market card",
    tower: "Major card",
  },
  several: "{card} ×{copies, number}",

  // A face stresses the words between {on} and {off}. {type}, {cup} and {shop} are symbols, or `typeCards`.
  rules: {
    ...common.rules,
    perCard: `The bank pays you ${MONEY} for each {card} you own.`,
    perCardOnce: `Get ${MONEY} for each {card} you own. Then this card closes.`,
    perTypeEverywhere: `The bank pays you ${MONEY} for each {type} in all cities.`,
    bankWithHarbor: `If you have built Harbor, get ${MONEY}.`,
    rollerWithHarbor: `If you have built Harbor, the roller pays you ${MONEY}.`,
    fewLandmarks: `If you have at most {landmarks, plural, one {# landmark} other {# landmarks}}, get ${MONEY}.`,
    rollerLandmarks: `If the roller has {landmarks, number} or more landmarks, they pay you ${MONEY}.`,
    allCoins:
      "If the roller has {landmarks, number} or more landmarks, they pay you {on}all their coins{off}.",
    tuna: "If you have built Harbor, get the total of {on}two extra dice{off}.",
    loan: `Get {on}{advance, plural, one {# coin} other {# coins}}{off} when you buy it. On its roll, pay the bank ${MONEY}.`,
    demolish: `You must demolish one of your landmarks. Get ${MONEY} for it.`,
    give: `You must give a rival one of your regular cards. Get ${MONEY} for it.`,
    charge: `A rival of your choice pays you ${MONEY}.`,
    trade: "You must {on}swap{off} one of your regular cards for one of a rival’s.",
    publisher: "Each rival pays you {on}1 coin{off} for each {cup} and {shop} they own.",
    renovate: `Close all copies of one regular card. Rivals pay you ${MONEY} for each of theirs.`,
    "tech-startup": "Each rival pays you {on}the coins invested here{off}. You may invest 1 each turn.",
    activate: "You may {on}activate{off} one of your regular cards. This then returns to the market.",
  },
  landmarkRules: {
    "city-hall": `If you have no coins when it is time to buy, get ${MONEY}.`,
    harbor:
      "You may {on}add {bonus, number}{off} to a roll of {least, number} or more. Your boats and Sushi Bars pay.",
    "train-station": "You may roll {on}two dice{off}.",
    "shopping-mall": "Each of your {cup} and {shop} yields {on}1 more coin{off}.",
    "amusement-park": "Roll {on}doubles{off} and you take another turn.",
    "radio-tower": "Once a turn, you may {on}roll again{off}.",
    airport: `When you pass and buy nothing, get ${MONEY}.`,
    "moon-tower": "You may roll {on}three dice{off}, and drop one.",
  },

  // Each is a line of a card's tooltip.
  tooltips: {
    ...common.tooltips,
    chanceWithHarbor:
      "Chance: {one, number}% with one die, {two, number}% with two, and more with Harbor's +{bonus, number}.",
    closed: "Bulldozer: {copies, number} closed until the next time its number triggers it.",
    invested: `${COINS} invested.`,
    pending: "Yellow border: {choices, plural, one {# choice is} other {# choices are}} pending.",
    inForce: "In force from the start.",
    built: "Built.",
    unbuilt: "Not built yet. Cost {cost, number}.",
    outOfReach: "Careful: it needs two dice, and nobody who could roll it has Train Station yet.",
  },

  decks: {
    low: { name: "Low deck", tooltip: "Regular cards with the numbers 1 to 6." },
    high: { name: "High deck", tooltip: "Regular cards with the numbers 7 and up." },
    major: { name: "Major deck", tooltip: "Purple cards. A player owns at most one of each." },
    main: { name: "Deck", tooltip: "The cards that refill the market." },
  },
  die: {
    ...common.die,
    tuna: "Tuna Boat's catch",
  },

  options: {
    ...common.options,
    sets: {
      name: "Cards",
      values: [
        { label: "Deluxe", tooltip: "The base game with Harbor and Millionaire's Row." },
        { label: "Harbor", tooltip: "The base game with Harbor." },
        { label: "Millionaire's Row", tooltip: "The base game with Millionaire's Row." },
        {
          label: "Basic",
          tooltip: "The base game alone, with all 15 piles on offer. Best for a first game.",
        },
        {
          label: "Bright Lights",
          tooltip:
            "Bright Lights, Big City: 27 kinds of card, the 5-5-2 market, and Moon Tower for Radio Tower.",
        },
      ],
    },
    market: {
      name: "Market",
      values: [
        {
          label: "4-4-2",
          tooltip: "Four piles for 1 to 6, four for 7 and up, and two to four of major cards.",
        },
        { label: "Ten piles", tooltip: "Ten piles from one deck of all the cards." },
        {
          label: "5-5-2",
          tooltip: "House rule: five piles for 1 to 6, five for 7 and up, and two of major cards.",
        },
        { label: "Open", tooltip: "House rule: every pile is on offer from the start." },
      ],
    },
    conventionCenter: {
      name: "Convention Center",
      values: [
        { label: "In", tooltip: "Play with the major card Convention Center." },
        {
          label: "Every copy",
          tooltip:
            "Play with Convention Center, and as its publisher rules: it activates every copy of the chosen card.",
        },
        { label: "Out", tooltip: "Leave Convention Center out." },
      ],
    },
    diamine: {
      name: "Mine's name",
      values: [
        { label: "Diamine", tooltip: "Every Mine is shown as Diamine. No rule changes." },
        { label: "Mine", tooltip: "Every Mine keeps its own name and picture." },
      ],
    },
    mallFlowerShop: {
      name: "Mall, Flower Shop",
      values: [
        {
          label: "+1 per orchard",
          tooltip: "With Shopping Mall, a Flower Shop gets 2 for each Flower Orchard.",
        },
        {
          label: "+1 per shop",
          tooltip: "With Shopping Mall, a Flower Shop gets 1 for each Flower Orchard, plus 1.",
        },
      ],
    },
    timing: {
      name: "Timing",
      values: [
        { label: "Standard", tooltip: "Blue cards come before green ones, and you invest before you buy." },
        {
          label: "Printed",
          tooltip:
            "Loan Office and Corn Field act in the roller's best order, you invest after you buy, and a new Amusement Park waits a turn.",
        },
      ],
    },
  },
  startingCoins: { name: "Starting coins", tooltip: `Everyone starts with ${COINS}. The rules give 3.` },

  buttons: {
    ...common.buttons,
    start: { label: "1D", tooltip: "Player 1 starts the game: this deals the market and rolls one die." },
    accept: { label: "Accept Roll", tooltip: "Keep this roll, and pay out every card with its number." },
    plusTwo: { label: "+2", tooltip: "Harbor: add 2 to this roll and accept it." },
    reroll: { label: "Reroll", tooltip: "Radio Tower: roll the same dice again, once a turn." },
    invest: { label: "Inv", tooltip: "Invest 1 coin in your Tech Startup, once a turn." },
    copies: {
      open: { label: "Open copy", tooltip: "Choose a copy that is open." },
      closed: { label: "Closed copy", tooltip: "Choose a copy that is closed for renovation." },
      waiting: {
        label: "Waiting copy",
        tooltip: "Give a Moving Company that has not acted yet. It then neither acts nor pays.",
      },
    },
    pass: {
      ...common.buttons.pass,
      investing: "End your turn without investing.",
    },
    build: `Build ${LANDMARK} for ${COINS}.`,
    use: "Use {card}.",
    pick: {
      ...common.buttons.pick,
      label: "Pick",
      demolish: `Demolish ${LANDMARK} and get ${COINS}.`,
      renovate: `Close every {card} in every city, and get ${COINS}.`,
      activate: "Activate one {card}, or reopen a closed one.",
      charge: `Take up to ${COINS} from {name}.`,
      giveTo: "Give your {card} to {name}.",
    },
    threeDice: { label: "3D", tooltip: "Moon Tower: roll three dice, and then drop one." },
    drop: "Drop the {face, number}, which leaves a roll of {total, number}.",
  },
  prompts: {
    ...common.prompts,
    roll: "Press 1D to roll.",
    accept: "The roll is {total, number}. Press Accept Roll.",
    acceptOrAdd: "The roll is {total, number}. Press Accept Roll or +2.",
    acceptOrReroll: "The roll is {total, number}. Press Accept Roll or Reroll.",
    acceptAddOrReroll: "The roll is {total, number}. Press Accept Roll or +2 or Reroll.",
    choose: "Click your <and>{cards}</and>, with the yellow border.",
    buy: `You have ${COINS}. Click a lit card or landmark to buy it, or Pass.`,
    investAndBuy: `Invest if you like. Then buy or build with ${COINS}, or Pass.`,
    activateAndBuy: "Use Convention Center if you like. Then buy, build or Pass.",
    activateInvestAndBuy: "Use Convention Center or invest if you like. Then buy, build or Pass.",
    invest: "Press Inv to invest 1 coin in Tech Startup, or Pass.",
    over: "Every landmark is built. Press Rematch to play again.",
    rollThree: "Choose how many dice to roll. Of three, you keep two.",
    drop: "Choose the two dice to keep, to the right of the tray.",
  },
  picks: {
    ...common.picks,
    landmark: "Pick one of your landmarks to demolish.",
    payer: `Pick the player who pays you ${COINS}.`,
    receiver: "Pick the player who gets your {card}.",
    toActivate: "Pick one of your cards to activate or reopen.",
    ownCopy: "Choose which {card} you mean, to the right of the dice.",
    theirCopy: "Choose an open or a closed copy, to the right of the dice.",
    anyCard: "Pick a card in any city. All its copies close.",
  },
  byHand: {
    ...common.byHand,
    reroll: "Use Radio Tower's reroll?",
  },
  ending: {
    ...common.ending,
    standing: `{place, number}. {name}: landmarks worth {worth, number}, ${COINS}`,
  },

  // {faces} is "4" or "3 + 4 = 7".
  log: {
    ...common.log,
    extraTurn: "Amusement Park: {player} rolled doubles and plays again.",
    rerolled: "{player} rerolled {faces}.",
    raised: "Harbor: {player} added {bonus, number}, which makes {total, number}.",
    tunaRolled: "{source}: the catch is {faces}.",
    paidBank: `{card}: {player} pays the bank ${COINS}.`,
    paidBankPart: `{card}: {player} pays the bank ${COINS} of the {owed, number} owed.`,
    // {cards} is a card's name, or `several`.
    closed: "{player}'s {cards} closed for renovation.",
    reopened: "{player}'s {cards} reopened.",
    dropped: "{card}: {player} has nothing to use it on.",
    demolished: `{source}: {player} demolished ${LANDMARK}.`,
    renovated: "{source}: {player} named {card}.",
    activated: "{source}: {player} used it on {card}, and it returns to the market.",
    invested: "{source}: {player} invested 1 coin, and it now holds {total, number}.",
    built: `{player} built ${LANDMARK} for ${COINS}.`,
    won: "{player} has built every landmark and wins!",
    kept: "Moon Tower: {player} dropped the {face, number}, and kept {faces}.",
  },

  refused: {
    ...common.refused,
    wrongPhase:
      "{phase, select, roll {Roll first.} drop {Drop a die first.} accept {Accept the roll first.} choose {Use the cards with a yellow border first.} buy {The roll is settled. Buy a card, build a landmark or pass.} invest {The purchase is made. Invest a coin or pass.} over {The game is over.} other {}}",
    needsLandmark: `You have not built ${LANDMARK}.`,
    alreadyRerolled: "Radio Tower allows one reroll a turn.",
    totalTooLow: "Harbor adds {bonus, number} only to a roll of {least, number} or more.",
    notPending: "No card is waiting for that choice.",
    notRegular: "{card} is a major card. Pick a red, blue or green one.",
    noOpenCopy: "{player} has no open {card}.",
    noClosedCopy: "{player} has no closed {card}.",
    nobodyOwns: "Nobody owns {card}.",
    noneWaiting: "No other Moving Company is waiting.",
    redCannotActivate: "An open red card cannot be activated on your own turn.",
    noTechStartup: "You have no Tech Startup to invest in.",
    alreadyInvested: "You have already invested this turn.",
    investAfterBuying: "With the printed timing you invest after you buy, build or pass.",
    nothingToInvest: "You have no coin to invest.",
    alreadyOwned: "You already own {card}, and one of each major card is the limit.",
    notInPlay: "{card} is not in this game.",
    alreadyBuilt: `You have already built ${LANDMARK}.`,
    noSuchDie: "No die shows {face, number}.",
    everyCopyActs: "Every copy acts, so pick an open one. The closed ones reopen with it.",
  },

  // These short names appear in hotkeys, hints, confirmations and take-backs.
  moves: {
    ...common.moves,
    reroll: "Reroll",
    accept: "Accept the roll",
    plusTwo: "Add {bonus, number} to the roll",
    invest: "Invest a coin",
    build: `Build ${LANDMARK}`,
    demolish: `Demolish ${LANDMARK}`,
    charge: "Use TV Station",
    renovate: "Close every {card}",
    activate: "Activate {card}",
    drop: "Drop the {face, number}",
  },

  bulldozer: "Bulldozer",

  needsTwoDice: "2D",

  presets: {
    firstGame: {
      label: "First game",
      summary: "The base game. Start here\nif anyone is new to it.",
      tooltip: "Four landmarks, and all 15 piles on offer from the start.",
    },
    harbor: {
      label: "With Harbor",
      summary: "One expansion, and\na changing market.",
      tooltip: "The base game with Harbor: six landmarks, and ten piles from one deck.",
    },
    deluxe: {
      label: "Everything",
      summary: "Both expansions, for\nthose who know the game.",
      tooltip: "Deluxe: Harbor and Millionaire's Row, with the 4-4-2 market.",
    },
  },

  lessons: {
    ...common.lessons,
    accept:
      "The gold cell on each board shows what this roll pays that player. Quick play, in the Menu, accepts your rolls for you.",
    buy: "Cards bring coins, and the grey landmarks on your board win the game. You may buy one thing a turn. Point at a card to read its rule.",
    twoDice:
      "You may now roll one die or two, of which only the sum counts. Under each button is what it brings you on average.",
    plusTwo: "Your Harbor may add 2 to this roll. Compare the two numbers on your board's strip.",
    reroll: "Your Radio Tower lets you roll again, once a turn. The second roll stands.",
    choose:
      "This card needs your choice before you can buy. Click it, and then one of the things that light up.",
    invest:
      "An invested coin never comes back, but each rival pays you that much whenever you roll the card's number.",
    activate:
      "Before you buy, you may click the card with the yellow border to make another of your cards act. You then lose it.",
    threeDice:
      "Your Moon Tower lets you roll three dice. You then drop one, and the other two are your roll.",
  },

  howToStart: "This starts the game, with the first roll.",

  aid: {
    ...common.aid,
    tooltip:
      "Be the first to build all your landmarks. Roll, let the cards pay, and buy one thing.\nYellow border: you can click it.\nOrange border: you can buy it, but it needs two dice.\nGreen border: it has just paid.\nBlue border: it is new since the roller's last turn.",
  },

  printed: {
    ...common.printed,
    about: {
      ...common.printed.about,
      pitch:
        "Roll the dice, collect from your city and buy the next building. The first to finish every landmark wins. With the base game, Harbor and Millionaire's Row.",
    },
    edition: "Deluxe",
    deckMarks: { low: "1–6", high: "7–14", major: "Major", main: "1–14" },
    types: {
      wheat: "Crop",
      cow: "Livestock",
      gear: "Resource",
      boat: "Boat",
      cup: "Restaurant",
      shop: "Shop",
      factory: "Factory",
      office: "Office",
      fruit: "Market",
      tower: "Major",
    },
    aid: {
      ...common.printed.aid,
      goal: "Build all your landmarks to win",
    },

    notebook: {
      ...common.printed.notebook,
      titles: {
        ...common.printed.notebook.titles,
        statistics: "Card statistics",
      },
      rules: `[b]The goal[/b]
Be the first to build all your landmarks: six with Harbor, otherwise four. You start with 3 coins, a Wheat Field and a Bakery.

[b]1. Roll[/b]
Roll one die. With Train Station you may roll two, and only their sum counts. Radio Tower gives one reroll. Harbor lets you add 2 to a roll of 10 or more.

[b]2. Earn[/b]
Every card with that number acts, once for each copy, in this order:
Red: the roller pays the card's owner, starting with the player before the roller.
Blue: the bank pays the owner, on anyone's roll.
Green: the bank pays the roller alone.
Purple: the roller's major cards, most of which take coins from rivals.
Nobody goes into debt. If you cannot pay in full, you pay what you have.
Then come the cards that need your choice. All but Convention Center must be used.

[b]3. Buy[/b]
Buy one card from the market, build one landmark, or pass. With City Hall, you first get 1 coin if you have none. You may own one of each major (purple) card, and any number of regular (red, blue and green) ones. When a pile runs out, its deck deals until a new kind turns up.

[b]Closed cards[/b]
A card with a bulldozer is closed. The next time it would act, it reopens and does nothing else. It still counts for cards that count others, and it stays closed when it changes hands.

[b]Worth knowing[/b]
Harbor counts as a landmark; City Hall does not.
Boats and Sushi Bars need their owner's Harbor, not the roller's.
All Tuna Boats share one extra roll of two dice.
Coins invested in Tech Startup stay there for good. Investing is not buying, so Airport still pays.
A demolished landmark can be built again at full cost.
Doubles with Amusement Park give another turn.`,
      table: `[b]Starting[/b]
Pick a colour and press Setup on the coin of that colour's board. Turn order is the order in which you press it. Player 1 or the host chooses First game or another preset, or opens All options. Player 1 then presses 1D, which deals the market and makes the first roll.

[b]Your turn[/b]
The line at the top says what to do. Press 1D or 2D, then Accept Roll. The table pays everyone, and lists the payments on the notepad and in the chat. Then click a lit card or landmark to buy it, or press Pass. "2D" over a card warns that it needs two dice.

[b]Borders[/b]
Yellow: you can click it. Green: it has just paid. Blue: it is new since the roller's last turn. A card of yours with a yellow border waits for a choice: click it, then a lit card or landmark, or Pick on a player's coin. Cancel, beside the dice, goes back.

[b]Your board[/b]
The strip shows what each total would gain or cost you on this turn's roll. A question mark means that a choice or extra dice can change it. Drag your landmarks along their row, and your cards to any place in your city. "×3" on a card is its number of copies, "1/3" means that one of three is closed, and "+2" on Tech Startup is what you have invested.

[b]Saving[/b]
Save, load and rewind whenever you like, even in the middle of a choice.`,
      cityHall: "[b]{card}[/b] (yours from the start): {rule}",
      landmark: "[b]{card}[/b] (cost {cost, number}): {rule}",
      brightLights:
        "[b]Bright Lights, Big City[/b]\nThis set has fewer kinds of card, and the 5-5-2 market. Moon Tower takes Radio Tower's place: its owner may roll three dice and drop one, even with no Train Station. Doubles and Harbor look at the two that are kept.",
    },
    statistics: {
      kinds: "[b]Kinds of card[/b]",
      key: "In brackets: base game / Harbor / Millionaire's Row / Convention Center.",
      landmarks: `Landmarks, with City Hall: ${TALLY}`,
      starting: `Starting cards: ${TALLY}`,
      // {group} is a colour or a type of card.
      group: `{group}: ${TALLY}`,
      regular: `All regular: ${TALLY}`,
      physical: `Physical cards for five players: ${TALLY}`,
      totals: "[b]Kinds by the total rolled[/b]",
      total: `[b]{roll, number}[/b]: ${TALLY}; ${BY_COLOUR}. {cards}`,
      widths: "[b]Kinds by how many numbers they have[/b]",
      width: `{width, plural, one {# number} other {# numbers}}: ${TALLY}; ${BY_COLOUR}`,
    },
  },
} as const;
