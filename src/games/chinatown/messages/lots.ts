// What a lot, its card and its buttons say.
import type { ButtonWords, Named } from "tablewright";
import { type Business, FULL_SIZE } from "../rules/data";
import { type Lot, siteOf } from "../rules/map";
import type { Group } from "../rules/state";
import { change, type GameText, inTens, money } from "./money";
import { lotList } from "./things";

function touching(say: GameText, lot: Lot): string {
  return say.lot.touches({ lots: lotList(say, siteOf(lot).neighbours) });
}

function groupText(say: GameText, { business, lots, income }: Group): string {
  const values = {
    business: say.businesses[business],
    lots: lotList(say, lots),
    tiles: lots.length,
    size: FULL_SIZE[business],
    amount: money(say, income),
  };
  return values.tiles < values.size ? say.lot.incomplete(values) : say.lot.complete(values);
}

export function lotTooltip(say: GameText, lot: Lot, group: Group | undefined): string {
  return `${group === undefined ? say.lot.empty : groupText(say, group)}\n${touching(say, lot)}`;
}

export function lotCard(say: GameText, lot: Lot): Named {
  return { name: say.keep.card({ lot }), tooltip: `${touching(say, lot)}\n${say.keep.dragCard}` };
}

export function keptSoFar(say: GameText, kept: readonly Lot[], missing: number): string {
  const { keep } = say;
  return say.join.sentences([
    keep.keeping({ lots: lotList(say, kept) }),
    missing === 0 ? keep.pressKeep : missing > 0 ? keep.pickMore({ missing }) : "",
  ]);
}

/** A tile always adds to the income, so the label needs no other sign. */
export function preview(say: GameText, business: Business, lot: Lot, gain: number): ButtonWords {
  const { label, tooltip } = say.build.preview;
  return { label: label(inTens(gain)), tooltip: tooltip({ business, lot, change: change(say, gain) }) };
}
