// What lies on the table all game and never changes: the aid, the bank, the dice tray and the line of options.
import {
  type Box,
  drawOptionsLine,
  inside,
  lying,
  type PublicView,
  rgb,
  scenery,
  slab,
  type Ui,
} from "tablewright";
import { drawStacks } from "./coins";
import type { Edition, TownTable } from "./edition";
import { AID, layoutOf } from "./layout";
import { printed, PRINTS } from "./pictures";

export const TRAY_FLOOR = 0.08;
const TRAY_WALL = 0.35;
const WALL_HEIGHT = 0.5;
const FELT = rgb(0x8c2330);
const WOOD = rgb(0xb07a45);
const OPTIONS_COST = 8000;
const BANK = { 1: 4, 5: 3, 10: 3 };

export function fittingInputs<T extends TownTable>(publicView: PublicView<T>): unknown[] {
  return [layoutOf(publicView)];
}

function drawTray<T extends TownTable>(ui: Ui<T>, tray: Box): void {
  const [width, depth] = [tray.width - 2 * TRAY_WALL, tray.depth - 2 * TRAY_WALL];
  const walls = [
    inside(tray, 0, 0, tray.width, TRAY_WALL),
    inside(tray, 0, tray.depth - TRAY_WALL, tray.width, TRAY_WALL),
    inside(tray, 0, TRAY_WALL, TRAY_WALL, depth),
    inside(tray, tray.width - TRAY_WALL, TRAY_WALL, TRAY_WALL, depth),
  ];
  ui.piece(slab("tray", { ...tray, width, depth }, TRAY_FLOOR, FELT, 0));
  ui.each(walls, (wall, index) => ui.piece(slab(`tray.${index}`, wall, WALL_HEIGHT, WOOD, 0)));
}

export function drawFittings<T extends TownTable>(edition: Edition<T>, ui: Ui<T>): void {
  const { aid, banner, bank, options, station } = layoutOf(ui);
  ui.piece(
    lying("aid", printed(aid === AID ? PRINTS.aid : PRINTS.smallAid, aid), aid, ui.text.aid, undefined, 0),
  );
  if (banner !== undefined) ui.piece(scenery("banner", printed(PRINTS.banner, banner), banner, 0));
  const specs = edition.optionsShown(ui.options);
  ui.step(() => drawOptionsLine(ui, options, 0.92, specs), OPTIONS_COST);
  drawTray(ui, station.tray);
  drawStacks(ui, "bank", bank, BANK, 0);
}
