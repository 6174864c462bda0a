// The lots of one district: their owners, their shops, and what a click on each does.
import {
  at,
  BOARD_TOP,
  type ButtonStyle,
  GOLD,
  INK,
  LIGHT,
  lying,
  modelAppearance,
  ownerAppearance,
  rgb,
  type Rgba,
  seatNamesOf,
  STYLE,
  thickTile,
  spend,
} from "tablewright";
import { lotTooltip, preview } from "../messages/lots";
import { FULL_SIZE } from "../rules/data";
import { placingGain, survey } from "../rules/groups";
import { DISTRICTS, type Lot } from "../rules/map";
import type { Transfer } from "../rules/packed";
import { tileCount } from "../rules/round";
import { MARKER_HEIGHT, MARKERS, shopImage, STAR } from "./appearances";
import { placing, tileInHand } from "./building";
import { offerIn } from "./composing";
import { lotAt, SHOP_SIZE } from "./layout";
import { TILE_THICKNESS } from "./rack";
import type { Intent, LobbyUi, PublicView, Ui } from "./types";

/** This colour marks a lot that is in an offer. No owner has it. */
const OFFERED = rgb(0xff5ad9);
/** The owner's colour shows through. */
const ON_LOT: ButtonStyle = { fill: { ...LIGHT.usable, a: 0.85 }, color: INK };
/** A lot in an unsent offer is marked with this instead of an offer's number. */
const DRAFTED = 0;
const ON_MARKER = BOARD_TOP + MARKER_HEIGHT;
const ON_SHOP = ON_MARKER + TILE_THICKNESS;
const OVER_SHOPS = ON_SHOP + STAR.height + 0.03;
const LOT_COST = 900;
const SHOP_COST = 800;
const PREVIEW_COST = 1500;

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

const INPUT_COST = 160;

function isNew({ recap }: PublicView, lot: Lot): boolean {
  return recap.built.includes(lot);
}

/** No group crosses a street, so a district looks the same while its own lots do. */
export function districtInputs(publicView: PublicView, district: number): unknown[] {
  const { view } = publicView;
  if (view === undefined) return [""];
  const { owners, shops } = view.board;
  const marks = marksOf(publicView);
  let holdings = "";
  let builds = false;
  spend(INPUT_COST * at(DISTRICTS, district).length);
  for (const lot of at(DISTRICTS, district)) {
    const owner = owners[lot];
    if (owner !== undefined) holdings += ` ${lot * 10 + owner}${shops[lot] ?? ""}`;
    if (marks[lot] !== undefined) holdings += `:${marks[lot]}`;
    if (owner !== undefined && isNew(publicView, lot)) holdings += "+";
    if (owner === view.builder) builds = true;
  }
  if (holdings === "") return [""];
  if (view.phase !== "build" || !builds) return [holdings, seatNamesOf(publicView), view.phase === "trade"];
  const hasTiles = tileCount(at(view.players, view.builder).tiles) > 0;
  const inHand = tileInHand(view, publicView.drafts[view.builder]) ?? hasTiles;
  return [holdings, seatNamesOf(publicView), view.builder, inHand, view.placed.join()];
}

/** Returns false if this lot of the builder's is to have the usual button. */
function drawBuilding(ui: Ui, lot: Lot): boolean {
  const { builder: seat, board, placed, players } = ui.view;
  const { here } = ui.text.build;
  const add = (key: string, label: string, tooltip: string, intent: Intent): true => {
    ui.button(`${key}${lot}`, lotAt(lot).lot, { label, tooltip }, ON_LOT, intent, OVER_SHOPS).size = 1.1;
    return true;
  };
  // A new shop has no button, since the second half of a double click would land on it.
  if (board.shops[lot] !== undefined) return placed.includes(lot);
  const business = tileInHand(ui.view, ui.drafts[seat]);
  if (business !== undefined) {
    spend(PREVIEW_COST);
    const { label, tooltip } = preview(ui.text, business, lot, placingGain(board, business, lot));
    return add(business, label, tooltip, placing(seat, business, lot));
  }
  const hasTiles = tileCount(at(players, seat).tiles) > 0;
  return (
    hasTiles &&
    add("build", `${lot}`, here({ lot }), { kind: "seatClick", seat, target: { kind: "build", lot } })
  );
}

/** Each shop of a complete business has a green border, and the first has a star. */
function drawShop(ui: Ui, lot: Lot, named: { name: string; tooltip: string }): void {
  const group = survey(ui.view.board).groupAt[lot];
  if (group === undefined) return;
  spend(SHOP_COST);
  const { shop } = lotAt(lot);
  const isComplete = group.lots.length >= FULL_SIZE[group.business];
  const tile = thickTile(shopImage(group.business), SHOP_SIZE, TILE_THICKNESS);
  const piece = lying(`shop.${lot}`, tile, shop, named, isComplete ? LIGHT.paid : undefined, ON_MARKER);
  piece.from = piece.key;
  ui.piece(piece);
  const corner = { x: shop.x + 0.62, z: shop.z + 0.2 };
  if (isComplete && group.lots[0] === lot)
    ui.piece(lying(`star.${lot}`, modelAppearance(STAR, GOLD), corner, named, undefined, ON_SHOP));
}

function borderOf(ui: Ui, lot: Lot): Rgba | undefined {
  if (marksOf(ui)[lot] !== undefined) return OFFERED;
  return isNew(ui, lot) ? LIGHT.changed : undefined;
}

function drawLot(ui: LobbyUi, lot: Lot): void {
  const layout = lotAt(lot);
  const pointable = (tooltip: string): void => {
    const intent = { kind: "publicClick", target: { kind: "lot", lot } } as const;
    ui.button(`lot${lot}`, layout.lot, { label: "", tooltip }, STYLE.clear, intent, OVER_SHOPS);
  };
  const owner = ui.view?.board.owners[lot];
  if (!ui.isInPlay() || owner === undefined) {
    pointable(`${ui.text.lot.unowned({ lot })}\n${lotTooltip(ui.text, lot, undefined)}`);
    return;
  }

  const { view, text } = ui;
  const info = at(ui.seats, owner);
  const name = text.lot.owned({ lot, name: info.name });
  const tooltip = lotTooltip(text, lot, survey(view.board).groupAt[lot]);
  ui.piece(
    lying(
      `owner.${lot}`,
      ownerAppearance(MARKERS, info.place),
      layout.lot,
      { name, tooltip },
      borderOf(ui, lot),
    ),
  );
  drawShop(ui, lot, { name, tooltip });
  if (view.phase === "build" && owner === view.builder && drawBuilding(ui, lot)) return;
  const mark = marksOf(ui)[lot];
  const offered = mark === undefined || mark === DRAFTED ? "" : `\n${text.trade.inOffer({ offer: mark })}`;
  pointable(`${name}\n${tooltip}${offered}${view.phase === "trade" ? `\n${text.trade.lotTooltip}` : ""}`);
}

export function drawDistrict(ui: LobbyUi, district: number): void {
  ui.eachCosting(LOT_COST, at(DISTRICTS, district), (lot) => drawLot(ui, lot));
}
