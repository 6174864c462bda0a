// What a game tells the shared tests about itself, in its test/index.ts. All of it is optional.

import type { GameTooling } from "../builder/game-tooling";
import { loadPart } from "../builder/sources";
import type { Seat } from "../engine/types";
import type { TableState } from "../table/state/table-state";
import type { TableTypes } from "../table/ui/controls";
import { playBots, seatPlayers, startGame } from "./quick-play";
import type { TableDriver } from "./table-driver";

/** What only some games have. A shared test of such a thing runs for the games that declare it. */
export type Trait = "secrets" | "private events" | "random moves" | "undoable moves" | "forced moves";

/** Brings a freshly loaded table to a position that is worth looking at. */
export type NamedPosition = (driver: TableDriver) => Promise<void>;

export interface GameTests<T extends TableTypes> {
  /** The positions that are pictured and checked, by name. Every game has `mid-game`. */
  positions: Record<string, NamedPosition>;
  /** The positions that cost the script most. `npm test` meters the first, and the release suite every position. */
  expensivePositions: string[];
  /** Only those that show within a few usual games with the default options. */
  traits: Trait[];
  /** Changes all that nobody at the table can know, such as the order of a deck. */
  changeUnseen?: (state: T["state"]) => void;
  /** In a game with secrets: changes all that this seat alone knows, and nothing else. */
  changeSecrets?: (tableState: TableState<T>, seat: Seat) => void;
  /** The options under which `bench` times the rules, where they are not the defaults. */
  benchOptions?: Partial<T["options"]>;
  /** The options under which bots are compared, where luck decides most games with the defaults. */
  skillOptions?: Partial<T["options"]>;
}

/** A game's test/index.ts exports the result as its default. */
export function defineTests<T extends TableTypes>(tests: Partial<GameTests<T>>): Partial<GameTests<T>> {
  return tests;
}

const MID_GAME_MOVES = 8;

function usualPositions({ table: { rules } }: GameTooling): Record<string, NamedPosition> {
  const after =
    (players: number, moves: number): NamedPosition =>
    async (driver) => {
      await startGame(driver, { players, options: {} });
      await playBots(driver, ({ movesMade }) => movesMade >= moves);
    };
  return {
    empty: () => Promise.resolve(),
    lobby: (driver) => seatPlayers(driver, rules.minPlayers, {}),
    start: after(rules.minPlayers, 0),
    "mid-game": after(rules.maxPlayers, MID_GAME_MOVES),
    end: after(rules.maxPlayers, Infinity),
  };
}

export function testsOf(tooling: GameTooling): GameTests<TableTypes> {
  const own = loadPart(tooling.folder, "test") as Partial<GameTests<TableTypes>> | undefined;
  return { positions: usualPositions(tooling), expensivePositions: ["mid-game", "end"], traits: [], ...own };
}
