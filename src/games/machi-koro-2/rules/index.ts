import { allMoves, defineRules, most, placesByMost, range, type Ranking, type TypesOf } from "tablewright";
import { rowViews } from "../../machi-koro-common/rules/piles";
import { MAX_PLAYERS, MIN_PLAYERS } from "../../machi-koro-common/rules/towns";
import { BUILD_MOVES } from "./building";
import { CARD_IDS } from "./cards";
import { fault } from "./faults";
import { LANDMARKS_TO_WIN } from "./landmarks";
import { dealMarket, thingsDealt } from "./market";
import { ROLL_MOVES } from "./roll-moves";
import { newCity, newTurn, OPENING_ROUNDS, OPTIONS, State, type Towns } from "./state";

/** The rules name only the winner. The others follow by their landmarks, and then by their coins (R23). */
export function ranking({ turn, cities }: Towns): Ranking | undefined {
  if (turn.phase !== "over") return undefined;
  const step = most(cities.map(({ coins }) => coins)) + 1;
  return placesByMost(
    cities.map(
      ({ landmarks, coins }, seat) =>
        (seat === turn.roller ? LANDMARKS_TO_WIN : landmarks.length) * step + coins,
    ),
  );
}

export const machiKoro2 = defineRules({
  id: "machi-koro-2",
  players: [MIN_PLAYERS, MAX_PLAYERS],
  options: OPTIONS,
  state: State,
  moves: allMoves(ROLL_MOVES, BUILD_MOVES),
  dealOrder: CARD_IDS,
  setup: (players, options, chance, deal) => ({
    options,
    turn: newTurn(0, OPENING_ROUNDS * players),
    cities: range(players).map(() => newCity()),
    rows: dealMarket(thingsDealt(options, deal), chance),
  }),
  toAct: ({ turn }) => (turn.phase === "over" ? undefined : turn.roller),
  view: ({ options, turn, cities, rows }) => ({ options, turn, cities, rows: rowViews(rows) }),
  result: ranking,
  playerCount: ({ cities }) => cities.length,
  fault,
});

export type MachiKoro2 = TypesOf<typeof machiKoro2>;
export type Move = MachiKoro2["move"];
