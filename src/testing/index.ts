// What a game's tests import from "tablewright/testing".

export { gameNamed } from "../builder/games";
export { chanceFor } from "../engine/chance";
export type { Match, Played } from "../engine/match";
export type { TableState } from "../table/state/table-state";
export { type Check, checksOf } from "./game-checks";
export { defineTests, type NamedPosition } from "./game-tests";
export { playBots, playOnNode, reachState, seatPlayers, seatWithBot, startGame } from "./quick-play";
export { stagePosition, typedTableState, typedState } from "./staging";
export type { TableDriver } from "./table-driver";
