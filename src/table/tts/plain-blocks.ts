// Names the plain blocks that replace missing images, and recolours labels so that they stay readable.
import { at } from "../../engine/lists";
import type { Drawing, TableTypes } from "../ui/controls";
import type { Addresses } from "../ui/objects";
import { plainName, standingOut } from "../ui/plain-labels";
import type { Agenda } from "./steps";

/** The approximate instruction counts per piece or label. */
const SKIP_COST = 150;
const NAME_COST = 1000;
const COLOR_COST = 200;

export function labelPlainBlocks<T extends TableTypes>(
  agenda: Agenda,
  { pieces, labels }: Drawing<T>,
  usable: Addresses,
): number {
  const name = (index: number): number => {
    const text = plainName(at(pieces, index), usable);
    if (text !== undefined) labels.push(text);
    return text === undefined ? SKIP_COST : NAME_COST;
  };
  const recolor = (index: number): number => {
    labels[index] = standingOut(at(labels, index));
    return COLOR_COST;
  };
  agenda.first({ count: labels.length, step: recolor }, { count: pieces.length, step: name });
  return SKIP_COST;
}
