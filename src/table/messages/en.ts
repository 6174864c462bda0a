// The words that every table shares, in English. docs/languages.md explains the placeholders.
import { browser } from "../page/messages/en";
import type { Grammar } from "./grammar";

export const grammar: Grammar = { comma: ", ", and: { word: " and " }, or: { word: " or " }, space: " " };

export const messages = {
  colors: {
    White: "White",
    Brown: "Brown",
    Red: "Red",
    Orange: "Orange",
    Yellow: "Yellow",
    Green: "Green",
    Teal: "Teal",
    Blue: "Blue",
    Purple: "Purple",
    Pink: "Pink",
    Black: "Black",
    Grey: "Grey",
  },
  ordinals: { first: "1st", second: "2nd", third: "3rd", later: "{number, number}th" },
  twinName: "{name} ({color})",
  statusLine: "{headline}  –  {prompt}",
  status: {
    turn: "<and>{names}</and> to move",
    prompt: "Press one of the buttons on the table.",
    won: "<and>{names}</and> {names, plural, one {wins} other {share the win}}!",
    draw: "It is a draw",
    overPrompt: "Press Rematch to play again.",
  },
  refused: { notYourTurn: "It is {player}'s turn.", over: "The game is over." },
  chosen: "• {value}",
  // `call` has no full stop, since it is for a move whose name ends in an exclamation mark.
  hint: { move: "Hint: {move}.", call: "Hint: {move}" },

  buttons: {
    setup: { label: "Setup", tooltip: "Join the game at this board. Turn order is the order of joining." },
    start: { label: "Start", tooltip: "Player 1 starts the game." },
    leave: { label: "Leave", tooltip: "Give up this board before the game starts." },
    rematch: { label: "Rematch", tooltip: "Play again with the same players and options." },
    addBot: { label: "Add bot", tooltip: "A bot plays this board. Player 1 or the host adds it." },
    addSelf: {
      label: "Play it myself",
      tooltip: "Player 1 or the host plays this board as well as their own.",
    },
    handOver: {
      label: "Seat",
      tooltip: "The host gives this seat to a bot or to another person, or gives it back.",
    },
    moveOn: {
      label: "Move on",
      tooltip: "The host makes the plainest move for this absent player, so that the others can go on.",
    },
    undo: {
      label: "Undo",
      tooltip: "Undo your last move. Once your turn has ended, the other players are asked first.",
    },
    allow: {
      label: "Allow",
      tooltip: "Let the move be taken back. Nobody gets a new roll or a new deal by it.",
    },
    refuse: {
      label: "Refuse",
      tooltip: "Let the move stand. Its player can also withdraw the request here.",
    },
    hint: { label: "Hint", tooltip: "Tells you alone what the hard bot would do in your place." },
    levels: [
      { label: "Easy", tooltip: "This bot makes any legal move." },
      { label: "Normal", tooltip: "This bot takes what looks best now." },
      { label: "Hard", tooltip: "This bot plans ahead." },
    ],
    repair: { label: "Repair" },
    cancel: { label: "Cancel", tooltip: "Go back to before this choice." },
    menu: { label: "Menu", tooltip: "Quick play, Confirm my moves, the bots' pace, Repair and Restart." },
    moreOptions: { label: "All options", tooltip: "Show every option, to set them one by one." },
    fewerOptions: { label: "Hide options", tooltip: "Fold the options away. They stay as they are set." },
  },

  lobby: {
    optionsTitle: "Options",
    optionsHint: "Options: set by player 1 or the host",
    needPlayers: "Waiting for {missing, plural, one {# more player} other {# more players}}",
    freeBoard: "{color}: free",
    playerNumber: "Player {number, number}",
    howToJoin: "Press Setup on the board of your colour. Bots can fill others.",
    ready: "{players, number} players are ready",
    howToStart: "{name} presses {start} to begin.",
    anyoneStarts: "Any player presses {start} to begin.",
    stillOpen: "Others can still press Setup.",
    joined: "{name} is player {number, number}.",
    left: "{name} is no longer in the game.",
    optionSet: "{name} set {option} to {value}.",
    notEveryoneJoined:
      "<and>{names}</and> {names, plural, one {has} other {have}} not pressed Setup. Press {start} again to start anyway.",
    started: "{title} begins. In turn order: <and>{names}</and>.",
    hintsOn: "{name} turned hints on.",
    hintsOff: "{name} turned hints off.",
    levelSet: "{name} set {bot} to {level}.",
    reallyRestart: "Give up this game and go back to the start? The players and the options stay.",
    restarted: "{name} restarted the table.",
    rematch: "{name} set up a rematch.",
    presetSet: "{name} chose {preset}.",
    setting: "{option}: {value}",
    usualOptions: "Usual options",
    ownOptions: "Own options",
    starter: "{name} starts.",
    modded: "Mod “{mod}”. {headline}",
  },

  seats: {
    away: "{name} (away)",
    hasTurn: "► {name}",
    waitingFor: "Waiting for {name}",
    comeBack: "The seat is held. The host can give it away with Seat.",
    bot: "Bot",
    botLevels: [{ name: "An easy bot" }, { name: "A normal bot" }, { name: "A hard bot" }],
    botPlays: "The bot is playing.",
    yourMove: "{name}, it is your move.",
    welcome:
      "Welcome to {title}. To sit down, click your name at the top right, choose Change Color and pick a free colour.",
    welcomeBack: "Welcome back. Your seat is held: click your name at the top right and change to {color}.",
    pressSetup: "Press Setup on the {color} board to join.",
    askForSeat: "You have no seat in this game. The host can give you one with Seat on a board.",
    held: "This seat is held for {name}. The host has been asked whether you may play it.",
    giveHeld: "{guest} sat down at the seat that is held for {owner}. Let {guest} play it?",
    whoPlays: "{name} plays the {color} board. Who is to play it now?",
    movedOn: "{host} moves on for {name}, who is away.",
    backTo: "Back to {name}",
    handedOver: "{name} now plays the {color} board.",
    gameMaster:
      "{name} has moved to Black, the game master's seat. The players' cards are hidden from Black too.",
  },

  sheet: {
    title: "Score sheet",
    finalTitle: "Final scores",
    notYet: "–",
    ranked: "{place}: {name}",
  },

  undo: {
    withLater: "{move}, and with it {later, plural, one {# later move} other {# later moves}}",
    undone: "{name} took back: {move}.",
    asked: "{name} asks to take back: {move}.",
    pleaseAnswer: "{name} asks to take a move back. Press Allow or Refuse.",
    ballot: "Take-back by\n{name}?",
    headline: "{name} asks to take a move back",
    prompt: "<and>{names}</and>: press Allow or Refuse.",
    allowed: "{name} allows the take-back.",
    refused: "{name} refused the take-back.",
    withdrawn: "{name} withdrew the take-back.",
    choiceCancelled: "Your unfinished choice is cancelled.",
    lapsed: "Play has gone on, so there is no take-back.",
    alreadyAsked: "A take-back is already being decided.",
    notYoursToAllow: "The take-back is not waiting for you.",
    noSeat: "You have no move to undo, since you have no seat.",
    notARoll: "Your last move rolled the dice, and a roll cannot be taken back.",
    tooFarBack: "You have no recent move that can be taken back.",
    needsEveryone: "A take-back needs every player's permission, and {name} is away.",
    rollStands: "A take-back gives nobody a new roll. You must again choose: {move}.",
    confirm: "{move}? This cannot be undone.",
    confirmFinal: "{move}? To take it back, you would have to ask the other players.",
    clickUndone: "Your last click is taken back.",
  },

  refusals: {
    spectator: "You are watching. To play, click your name at the top right and change to a free colour.",
    notYourBoard: "That is {color}'s board. Press Setup on the board of your own colour.",
    alreadyJoined: "You are already in the game.",
    boardTaken: "{name} has this board.",
    boardEmpty: "Nobody has joined at this board.",
    notYourSeat: "Only {name} can do that.",
    notYourPieces: "Those pieces belong to {name}.",
    alreadyStarted: "The game has already started.",
    notStarted: "The game has not started yet.",
    notOver: "The game is not over yet.",
    playersOnly: "Only a player or the host can do that.",
    notInCharge: "Only player 1 or the host can do that.",
    hostOnly: "Only the host can do that.",
    joinFirst: "You have no seat in this game.",
    optionUnchanged: "{option} is already set to {value}.",
    tooFewPlayers:
      "The game needs at least {needed, number} players and has {joined, number}. Each player presses Setup on their own board first.",
    onlyFirstStarts: "Player 1, {name}, starts the game.",
    failed: "That did not work, because of an error in the table. Nothing was changed.",
    stale: "The game has moved on since that button was shown. Nothing was changed.",
    hintsOff: "Hints were turned off for this game.",
    noHint: "There is no hint, since you have nothing to decide just now.",
    notABot: "No bot plays this board.",
    staysPut: "That piece stays where the table puts it.",
    notYourCard: "That card is not in your hand.",
    handChanged: "Your hand changed while you held that card. Nothing was played.",
    staysSorted: "Your cards keep their order. To use one, drag it onto the table.",
    endTurn: "End Turn does not move this game. Use the buttons on the table.",
    staysUpright: "Pieces stay face up and upright, so that everyone can read them.",
    handStaysSecret: "A card in a hand cannot be copied or grouped, since others would see it.",
    presetUnchanged: "{preset} is already chosen.",
  },

  workshop: {
    label: "Prepare for Workshop",
    reallyClear:
      "Clear this table for the Workshop? The game, its players and its record are lost, unless you have saved them.",
    cleared: "The table is cleared for the Workshop: no seats, no names, no record and no seed.",
    saveNow: "Its images are online. Save the game, and then open Modding, Workshop Upload.",
    uploadFirst:
      "Its images are still files on your computer. Open Modding, Cloud Manager, press Upload All, and save the game before you upload it.",
    localImages:
      "Your guests see blank pieces, since the images are files on your computer. Open Modding, Cloud Manager, press Upload All, and save the game.",
  },

  missingImages: {
    showAnyway: "Show the images anyway",
    shownAnyway: "The images are shown until the next load, whether or not TTS has them.",
    local:
      "TTS could not load {missing, number} of the {images, number} images and models from this computer, so named blocks stand in for them. The files have moved, or TTS needs their addresses in another form. Run npx tablewright install again, or npx tablewright upgrade on a saved game. If that does not help, Self-test in the right-click menu finds the form.",
    web: "TTS could not fetch {missing, number} of the {images, number} images and models from the web, so named blocks stand in for them. Check your connection, switch Mod Caching off in TTS's settings, and load again. If the images are gone, get a newer table.",
    deleted:
      "The hidden tiles that held {missing, number} of the {images, number} images and models were deleted, so named blocks stand in for them. Save the game, and run npx tablewright upgrade on that file.",
  },

  selfTest: {
    label: "Self-test",
    begun:
      "The self-test takes about twenty seconds, and changes nothing in the game. It tries some image addresses that must fail, so close any window that TTS opens about them.",
    running: "The self-test is still running.",
    passed: "OK",
    failed: "FAILED",
    skipped: "NOT TRIED",
    allPassed: "Self-test: all {checks, number} checks passed.",
    someFailed: "Self-test: {failures, number} of {checks, number} checks failed.",
    seeNotebook: "The report is in the notebook.",
    localImages: "The images are files on this computer.",
    hostedImages: "The images are online.",
    closing: "Please send this page to the Tablewright project, whatever it says.",
    readings: {
      noForm: "no form loads, so the files may have moved",
      otherForm: "run npx tablewright install --address-form {form}",
      square: "its tile stays square",
      endless: "it never finishes loading",
      noChangeYet: "change your colour, and run the self-test again",
      listFirst: "the list of players changes before the event",
      eventFirst: "the event comes up to {seconds} s before the list of players changes",
    },
    checks: {
      spawning: "A new object is known again; frames to spawn",
      block: "A block's size",
      tile: "An image loads, and its tile takes its shape",
      model: "A model loads, and has its size",
      card: "A card's size",
      die: "A die's size",
      faces: "A die shows the face that it is turned to",
      facing: "The axes of an upright object",
      gliding: "A locked piece glides, and can be stopped",
      merging: "Locked cards do not merge",
      buttons: "Buttons are made, edited and cleared",
      destroying: "A destroyed object is gone",
      addresses: "The forms of local address that load",
      missingImage: "A missing image can be noticed",
      buttonSize: "A button's size and place",
      handZone: "A hand zone's place and size",
      handOrder: "Cards keep their order in a hand; how many, and how far apart",
      colorChange: "The order of events on a change of colour",
      screen: "The status bar keeps its text",
      text: "Accents, kanji and emoji are read",
      timers: "A timer of one second, and a stopped one",
      frames: "Frames a second",
      speed: "Instructions a millisecond",
      seeds: "Each game gets a new seed",
      replay: "A record replays to the expected game",
    },
  },

  trouble: {
    repaired: "{name} had the table redrawn.",
    handCardCopied:
      "Someone pasted a copy of a card from a hand. It is gone, but its face may have been seen.",
    unreadableHeadline: "The saved game cannot be read",
    unreadablePrompt: "It is kept unchanged. See the chat.",
    unreadable:
      "The saved game cannot be read: {cause}. It is kept unchanged, also if you save again. Load an earlier save, or a fresh table. (Tablewright {version})",
    causes: {
      foreign: "it is not a Tablewright game",
      newer: "it was made by a newer version of this table",
      otherGame: "it belongs to another game",
      tooLong: "it is far longer than any game",
      damaged: "it is damaged",
      otherData: "it was saved with other data files; put those back, and upgrade it once",
      gone: "it uses what this version no longer has: {names}",
      misfit: "it does not fit this version's game data: {names}",
    },
    reportAt: "The table's maker takes reports at {address}",
    scriptError:
      "The table hit an error, and the game is kept as it was. To report it, save the game and send that file to the table's maker with this line: Tablewright {version}, {detail}",
  },

  menu: {
    quickPlay: {
      turnOn: "Quick play: turn on, to skip clicks with no choice",
      turnOff: "Quick play: turn off",
      isOn: "Quick play is on for you. A move that has no alternative makes itself, but never a roll of dice.",
      isOff: "Quick play is off for you.",
    },
    confirming: {
      turnOn: "Confirm my moves: turn on",
      turnOff: "Confirm my moves: turn off",
      isOn: "You will be asked before each move that you cannot simply undo.",
      isOff: "You will no longer be asked before a move.",
    },
    hints: { turnOn: "Hints: turn on for everyone", turnOff: "Hints: turn off for everyone" },
    paces: { slow: "Bots' pace: slow", normal: "Bots' pace: normal", fast: "Bots' pace: fast" },
    paceSet: "{name} set the bots' pace to {pace, select, slow {slow} fast {fast} other {normal}}.",
    repair: "Repair: redraw every piece",
    restart: "Restart: give up this game",
  },
  working: "One moment…",

  printed: {
    notebook: {
      title: "Rules",
      savingSecrets: `[b]Saving[/b]
Save, load and rewind whenever you like. The saved file holds everyone's secrets, so the host is trusted not to read it.`,
      botsAndHints: `[b]Bots and hints[/b]
Add bot fills a free board, and can be Easy, Normal or Hard. A bot knows only what a player in its seat would. Hint tells you alone what the hard bot would do, unless hints were turned off before the start.`,
      blankPieces: `[b]If guests see blank pieces[/b]
The images are on the host's computer. The host opens Modding, Cloud Manager, presses Upload All, and saves the game.`,
    },

    workshop: {
      players: "{fewest, number} to {most, number} players",
      minutes: "About {minutes, number} minutes",
      scripted: "Fully scripted",
      unofficial: "Unofficial",
      tryIt: "Try it now, in your browser",
      noticeTitle: "Before you subscribe",
      untried:
        "This table has not yet been run in Tabletop Simulator. It is tested in a simulator, and the pictures show it in a browser.",
      source: "Source code",
      bugs: "Report a bug",
      featuresTitle: "The table knows the rules",
      features: [
        "It sets up, deals, pays and scores, and tells you alone why a move is not allowed.",
        "One line always says whose turn it is and what to do.",
        "Any seat can be an easy, normal or hard bot, and Hint tells you what the hard one would do.",
        "Save, load and rewind at any moment. A player who leaves keeps their seat.",
        "Undo where it is fair. A piece that is moved or deleted comes back.",
      ],
      startTitle: "How to start",
      steps: [
        "Pick a colour, and press Setup on the board of that colour.",
        "Player 1 sets the options, and fills free boards with Add bot.",
        "Player 1 presses {start}. The rules are in the notebook.",
      ],
      creditsTitle: "Credits",
      ownIt:
        "It is not connected with any publisher or with Berserk Games. Please own the games that you play.",
      licences:
        "Made with Tablewright {version} (MIT licence). Icons: Fluent Emoji, © Microsoft Corporation (MIT licence). Font: M PLUS Rounded 1c, © The M+ FONTS Project Authors (SIL Open Font License 1.1).",
    },

    browser,
  },
} as const;
