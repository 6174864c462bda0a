// A region on the map: its pieces, and a clear button over its name, its seat and each space.
import { at, BOARD_TOP, type Box, intentFor, lying, rgb, type Seat, seatNamesOf, STYLE } from "tablewright";
import type { Region, SpaceId } from "../data/types";
import { spaceTooltip, standingOf } from "../messages/map";
import { spaceName } from "../messages/things";
import { isEmpty, isFull, presenceIn } from "../rules/land";
import { REGIONS, spaceOf } from "../rules/map";
import type { View } from "../rules/state";
import { EMISSARIES, FORTIFICATION, HOUSES, SCORED_APPEARANCE, TILES } from "./appearances";
import { boxAt, emissaryLevel, emissarySpot, SEAT_SIZE, SPACE_SIZE, squareAt } from "./layout";
import { isLit } from "./recap";
import { moverOf } from "./turn";
import type { PublicView, Target, Ui } from "./types";

/** Buttons lie this high so that they clear a house on a fortification. */
export const BUTTON_LIFT = 0.35;
/** A seat's button is the square inside its circle. */
const SEAT_BUTTON = 0.78 * SEAT_SIZE;
/** Gold would not show on the pale regions. */
const LIT = rgb(0x00a2ff);
/** A piece that can overlap another lies this much higher, or the two would flicker. */
const OVERLAP_LIFT = 0.04;
const STANDING_COST = 6000;
const SPACE_COST = 1300;

function builderIn(publicView: PublicView, view: View, { id }: Region): Seat | undefined {
  return view.phase === "first" || view.region === id ? moverOf(publicView, view) : undefined;
}

export function regionInputs(publicView: PublicView, index: number): unknown[] {
  const { view, recap } = publicView;
  if (view === undefined) return [];
  const region = at(REGIONS, index);
  const { land } = view;
  const { houses, fortified, tiles } = land;
  let sites = presenceIn(land, region.id).emissaries.join("");
  for (const space of region.spaces)
    sites += `${houses[space] ?? tiles[space] ?? "-"}${fortified[space] === true ? "f" : ""}`;
  let lit = "";
  for (const target of recap.targets)
    if (target === region.id || region.spaces.includes(target)) lit += `${target}${recap.seats.join("")}`;
  const isOpening = view.phase === "opening" && view.region === region.id;
  return [seatNamesOf(publicView), sites, lit, isOpening, builderIn(publicView, view, region) ?? false];
}

/** The functions that draw one region share these values. @noSelf */
interface RegionDrawing {
  ui: Ui;
  region: Region;
  offer: (key: string, box: Box, tooltip: string, target: Target) => void;
}

function drawSpace({ ui, region, offer }: RegionDrawing, space: SpaceId): void {
  const { view, text } = ui;
  const { land, options } = view;
  const box = squareAt(spaceOf(space), SPACE_SIZE);
  const [owner, tile, isFortified] = [land.houses[space], land.tiles[space], land.fortified[space] === true];
  const lift = isFortified ? 2 * BOARD_TOP : BOARD_TOP;
  if (isFortified)
    ui.piece(lying(`fort.${space}`, FORTIFICATION.onMap, box, { name: text.map.fortification, tooltip: "" }));
  if (owner !== undefined) {
    const { place, name } = at(ui.seats, owner);
    const border = isLit(ui.recap, space, owner) ? LIT : undefined;
    const house = isFortified ? text.map.fortifiedHouse : text.map.house;
    const named = { name: house({ owner: name, space: spaceName(text, space, region) }), tooltip: "" };
    ui.piece(lying(`house.${space}`, at(HOUSES, place).onMap, box, named, border, lift));
    offer(`space_${space}`, box, named.name, { kind: "space", space });
    return;
  }
  const isOpening = view.phase === "opening" && view.region === region.id;
  if (tile !== undefined) {
    const named = { name: text.map.tile({ tile }), tooltip: "" };
    ui.piece(lying(`tile.${space}`, TILES[tile].onMap, box, named, isOpening ? LIT : undefined, lift));
  }
  const commits = options.bonusTiles && !isOpening && isEmpty(land, region.id);
  const tooltip = spaceTooltip(text, region, space, land, commits);
  offer(`space_${space}`, box, tooltip, { kind: "space", space });
}

function drawEmissaries({ ui, region }: RegionDrawing): void {
  const { view, text } = ui;
  const owners: [seat: Seat, number: number][] = [];
  presenceIn(view.land, region.id).emissaries.forEach((count, seat) => {
    for (let number = 0; number < count; number++) owners.push([seat, number]);
  });
  ui.each(owners, ([seat, number], index) => {
    const { place, name } = at(ui.seats, seat);
    const border = isLit(ui.recap, region.id, seat) ? LIT : undefined;
    const [key, spot] = [`emissary.${region.id}.${seat}.${number}`, emissarySpot(region, index)];
    const lift = BOARD_TOP + emissaryLevel(region, index) * OVERLAP_LIFT;
    const named = { name: text.map.emissary({ owner: name }), tooltip: "" };
    ui.piece(lying(key, at(EMISSARIES, place).onMap, spot, named, border, lift));
  });
}

function drawStanding({ ui, region, offer }: RegionDrawing): void {
  const { view, text } = ui;
  const standing = standingOf(text, region, view.land, ui.names);
  const plate = boxAt(region.plate);
  const hint = isEmpty(view.land, region.id) && view.region !== region.id ? `\n${text.map.clickToOpen}` : "";
  offer("name", plate, standing + hint, { kind: "region", region: region.id });
  offer("seat", squareAt(region.seat, SEAT_BUTTON), `${standing}\n${text.map.clickToSend}`, {
    kind: "seat",
    region: region.id,
  });
  if (!isFull(view.land, region)) return;
  const corner = { x: plate.x + plate.width / 2 + plate.depth / 5, z: plate.z };
  const named = { name: text.map.scored({ region: text.data(region.name) }), tooltip: "" };
  const lift = BOARD_TOP + OVERLAP_LIFT;
  ui.piece(lying(`scored.${region.id}`, SCORED_APPEARANCE, corner, named, undefined, lift));
}

export function drawRegion(ui: Ui, index: number): void {
  const region = at(REGIONS, index);
  const builder = builderIn(ui, ui.view, region);
  const offer: RegionDrawing["offer"] = (key, box, tooltip, target) => {
    ui.button(key, box, { label: "", tooltip }, STYLE.clear, intentFor(builder, target), BUTTON_LIFT);
  };
  const drawing: RegionDrawing = { ui, region, offer };
  for (const space of region.spaces) ui.step(() => drawSpace(drawing, space), SPACE_COST);
  drawEmissaries(drawing);
  ui.step(() => drawStanding(drawing), STANDING_COST);
}
