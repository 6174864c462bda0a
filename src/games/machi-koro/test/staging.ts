// Puts a game at the table into a chosen position, for tests and pictures.
import { at, type Seat } from "tablewright";
import { playOnNode, type TableDriver, type TableState, typedTableState } from "tablewright/testing";
import { addCards, loadDice } from "../../machi-koro-common/test/staging";
import { CARD_IDS, isMajor } from "../rules/cards";
import type { LandmarkId } from "../rules/landmarks";
import { newTurn } from "../rules/turn";
import type { MachiKoroTable } from "../ui/types";

export interface StagedCity {
  coins?: number;
  /** These are taken from the supply and added to what the city has. */
  cards?: Partial<Record<string, number>>;
  closed?: Partial<Record<string, number>>;
  landmarks?: LandmarkId[];
}

export interface Staged {
  roller?: Seat;
  cities: StagedCity[];
  /** The faces that the roller throws next. */
  dice?: number[];
}

export const ONE_OF_EACH: StagedCity["cards"] = Object.fromEntries(
  CARD_IDS.map((id) => [id, isMajor(id) ? 1 : 2]),
);

export const tableStateOf = typedTableState<MachiKoroTable>;

/** The game at the table goes on from the start of a turn in this position. */
export function setPosition(driver: TableDriver, { roller = 0, cities, dice = [] }: Staged): Promise<void> {
  return playOnNode(driver, ({ store }) => {
    const { match } = store.tableState as unknown as TableState<MachiKoroTable>;
    if (match === undefined) throw new Error("The game has not started.");
    match.state.turn = newTurn(roller);
    cities.forEach(({ coins, cards, closed, landmarks }, seat) => {
      const city = at(match.state.cities, seat);
      city.coins = coins ?? city.coins;
      city.landmarks = landmarks ?? city.landmarks;
      Object.assign(city.closed, closed);
      addCards(match.state.rows, city, cards);
    });
    loadDice(match, roller, dice);
    store.tableState.history = [];
  });
}
