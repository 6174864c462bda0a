// The sea: the ships, the ports' slots, and a button on each space that shows what sailing there costs.
import {
  at,
  BOARD_TOP,
  type Box,
  button,
  contains,
  INK,
  intentFor,
  loose,
  lying,
  ownerAppearance,
  perLanguage,
  type Point,
  rgb,
  type Seat,
  seatNamesOf,
  STYLE,
} from "tablewright";
import { BOARD } from "../data/files";
import { SIZES, type Space } from "../data/types";
import type { GameText } from "../messages/amounts";
import { spaceName, thingsIn } from "../messages/things";
import { DELIVER } from "../rules";
import { distance, portFor, spaceOf } from "../rules/components";
import { countOf } from "../rules/cubes";
import { sailingCubes } from "../rules/prices";
import type { View } from "../rules/state";
import { SHIP_HEIGHT, SHIPS, TOKENS } from "./appearances";
import { boxAt, buttonAt, PORT, portSlot, SCALE, SEA_DISC, SHIP } from "./layout";
import { moverIn } from "./parts";
import { deliveryTerms, portTerms } from "./terms";
import type { Control, PublicView, Target, Ui } from "./types";

const SHIP_COST = 1500;
const DELIVERY_COST = 2000;
const SPACE_COST = 1500;
const SEARCH_COST = 5000;
const OVER_WATER = 0.45;
/** Ships that share a space touch, and would flicker at one height. */
const SHIP_STEP = 0.035;
const OVER_SHIPS = BOARD_TOP + SHIP_HEIGHT + 4 * SHIP_STEP;
/** The cost of sailing to a port that takes some of the cargo has this colour. */
const WELCOME = rgb(0x0a7a2c);

export function shipSpot({ players }: View, seat: Seat): Point {
  const space = spaceOf(at(players, seat).ship);
  if (space.id === BOARD.start) return boxAt(at(BOARD.slips, seat), 0, 0);
  const fleet = players.filter(({ ship }) => ship === space.id);
  const x = space.x + (fleet.indexOf(at(players, seat)) - (fleet.length - 1) / 2) * 0.7 * SHIP;
  return boxAt({ x, y: space.y }, 0, 0, space.port === undefined ? 0 : -(SIZES.port.h + 0.5 * SHIP) / 2);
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
    ui.piece(
      loose(
        lying(
          `ship.${seat}`,
          ownerAppearance(SHIPS, place),
          shipSpot(view, seat),
          named,
          undefined,
          BOARD_TOP + seat * SHIP_STEP,
        ),
      ),
    );
  });
  const filled: Partial<Record<string, number>> = {};
  ui.eachCosting(DELIVERY_COST, view.deliveries, ({ seat, good }) => {
    const slot = filled[good] ?? 0;
    const { place, name } = at(seats, seat);
    const spot = portSlot(spaceOf(portFor(good)), slot);
    filled[good] = slot + 1;
    const named = { name: names.delivered({ name, tile: tiles[good] }), tooltip: "" };
    ui.piece(
      lying(
        `delivered.${good}.${slot}`,
        ownerAppearance(TOKENS, place, 1.1 * PORT.slot * SCALE),
        spot,
        named,
      ),
    );
  });
}

export function seaInputs(publicView: PublicView): unknown[] {
  const { view } = publicView;
  const inputs = shipInputs(publicView);
  const seat = moverIn(publicView, "actions");
  const player = seat === undefined ? undefined : view?.players[seat];
  if (player !== undefined)
    inputs.push(
      seat,
      countOf(player.supply),
      player.active,
      player.cargo,
      view?.turn.shipSteps,
      view?.turn.used,
      publicView.arrangements[seat ?? 0] ?? false,
    );
  return inputs;
}

function buttonOver(space: Space): Box {
  return space.port === undefined ? buttonAt(space) : boxAt(space, PORT.button.w, PORT.button.h);
}

const surroundings: Partial<Record<string, Box>> = {};

/** A ship in this box could hide the space's button or its cost, unless they lie above it. */
function surroundingsOf(space: Space): Box {
  return (surroundings[space.id] ??= boxAt(space, 3.6 * SHIP, 3.6 * SHIP));
}

function sailingTo({ id }: Space): Target {
  return { kind: "begin", move: { move: "sail", to: id, pay: [] } };
}

const idleControls = perLanguage<GameText, Partial<Record<string, Control>>>(() => ({}));

function idleControl(text: GameText, space: Space, lift: number): Control {
  const make = (): Control => {
    const face = { label: "", tooltip: thingsIn(text).space(space) };
    return button(
      space.id,
      buttonOver(space),
      face,
      STYLE.clear,
      intentFor<Target>(undefined, sailingTo(space)),
      lift,
    );
  };
  return (idleControls(text)[`${space.id} ${lift === OVER_WATER}`] ??= make());
}

/** The cost lies on the space's disc, or under it where a ship is in the way. */
function drawVoyage(ui: Ui, seat: Seat, space: Space, count: number, lift: number): void {
  const { ship, cargo } = at(ui.view.players, seat);
  const { sail } = ui.text.buttons;
  const [spaces, port] = [distance(ship, space.id), spaceName(ui.text, space)];
  const voyage = port === undefined ? sail.toSea({ spaces, count }) : sail.toPort({ spaces, port, count });
  const tooltip = space.port === undefined ? voyage : `${voyage}\n${portTerms(ui, seat, space)}`;
  ui.button(
    space.id,
    buttonOver(space),
    { label: "", tooltip },
    STYLE.clear,
    intentFor<Target>(seat, sailingTo(space)),
    lift,
  );
  if (space.id === BOARD.start) return;
  const down =
    space.port !== undefined
      ? PORT.costDown
      : ui.view.players.some((other) => other.ship === space.id)
        ? 0.75 * SEA_DISC
        : 0;
  const isWelcome = space.port !== undefined && cargo.includes(space.port.good);
  ui.label(boxAt(space, SEA_DISC, SEA_DISC, down), `${count}`, 0.98, isWelcome ? WELCOME : INK, lift);
}

export function drawSea(ui: Ui): void {
  const { view } = ui;
  const seat = moverIn(ui, "actions");
  const player = seat === undefined ? undefined : at(view.players, seat);
  const ships = view.players.map((_player, each) => shipSpot(view, each));
  // The first distance from a space costs a search of the whole sea.
  if (player !== undefined) ui.step(() => distance(player.ship, BOARD.start), SEARCH_COST);
  ui.eachCosting(SPACE_COST, BOARD.spaces, (space) => {
    const around = surroundingsOf(space);
    const lift = ships.some((ship) => contains(around, ship)) ? OVER_SHIPS : OVER_WATER;
    if (seat === undefined || player === undefined) {
      ui.control(idleControl(ui.text, space, lift));
    } else if (space.id !== player.ship) {
      const cubes = sailingCubes(view, player, space.id);
      if (cubes <= countOf(player.supply)) drawVoyage(ui, seat, space, cubes, lift);
      else if (space.port === undefined) ui.control(idleControl(ui.text, space, lift));
      else ui.control({ ...idleControl(ui.text, space, lift), tooltip: portTerms(ui, seat, space) });
    } else if (space.port !== undefined) {
      const words = { label: "", tooltip: `${deliveryTerms(ui, seat)}\n${thingsIn(ui.text).space(space)}` };
      ui.button(
        "port",
        buttonOver(space),
        words,
        STYLE.clear,
        intentFor<Target>(seat, { kind: "begin", move: DELIVER }),
        lift,
      );
    }
  });
}
