// Dropping a piece arranges a player's cards, buys a card or rolls the dice.
import { fields, type Point, type Seat } from "tablewright";
import {
  actingAmong,
  cellsAfterDrop,
  diceThrown,
  dropFromMarket,
  ownerOfDrop,
} from "../../machi-koro-common/ui/drops";
import type { Move } from "../rules";
import { CARD_IDS } from "../rules/cards";
import { EDITION } from "./edition";
import type { GestureResult, PublicView } from "./types";

/** `seats` are the seats of the person who dropped the piece. */
export function dropResult(
  publicView: PublicView,
  key: string,
  point: Point,
  seats: readonly Seat[],
  dice = 1,
): GestureResult {
  const { view, text } = publicView;
  const [kind, where = "", name] = fields(key, ".");
  if (kind === "market") return dropFromMarket(EDITION, publicView, where, point, seats);
  if (kind === "die" && view !== undefined) {
    const seat = actingAmong(view, seats);
    const move: Move = { move: "roll", dice: diceThrown(EDITION, view, dice) };
    return seat === undefined ? text.table.refusals.joinFirst : { kind: "move", seat, move };
  }
  const card = CARD_IDS.find((id) => id === name);
  if (kind !== "city" || card === undefined) return text.table.refusals.staysPut;
  const resident = ownerOfDrop(EDITION, publicView, where, point);
  if (typeof resident === "string") return resident;
  return {
    kind: "arrange",
    seat: resident.seat,
    arrangement: { cells: cellsAfterDrop(EDITION, publicView, resident, card, point) },
  };
}
