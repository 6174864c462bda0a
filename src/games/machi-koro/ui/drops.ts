// Dropping a piece arranges a player's cards, buys a card or rolls the dice.
import { at, contains, fields, type Point, refusalText, type Seat } from "tablewright";
import { machiKoro, type Move } from "../rules";
import { CARD_IDS, type CardId } from "../rules/cards";
import { hasBuilt } from "../rules/city";
import { LANDMARK_CARDS } from "../rules/landmarks";
import type { View } from "../rules/state";
import { landmarkRow, plotOf, withCardAt, withLandmarkAt } from "./arrangement";
import { boardAt, COLORS } from "./layout";
import { moveIntent } from "./picks";
import { residentAt } from "./resident";
import type { GestureResult, Intent, PublicView } from "./types";

/** A click on a piece that is not lit drops it where it lies, and is told why it cannot be bought. */
function whyNot(publicView: PublicView, seat: Seat | undefined, move: Move): string | undefined {
  const { view } = publicView;
  if (view === undefined || seat === undefined) return undefined;
  return refusalText(publicView, machiKoro.checkIn(view, seat, move));
}

function arranging(
  publicView: PublicView,
  place: number,
  name: string | undefined,
  point: Point,
  seats: readonly Seat[],
): GestureResult {
  const { text, options } = publicView;
  const resident = residentAt(publicView, place);
  if (resident === undefined) return text.table.refusals.staysPut;
  const { seat, city, arrangement, info } = resident;
  const layout = boardAt(publicView, place);
  if (!contains(layout.board, point)) return text.byHand.staysOnBoard({ name: info.name });
  const landmark = LANDMARK_CARDS.find((id) => id === name);
  const isClicked =
    landmark !== undefined && contains(plotOf(layout, landmarkRow(options, arrangement), landmark), point);
  const isUnbuilt = landmark !== undefined && landmark !== "city-hall" && !hasBuilt(city, landmark);
  const refusal =
    isClicked && isUnbuilt && seats.includes(seat)
      ? whyNot(publicView, seat, { move: "build", landmark })
      : undefined;
  if (refusal !== undefined) return refusal;
  if (landmark !== undefined)
    return {
      kind: "arrange",
      seat,
      arrangement: withLandmarkAt(options, arrangement, layout, landmark, point),
    };
  const card = CARD_IDS.find((id) => id === name);
  return card === undefined
    ? text.table.refusals.staysPut
    : { kind: "arrange", seat, arrangement: withCardAt(city, arrangement, layout, card, point) };
}

function buying(publicView: PublicView, card: CardId, point: Point, seats: readonly Seat[]): GestureResult {
  const seat = seats.find((own) =>
    contains(boardAt(publicView, at(publicView.seats, own).place).board, point),
  );
  const move: Move = { move: "buy", card };
  if (seat !== undefined) return { kind: "move", seat, move };
  const buyer = seats.find((own) => own === publicView.view?.turn.roller) ?? seats[0];
  return whyNot(publicView, buyer, move) ?? publicView.text.byHand.dragToBuy;
}

/** The number of dice thrown chooses 1D or 2D. A reroll must be confirmed, since a die is easily moved by accident. */
function rolling({ text }: PublicView, view: View, seats: readonly Seat[], thrown: number): GestureResult {
  const seat = seats.includes(view.turn.roller) ? view.turn.roller : seats[0];
  if (seat === undefined) return text.table.refusals.joinFirst;
  const asMove = (move: Move): Intent => ({ kind: "move", seat, move });
  const can = (move: Move): boolean => seat === view.turn.roller && moveIntent(view, move) !== undefined;
  if (can({ move: "reroll" }))
    return {
      question: text.byHand.reroll,
      answers: [{ label: text.buttons.reroll.label, intent: asMove({ move: "reroll" }) }],
    };
  return asMove({ move: "roll", dice: thrown > 1 && can({ move: "roll", dice: 2 }) ? 2 : 1 });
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
  const card = CARD_IDS.find((id) => id === where);
  if (kind === "die" && publicView.view !== undefined)
    return rolling(publicView, publicView.view, seats, dice);
  if (kind === "market" && card !== undefined) return buying(publicView, card, point, seats);
  if (kind !== "city" && kind !== "landmark") return publicView.text.table.refusals.staysPut;
  const place = COLORS.findIndex((_color, index) => `${index}` === where);
  return arranging(publicView, place, name, point, seats);
}
