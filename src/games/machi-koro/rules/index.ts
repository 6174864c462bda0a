import { allMoves, defineRules, most, placesByMost, range, type Ranking, type TypesOf } from "tablewright";
import { rowViews } from "../../machi-koro-common/rules/piles";
import { MAX_PLAYERS, MIN_PLAYERS } from "../../machi-koro-common/rules/towns";
import { BUY_MOVES } from "./buy-moves";
import { CARD_IDS } from "./cards";
import { CHOICE_MOVES } from "./choice-moves";
import { newCity } from "./city";
import { fault } from "./faults";
import { landmarksWorth } from "./landmarks";
import { dealMarket } from "./market";
import { OPTIONS } from "./options";
import { ROLL_MOVES } from "./roll-moves";
import { State, type Towns } from "./state";
import { newTurn } from "./turn";

/** The rules name only the winner. The others follow by what their landmarks cost, and then by their coins. */
export function ranking({ turn, cities }: Towns): Ranking | undefined {
  if (turn.phase !== "over") return undefined;
  const richest = most(cities.map(({ coins }) => coins));
  return placesByMost(
    cities.map(({ landmarks, coins }) => landmarksWorth(landmarks) * (richest + 1) + coins),
  );
}

export const machiKoro = defineRules({
  id: "machi-koro",
  players: [MIN_PLAYERS, MAX_PLAYERS],
  options: OPTIONS,
  state: State,
  moves: allMoves(ROLL_MOVES, CHOICE_MOVES, BUY_MOVES),
  dealOrder: CARD_IDS,
  setup: (players, options, chance, deal) => ({
    options,
    turn: newTurn(0),
    cities: range(players).map(() => newCity(options.startingCoins)),
    rows: dealMarket(options, players, chance, deal),
  }),
  toAct: ({ turn }) => (turn.phase === "over" ? undefined : turn.roller),
  // Only the order of the decks is secret, so every viewer has the same view.
  view: ({ options, turn, cities, rows }) => ({
    options,
    turn,
    cities,
    rows: rowViews(rows),
  }),
  result: ranking,
  playerCount: ({ cities }) => cities.length,
  fault,
});

export type MachiKoro = TypesOf<typeof machiKoro>;
export type Move = MachiKoro["move"];
