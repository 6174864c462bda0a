// The lots of one district: their owners, their shops, and what a click on each does.
import { at, BOARD_TOP, type ButtonStyle, GOLD, INK, lying, rgb, seatNamesOf, STYLE } from "tablewright";
import { lotTooltip, preview } from "../messages/lots";
import { placingGain, survey } from "../rules/groups";
import { DISTRICTS, type Lot } from "../rules/map";
import type { Transfer } from "../rules/packed";
import { tileCount } from "../rules/round";
import { PLATE_APPEARANCES, SHOP_APPEARANCES } from "./appearances";
import { placing, tileInHand } from "./building";
import { offerIn } from "./composing";
import { lotAt } from "./layout";
import type { LobbyUi, PublicView, Ui } from "./types";

/** This colour marks a lot that is in an unfinished offer or can be built on. No owner has it. */
const LIT = rgb(0x5ff2ff);
const ON_LOT: ButtonStyle = { fill: LIT, color: INK };
/** A lot in an unsent offer is marked with this instead of an offer's number. */
const DRAFTED = 0;
const OVER_SHOPS = 0.4;

type Marks = Partial<Record<Lot, number>>;

/** Each public view has drafts of its own, so they tell when the marks are out of date. */
let markedDrafts: object | undefined;
let lastMarks: Marks = {};

/** The offer that each lot is in. */
function marksOf(publicView: PublicView): Marks {
  if (publicView.drafts === markedDrafts) return lastMarks;
  const marks: Marks = {};
  const mark = (transfers: readonly Transfer[], offer: number): void => {
    for (const transfer of transfers) if (transfer.kind === "lot") marks[transfer.lot] = offer;
  };
  if (publicView.view?.phase === "trade") {
    for (const { id, transfers } of publicView.view.offers) mark(transfers, id);
    for (let seat = 0; seat < publicView.seats.length; seat++)
      mark(offerIn(publicView.drafts[seat])?.transfers ?? [], DRAFTED);
  }
  markedDrafts = publicView.drafts;
  return (lastMarks = marks);
}

/** No group crosses a street, so a district looks the same while its own lots do. */
export function districtInputs(publicView: PublicView, district: number): unknown[] {
  const { view } = publicView;
  if (view === undefined) return [""];
  const { owners, shops } = view.board;
  const marks = marksOf(publicView);
  let holdings = "";
  let builds = false;
  for (const lot of at(DISTRICTS, district)) {
    const owner = owners[lot];
    if (owner !== undefined) holdings += ` ${lot * 10 + owner}${shops[lot] ?? ""}`;
    if (marks[lot] !== undefined) holdings += `:${marks[lot]}`;
    if (owner === view.builder) builds = true;
  }
  if (holdings === "") return [""];
  if (view.phase !== "build" || !builds) return [holdings, seatNamesOf(publicView), view.phase === "trade"];
  const hasTiles = tileCount(at(view.players, view.builder).tiles) > 0;
  const inHand = tileInHand(view, publicView.drafts[view.builder]) ?? hasTiles;
  return [holdings, seatNamesOf(publicView), view.builder, inHand, view.placed.join()];
}

function drawBuilding(ui: Ui, lot: Lot): void {
  const { builder: seat, board, placed } = ui.view;
  const { number, shop } = lotAt(lot);
  const { takeBack, here } = ui.text.build;
  if (board.shops[lot] !== undefined) {
    if (!placed.includes(lot)) return;
    const text = { label: takeBack.label, tooltip: takeBack.tooltip({ lot }) };
    ui.button(`back${lot}`, number, text, STYLE.stop, {
      kind: "move",
      seat,
      move: { move: "take-back", lot },
    });
    return;
  }
  const business = tileInHand(ui.view, ui.drafts[seat]);
  if (business !== undefined) {
    const text = preview(ui.text, business, lot, placingGain(board, business, lot));
    ui.button(`${business}${lot}`, shop, text, ON_LOT, placing(seat, business, lot));
  } else if (tileCount(at(ui.view.players, seat).tiles) > 0) {
    const intent = { kind: "seatClick", seat, target: { kind: "build", lot } } as const;
    const text = { label: here.label, tooltip: here.tooltip({ lot }) };
    ui.button(`build${lot}`, shop, text, ON_LOT, intent);
  }
}

function drawLot(ui: LobbyUi, lot: Lot): void {
  const { view } = ui;
  const layout = lotAt(lot);
  const pointable = (tooltip: string): void => {
    const intent = { kind: "publicClick", target: { kind: "lot", lot } } as const;
    ui.button(`lot${lot}`, layout.lot, { label: "", tooltip }, STYLE.clear, intent, OVER_SHOPS);
  };
  const owner = view?.board.owners[lot];
  if (view === undefined || owner === undefined) {
    pointable(`${ui.text.lot.unowned({ lot })}\n${lotTooltip(ui.text, lot, undefined)}`);
    return;
  }

  const info = at(ui.seats, owner);
  const name = ui.text.lot.owned({ lot, name: info.name });
  const tooltip = lotTooltip(ui.text, lot, survey(view.board).groupAt[lot]);
  const mark = marksOf(ui)[lot];
  const border = mark === undefined ? undefined : mark === DRAFTED ? LIT : GOLD;
  const named = { name, tooltip };
  ui.piece(lying(`owner.${lot}`, at(PLATE_APPEARANCES, info.place), layout.plate, named, border));
  const business = view.board.shops[lot];
  if (business !== undefined)
    ui.piece(lying(`shop.${lot}`, SHOP_APPEARANCES[business], layout.shop, named, undefined, 2 * BOARD_TOP));

  if (view.phase === "trade") {
    const offered =
      mark === undefined || mark === DRAFTED ? "" : `${ui.text.trade.inOffer({ offer: mark })}\n`;
    pointable(`${name}\n${tooltip}\n${offered}${ui.text.trade.lotTooltip}`);
  } else if (ui.isInPlay() && view.phase === "build" && owner === view.builder) drawBuilding(ui, lot);
}

export function drawDistrict(ui: LobbyUi, district: number): void {
  ui.each(at(DISTRICTS, district), (lot) => drawLot(ui, lot));
}
