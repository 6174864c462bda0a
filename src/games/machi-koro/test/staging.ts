// Puts a game at the table into a chosen position, for tests and pictures.
import { at, type Seat } from "tablewright";
import {
  chanceFor,
  type Match,
  playOnNode,
  type TableDriver,
  type TableState,
  typedTableState,
} from "tablewright/testing";
import { CARD_IDS, type CardId, isMajor } from "../rules/cards";
import type { LandmarkId } from "../rules/landmarks";
import { pileOf, rowFor, takeFromMarket } from "../rules/market";
import type { State } from "../rules/state";
import { newTurn } from "../rules/turn";
import type { MachiKoroTable } from "../ui/types";

export interface StagedCity {
  coins?: number;
  /** These are taken from the supply and added to what the city has. */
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

/** This is enough tries to find any five faces in a row. */
const MOST_TRIES = 200_000;

function loadDice({ start, streams }: Match<MachiKoroTable>, seat: Seat, faces: readonly number[]): void {
  for (let stream = 1; stream <= MOST_TRIES; stream += 1) {
    streams.dice[seat] = stream;
    const chance = chanceFor({ start, streams: structuredClone(streams) }, seat);
    if (faces.every((face) => chance.die() === face)) return;
  }
  throw new Error(`The dice never show ${faces.join()} in their first ${MOST_TRIES} rolls.`);
}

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
      for (const id of CARD_IDS) {
        for (let copy = 0; copy < (cards?.[id] ?? 0); copy++) takeFromSupply(match.state, id);
        city.cards[id] += cards?.[id] ?? 0;
      }
    });
    loadDice(match, roller, dice);
    store.tableState.history = [];
  });
}
