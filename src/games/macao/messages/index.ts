// The types of this game's messages, and how the values of an event, a refusal or a move become words.

import { at, type Seat, sum } from "tablewright";
import { type Bundle, type CardId, type Colour, COLOURS, type Cubes, type SpaceId } from "../data/types";
import { spaceOf } from "../rules/components";
import type { Price } from "../rules/cubes";
import { type Die, dieValue } from "../rules/dice";
import type { CardScore } from "../rules/scoring";
import { GROUP_POINTS, PUNISH_POINTS, type View } from "../rules/state";
import { bundleName, cubesName, diceName, type GameText, paymentName, priceName } from "./amounts";
import type { messages } from "./en";
import { cardName, spaceName } from "./things";

type Context = { text: GameText; names: readonly string[] };

function rolls(roll: Pick<View, "dice" | "round">, { text }: Context): string {
  const dice = COLOURS.map((colour, index) => ({
    colour,
    value: dieValue(roll, colour),
    rolled: at(roll.dice, index),
  }));
  return text.join.commas(
    dice.map((die) => (die.value === die.rolled ? text.dice.rolled(die) : text.dice.capped(die))),
  );
}

/** The parts of a player's final score. */
function parts(
  score: { prestige: number; punish: number; cards: CardScore[]; group: number },
  { text }: Context,
): string[] {
  const { prestige, punish, cards, group } = score;
  const { scoreParts } = text;
  const each = cards.map(({ card, points }) => scoreParts.card({ card: cardName(text, card), points }));
  const found = [scoreParts.play({ points: prestige })];
  if (punish > 0) found.push(scoreParts.punish({ points: PUNISH_POINTS * punish, count: punish }));
  if (cards.length > 0)
    found.push(
      scoreParts.cards({ points: sum(cards.map(({ points }) => points)), cards: text.join.commas(each) }),
    );
  return found.concat([scoreParts.city({ points: GROUP_POINTS * group, count: group })]);
}

const bundle = (amounts: Partial<Bundle>, { text }: Context): string => bundleName(text, amounts);

export const formatters = {
  card: (id: CardId, { text }: Context): string => cardName(text, id),
  cards: (ids: readonly CardId[], { text }: Context): string[] => ids.map((id) => cardName(text, id)),
  colours: (colours: readonly Colour[], { text }: Context): string[] =>
    colours.map((colour) => text.hues[colour]),
  cubes: (colours: readonly Colour[], { text }: Context): string => paymentName(text, colours),
  supply: (cubes: Cubes, { text }: Context): string => cubesName(text, cubes),
  price: (price: Price, { text }: Context): string => priceName(text, price),
  gain: bundle,
  paid: bundle,
  dice: (dice: readonly Die[], { text }: Context): string => diceName(text, dice),
  port: (id: SpaceId, { text }: Context): string => spaceName(text, spaceOf(id)) ?? "",
  second: (seat: Seat, { names }: Context): string => at(names, seat),
  rolls,
  parts,
};

export type Messages = typeof messages & { formatters: typeof formatters };
