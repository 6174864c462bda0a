// A region on the map: its pieces, and a clear button over its name, its seat and each free space.
import {
  type Appearance,
  at,
  BOARD_TOP,
  type Box,
  intentFor,
  type Piece,
  type Point,
  rgb,
  type Rgba,
  type Seat,
  seatNamesOf,
  STYLE,
} from "tablewright";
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

/** Over a house on a fortification. */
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

function fixed(
  key: string,
  appearance: Appearance,
  { x, z }: Point,
  lift: number,
  name: string,
  border?: Rgba,
): Piece {
  return { key, appearance, x, z, lift, name, tooltip: "", grip: "fixed", border };
}

/** What the parts of one region's drawing share. @noSelf */
interface Scene {
  ui: Ui;
  region: Region;
  offer: (key: string, box: Box, tooltip: string, target: Target) => void;
}

function drawSpace({ ui, region, offer }: Scene, space: SpaceId): void {
  const { view, text: words } = ui;
  const { land, options } = view;
  const box = squareAt(spaceOf(space), SPACE_SIZE);
  const [owner, tile, isFortified] = [land.houses[space], land.tiles[space], land.fortified[space] === true];
  const lift = isFortified ? 2 * BOARD_TOP : BOARD_TOP;
  if (isFortified)
    ui.piece(fixed(`fort.${space}`, FORTIFICATION.onMap, box, BOARD_TOP, words.map.fortification));
  if (owner !== undefined) {
    const { place, name } = at(ui.seats, owner);
    const border = isLit(ui.recap, space, owner) ? LIT : undefined;
    const house = isFortified ? words.map.fortifiedHouse : words.map.house;
    const title = house({ owner: name, space: spaceName(words, space, region) });
    ui.piece(fixed(`house.${space}`, at(HOUSES, place).onMap, box, lift, title, border));
    return;
  }
  const isOpening = view.phase === "opening" && view.region === region.id;
  if (tile !== undefined)
    ui.piece(
      fixed(
        `tile.${space}`,
        TILES[tile].onMap,
        box,
        lift,
        words.map.tile({ tile }),
        isOpening ? LIT : undefined,
      ),
    );
  const commits = options.bonusTiles && !isOpening && isEmpty(land, region.id);
  offer(`space_${space}`, box, spaceTooltip(words, region, space, land, commits), {
    kind: "space",
    space,
  });
}

function drawEmissaries({ ui, region }: Scene): void {
  const { view, text: words } = ui;
  const owners: [seat: Seat, number: number][] = [];
  presenceIn(view.land, region.id).emissaries.forEach((count, seat) => {
    for (let number = 0; number < count; number++) owners.push([seat, number]);
  });
  ui.each(owners, ([seat, number], index) => {
    const { place, name } = at(ui.seats, seat);
    const border = isLit(ui.recap, region.id, seat) ? LIT : undefined;
    const [key, spot] = [`emissary.${region.id}.${seat}.${number}`, emissarySpot(region, index)];
    const lift = BOARD_TOP + emissaryLevel(region, index) * OVERLAP_LIFT;
    ui.piece(
      fixed(key, at(EMISSARIES, place).onMap, spot, lift, words.map.emissary({ owner: name }), border),
    );
  });
}

function drawStanding({ ui, region, offer }: Scene): void {
  const { view, text: words } = ui;
  const standing = standingOf(words, region, view.land, ui.names);
  const plate = boxAt(region.plate);
  const hint = isEmpty(view.land, region.id) && view.region !== region.id ? `\n${words.map.clickToOpen}` : "";
  offer("name", plate, standing + hint, { kind: "region", region: region.id });
  offer("seat", squareAt(region.seat, SEAT_BUTTON), `${standing}\n${words.map.clickToSend}`, {
    kind: "seat",
    region: region.id,
  });
  if (!isFull(view.land, region)) return;
  const corner = { x: plate.x + plate.width / 2 + plate.depth / 5, z: plate.z };
  const name = words.map.scored({ region: words.data(region.name) });
  ui.piece(fixed(`scored.${region.id}`, SCORED_APPEARANCE, corner, BOARD_TOP + OVERLAP_LIFT, name));
}

export function drawRegion(ui: Ui, index: number): void {
  const { view } = ui;
  const region = at(REGIONS, index);
  const builder = builderIn(ui, view, region);
  const offer: Scene["offer"] = (key, box, tooltip, target) => {
    ui.button(key, box, { label: "", tooltip }, STYLE.clear, intentFor(builder, target), BUTTON_LIFT);
  };
  const scene: Scene = { ui, region, offer };
  for (const space of region.spaces) ui.step(() => drawSpace(scene, space), SPACE_COST);
  drawEmissaries(scene);
  ui.step(() => drawStanding(scene), STANDING_COST);
}
