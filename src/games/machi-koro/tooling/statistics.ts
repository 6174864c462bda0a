// The card statistics, counted from the card data.
import { ascending, at, range, sum } from "tablewright";
import type { Colour } from "../../machi-koro-common/data/types";
import { MAX_PLAYERS } from "../../machi-koro-common/rules/towns";
import { type Card, type CardSet, type Icon, LANDMARK_IDS, MAX_TOTAL } from "../data/types";
import { CARDS, cardsOn, STARTING_CARDS } from "../rules/cards";
import { LANDMARK } from "../rules/landmarks";
import { supplyCopies } from "../rules/market";

/** The statistics are those of the Deluxe box. */
const BOX_SETS: readonly CardSet[] = ["base", "harbor", "millionaires-row", "convention-center"];
const SHOWN_COLOURS: readonly Colour[] = ["blue", "green", "red", "purple"];

export interface Tally {
  total: number;
  /** The counts are in the order of `BOX_SETS`. */
  sets: number[];
}

export interface CardTally extends Tally {
  /** The counts are in the order of `SHOWN_COLOURS`. */
  colours: number[];
  cards: readonly Card[];
}

function tally(items: readonly { set: CardSet; weight?: number }[]): Tally {
  const sets = BOX_SETS.map((set) =>
    sum(items.filter((item) => item.set === set).map(({ weight }) => weight ?? 1)),
  );
  return { total: sum(sets), sets };
}

function setOf({ sets }: Card): CardSet {
  return at(sets, 0);
}

function tallyCards(cards: readonly Card[]): CardTally {
  return {
    ...tally(cards.map((card) => ({ set: setOf(card) }))),
    colours: SHOWN_COLOURS.map((colour) => cards.filter((card) => card.colour === colour).length),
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
  colours: SHOWN_COLOURS.map((colour) => {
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
    ...CARDS.map((card) => ({ set: setOf(card), weight: supplyCopies(card.id, MAX_PLAYERS) })),
    ...[...landmarks, ...starting.cards.map((card) => ({ set: setOf(card) }))].map(({ set }) => ({
      set,
      weight: MAX_PLAYERS,
    })),
  ]),
  totals: range(MAX_TOTAL).map((index) => ({ roll: index + 1, ...tallyCards(cardsOn(index + 1)) })),
  widths: ascending([...new Set(CARDS.map(({ lowest, highest }) => highest - lowest + 1))]).map((width) => ({
    width,
    ...where(({ lowest, highest }) => highest - lowest + 1 === width),
  })),
};
