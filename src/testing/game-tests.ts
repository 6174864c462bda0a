// What a game tells the shared tests about itself, in its test/index.ts. All of it is optional.

import type { GameTooling } from "../builder/game-tooling";
import { loadPart } from "../builder/sources";
import type { Seat } from "../engine/types";
import type { TableState } from "../table/state/table-state";
import type { TableTypes } from "../table/ui/controls";
import { playBots, seatPlayers, startGame } from "./quick-play";
import type { TableDriver } from "./table-driver";

/** A feature that only some games have. Its shared tests run for the games that declare it. */
export type Trait = "secrets" | "private events" | "random moves" | "undoable moves" | "forced moves";

/** Brings a freshly loaded table to a position that is worth looking at. */
export type NamedPosition = (driver: TableDriver) => Promise<void>;

export interface GameTests<T extends TableTypes> {
  /** The positions that are pictured and checked, by name. Every game has `mid-game`. */
  positions: Record<string, NamedPosition>;
  /** The positions that the Workshop page's pictures show. */
  gallery: string[];
  /**
   * The positions that are most expensive for the script. `npm test` meters the first, and the release suite
   * meters every position.
   */
  expensivePositions: string[];
  /** List only the traits that show up within a few typical games with the default options. */
  traits: Trait[];
  /** Has the layout tests check that every control and text is large enough for a laptop, and in sight. */
  isLegible?: boolean;
  /** Changes everything that no player can know, such as the order of a deck. */
  changeUnseen?: (state: T["state"]) => void;
  /** Changes everything that only this seat knows, and nothing else. Only a game with secrets needs it. */
  changeSecrets?: (tableState: TableState<T>, seat: Seat) => void;
  /** The options under which `bench` times the rules, where they are not the defaults. */
  benchOptions?: Partial<T["options"]>;
  /** The options for comparing bots, if luck decides most games under the defaults. */
  skillOptions?: Partial<T["options"]>;
}

/** A game's test/index.ts exports the result as its default. */
export function defineTests<T extends TableTypes>(tests: Partial<GameTests<T>>): Partial<GameTests<T>> {
  return tests;
}

const MID_GAME_MOVES = 8;
const USUAL_GALLERY = ["mid-game", "end"];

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
  const positions = own?.positions ?? usualPositions(tooling);
  const gallery = USUAL_GALLERY.filter((name) => name in positions);
  return { positions, gallery, expensivePositions: ["mid-game", "end"], traits: [], ...own };
}
