// Machi Koro's scenario files: positions and the summary. docs/scenarios.md describes them.
import { type Chance, copiesIn } from "tablewright";
import { complaintsTo, jsonReader, mapOf, only, sparse, z } from "tablewright/tooling";
import type { CardId } from "../../machi-koro-common/data/types";
import { MAX_CARDS, MAX_PLAYERS, MIN_PLAYERS, SeatNumber } from "../../machi-koro-common/rules/towns";
import { coinsReader, copiesReader, stockRows, townSummary } from "../../machi-koro-common/tooling/positions";
import { CARD_IDS, isMajor } from "../rules/cards";
import { hasStartup, newCity, noCards, STARTING_COINS } from "../rules/city";
import { dealMarket, emptyRows, rowFor } from "../rules/market";
import type { Options } from "../rules/options";
import { CardName, type City, DECK_IDS, LandmarkName, type State } from "../rules/state";
import { newTurn } from "../rules/turn";

const card = jsonReader(CardName);
const coins = coinsReader;
const copies = copiesReader(CARD_IDS);

const city = only({
  coins: coins.default(STARTING_COINS),
  cards: copies.optional(),
  closed: copies.default({}),
  landmarks: z.array(jsonReader(LandmarkName)).default([]),
  invested: coins.default(0),
}).transform((given, context): City => {
  const cards = given.cards === undefined ? newCity().cards : { ...noCards(), ...given.cards };
  const closed = { ...noCards(), ...given.closed };
  for (const id of CARD_IDS.filter((each) => closed[each] > (isMajor(each) ? 0 : cards[each]))) {
    const message = isMajor(id)
      ? "a major card is never closed"
      : `${closed[id]} are closed, but the city has ${cards[id]}`;
    context.addIssue({ code: "custom", path: ["closed", id], message });
  }
  const read = { coins: given.coins, cards, closed, landmarks: [...new Set(given.landmarks)], invested: 0 };
  return hasStartup(read) ? { ...read, invested: given.invested } : read;
});

/** A position is the start of a turn. If it gives no market and no decks, they are dealt as in a new game. */
export function position(options: Options, chance: Chance): z.ZodType<State> {
  return only({
    turn: jsonReader(SeatNumber).default(0),
    players: z.array(city).min(MIN_PLAYERS).max(MAX_PLAYERS),
    market: copies.optional(),
    decks: mapOf(DECK_IDS, z.array(card).max(MAX_CARDS)).optional(),
  }).transform(({ turn, players, market, decks }, context) => {
    if (turn >= players.length)
      context.addIssue({ code: "custom", path: ["turn"], message: `there is no seat ${turn}` });
    const rows = emptyRows(options, players.length);
    const piles = CARD_IDS.map((id) => ({ row: rowFor(rows, id), card: id, count: market?.[id] ?? 0 }));
    stockRows(rows, piles, decks ?? {}, complaintsTo(context));
    const isStated = market !== undefined || decks !== undefined;
    return {
      options,
      turn: newTurn(turn),
      cities: players,
      rows: isStated ? rows : dealMarket(options, players.length, chance),
    };
  });
}

function byCard(count: (id: CardId) => number): Record<string, number> {
  return sparse(CARD_IDS, count);
}

export function summary(state: State): Record<string, unknown> {
  const { turn, cities } = state;
  return {
    ...townSummary(CARD_IDS, state),
    pending: byCard((id) => copiesIn(turn.pending, id)),
    closed: cities.map(({ closed }) => byCard((id) => closed[id])),
    invested: cities.map(({ invested }) => invested),
  };
}
