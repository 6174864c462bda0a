import type { Game, Ranking } from "../../../engine/game";
import { range } from "../../../engine/lists";
import { CARD_IDS } from "./cards";
import { check } from "./check";
import { newCity } from "./city";
import { fault } from "./faults";
import { finality } from "./finality";
import { landmarksWorth } from "./landmarks";
import { dealMarket } from "./market";
import { legalMoves } from "./moves";
import { OPTIONS } from "./options";
import { moveCodec, stateCodec } from "./stored";
import { apply, newTurn } from "./turn";
import { type MachiKoro, MAX_PLAYERS, MIN_PLAYERS, type State, type Towns, type View } from "./types";

/** Only the order of the decks is secret, so every viewer has the same view. */
function view({ options, turn, cities, rows }: State): View {
  return {
    options,
    turn,
    cities,
    rows: rows.map(({ id, limit, piles, deck }) => ({ id, limit, piles, deckSize: deck.length })),
  };
}

/** The rules name only the winner. The others follow by what their landmarks cost, and then by their coins. */
export function ranking(towns: Towns): Ranking | undefined {
  if (towns.turn.phase !== "over") return undefined;
  const standings = towns.cities.map(({ landmarks, coins }) => ({
    built: landmarksWorth(landmarks),
    coins,
  }));
  return standings.map(
    (own) =>
      1 +
      standings.filter(
        (other) => other.built > own.built || (other.built === own.built && other.coins > own.coins),
      ).length,
  );
}

export const machiKoro: Game<MachiKoro> = {
  id: "machi-koro",
  rulesVersion: 1,
  minPlayers: MIN_PLAYERS,
  maxPlayers: MAX_PLAYERS,
  options: OPTIONS,
  stateCodec,
  moveCodec,
  dealOrder: CARD_IDS,
  setup: (players, options, chance, deal) => ({
    options,
    turn: newTurn(0),
    cities: range(players).map(() => newCity(options.startingCoins)),
    rows: dealMarket(options, players, chance, deal),
  }),
  players: (state) => state.cities.length,
  actors: (state) => (state.turn.phase === "over" ? [] : [state.turn.roller]),
  moves: legalMoves,
  check,
  apply: (state, _seat, move, chance) => apply(state, move, chance),
  finality: (state, _seat, move) => finality(state, move),
  view,
  result: ranking,
  fault,
};
