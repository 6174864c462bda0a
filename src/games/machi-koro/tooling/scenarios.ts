// Machi Koro's scenario files: positions and the summary. docs/scenarios.md describes them.
import { type Chance, copiesIn } from "tablewright";
import { jsonReader, mapOf, only, sparse, z } from "tablewright/tooling";
import { CARD_IDS, type CardId, isMajor } from "../rules/cards";
import { newCity, noCards, STARTING_COINS } from "../rules/city";
import { supplyOf } from "../rules/faults";
import { dealMarket, emptyRows, refill, rowFor } from "../rules/market";
import type { Options } from "../rules/options";
import {
  CardName,
  type City,
  DECK_IDS,
  LandmarkName,
  MAX_CARDS,
  MAX_PLAYERS,
  MIN_PLAYERS,
  SeatNumber,
  type State,
} from "../rules/state";
import { newTurn } from "../rules/turn";

const MAX_COINS = 1_000_000_000;

const card = jsonReader(CardName);
const coins = z.int().min(0).max(MAX_COINS);
const copies = mapOf(CARD_IDS, z.int().min(0).max(MAX_CARDS));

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
  const invested = cards["tech-startup"] > 0 ? given.invested : 0;
  return { coins: given.coins, cards, closed, landmarks: [...new Set(given.landmarks)], invested };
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
    for (const id of CARD_IDS) {
      const count = market?.[id] ?? 0;
      if (count > 0) rowFor(rows, id).piles.push({ card: id, count });
    }
    for (const id of DECK_IDS) {
      const row = rows.find((each) => each.id === id);
      const deck = decks?.[id] ?? [];
      if (row !== undefined) row.deck = deck.toReversed();
      else if (deck.length > 0)
        context.addIssue({
          code: "custom",
          path: ["decks", id],
          message: "the market of these options has no such deck",
        });
    }
    for (const row of rows) refill(row);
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
  const { turn, cities, rows } = state;
  const supply = supplyOf(state);
  const inMarket = supplyOf({ ...state, rows: rows.map((row) => ({ ...row, deck: [] })) });
  return {
    turn: turn.roller,
    phase: turn.phase,
    winner: turn.phase === "over" ? turn.roller : null,
    roll: turn.phase === "roll" || turn.phase === "over" ? null : turn.total,
    pending: byCard((id) => copiesIn(turn.pending, id)),
    coins: cities.map((each) => each.coins),
    cards: cities.map(({ cards }) => byCard((id) => cards[id])),
    closed: cities.map(({ closed }) => byCard((id) => closed[id])),
    landmarks: cities.map(({ landmarks }) => landmarks.toSorted()),
    invested: cities.map(({ invested }) => invested),
    market: byCard((id) => inMarket[id]),
    decks: sparse(DECK_IDS, (id) => rows.find((row) => row.id === id)?.deck.length),
    supply: byCard((id) => supply[id]),
  };
}
