// The city: each quarter's tile or owner, and a button on each that is free.
import { at, button, intentFor, lying, perLanguage, type Seat, seatNamesOf, STYLE } from "tablewright";
import { BOARD } from "../data/files";
import type { Quarter, QuarterId } from "../data/types";
import type { GameText } from "../messages/amounts";
import { thingsIn } from "../messages/things";
import { limitRefusal } from "../rules/action-terms";
import type { Tile } from "../rules/components";
import { lacking } from "../rules/cubes";
import { quarterPrice } from "../rules/prices";
import type { View } from "../rules/state";
import { discAppearance, tileOf } from "./appearances";
import { boxAt, QUARTER, quarterBox, SCALE } from "./layout";
import { moverIn } from "./parts";
import type { Control, PublicView, Target, Ui } from "./types";

const QUARTER_COST = 700;
const NEW_CONTROL_COST = 1400;

function ownersIn({ players }: View): Partial<Record<QuarterId, Seat>> {
  const owners: Partial<Record<QuarterId, Seat>> = {};
  players.forEach(({ quarters }, seat) => {
    for (const id of quarters) owners[id] = seat;
  });
  return owners;
}

export function cityInputs(publicView: PublicView): unknown[] {
  const inputs: unknown[] = [seatNamesOf(publicView), publicView.view?.tiles ?? false];
  for (const { quarters } of publicView.view?.players ?? []) inputs.push(quarters);
  return inputs;
}

export function drawCity(ui: Ui): void {
  const { pieces } = ui.text;
  const things = thingsIn(ui.text);
  const { view, seats } = ui;
  const owners = ownersIn(view);
  const size = QUARTER.tile * SCALE;
  ui.eachCosting(QUARTER_COST, BOARD.quarters, (quarter) => {
    const { id, index } = quarter;
    const owner = owners[id];
    const point = boxAt(quarter, 0, 0, QUARTER.tileDown);
    const tile = at(view.tiles, index);
    ui.piece(
      owner === undefined
        ? lying(`tile.${id}`, tileOf(tile, size), point, things.tile(tile))
        : lying(`owner.${id}`, discAppearance(at(seats, owner).place, 1.3 * size), point, {
            name: pieces.owned({ name: at(seats, owner).name, number: index + 1 }),
            tooltip: "",
          }),
    );
  });
}

function builderIn(publicView: PublicView, view: View): Seat | undefined {
  const seat = moverIn(publicView, "actions");
  return seat !== undefined && limitRefusal(view, at(view.players, seat), "takeQuarter") === undefined
    ? seat
    : undefined;
}

export function quarterInputs(publicView: PublicView): unknown[] {
  const { view } = publicView;
  const inputs = cityInputs(publicView);
  const seat = view === undefined ? undefined : builderIn(publicView, view);
  const player = seat === undefined ? undefined : view?.players[seat];
  if (player !== undefined) inputs.push(seat, player.supply, player.active);
  return inputs;
}

const madeControls = perLanguage<GameText, Partial<Record<string, Control[]>>>(() => ({}));

/** The quarter is lit if a seat is given. The controls are cached, so a redraw need not compare them. */
function quarterControls(text: GameText, quarter: Quarter, tile: Tile, seat: Seat | undefined): Control[] {
  const { id } = quarter;
  const make = (): Control[] => {
    const { w, h, down } = QUARTER.button;
    const face = { label: "", tooltip: thingsIn(text).quarter(quarter, tile) };
    const intent = intentFor<Target>(seat, {
      kind: "begin",
      move: { move: "takeQuarter", quarter: id, pay: [] },
    });
    if (seat === undefined) return [button(id, quarterBox(quarter), face, STYLE.clear, intent)];
    const take = { ...face, label: text.buttons.take.label };
    return [
      button(`take_${id}`, boxAt(quarter, w, h, down), take, STYLE.main, intent),
      button(id, boxAt(quarter, quarter.w - 4, QUARTER.face.h, QUARTER.face.down), face, STYLE.clear, intent),
    ];
  };
  return (madeControls(text)[`${id} ${tile} ${seat ?? ""}`] ??= make());
}

export function drawQuarters(ui: Ui): void {
  const { view } = ui;
  const owners = ownersIn(view);
  const seat = builderIn(ui, view);
  const player = seat === undefined ? undefined : at(view.players, seat);
  ui.eachCosting(NEW_CONTROL_COST, BOARD.quarters, (quarter) => {
    if (owners[quarter.id] !== undefined) return;
    const isOpen = player !== undefined && lacking(quarterPrice(player, quarter), player.supply) === 0;
    const tile = at(view.tiles, quarter.index);
    for (const control of quarterControls(ui.text, quarter, tile, isOpen ? seat : undefined))
      ui.control(control);
  });
}
