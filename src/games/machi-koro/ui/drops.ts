// Dropping a piece arranges a player's cards, buys a card or rolls the dice.
import { contains, fields, type Point, type Seat } from "tablewright";
import { hasBuilt } from "../../machi-koro-common/rules/towns";
import {
  actingAmong,
  cellsAfterDrop,
  diceThrown,
  dropFromMarket,
  ownerOfDrop,
  refusalOf,
} from "../../machi-koro-common/ui/drops";
import type { Resident } from "../../machi-koro-common/ui/edition";
import { boardAt } from "../../machi-koro-common/ui/layout";
import { CARD_IDS } from "../rules/cards";
import { LANDMARK_CARDS, type LandmarkCard } from "../rules/landmarks";
import type { City, View } from "../rules/state";
import { landmarkRow, plotOf, withLandmarkAt } from "./arrangement";
import { EDITION } from "./edition";
import { moveIntent } from "./picks";
import type { GestureResult, PublicView } from "./types";

function droppedLandmark(
  publicView: PublicView,
  { seat, city, info }: Resident<City>,
  landmark: LandmarkCard,
  point: Point,
  seats: readonly Seat[],
): GestureResult {
  const { options } = publicView;
  const arrangement = publicView.arrangements[seat];
  const layout = boardAt(publicView, info.place);
  const isClicked = contains(plotOf(layout, landmarkRow(options, arrangement), landmark), point);
  const isUnbuilt = landmark !== "city-hall" && !hasBuilt(city, landmark);
  const refusal =
    isClicked && isUnbuilt && seats.includes(seat)
      ? refusalOf(publicView, seat, { move: "build", landmark })
      : undefined;
  return (
    refusal ?? {
      kind: "arrange",
      seat,
      arrangement: withLandmarkAt(options, arrangement, layout, landmark, point),
    }
  );
}

function arranging(
  publicView: PublicView,
  where: string | undefined,
  name: string | undefined,
  point: Point,
  seats: readonly Seat[],
): GestureResult {
  const resident = ownerOfDrop(EDITION, publicView, where, point);
  if (typeof resident === "string") return resident;
  const landmark = LANDMARK_CARDS.find((id) => id === name);
  if (landmark !== undefined) return droppedLandmark(publicView, resident, landmark, point, seats);
  const card = CARD_IDS.find((id) => id === name);
  if (card === undefined) return publicView.text.table.refusals.staysPut;
  const { seat } = resident;
  const cells = cellsAfterDrop(EDITION, publicView, resident, card, point);
  return {
    kind: "arrange",
    seat,
    arrangement: { landmarks: publicView.arrangements[seat]?.landmarks ?? [], cells },
  };
}

/** A reroll must be confirmed, since a die is easily moved by accident. */
function throwing({ text }: PublicView, view: View, seats: readonly Seat[], thrown: number): GestureResult {
  const seat = actingAmong(view, seats);
  if (seat === undefined) return text.table.refusals.joinFirst;
  const reroll = seat === view.turn.roller ? moveIntent(view, { move: "reroll" }) : undefined;
  if (reroll !== undefined)
    return { question: text.byHand.reroll, answers: [{ label: text.buttons.reroll.label, intent: reroll }] };
  return { kind: "move", seat, move: { move: "roll", dice: diceThrown(EDITION, view, thrown) } };
}

/** `seats` are the seats of the person who dropped the piece. */
export function dropResult(
  publicView: PublicView,
  key: string,
  point: Point,
  seats: readonly Seat[],
  dice = 1,
): GestureResult {
  const [kind, where, name] = fields(key, ".");
  if (kind === "die" && publicView.view !== undefined)
    return throwing(publicView, publicView.view, seats, dice);
  if (kind === "market" && where !== undefined)
    return dropFromMarket(EDITION, publicView, where, point, seats);
  if (kind !== "city" && kind !== "landmark") return publicView.text.table.refusals.staysPut;
  return arranging(publicView, where, name, point, seats);
}
