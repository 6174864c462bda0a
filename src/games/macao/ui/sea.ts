// The sea: the ships, the ports' slots, and a button on each space that shows what sailing there costs.
import {
  at,
  type Box,
  button,
  type ButtonWords,
  intentFor,
  loose,
  lying,
  perLanguage,
  type Point,
  type Seat,
  seatNamesOf,
  STYLE,
} from "tablewright";
import { BOARD } from "../data/files";
import { SIZES, type Space } from "../data/types";
import type { GameText } from "../messages/amounts";
import { spaceName, thingsIn } from "../messages/things";
import { DELIVER } from "../rules";
import { obstacle } from "../rules/action-terms";
import { distance, portFor, spaceOf } from "../rules/components";
import { countOf } from "../rules/cubes";
import { sailingCubes } from "../rules/prices";
import type { View } from "../rules/state";
import { discAppearance, SHIP_APPEARANCES } from "./appearances";
import { boxAt, PORT, portSlot, SCALE, SHIP } from "./layout";
import { moverIn } from "./parts";
import type { Control, PublicView, Target, Ui } from "./types";

const SHIP_COST = 1500;
const DELIVERY_COST = 2000;
const SPACE_COST = 1100;
const SEARCH_COST = 5000;
const TAG = 32;
/** An occupied space's button moves down this far, so that it hides no ship. */
const TAG_DOWN = 35;

export function shipSpot({ players }: View, seat: Seat): Point {
  const space = spaceOf(at(players, seat).ship);
  if (space.id === BOARD.start) return boxAt(at(BOARD.slips, seat), 0, 0);
  const fleet = players.filter(({ ship }) => ship === space.id);
  const x = space.x + (fleet.indexOf(at(players, seat)) - (fleet.length - 1) / 2) * SHIP;
  return boxAt({ x, y: space.y }, 0, 0, space.port === undefined ? 0 : -(SIZES.port.h + 0.7 * SHIP) / 2);
}

export function shipInputs(publicView: PublicView): unknown[] {
  const inputs: unknown[] = [seatNamesOf(publicView), publicView.view?.deliveries ?? false];
  for (const { ship } of publicView.view?.players ?? []) inputs.push(ship);
  return inputs;
}

export function drawShips(ui: Ui): void {
  const { pieces: names, tiles } = ui.text;
  const { view, seats } = ui;
  ui.eachCosting(SHIP_COST, seats, ({ place, name }, seat) => {
    const named = { name: names.ship.name({ name }), tooltip: names.ship.tooltip };
    ui.piece(loose(lying(`ship.${seat}`, at(SHIP_APPEARANCES, place), shipSpot(view, seat), named)));
  });
  const filled: Partial<Record<string, number>> = {};
  ui.eachCosting(DELIVERY_COST, view.deliveries, ({ seat, good }) => {
    const slot = filled[good] ?? 0;
    const { place, name } = at(seats, seat);
    const spot = portSlot(spaceOf(portFor(good)), slot);
    filled[good] = slot + 1;
    const named = { name: names.delivered({ name, tile: tiles[good] }), tooltip: "" };
    ui.piece(lying(`delivered.${good}.${slot}`, discAppearance(place, PORT.slot * SCALE), spot, named));
  });
}

export function seaInputs(publicView: PublicView): unknown[] {
  const { view } = publicView;
  const inputs = shipInputs(publicView);
  const seat = moverIn(publicView, "actions");
  const player = seat === undefined ? undefined : view?.players[seat];
  if (player !== undefined)
    inputs.push(seat, countOf(player.supply), player.active, player.cargo, view?.turn.shipSteps);
  return inputs;
}

function tagOf(space: Space, isOccupied: boolean): Box {
  if (space.id === BOARD.start) return boxAt(at(BOARD.slips, BOARD.slips.length - 1), TAG, TAG, TAG_DOWN + 4);
  return boxAt(space, TAG, TAG, isOccupied ? TAG_DOWN : 0);
}

function portFace(space: Space): Box {
  return boxAt(space, PORT.button.w, PORT.face.h, PORT.face.down);
}

function sailingTo({ id }: Space): Target {
  return { kind: "begin", move: { move: "sail", to: id, pay: [] } };
}

function sailingWords(words: GameText, space: Space, spaces: number, count: number): ButtonWords {
  const { sail } = words.buttons;
  const port = spaceName(words, space);
  return {
    label: space.port === undefined ? `${count}` : count === 0 ? sail.free : sail.label({ count }),
    tooltip: port === undefined ? sail.toSea({ spaces, count }) : sail.toPort({ spaces, port, count }),
  };
}

const idleControls = perLanguage<GameText, Partial<Record<string, Control>>>(() => ({}));

function idleControl(text: GameText, space: Space, isOccupied: boolean): Control {
  const make = (): Control => {
    const box =
      space.port === undefined ? tagOf(space, isOccupied) : boxAt(space, PORT.button.w, SIZES.port.h - 14);
    const face = { label: "", tooltip: thingsIn(text).space(space) };
    return button(space.id, box, face, STYLE.clear, intentFor<Target>(undefined, sailingTo(space)));
  };
  return (idleControls(text)[isOccupied ? `${space.id} occupied` : space.id] ??= make());
}

/** Draws the buttons of the ship's port. Neither lies where "Sail" was, so a double click delivers nothing. */
function drawDelivery(ui: Ui, seat: Seat, space: Space): void {
  const { buttons } = ui.text;
  const things = thingsIn(ui.text);
  const { w, h } = PORT.button;
  const intent = intentFor<Target>(seat, { kind: "begin", move: DELIVER });
  ui.button("port", portFace(space), { label: "", tooltip: things.space(space) }, STYLE.clear, intent);
  if (obstacle(ui.view, seat, DELIVER) === undefined)
    ui.button("deliver", boxAt(space, w, h, (SIZES.port.h + h) / 2), buttons.deliver, STYLE.go, intent);
}

export function drawSea(ui: Ui): void {
  const { view } = ui;
  const seat = moverIn(ui, "actions");
  const player = seat === undefined ? undefined : at(view.players, seat);
  const ships = view.players.map(({ ship }) => ship);
  // The first distance from a space costs a search of the whole sea.
  if (player !== undefined) ui.step(() => distance(player.ship, BOARD.start), SEARCH_COST);
  ui.eachCosting(SPACE_COST, BOARD.spaces, (space) => {
    const { id, port } = space;
    if (seat !== undefined && id === player?.ship) {
      if (port !== undefined) drawDelivery(ui, seat, space);
      return;
    }
    const cubes = player === undefined ? 0 : sailingCubes(view, player, id);
    if (player === undefined || cubes > countOf(player.supply)) {
      ui.control(idleControl(ui.text, space, ships.includes(id)));
      return;
    }
    const { w, h, down } = PORT.button;
    const box = port === undefined ? tagOf(space, ships.includes(id)) : boxAt(space, w, h, down);
    // A port that takes some of the cargo stands out from the rest.
    const style = port !== undefined && player.cargo.includes(port.good) ? STYLE.go : STYLE.main;
    const text = sailingWords(ui.text, space, distance(player.ship, id), cubes);
    const intent = intentFor<Target>(seat, sailingTo(space));
    ui.button(id, box, text, style, intent);
    if (port === undefined) return;
    const tooltip = `${thingsIn(ui.text).space(space)}\n${text.tooltip}`;
    ui.button(`face_${id}`, portFace(space), { label: "", tooltip }, STYLE.clear, intent);
  });
}
