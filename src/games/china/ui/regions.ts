// A region on the map: its pieces, and a clear button over its seat and each space.
import {
  at,
  BOARD_TOP,
  type Box,
  intentFor,
  LIGHT,
  lying,
  modelAppearance,
  ownerAppearance,
  type Piece,
  type Rgba,
  type Seat,
  seatNamesOf,
  STYLE,
  sum,
  spend,
} from "tablewright";
import type { Region, SpaceId } from "../data/types";
import { spaceTooltip, standingOf } from "../messages/map";
import { spaceName } from "../messages/things";
import { isEmpty, isFull, presenceIn } from "../rules/land";
import { regionOf, REGIONS, spaceOf } from "../rules/map";
import { leaders } from "../rules/scoring";
import type { View } from "../rules/state";
import { EMISSARIES, HOUSES, SCORED_APPEARANCE, STONE, TILES, WALL } from "./appearances";
import { supplyKey } from "./board";
import { boxAt, emissaryLevel, emissarySpot, SEAT_SIZE, SPACE_BUTTON, squareAt } from "./layout";
import { drawTokens } from "./leaders";
import { moverOf } from "./turn";
import type { PublicView, Target, Ui } from "./types";

/** A button lies just over what stands there. */
const OVER_FLAT_PIECES = 0.5;
const OVER_TALL_PIECES = 1.36;
/** A seat's button is a little larger than the square inside its circle. */
const SEAT_BUTTON = 0.85 * SEAT_SIZE;
/** A piece that can overlap another lies this much higher, or the two would flicker. */
const OVERLAP_LIFT = 0.04;
const STANDING_COST = 2800;
const SPACE_COST = 750;

/** `target` is a space, or a region for its emissaries. */
function borderOf({ recap }: PublicView, target: string, owner: Seat): Rgba | undefined {
  if (recap.targets.includes(target) && recap.seats.includes(owner)) return LIGHT.paid;
  return recap.round.some((placed) => placed.target === target && placed.seat === owner)
    ? LIGHT.changed
    : undefined;
}

function arriving(piece: Piece, from: string): Piece {
  piece.from = from;
  return piece;
}

const INPUTS_COST = 600;

function builderIn(publicView: PublicView, view: View, { id }: Region): Seat | undefined {
  return view.phase === "first" || view.region === id ? moverOf(publicView, view) : undefined;
}

export function regionInputs(publicView: PublicView, index: number): unknown[] {
  const { view, recap } = publicView;
  if (view === undefined) return [];
  const region = at(REGIONS, index);
  spend(INPUTS_COST);
  const { land } = view;
  const { houses, fortified, tiles } = land;
  let sites = presenceIn(land, region.id).emissaries.join("");
  for (const space of region.spaces)
    sites += `${houses[space] ?? tiles[space] ?? "-"}${fortified[space] === true ? "f" : ""}`;
  let lit = "";
  for (const target of recap.targets)
    if (target === region.id || region.spaces.includes(target)) lit += `${target}${recap.seats.join("")}`;
  for (const { seat, target } of recap.round) if (regionOf(target) === region) lit += `${seat}${target}`;
  const isOpening = view.phase === "opening" && view.region === region.id;
  return [seatNamesOf(publicView), sites, lit, isOpening, builderIn(publicView, view, region) ?? false];
}

/** The functions that draw one region share these values. @noSelf */
interface RegionDrawing {
  ui: Ui;
  region: Region;
  offer: (key: string, box: Box, tooltip: string, target: Target, isTall: boolean) => void;
}

function drawSpace({ ui, region, offer }: RegionDrawing, space: SpaceId): void {
  const { view, text } = ui;
  const { land, options } = view;
  const box = squareAt(spaceOf(space), SPACE_BUTTON);
  const [owner, tile, isFortified] = [land.houses[space], land.tiles[space], land.fortified[space] === true];
  if (isFortified)
    ui.piece(
      lying(`fort.${space}`, modelAppearance(WALL, STONE), box, {
        name: text.map.fortification,
        tooltip: "",
      }),
    );
  if (owner !== undefined) {
    const { place, name } = at(ui.seats, owner);
    const house = isFortified ? text.map.fortifiedHouse : text.map.house;
    const named = { name: house({ owner: name, space: spaceName(text, space, region) }), tooltip: "" };
    const piece = lying(
      `house.${space}`,
      ownerAppearance(HOUSES, place),
      box,
      named,
      borderOf(ui, space, owner),
    );
    ui.piece(arriving(piece, supplyKey(owner, "house")));
    offer(`space_${space}`, box, named.name, { kind: "space", space }, true);
    return;
  }
  const isOpening = view.phase === "opening" && view.region === region.id;
  if (tile !== undefined) {
    const named = { name: text.map.tile({ tile }), tooltip: "" };
    ui.piece(lying(`tile.${space}`, TILES[tile], box, named, isOpening ? LIGHT.usable : undefined));
  }
  const commits = options.bonusTiles && !isOpening && isEmpty(land, region.id);
  const tooltip = spaceTooltip(text, region, space, land, commits);
  offer(`space_${space}`, box, tooltip, { kind: "space", space }, false);
}

function drawEmissaries({ ui, region }: RegionDrawing): void {
  const { view, text } = ui;
  const owners: [seat: Seat, number: number][] = [];
  presenceIn(view.land, region.id).emissaries.forEach((count, seat) => {
    for (let number = 0; number < count; number++) owners.push([seat, number]);
  });
  ui.each(owners, ([seat, number], index) => {
    const { place, name } = at(ui.seats, seat);
    const border = borderOf(ui, region.id, seat);
    const [key, spot] = [`emissary.${region.id}.${seat}.${number}`, emissarySpot(region, index)];
    const lift = BOARD_TOP + emissaryLevel(region, index) * OVERLAP_LIFT;
    const named = { name: text.map.emissary({ owner: name }), tooltip: "" };
    ui.piece(
      arriving(
        lying(key, ownerAppearance(EMISSARIES, place), spot, named, border, lift),
        supplyKey(seat, "emissary"),
      ),
    );
  });
}

function drawStanding({ ui, region, offer }: RegionDrawing): void {
  const { view, text } = ui;
  const standing = standingOf(text, region, view.land, ui.names);
  const presence = presenceIn(view.land, region.id);
  const hint = isEmpty(view.land, region.id) ? text.map.clickToOpen : text.map.clickToSend;
  const target: Target = { kind: "seat", region: region.id };
  offer(
    "seat",
    squareAt(region.seat, SEAT_BUTTON),
    `${standing}\n${hint}`,
    target,
    sum(presence.emissaries) > 0,
  );

  // The end of the name shows who has the most houses, until the region is scored.
  const plate = boxAt(region.plate);
  const end = { x: plate.x + plate.width / 2 + plate.depth / 3, z: plate.z };
  const name = text.data(region.name);
  if (!isFull(view.land, region)) {
    drawTokens(ui, `leader.${region.id}`, leaders(presence.houses), end, { name, tooltip: standing });
    return;
  }
  const named = { name: text.map.scored({ region: name }), tooltip: standing };
  ui.piece(lying(`scored.${region.id}`, SCORED_APPEARANCE, end, named, undefined, BOARD_TOP + OVERLAP_LIFT));
}

export function drawRegion(ui: Ui, index: number): void {
  const region = at(REGIONS, index);
  const builder = builderIn(ui, ui.view, region);
  const offer: RegionDrawing["offer"] = (key, box, tooltip, target, isTall) => {
    const lift = isTall ? OVER_TALL_PIECES : OVER_FLAT_PIECES;
    ui.button(key, box, { label: "", tooltip }, STYLE.clear, intentFor(builder, target), lift);
  };
  const drawing: RegionDrawing = { ui, region, offer };
  ui.eachCosting(SPACE_COST, region.spaces, (space) => drawSpace(drawing, space));
  drawEmissaries(drawing);
  ui.step(() => drawStanding(drawing), STANDING_COST);
}
