// A player's unplaced tiles. They are clicked into offers while trading, and picked or dragged while building.
import { at, GOLD, loose, lying, PAPER, type Seat, seatNamesOf, STYLE } from "tablewright";
import { money } from "../messages/money";
import { type Business, BUSINESSES, earnings, FULL_SIZE, kindsIn } from "../rules/data";
import type { View } from "../rules/state";
import { RACK_APPEARANCES } from "./appearances";
import { pickedTile, rackKey } from "./building";
import { boardAt, rackCell } from "./layout";
import type { Intent, PublicView, Ui } from "./types";

const builds = ({ phase, builder }: View, seat: Seat): boolean => phase === "build" && builder === seat;

export function rackInputs(publicView: PublicView, place: number): unknown[] {
  const { view } = publicView;
  const seatNames = seatNamesOf(publicView);
  const seat = seatNames.seatAt[place];
  if (view === undefined || seat === undefined) return [];
  const building = builds(view, seat) && (pickedTile(view, publicView.drafts[seat]) ?? true);
  return [seatNames, at(view.players, seat).tiles, view.phase === "trade", building];
}

function drawTile(ui: Ui, seat: Seat, business: Business): void {
  const { view } = ui;
  const { place, name } = at(ui.seats, seat);
  const { tile, strip } = rackCell(boardAt(place).rack, BUSINESSES.indexOf(business));
  const count = at(view.players, seat).tiles[business];
  const building = builds(view, seat);
  const picked = building && pickedTile(view, ui.drafts[seat]) === business;
  const [kind, size] = [ui.text.businesses[business], FULL_SIZE[business]];
  const tooltip = ui.text.board.tileTooltip({ size, amount: money(ui.text, earnings(business, size)) });
  const piece = lying(rackKey(place, business), RACK_APPEARANCES[business], tile, { name: kind, tooltip });
  if (picked) piece.border = GOLD;
  ui.piece(building ? loose(piece) : piece);
  if (building) {
    const { pick } = ui.text.build;
    const intent: Intent = { kind: "step", seat, draft: picked ? undefined : { kind: "build", business } };
    const words = { label: pick.label({ count }), tooltip: pick.tooltip({ business: kind }) };
    ui.button(`pick_${business}`, strip, words, picked ? STYLE.go : STYLE.main, intent);
    return;
  }
  ui.label(strip, ui.text.board.count({ count }), 0.55, PAPER);
  if (view.phase !== "trade") return;
  const text = { label: "", tooltip: `${ui.text.trade.tileTooltip({ name, business: kind })}\n${tooltip}` };
  const intent: Intent = { kind: "publicClick", target: { kind: "tile", owner: seat, business } };
  ui.button(business, tile, text, STYLE.clear, intent).counts = true;
}

export function drawRack(ui: Ui, place: number): void {
  const seat = seatNamesOf(ui).seatAt[place];
  if (seat === undefined) return;
  ui.each(kindsIn(at(ui.view.players, seat).tiles), (business) => drawTile(ui, seat, business));
}
