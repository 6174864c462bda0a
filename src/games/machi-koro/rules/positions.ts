import { optional, struct } from "../../../engine/codec";
import type { Seat } from "../../../engine/game";
import type { Positions } from "../../../engine/rules-runner";
import { dealMarket, refill } from "./market";
import type { Options } from "./options";
import { citiesCodec, machiKoroOptionsCodec, rowsCodec, seatCodec } from "./stored";
import { newTurn } from "./turn";
import type { City, MachiKoro, Row } from "./types";

/** The start of a turn, as a scenario states it. With no rows, the market is dealt as in a new game. */
export interface ScenarioPosition {
  options: Options;
  roller: Seat;
  cities: City[];
  rows: Row[] | undefined;
}

export const positions: Positions<MachiKoro, ScenarioPosition> = {
  codec: struct<ScenarioPosition>()([
    ["options", machiKoroOptionsCodec],
    ["roller", seatCodec],
    ["cities", citiesCodec],
    ["rows", optional(rowsCodec)],
  ]),
  load: ({ options, roller, cities, rows }, chance) => {
    for (const row of rows ?? []) refill(row);
    return {
      options,
      turn: newTurn(roller),
      cities,
      rows: rows ?? dealMarket(options, cities.length, chance),
    };
  },
};
