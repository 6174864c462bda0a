// The words that every table shares.
import type { PlayerColor } from "../scene";

/** "Ann", "Ann and Bo", "Ann, Bo and Cy". */
export function listOf(items: readonly string[]): string {
  const last = items[items.length - 1] ?? "";
  return items.length < 2 ? last : `${items.slice(0, -1).join(", ")} and ${last}`;
}

/** "1 coin", "2 coins". */
export function counted(count: number, one: string, many: string): string {
  return `${count} ${count === 1 ? one : many}`;
}

export const tableWords = {
  color: (color: PlayerColor): string => color,
  twinName: (name: string, color: string): string => `${name} (${color})`,
  statusLine: (headline: string, prompt: string): string => `${headline}: ${prompt}`,
  chosen: (value: string): string => `• ${value}`,

  buttons: {
    setup: { label: "Setup", tooltip: "Join the game at this board. Turn order is the order of joining." },
    leave: { label: "Leave", tooltip: "Give up this board before the game starts." },
    rematch: { label: "Rematch", tooltip: "Play again with the same players and options." },
    cancel: { label: "Cancel", tooltip: "Go back to before this choice." },
  },

  lobby: {
    optionsTitle: "Options",
    optionsHint: "Options: set by player 1 or the host",
    needPlayers: (missing: number): string =>
      `Waiting for ${counted(missing, "more player", "more players")}`,
    howToJoin: "Pick a colour, then press Setup on the board of that colour.",
    ready: (players: number): string => `${players} players are ready`,
    howToStart: (name: string, start: string): string =>
      `${name} presses ${start} to start. Others can still press Setup.`,
    joined: (name: string, number: number): string => `${name} is player ${number}.`,
    left: (name: string): string => `${name} is no longer in the game.`,
    optionSet: (name: string, option: string, value: string): string => `${name} set ${option} to ${value}.`,
    notEveryoneJoined: (names: readonly string[], start: string): string =>
      `${listOf(names)} ${names.length === 1 ? "has" : "have"} not pressed Setup. Press ${start} again to start anyway.`,
    started: (title: string, names: readonly string[]): string =>
      `${title} begins. In turn order: ${listOf(names)}.`,
    rematch: (name: string): string => `${name} set up a rematch.`,
  },

  seats: {
    away: (name: string): string => `${name} (away)`,
    waitingFor: (name: string): string => `Waiting for ${name}`,
    comeBack: "The seat is held until they sit down again.",
  },

  refusals: {
    spectator: "You are watching. To play, click your name at the top right and change to a free colour.",
    notYourBoard: (color: string): string =>
      `That is ${color}'s board. Press Setup on the board of your own colour.`,
    alreadyJoined: "You are already in the game.",
    boardTaken: (name: string): string => `${name} has this board.`,
    boardEmpty: "Nobody has joined at this board.",
    notYourSeat: (name: string): string => `Only ${name} can do that.`,
    notYourPieces: (name: string): string => `Those pieces belong to ${name}.`,
    alreadyStarted: "The game has already started.",
    notStarted: "The game has not started yet.",
    notOver: "The game is not over yet.",
    playersOnly: "Only a player or the host can do that.",
    optionsAreNotYours: "Only player 1 or the host can change the options.",
    optionUnchanged: (option: string, value: string): string => `${option} is already set to ${value}.`,
    tooFewPlayers: (needed: number, joined: number): string =>
      `The game needs at least ${needed} players and has ${joined}. Each player presses Setup on their own board first.`,
    onlyFirstStarts: (name: string): string => `Player 1, ${name}, starts the game.`,
    failed: "That did not work, because of an error in the table. Nothing was changed.",
    stale: "The game has moved on since that button was shown. Nothing was changed.",
    staysPut: "That piece stays where the table puts it.",
    staysUpright: "Pieces stay face up and upright, so that everyone can read them.",
  },

  trouble: {
    unreadableHeadline: "The saved game cannot be read",
    unreadablePrompt: "It is kept unchanged. See the chat.",
    unreadable: (cause: string, version: string): string =>
      `The saved game cannot be read: ${cause}. It is kept unchanged, also if you save again. ` +
      `Load an earlier save, or a fresh table. (Tablewright ${version})`,
    causes: {
      foreign: "it is not a Tablewright game",
      newer: "it was made by a newer version of this table",
      otherGame: "it belongs to another game",
      tooLong: "it is far longer than any game",
      damaged: "it is damaged",
    },
    scriptError: (version: string, detail: string): string =>
      `The table hit an error, and the game is kept as it was. To report it, save the game and send that file ` +
      `to the Tablewright project with this line: Tablewright ${version}, ${detail}`,
  },
};

export type TableWords = typeof tableWords;
