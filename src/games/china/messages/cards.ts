// What cards can pay for.
import { copiesIn, perLanguage, recordOf, type Seat, at } from "tablewright";
import { type Colour, COLOURS } from "../data/types";
import { REGIONS } from "../rules/map";
import { piecesInReach } from "../rules/reach";
import type { View } from "../rules/state";
import { type GameText, regionName, regionNames } from "./things";

/** Each card's tooltip. */
export const cardUsesIn = perLanguage((say: GameText): Record<Colour, string> => {
  const { card, join } = say;
  return recordOf(COLOURS, (colour) => {
    const regions = regionNames(say, colour);
    return join.sentences([regions.length === 0 ? "" : card.alone({ regions }), card.pair({ colour })]);
  });
});

/** Says where a full hand can place two pieces, and where one. */
export function reachText(say: GameText, view: View, seat: Seat): string {
  const { panel, join } = say;
  const hand = at(view.players, seat).hand ?? [];
  // A pair pays for one piece anywhere, and without one a hand pays for one piece only.
  const hasPair = hand.some((colour) => copiesIn(hand, colour) >= 2);
  const names = REGIONS.filter(
    (region) => hand.includes(region.colour) && piecesInReach(view, seat, region) === (hasPair ? 2 : 1),
  ).map(({ id }) => regionName(say, id));
  if (names.length === 0) return hasPair ? panel.anywhere : panel.nowhere;
  return (hasPair ? panel.twice : panel.once)({ regions: join.commas(names) });
}
