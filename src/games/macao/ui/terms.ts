// What an action would really cost and bring the player who is to move, in words. The rules give every figure.
import { at, type Seat } from "tablewright";
import type { Quarter, Space } from "../data/types";
import { bundleName, cubesName, priceName } from "../messages/amounts";
import { cardName, thingsIn } from "../messages/things";
import { type AnyAction, firedBy } from "../rules/action-terms";
import { cardOf, spaceOf } from "../rules/components";
import { perksOf } from "../rules/perks";
import { cardPrice, deliveryPoints, jokerGain, quarterPrice, tributePrice } from "../rules/prices";
import type { InPlay } from "./types";

/** Names what the player's cards add to an action, if anything. */
export function bonusOf({ view, text, arrangements }: InPlay, seat: Seat, move: AnyAction): string {
  const forgo = arrangements[seat]?.forgone.slice();
  const fired = firedBy(view, perksOf(at(view.players, seat)).triggers, {
    move: move.move,
    card: move.card,
    forgo,
  });
  return text.join.sentences(
    fired.map(({ id, effect }) =>
      text.terms.bonus({ card: cardName(text, id), gain: bundleName(text, effect.gain) }),
    ),
  );
}

export function withBonus(table: InPlay, seat: Seat, move: AnyAction, words: string): string {
  const bonus = bonusOf(table, seat, move);
  return bonus === "" ? words : `${words}\n${bonus}`;
}

export function activationTerms(table: InPlay, seat: Seat, card: string): string {
  const { text, view } = table;
  const cost = priceName(text, cardPrice(at(view.players, seat), cardOf(card)));
  const words = `${text.terms.activate({ card: cardName(text, card), cost })}\n${text.data(cardOf(card).text)}`;
  return withBonus(table, seat, { move: "activate", card }, words);
}

/** Everyone sees the tooltip, so a price that is not the printed one says whose it is. */
export function quarterCost({ text, view, names }: InPlay, seat: Seat | undefined, quarter: Quarter): string {
  const printed = cubesName(text, quarter.cost);
  if (seat === undefined) return printed;
  const cost = priceName(text, quarterPrice(at(view.players, seat), quarter));
  return cost === printed ? cost : text.terms.forPlayer({ cost, name: at(names, seat) });
}

export function portTerms({ text, view, names }: InPlay, seat: Seat, space: Space): string {
  const printed = thingsIn(text).space(space);
  if (space.port === undefined) return printed;
  const prestige = deliveryPoints(view, at(view.players, seat), space.id, space.port.good);
  return `${printed}\n${text.terms.nextDelivery({ name: at(names, seat), prestige })}`;
}

/** Is 0 unless the ship is in a port that takes some of its cargo. */
function deliveryPrestige({ view }: InPlay, seat: Seat): number {
  const player = at(view.players, seat);
  const good = spaceOf(player.ship).port?.good;
  return good === undefined || !player.cargo.includes(good)
    ? 0
    : deliveryPoints(view, player, player.ship, good);
}

export function deliveryTerms(table: InPlay, seat: Seat): string {
  const { terms } = table.text;
  const prestige = deliveryPrestige(table, seat);
  return prestige === 0
    ? terms.noDelivery
    : withBonus(table, seat, { move: "deliver" }, terms.deliver({ prestige }));
}

export function tributeTerms(table: InPlay, seat: Seat): string {
  const { view, text } = table;
  const words = text.terms.tribute({
    gold: tributePrice(view, at(view.players, seat)),
    prestige: view.tribute.prestige,
  });
  return withBonus(table, seat, { move: "payTribute" }, words);
}

export function jokerTerms({ view, text }: InPlay, seat: Seat): string {
  const count = perksOf(at(view.players, seat)).jokerChoices;
  return text.terms.joker({ count, gold: count * jokerGain(["gold"]).gold });
}
