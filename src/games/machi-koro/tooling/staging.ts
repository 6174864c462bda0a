// Puts a game at the table into a chosen position, for tests and pictures.
import { chanceFor } from "../../../engine/chance";
import type { Seat } from "../../../engine/game";
import { at } from "../../../engine/lists";
import type { Match } from "../../../engine/match";
import type { Sitting } from "../../../table/sitting";
import { playOnNode } from "../../../tools/play/bot-party";
import type { Party } from "../../../tools/play/party";
import { typedSitting } from "../../../tools/play/staging";
import { CARD_IDS, type CardId, isMajor } from "../rules/cards";
import type { LandmarkId } from "../rules/landmarks";
import { pileOf, rowFor, takeFromMarket } from "../rules/market";
import { newTurn } from "../rules/turn";
import type { State } from "../rules/types";
import type { MachiKoroTable } from "../scene/types";

export interface StagedCity {
  coins?: number;
  /** Added to what the city has, out of the supply. */
  cards?: Partial<Record<CardId, number>>;
  closed?: Partial<Record<CardId, number>>;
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

function takeFromSupply(state: State, card: CardId): void {
  const { deck } = rowFor(state.rows, card);
  if (deck.includes(card)) deck.splice(deck.indexOf(card), 1);
  else if (pileOf(state.rows, card) !== undefined) takeFromMarket(state.rows, card);
  else throw new Error(`The supply has no ${card} left.`);
}

/** Enough for any five faces in a row. */
const MOST_TRIES = 200_000;

function loadDice({ start, streams }: Match<MachiKoroTable>, seat: Seat, faces: readonly number[]): void {
  for (let stream = 1; stream <= MOST_TRIES; stream += 1) {
    streams.dice[seat] = stream;
    const chance = chanceFor({ start, streams: structuredClone(streams) }, seat);
    if (faces.every((face) => chance.die() === face)) return;
  }
  throw new Error(`The dice never show ${faces.join()} in their first ${MOST_TRIES} rolls.`);
}

export const sittingOf = typedSitting<MachiKoroTable>;

/** The game at the table goes on from the start of a turn in this position. */
export function stage(party: Party, { roller = 0, cities, dice = [] }: Staged): Promise<void> {
  return playOnNode(party, ({ store }) => {
    const { match } = store.sitting as unknown as Sitting<MachiKoroTable>;
    if (match === undefined) throw new Error("The game has not started.");
    match.state.turn = newTurn(roller);
    cities.forEach(({ coins, cards, closed, landmarks }, seat) => {
      const city = at(match.state.cities, seat);
      city.coins = coins ?? city.coins;
      city.landmarks = landmarks ?? city.landmarks;
      Object.assign(city.closed, closed);
      for (const id of CARD_IDS) {
        for (let copy = 0; copy < (cards?.[id] ?? 0); copy++) takeFromSupply(match.state, id);
        city.cards[id] += cards?.[id] ?? 0;
      }
    });
    loadDice(match, roller, dice);
    store.sitting.history = [];
  });
}
