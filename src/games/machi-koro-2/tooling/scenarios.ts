// Machi Koro 2's scenario files: positions and the summary. docs/scenarios.md describes them.
import type { Chance } from "tablewright";
import { complaintsTo, jsonReader, mapOf, only, z } from "tablewright/tooling";
import { MAX_CARDS, MAX_PLAYERS, MIN_PLAYERS, SeatNumber } from "../../machi-koro-common/rules/towns";
import { coinsReader, copiesReader, stockRows, townSummary } from "../../machi-koro-common/tooling/positions";
import { ranking } from "../rules";
import { CARD_IDS } from "../rules/cards";
import { isInForce, isLandmark, LANDMARKS_TO_WIN } from "../rules/landmarks";
import { dealMarket, emptyRows, rowFor, thingsDealt } from "../rules/market";
import {
  type City,
  DECK_IDS,
  LandmarkName,
  newCity,
  newTurn,
  OPENING_ROUNDS,
  type Options,
  STARTING_COINS,
  type State,
  THING_IDS,
  ThingName,
} from "../rules/state";

const city = only({
  coins: coinsReader.default(STARTING_COINS),
  cards: copiesReader(CARD_IDS).default({}),
  landmarks: z
    .array(jsonReader(LandmarkName))
    .max(LANDMARKS_TO_WIN - 1)
    .default([]),
}).transform(({ coins, cards, landmarks }): City => ({
  coins,
  cards: { ...newCity().cards, ...cards },
  landmarks,
}));

/** A position is the start of a turn. If it gives no market and no decks, they are dealt as in a new game. */
export function position(options: Options, chance: Chance): z.ZodType<State> {
  return only({
    turn: jsonReader(SeatNumber).default(0),
    openingTurns: z
      .int()
      .min(0)
      .max(OPENING_ROUNDS * MAX_PLAYERS)
      .default(0),
    players: z.array(city).min(MIN_PLAYERS).max(MAX_PLAYERS),
    market: copiesReader(THING_IDS).optional(),
    decks: mapOf(DECK_IDS, z.array(jsonReader(ThingName)).max(MAX_CARDS)).optional(),
  }).transform(({ turn, openingTurns, players, market, decks }, context) => {
    const complain = complaintsTo(context);
    if (turn >= players.length) complain(`there is no seat ${turn}`, "turn");
    const state = { options, turn: newTurn(turn, openingTurns), cities: players, rows: emptyRows() };
    if (market === undefined && decks === undefined) {
      const unbuilt = thingsDealt(options, undefined).filter(
        (id) => !isLandmark(id) || !isInForce(state, id),
      );
      return { ...state, rows: dealMarket(unbuilt, chance) };
    }
    const piles = THING_IDS.map((id) => ({
      row: rowFor(state.rows, id),
      card: id,
      count: market?.[id] ?? 0,
    }));
    stockRows(state.rows, piles, decks ?? {}, complain);
    return state;
  });
}

export function summary(state: State): Record<string, unknown> {
  const { trades, openingTurns } = state.turn;
  return {
    ...townSummary(THING_IDS, state),
    trades: trades.length,
    openingTurns,
    ranking: ranking(state) ?? null,
  };
}
