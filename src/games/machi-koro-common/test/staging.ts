// Helps to put a game at the table into a chosen position, for tests and pictures.
import type { Seat } from "tablewright";
import {
  chanceFor,
  type Match,
  type NamedPosition,
  playBots,
  seatPlayers,
  seatWithBot,
  type TableDriver,
} from "tablewright/testing";
import type { CardId } from "../data/types";
import { pileOf, type Row, takeFromMarket } from "../rules/piles";
import type { Town } from "../rules/towns";
import type { TownTable, TownView } from "../ui/edition";

export function takeFromSupply(rows: readonly Row[], card: string): void {
  const deck = rows.find((row) => row.deck.includes(card))?.deck;
  if (deck !== undefined) deck.splice(deck.indexOf(card), 1);
  else if (pileOf(rows, card) !== undefined) takeFromMarket(rows, card);
  else throw new Error(`The supply has no ${card} left.`);
}

/** Takes cards from the supply, and adds them to what a city has. */
export function addCards(
  rows: readonly Row[],
  city: Town,
  cards: Partial<Record<string, number>> = {},
): void {
  for (const id of Object.keys(city.cards) as CardId[]) {
    for (let copy = 0; copy < (cards[id] ?? 0); copy++) takeFromSupply(rows, id);
    city.cards[id] += cards[id] ?? 0;
  }
}

/** This is enough tries to find any five faces in a row. */
const MOST_TRIES = 200_000;

export function loadDice<T extends TownTable>(
  { start, streams }: Match<T>,
  seat: Seat,
  faces: readonly number[],
): void {
  for (let stream = 1; stream <= MOST_TRIES; stream += 1) {
    streams.dice[seat] = stream;
    const chance = chanceFor({ start, streams: structuredClone(streams) }, seat);
    if (faces.every((face) => chance.die() === face)) return;
  }
  throw new Error(`The dice never show ${faces.join()} in their first ${MOST_TRIES} rolls.`);
}

/** Seats some players, and presses Start. */
export async function begin(
  driver: TableDriver,
  players: number,
  options: Record<string, string | number | boolean> = {},
): Promise<void> {
  await seatPlayers(driver, players, options);
  await driver.press("White", ({ kind }) => kind === "start");
}

/** Bots have made at least this many moves, and the game is in this phase. */
export function afterMoves(players: number, moves: number, phase: string): NamedPosition {
  return async (driver) => {
    await begin(driver, players);
    await playBots(
      driver,
      ({ movesMade, state }) => movesMade >= moves && (state as TownView).turn.phase === phase,
    );
  };
}

/** The positions that are alike in both games. */
export const COMMON_POSITIONS: Record<string, NamedPosition> = {
  empty: () => Promise.resolve(),
  lobby: (driver) => seatWithBot(driver, 3, {}),
  options: async (driver) => {
    await seatWithBot(driver, 1, {});
    await driver.press("White", ({ kind }) => kind === "showOptions");
  },
  end: async (driver) => {
    await begin(driver, 5);
    await playBots(driver, () => false);
  },
};
