// The quarters that have been taken and the cards that have been activated since the wind roses last turned.
import { type Infer, list, record, type Seat, upTo } from "tablewright";
import type { GameText } from "../messages/amounts";
import { cardName } from "../messages/things";
import type { Macao } from "../rules";
import { QUARTER_IDS } from "../rules/components";
import { CardList } from "../rules/state";

/** The lists are replaced and never changed, so that an area can use them as inputs. */
export const Recap = record(
  ["quarters", list(upTo(QUARTER_IDS.length), QUARTER_IDS.length)],
  ["cards", CardList],
);
export type Recap = Infer<typeof Recap>;

export function newRecap(): Recap {
  return { quarters: [], cards: [] };
}

export function remember(recap: Recap, event: Macao["event"]): void {
  if (event.key === "rosesTurned") Object.assign(recap, newRecap());
  else if (event.key === "activated") recap.cards = recap.cards.concat([event.card]);
  else if (event.key === "tookGood" || event.key === "tookJoker")
    recap.quarters = recap.quarters.concat([event.number]);
}

export function news(
  { quarters, cards }: Recap,
  _seat: Seat,
  { text }: { text: GameText },
): string | undefined {
  const things = quarters
    .map((number) => text.news.quarter({ number }))
    .concat(cards.map((card) => cardName(text, card)));
  return things.length === 0 ? undefined : text.news.marked({ things });
}
