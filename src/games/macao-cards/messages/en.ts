// Everything that this table says, in English. docs/languages.md explains the placeholders.

const CARDS = "{count, plural, one {# card} other {# cards}}";
const TURNS = "{count, plural, one {# turn} other {# turns}}";
const TOO_FEW = "{count, number} of {due, plural, one {# card} other {# cards}}, since no more can be drawn";
const A_RANK =
  "{rank, select, 2 {a 2} 3 {a 3} 4 {a 4} 5 {a 5} 6 {a 6} 7 {a 7} 8 {an 8} 9 {a 9} 10 {a 10} J {a J} Q {a Q} K {a K} A {an A} other {}}";
const A_SUIT = "{suit, select, spades {a ♠} hearts {a ♥} clubs {a ♣} diamonds {a ♦} other {}}";
const SUIT = "{suit, select, spades {Spades} hearts {Hearts} clubs {Clubs} diamonds {Diamonds} other {}}";

export const messages = {
  // The title must differ from that of the board game Macao.
  title: "Macao Cards",

  // prettier-ignore
  ranks: {
    "2": "Two", "3": "Three", "4": "Four", "5": "Five", "6": "Six", "7": "Seven", "8": "Eight", "9": "Nine",
    "10": "Ten", J: "Jack", Q: "Queen", K: "King", A: "Ace",
  },
  // One letter each, for the corner of a card and its short name.
  letters: { J: "J", Q: "Q", K: "K", A: "A" },
  suits: { spades: "Spades", hearts: "Hearts", clubs: "Clubs", diamonds: "Diamonds" },
  cards: CARDS,
  card: {
    // "7♥". Every {card} is one of these, unless a comment says otherwise.
    short: "{index}{sign}",
    long: `{value} of ${SUIT}`,
    plain: "A plain card.",
  },

  // A name is printed on the card, in a ribbon for about nine letters.
  powers: {
    skip: { name: "Skip", rule: "The next player is passed over." },
    reverse: { name: "Reverse", rule: "Play changes direction." },
    attack: {
      name: "+{count, number}",
      rule: "The next player draws {count, number}, or answers with an attack card that matches.",
    },
    attackBack: {
      name: "+{count, number} back",
      rule: "The previous player draws {count, number}, or answers with an attack card that matches.",
    },
    wait: { name: "Wait", rule: "The next player misses a turn, or answers with a 4." },
    demand: { name: "Demand", rule: "Demand a rank from 5 to 10. Everyone must play it once, you last." },
    wild: { name: "Wild", rule: "It goes on any card, and any card on it, while no effect is pending." },
    suit: { name: "Suit", rule: "Name the suit that must come next." },
    cancel: {
      name: "Cancel",
      rule: "It cancels an attack whose last card is a king. Otherwise it is plain.",
    },
    joker: { name: "Joker", rule: "It stands for any card that fits, and does what that card does." },
  },

  // What can be played. Each goes into {wanted} of `prompts` and `notPlayable`,
  // so both sentences must take the same grammatical case.
  wanted: {
    any: "any card",
    basic: `${A_RANK} or ${A_SUIT}`,
    traditional: `${A_RANK}, ${A_SUIT} or a Q`,
    attack: "an attack card that matches {card}",
    wait: "a 4",
    demand: `${A_RANK} or a J`,
    suit: `${A_SUIT} or an A`,
    rank: A_RANK,
    either: "{card} or {other}",
    attackOrKing: "a K or an attack card that matches {card}",
  },

  options: {
    ruleSet: {
      name: "Rules",
      values: [
        { label: "Basic", tooltip: "Play if you can, or draw until you can. A 4 skips and a 10 reverses." },
        {
          label: "Traditional",
          tooltip: "In the Polish style: attacks, waits, demands, wild queens, and aces that name a suit.",
        },
      ],
    },
    announce: {
      name: "Announcer",
      values: [
        { label: "The table", tooltip: "The table announces each card's value in its player's name." },
        { label: "The player", tooltip: "You pick the value with each card. A wrong one costs a card." },
      ],
    },
    sets: {
      name: "Sets",
      values: [
        { label: "Off", tooltip: "One card a turn." },
        { label: "On", tooltip: "You may play several cards of one rank in a turn. Their effects add up." },
      ],
    },
    jokers: {
      name: "Jokers",
      values: [
        { label: "Off", tooltip: "The pack has no jokers." },
        { label: "On", tooltip: "Each pack has two jokers. A joker stands for any card that fits." },
      ],
    },
    kingsCancel: {
      name: "Kings cancel",
      values: [
        { label: "Off", tooltip: "K♣ and K♦ are plain." },
        { label: "On", tooltip: "In the traditional rules, K♣ or K♦ cancels the attack of a king." },
      ],
    },
  },
  callPenalty: { name: "Missed call", tooltip: `A player who is caught without a call draws ${CARDS}.` },

  // Draw, Pass, Accept and Macao! are in the screen panel too, where a label has 11 columns.
  buttons: {
    start: { label: "Start", tooltip: "Player 1 starts the game." },
    draw: {
      label: "Draw",
      basic: "With no card that matches, draw until one does.",
      traditional: "Draw one card. If it fits, you may play it.",
    },
    play: {
      label: "Play…",
      tooltip: "Pick from your cards that fit. Dropping a card here, or a click in your panel, is quicker.",
    },
    pass: { label: "Pass", tooltip: "End your turn without a card." },
    accept: { label: "Accept", tooltip: "Take the attack or the wait, and do not answer it." },
    macao: { label: "Macao!", tooltip: "Press it just before or after the play that leaves you one card." },
    catch: {
      label: "Catch",
      tooltip: `{name} has one card and has not called. Any other player can make them draw ${CARDS}.`,
    },
  },

  status: {
    turn: "{name}'s turn",
    won: "{name} wins!",
    shared: "{count, number} players share the win!",
    blocked: "The game is blocked: fewest cards wins.",
    again: "Press Rematch to play again.",
  },
  prompts: {
    callFirst: "Press Macao! before you move again.",
    drawn: "Play the card that you drew, or press Pass.",
    attack: "Play {wanted}, or press Accept to draw {count, number}.",
    wait: `Play {wanted}, or press Accept to miss ${TURNS}.`,
    mayDraw: "Play {wanted}, or press Draw.",
    elseDraw: "Play {wanted}. If you cannot, press Draw.",
    elsePass: "Play {wanted}. If you cannot, press Pass.",
    inSet: "Add {wanted} to your set.",
  },

  // whichValue, whichRank and whichSuit also head the screen panel, in 26 columns.
  ask: {
    whichCard: "Which card do you play?",
    withPower: "{card} ({power})",
    whichValue: "{card}: announce its value",
    whichRank: "{card}: demand a rank",
    whichSuit: "{card}: name a suit",
    suit: "{sign} {suit}",
    demand: "Demand {rank}",
    // The short one has 6 columns.
    noDemand: { long: "No demand", short: "None" },
    whichName: "Joker: name a card",
    whetherMore: "{card}: add another?",
    addMore: "Add another",
    addNone: "Just this one",
  },

  // Only one player sees each of these.
  notes: {
    noneFits: {
      attack: "None of your cards fits. Press Accept to draw {count, number}.",
      wait: `None of your cards fits. Press Accept to miss ${TURNS}.`,
      draw: "None of your cards fits. Press Draw.",
      pass: "None of your cards fits. Press Pass.",
    },
    willCall: "You will call Macao! with your next card.",
    callTakenBack: "You have taken your call back. Press Macao! again to call with your next card.",
    tooLate: "Too late: that player can no longer be caught.",
    tooEarly: "A player has {seconds, number} seconds to call before they can be caught.",
    onPile: "To play a card, drop it on the pile in the middle.",
    offStock: "To draw, drag the card off the stock, or press Draw.",
  },

  centre: {
    // Here {card} is the long name.
    top: "Top card: {card}",
    pileSize: `The pile has ${CARDS}.`,
    under: "Under it: {cards}",
    clockwise: { name: "Direction", tooltip: "Play runs clockwise." },
    anticlockwise: { name: "Direction", tooltip: "Play runs anticlockwise." },
    stock: { name: "Stock", tooltip: "Click it, or drag its top card away, to draw." },
    stockSize: "Stock: {count, number}",
    reshuffles: "Reshuffles\n{count, number} of {most, number}",
  },
  // The plate beside the pile: a title, a large value, and a note under it.
  effect: {
    attack: "Attack",
    draw: "Draw\n{count, number}",
    miss: `Miss\n${TURNS}`,
    orAnswer: "or answer it",
    lasts: `for ${TURNS}`,
  },
  board: {
    exposed: "No call yet",
    waits: `Waits ${TURNS}`,
    dealer: "Dealer",
    out: "Out first!",
    played: "played {cards}",
    drew: "drew {count, number}",
    showCards: "List the cards",
  },
  standings: { cards: "Cards", wins: "Wins" },
  panel: { title: "{name}'s hand", copies: "{card}×{count, number}" },

  log: {
    played: '{player} plays {card}: "{value}!"',
    playedSilently: "{player} plays {card} and names no value.",
    // In `some`, the cards ran out. Its count may be 0.
    drew: `{reason, select, turn {{player} draws ${CARDS}.} attack {{player} takes the attack and draws ${CARDS}.} slip {{player} did not announce the right value, and draws ${CARDS}.} other {}}`,
    drewTooFew: `{reason, select, turn {{player} draws ${TOO_FEW}.} attack {{player} takes the attack and draws ${TOO_FEW}.} slip {{player} did not announce the right value, and draws ${TOO_FEW}.} other {}}`,
    caught: `{player} catches {other}, who did not call and draws ${CARDS}.`,
    caughtTooFew: `{player} catches {other}, who did not call and draws ${TOO_FEW}.`,
    called: '{player}: "Macao!"',
    passed: "{player} passes.",
    skipped: "{player} is skipped.",
    missed: "{player} misses this turn.",
    missedWithMore: "{player} misses this turn, and {count, number} more.",
    clockwise: "Play now runs clockwise.",
    anticlockwise: "Play now runs anticlockwise.",
    attack: `{player} faces an attack of ${CARDS}.`,
    wait: `{player} faces a wait of ${TURNS}.`,
    demand: `{player} demands ${A_RANK}.`,
    suit: `{player} names ${SUIT}.`,
    demandOver: "The demand is over.",
    reshuffled: "The pile is shuffled into a new stock.",
    lastReshuffle: "The pile is shuffled into a new stock, for the last time.",
    won: "<and>{players}</and> {players, plural, one {wins} other {share the win}}!",
    blocked:
      "The game is blocked after {count, number} reshuffles. With the fewest cards, <and>{players}</and> {players, plural, one {wins} other {share the win}}!",
    standsFor: "It stands for {card}.",
    cancelled: "{player} cancels the attack.",
  },

  refused: {
    over: "The game is over.",
    noSeat: "That seat is not in the game.",
    notYourTurn: "It is {player}'s turn.",
    callFirst: "You have one card left. Press Macao! before you move again.",
    notHeld: "You do not hold {card}.",
    notPlayable: "{card} does not fit. The pile takes {wanted}.",
    onlyDrawn: "You have drawn {card}. Play that card, or press Pass.",
    needsRank: "A jack demands a rank from 5 to 10, or none.",
    needsSuit: "An ace names a suit.",
    mustPlay: "You hold a card that fits, so you must play.",
    mustDraw: "You can pass only when nothing can be drawn. Press Draw.",
    answerAttack: "Answer the attack with a card, or press Accept.",
    answerWait: "Answer the 4 with a card, or press Accept.",
    nothingToDraw: "Nothing is left to draw. Press Pass.",
    nothingToAccept: "There is no attack or wait to accept.",
    notExposed: "You have nothing to call. Macao! goes with the play that leaves you one card.",
    nobodyExposed: "Nobody can be caught just now.",
    catchSelf: "You cannot catch yourself. Press Macao! before someone else catches you.",
    needsName: "A joker must be named as a card.",
    notAJoker: "Only a joker stands for another card.",
    oneCardOnly: "This game allows one card a turn.",
    nothingToAdd: "You hold no card that could follow it in a set.",
    drawnAlone: "A card that you have just drawn is played alone.",
    finishSet: "You have begun a set. Play its next card, or press Undo.",
  },

  // The name of a move, as Undo and Hint quote it. Any other move goes by its button's label.
  moves: {
    play: "Play {card}",
    draw: "Draw",
    pass: "Pass",
    accept: "Accept",
    call: "Macao!",
    catch: "Catch",
  },
  // A hint is worded like the name of a move, and has no full stop.
  hints: {
    attack: "Accept to draw {count, number}",
    wait: `Accept to miss ${TURNS}`,
    quiet: {
      suit: `Play {card} and name ${SUIT}`,
      demand: "Play {card} and demand {rank}",
      noDemand: "Play {card} and demand nothing",
    },
    calling: {
      plain: "Play {card}, and call Macao!",
      suit: `Play {card} and name ${SUIT}, and call Macao!`,
      demand: "Play {card} and demand {rank}, and call Macao!",
      noDemand: "Play {card} and demand nothing, and call Macao!",
    },
    reasons: {
      hinders: "It holds up a player who has few cards left.",
      keeps: "That saves your action cards for later.",
      more: "Then add another of its rank.",
    },
    joker: "the joker as {card}",
  },

  table: {
    menu: {
      quickPlay: {
        isOn: "Quick play is on for you. In the basic rules, a player with no match draws without a click. It changes nothing in the traditional ones.",
      },
    },
    buttons: {
      setup: { tooltip: "Join the game at this board. Play runs clockwise round the table." },
      rematch: { tooltip: "Go back to Start. The players, options and wins stay, and the deal moves on." },
    },
    undo: {
      choiceCancelled: "Your unfinished play is cancelled, and with it any call of Macao!",
      tooFarBack: "You have no move that can be undone. Nothing goes back past a drawn card.",
    },
    refusals: { staysSorted: "To play a card, drag it to the pile, or click it in your panel." },
  },
  news: {
    since: "Since your turn: <and>{turns}</and>.",
    played: "{name} played {cards}",
    drew: "{name} drew {count, number}",
  },
  lessons: {
    playing:
      "The cards that fit are lit in your panel. Click one there, or drag it from your hand to the pile.",
    calling: "You have two cards. Press Macao! before you play one, or you may be caught.",
    threat: "The red plate is aimed at you. Answer with a lit card, or press Accept to take it.",
  },
  presets: {
    firstGame: {
      label: "First game",
      tooltip: "The basic rules, which take a minute to learn.",
      summary: "Match rank or suit.\nA 4 skips, a 10 reverses.",
    },
    traditional: {
      label: "Traditional",
      tooltip: "The Polish style, with one card a turn.",
      summary: "Attacks, waits, demands\nand wild queens.",
    },
    houseRules: {
      label: "House rules",
      tooltip: "The traditional rules, with all three house rules.",
      summary: "Traditional, with sets,\njokers and kings that cancel.",
    },
  },

  printed: {
    title: "Macao",
    about: {
      pitch:
        "Match the rank or the suit, attack the next player, and call Macao! before you are caught with one card. With basic and traditional rules.",
      credit:
        "Macao is a folk game with no designer and no official rules, so these are two fixed selections. It has nothing to do with the board game. This table is unofficial, and its art and wording are its own.",
    },
    notebook: {
      rules: {
        title: "Rules",
        body: `[b]The goal[/b]
Be the first with no cards. The others rank by the fewest cards held.

[b]The deal[/b]
Two to four play with one pack, and five to eight with two. Each gets 5 cards, and a plain card starts the pile. The player on the dealer's left begins, and play runs clockwise. A card matches if it has the rank or the suit of the top card.

[b]A turn in the basic rules[/b]
If you have a match, you must play one. If not, draw until a card matches, and play it. A 4 skips the next player, and a 10 reverses the direction. With two players a 4 gives you another turn, and a 10 does nothing.

[b]The value[/b]
Each card's value is announced as it is played. The table does that for you, unless the lobby leaves it to the players. A wrong value then costs one card, even on your last.

[b]Macao![/b]
Call it with every play that leaves you one card. Until you do, any other player can catch you, and you draw the penalty. You are safe again once another player has moved. You cannot move yourself until you have called.

[b]When the stock runs out[/b]
The pile, less its top card, is shuffled into a new stock. If there is nothing to draw and you cannot play, you pass. A game that needs a 51st reshuffle ends instead, and the fewest cards win.`,
      },
      traditional: {
        title: "Traditional rules",
        body: `[b]A turn[/b]
Play one card, or draw one, even if you could play. If the drawn card fits, you may play it at once. The direction never changes.

[b]2, 3, K♥ and K♠: attack[/b]
The next player draws 2, 3 or 5, and after a K♠ the previous one does. They can answer with an attack card that matches, which passes on the sum. Cards that are drawn for an attack cannot be played in that turn. Play goes on clockwise from whoever drew.

[b]4: wait[/b]
The next player misses a turn, or answers with any 4, which passes on one turn more. A player who is waiting cannot answer anything: they draw for an attack, and add a wait to their own.

[b]J: demand[/b]
Demand a rank from 5 to 10, or nothing. For one round, ending with you, each player plays that rank or draws. Any J can be played instead, and replaces the demand.

[b]A: suit[/b]
Name a suit. The next card must be of that suit, or an A.

[b]Q: wild[/b]
It goes on any card, and any card goes on it. While an effect is pending it is an ordinary card.

K♣ and K♦ are plain. A J or an A must match like any other card. Your last card has no effect.`,
      },
      table: {
        title: "This table",
        body: `[b]Starting[/b]
Pick a colour and press Setup on that colour's board. Player 1 or the host sets the options, and player 1 presses Start.

[b]Playing a card[/b]
Drag it from your hand to the pile, or click it in the panel on the right of your screen, where the cards that fit are lit. If you see no panel, Play… lists them. A card that does not fit goes back, and only you hear why.

[b]Drawing[/b]
Press Draw, or drag a card off the stock. In the basic rules, that draws until a card matches.

[b]Macao! and Catch[/b]
With two cards in your turn, press Macao! and then play. You can also press it after the play. Catch appears 2 seconds after a play without a call, and bots hold their turn for 4. Both can be bound to keys under Options, Game Keys.

[b]Rematch[/b]
It keeps the tally of wins, and the deal moves one seat clockwise. A player who leaves their board loses their wins.

[b]Undo[/b]
A played card can be taken back if the other players allow it. Nothing goes back past a drawn card.`,
      },
      house: {
        title: "House rules",
        body: `Each is an option in the lobby.

[b]Sets[/b]
You may play several cards of one rank in a turn. The first must fit, and the last is the new top. Attacks, waits, skips and reverses add up. Only the last J or A chooses, and the last king aims the attack. A plain king cannot follow an attack king. A card that you have just drawn in the traditional rules is played alone. Call Macao! with the card that leaves you one, even in a set.

[b]Jokers[/b]
Each pack has two. Name any card that fits: the joker is that card, with its power, until another covers it. It counts as a match, and can be part of a set.

[b]Kings cancel[/b]
In the traditional rules, K♣ or K♦ ends an attack whose last card is K♥ or K♠. Nobody draws, and the next player moves.`,
      },
    },
    aid: {
      turn: {
        title: "First with no cards wins",
        lines: ["Match the rank or the suit.", "Press Macao! when you go down to one card."],
      },
      basic: {
        title: "Basic rules",
        lines: [
          "No match? Draw until you have one.",
          "The next player is skipped.",
          "Play changes direction.",
        ],
      },
      traditional: {
        title: "Play a card, or draw one",
        lines: [
          "Draw 2, 3 or 5, or answer.",
          "Miss a turn, or add a 4.",
          "Demand a rank, 5 to 10.",
          "Goes on any card.",
          "Name a suit.",
        ],
      },
      sets: { title: "Sets", lines: ["Several of one rank."] },
      jokers: { title: "Jokers", lines: ["Any card that fits."] },
      kingsCancel: { title: "Kings cancel", lines: ["Stops a king's attack."] },
    },
  },
} as const;
