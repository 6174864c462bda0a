// Machi Koro's scenario files: positions, moves and the summary. docs/scenarios.md describes them.
import { z } from "zod";
import { among, mapOf, oneShapeOf, only } from "../../../input/schema";
import type { ScenarioKit } from "../../../tools/kit";
import { CARD_IDS, type CardId, isMajor } from "../rules/cards";
import { pendingCount } from "../rules/choices";
import { newCity, noCards, STARTING_COINS } from "../rules/city";
import { supplyOf } from "../rules/faults";
import { LANDMARK_IDS } from "../rules/landmarks";
import { emptyRows, rowFor } from "../rules/market";
import type { Options } from "../rules/options";
import { positions, type ScenarioPosition } from "../rules/positions";
import { MAX_CARDS } from "../rules/stored";
import { type City, DECK_IDS, MAX_PLAYERS, MIN_PLAYERS, type Move, type State } from "../rules/types";
import type { MachiKoroTable } from "../scene/types";

const MAX_COINS = 1_000_000_000;

const card = among(CARD_IDS, "a card");
const landmark = among(LANDMARK_IDS);
const seat = z
  .int()
  .min(0)
  .max(MAX_PLAYERS - 1);
const coins = z.int().min(0).max(MAX_COINS);
const copies = mapOf(CARD_IDS, z.int().min(0).max(MAX_CARDS));
const flag = z.boolean().default(false);

const city = only({
  coins: coins.default(STARTING_COINS),
  cards: copies.optional(),
  closed: copies.default({}),
  landmarks: z.array(landmark).default([]),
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

function position(options: Options): z.ZodType<ScenarioPosition> {
  return only({
    turn: seat.default(0),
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
    return {
      options,
      roller: turn,
      cities: players,
      rows: market === undefined && decks === undefined ? undefined : rows,
    };
  });
}

const move = oneShapeOf<Move>("move", {
  roll: { dice: z.literal([1, 2]) },
  reroll: {},
  "plus-two": {},
  accept: {},
  demolish: { landmark },
  give: { card, target: seat, closed: flag, waiting: flag },
  trade: { give: card, take: card, target: seat, giveClosed: flag, takeClosed: flag },
  charge: { target: seat },
  renovate: { card },
  activate: { card, closed: flag },
  invest: {},
  buy: { card },
  build: { landmark },
  pass: {},
});

function withoutZeros(entries: readonly (readonly [string, number])[]): Record<string, number> {
  return Object.fromEntries(entries.filter(([, count]) => count > 0));
}

function byCard(count: (id: CardId) => number): Record<string, number> {
  return withoutZeros(CARD_IDS.map((id) => [id, count(id)]));
}

function summary(state: State): Record<string, unknown> {
  const { turn, cities, rows } = state;
  const supply = supplyOf(state);
  const inMarket = supplyOf({ ...state, rows: rows.map((row) => ({ ...row, deck: [] })) });
  return {
    turn: turn.roller,
    phase: turn.phase,
    winner: turn.phase === "over" ? turn.roller : null,
    roll: turn.phase === "roll" || turn.phase === "over" ? null : turn.total,
    pending: byCard((id) => pendingCount(turn, id)),
    coins: cities.map((each) => each.coins),
    cards: cities.map(({ cards }) => byCard((id) => cards[id])),
    closed: cities.map(({ closed }) => byCard((id) => closed[id])),
    landmarks: cities.map(({ landmarks }) => landmarks.toSorted()),
    invested: cities.map(({ invested }) => invested),
    market: byCard((id) => inMarket[id]),
    decks: withoutZeros(rows.map(({ id, deck }) => [id, deck.length])),
    supply: byCard((id) => supply[id]),
  };
}

export const scenarios: ScenarioKit<MachiKoroTable, ScenarioPosition> = {
  positions: { ...positions },
  position,
  move,
  summary,
};
