// A player's unplaced tiles. They are clicked into offers while trading, and picked or dragged while building.
import {
  at,
  BOARD_TOP,
  LIGHT,
  loose,
  lying,
  PAPER,
  type Seat,
  seatNamesOf,
  STYLE,
  thickTile,
} from "tablewright";
import { money } from "../messages/money";
import { type Business, earnings, FULL_SIZE, kindsIn } from "../rules/data";
import type { View } from "../rules/state";
import { shopImage } from "./appearances";
import { boardAt, RACK_TILE, rackCell } from "./board-layout";
import { pickedTile, rackKey } from "./building";
import type { Intent, PublicView, Ui } from "./types";

export const TILE_THICKNESS = 0.16;
/** A stack grows no higher than this many tiles. The number beside it tells the rest. */
const TALLEST_STACK = 3;
const OVER_STACKS = BOARD_TOP + TALLEST_STACK * TILE_THICKNESS + 0.05;
const TILE_COST = 2000;

const builds = ({ phase, builder }: View, seat: Seat): boolean => phase === "build" && builder === seat;

export function rackInputs(publicView: PublicView, place: number): unknown[] {
  const { view } = publicView;
  const seatNames = seatNamesOf(publicView);
  const seat = seatNames.seatAt[place];
  if (view === undefined || seat === undefined) return [];
  const building = builds(view, seat) && (pickedTile(view, publicView.drafts[seat]) ?? true);
  return [seatNames, at(view.players, seat).tiles, view.phase === "trade", building];
}

function drawStack(ui: Ui, seat: Seat, kinds: readonly Business[], business: Business): void {
  const { view, text } = ui;
  const { place, name } = at(ui.seats, seat);
  const layout = rackCell(boardAt(ui, place), kinds, business);
  const count = at(view.players, seat).tiles[business];
  const building = builds(view, seat);
  const picked = building && pickedTile(view, ui.drafts[seat]) === business;
  const [kind, size] = [text.businesses[business], FULL_SIZE[business]];
  const label = text.board.count({ count });
  const rule = text.board.tileTooltip({ size, amount: money(text, earnings(business, size)) });
  const tooltip = `${label}\n${rule}`;
  const appearance = thickTile(
    shopImage(business),
    RACK_TILE,
    Math.min(TALLEST_STACK, count) * TILE_THICKNESS,
  );
  const piece = lying(rackKey(place, business), appearance, layout.tile, { name: kind, tooltip });
  if (picked) piece.border = LIGHT.usable;
  ui.piece(building ? loose(piece) : piece);
  if (building) {
    const intent: Intent = { kind: "step", seat, draft: picked ? undefined : { kind: "build", business } };
    const words = {
      label: layout.count === undefined ? "" : label,
      tooltip: text.build.pick({ business: kind }),
    };
    const style = layout.count === undefined ? STYLE.clear : picked ? STYLE.go : STYLE.main;
    ui.button(`pick_${business}`, layout.count ?? layout.cell, words, style, intent, OVER_STACKS);
    return;
  }
  if (layout.count !== undefined) ui.label(layout.count, label, 0.85, PAPER, OVER_STACKS);
  if (view.phase !== "trade") return;
  const words = { label: "", tooltip: `${text.trade.tileTooltip({ name, business: kind })}\n${tooltip}` };
  const intent: Intent = { kind: "publicClick", target: { kind: "tile", owner: seat, business } };
  ui.button(business, layout.cell, words, STYLE.clear, intent, OVER_STACKS).counts = true;
}

export function drawRack(ui: Ui, place: number): void {
  const seat = seatNamesOf(ui).seatAt[place];
  if (seat === undefined) return;
  const kinds = kindsIn(at(ui.view.players, seat).tiles);
  ui.eachCosting(TILE_COST, kinds, (business) => drawStack(ui, seat, kinds, business));
}
