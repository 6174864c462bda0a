// The card statistics, counted from the card data.
import { range, sum } from "tablewright";
import {
  type Card,
  CARDS,
  CARDS_ON,
  type CardSet,
  type Colour,
  type Icon,
  MAX_TOTAL,
  STARTING_CARDS,
} from "../rules/cards";
import { LANDMARK, LANDMARK_IDS } from "../rules/landmarks";
import { supplyCopies } from "../rules/market";
import { MAX_PLAYERS } from "../rules/state";

const SETS: readonly CardSet[] = ["base", "harbor", "millionaires-row", "convention-center"];
const COLOURS: readonly Colour[] = ["blue", "green", "red", "purple"];

export interface Tally {
  total: number;
  /** The counts are in the order of `SETS`. */
  sets: number[];
}

export interface CardTally extends Tally {
  /** The counts are in the order of `COLOURS`. */
  colours: number[];
  cards: readonly Card[];
}

function tally(items: readonly { set: CardSet; weight?: number }[]): Tally {
  const sets = SETS.map((set) =>
    sum(items.filter((item) => item.set === set).map(({ weight }) => weight ?? 1)),
  );
  return { total: sum(sets), sets };
}

function tallyCards(cards: readonly Card[]): CardTally {
  return {
    ...tally(cards),
    colours: COLOURS.map((colour) => cards.filter((card) => card.colour === colour).length),
    cards,
  };
}

const where = (test: (card: Card) => boolean): CardTally => tallyCards(CARDS.filter(test));
const landmarks = [...LANDMARK_IDS.map((id) => LANDMARK[id]), { set: "harbor" } as const];
const starting = where(({ id }) => STARTING_CARDS.includes(id));

export const statistics = {
  landmarks: tally(landmarks),
  starting,
  regular: where(({ colour }) => colour !== "purple"),
  colours: COLOURS.map((colour) => {
    const icons: Icon[] = [
      ...new Set(CARDS.filter((card) => card.colour === colour).map(({ icon }) => icon)),
    ];
    return {
      colour,
      ...where((card) => card.colour === colour),
      icons: icons.map((icon) => ({ icon, ...where((card) => card.icon === icon) })),
    };
  }),
  physical: tally([
    ...CARDS.map(({ id, set }) => ({ set, weight: supplyCopies(id, MAX_PLAYERS) })),
    ...[...landmarks, ...starting.cards].map(({ set }) => ({ set, weight: MAX_PLAYERS })),
  ]),
  totals: range(MAX_TOTAL).map((index) => ({ roll: index + 1, ...tallyCards(CARDS_ON[index + 1] ?? []) })),
  widths: [1, 2, 3].map((width) => ({
    width,
    ...where(({ lowest, highest }) => highest - lowest + 1 === width),
  })),
};
