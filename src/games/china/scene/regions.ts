// A region on the map: its pieces, and a clear button over its name, its seat and each free space.
import type { Seat } from "../../../engine/game";
import { at } from "../../../engine/lists";
import { intentFor } from "../../../table/meanings";
import { rosterOf } from "../../../table/roster";
import type { Box, Look, Piece, Point, Rgba } from "../../../table/scene";
import { BOARD_TOP, button, inSteps, rgb, STYLE } from "../../../table/widgets";
import type { Region, SpaceId } from "../data/types";
import { isEmpty, isFull, presenceIn } from "../rules/land";
import { REGIONS, spaceOf } from "../rules/map";
import type { View } from "../rules/types";
import { spaceTooltip, standingOf } from "../text/map";
import { spaceName } from "../text/things";
import type { Words } from "../text/words";
import { boxAt, emissaryLevel, emissarySpot, SEAT_SIZE, SPACE_SIZE, squareAt } from "./layout";
import { EMISSARIES, FORTIFICATION, HOUSES, SCORED_LOOK, TILES } from "./looks";
import { isLit } from "./recap";
import { moverOf } from "./turn";
import type { Drawing, Stage, Target } from "./types";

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

function builderIn(stage: Stage, view: View, { id }: Region): Seat | undefined {
  return view.phase === "first" || view.region === id ? moverOf(stage, view) : undefined;
}

export function regionInputs(stage: Stage, index: number): unknown[] {
  const { view, recap } = stage;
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
  return [rosterOf(stage), sites, lit, isOpening, builderIn(stage, view, region) ?? false];
}

function fixed(key: string, look: Look, { x, z }: Point, lift: number, name: string, border?: Rgba): Piece {
  return { key, look, x, z, lift, name, tooltip: "", grip: "fixed", border };
}

/** What the parts of one region's drawing share. @noSelf */
interface Scene {
  words: Words;
  stage: Stage;
  view: View;
  region: Region;
  pieces: Piece[];
  offer: (key: string, box: Box, tooltip: string, target: Target) => void;
}

function drawSpace({ words, stage, view, region, pieces, offer }: Scene, space: SpaceId): void {
  const { land, options } = view;
  const box = squareAt(spaceOf(space), SPACE_SIZE);
  const [owner, tile, isFortified] = [land.houses[space], land.tiles[space], land.fortified[space] === true];
  const lift = isFortified ? 2 * BOARD_TOP : BOARD_TOP;
  if (isFortified)
    pieces.push(fixed(`fort.${space}`, FORTIFICATION.onMap, box, BOARD_TOP, words.map.fortification));
  if (owner !== undefined) {
    const { place, name } = at(stage.seats, owner);
    const border = isLit(stage.recap, space, owner) ? LIT : undefined;
    const house = isFortified ? words.map.fortifiedHouse : words.map.house;
    const title = house({ owner: name, space: spaceName(words, space, region) });
    pieces.push(fixed(`house.${space}`, at(HOUSES, place).onMap, box, lift, title, border));
    return;
  }
  const isOpening = view.phase === "opening" && view.region === region.id;
  if (tile !== undefined)
    pieces.push(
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

function drawEmissaries({ words, stage, view, region, pieces }: Scene, steps: Drawing["steps"]): void {
  const owners: [seat: Seat, number: number][] = [];
  presenceIn(view.land, region.id).emissaries.forEach((count, seat) => {
    for (let number = 0; number < count; number++) owners.push([seat, number]);
  });
  inSteps({ steps }, owners, ([seat, number], index) => {
    const { place, name } = at(stage.seats, seat);
    const border = isLit(stage.recap, region.id, seat) ? LIT : undefined;
    const [key, spot] = [`emissary.${region.id}.${seat}.${number}`, emissarySpot(region, index)];
    const lift = BOARD_TOP + emissaryLevel(region, index) * OVERLAP_LIFT;
    pieces.push(
      fixed(key, at(EMISSARIES, place).onMap, spot, lift, words.map.emissary({ owner: name }), border),
    );
  });
}

function drawStanding({ words, stage, view, region, pieces, offer }: Scene): void {
  const standing = standingOf(words, region, view.land, rosterOf(stage).names);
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
  pieces.push(fixed(`scored.${region.id}`, SCORED_LOOK, corner, BOARD_TOP + OVERLAP_LIFT, name));
}

export function drawRegion(words: Words, stage: Stage, drawing: Drawing, index: number): void {
  const { view } = stage;
  if (view === undefined) return;
  const { pieces, controls, steps } = drawing;
  const region = at(REGIONS, index);
  const builder = builderIn(stage, view, region);
  const offer: Scene["offer"] = (key, box, tooltip, target) => {
    controls.push(
      button(key, box, { label: "", tooltip }, STYLE.clear, intentFor(builder, target), BUTTON_LIFT),
    );
  };
  const scene: Scene = { words, stage, view, region, pieces, offer };
  for (const space of region.spaces) steps.push({ run: () => drawSpace(scene, space), cost: SPACE_COST });
  drawEmissaries(scene, steps);
  steps.push({ run: () => drawStanding(scene), cost: STANDING_COST });
}
