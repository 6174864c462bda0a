// The city: each quarter's tile or owner. A free quarter is a button, and its tile is lit if it can be afforded.
import {
  at,
  button,
  intentFor,
  LIGHT,
  lying,
  ownerAppearance,
  perLanguage,
  type Seat,
  seatNamesOf,
  STYLE,
} from "tablewright";
import { BOARD } from "../data/files";
import type { Quarter, QuarterId } from "../data/types";
import type { GameText } from "../messages/amounts";
import { thingsIn } from "../messages/things";
import { limitRefusal } from "../rules/action-terms";
import { lacking } from "../rules/cubes";
import { perksOf } from "../rules/perks";
import { quarterPrice } from "../rules/prices";
import type { View } from "../rules/state";
import { tileOf, TOKENS } from "./appearances";
import { boxAt, QUARTER, quarterBox, SCALE } from "./layout";
import { moverIn } from "./parts";
import { bonusOf, quarterCost } from "./terms";
import type { Control, PublicView, Target, Ui } from "./types";

const QUARTER_COST = 2000;
const TILE_SIZE = QUARTER.tile * SCALE;

function ownersIn({ players }: View): Partial<Record<QuarterId, Seat>> {
  const owners: Partial<Record<QuarterId, Seat>> = {};
  players.forEach(({ quarters }, seat) => {
    for (const id of quarters) owners[id] = seat;
  });
  return owners;
}

function builderIn(publicView: PublicView, view: View): Seat | undefined {
  const seat = moverIn(publicView, "actions");
  return seat !== undefined && limitRefusal(view, at(view.players, seat), "takeQuarter") === undefined
    ? seat
    : undefined;
}

export function cityInputs(publicView: PublicView): unknown[] {
  const { view, recap, arrangements } = publicView;
  if (view === undefined) return [];
  const inputs: unknown[] = [seatNamesOf(publicView), view.tiles, recap.quarters];
  for (const { quarters } of view.players) inputs.push(quarters);
  const seat = builderIn(publicView, view);
  if (seat === undefined) return inputs;
  const { supply, active } = at(view.players, seat);
  return inputs.concat([seat, supply, active, view.turn.used, arrangements[seat] ?? false]);
}

const madeControls = perLanguage<GameText, Partial<Record<string, Control>>>(() => ({}));

/** What is the same for every quarter in one drawing. */
interface Offer {
  seat: Seat | undefined;
  bonus: string;
  /** Is false while the player's cards change no quarter's tooltip, so that the button can be one from before. */
  isSpecial: boolean;
}

function drawFree(ui: Ui, quarter: Quarter, { seat, bonus, isSpecial }: Offer): void {
  const { view, text } = ui;
  const { id, index } = quarter;
  const tile = at(view.tiles, index);
  const player = seat === undefined ? undefined : at(view.players, seat);
  const isOpen = player !== undefined && lacking(quarterPrice(player, quarter), player.supply) === 0;
  const point = boxAt(quarter, 0, 0, QUARTER.tileDown);
  ui.piece(
    lying(
      `tile.${id}`,
      tileOf(tile, TILE_SIZE),
      point,
      thingsIn(text).tile(tile),
      isOpen ? LIGHT.usable : undefined,
    ),
  );
  const taker = isOpen ? seat : undefined;
  const make = (): Control => {
    const words = thingsIn(text).quarter(quarter, tile, quarterCost(ui, seat, quarter));
    const intent = intentFor<Target>(taker, {
      kind: "begin",
      move: { move: "takeQuarter", quarter: id, pay: [] },
    });
    return button(
      id,
      quarterBox(quarter),
      { label: "", tooltip: bonus === "" ? words : `${words}\n${bonus}` },
      STYLE.clear,
      intent,
    );
  };
  ui.control(isSpecial ? make() : (madeControls(text)[`${id} ${tile} ${taker ?? ""}`] ??= make()));
}

export function drawCity(ui: Ui): void {
  const { view, seats, text, recap } = ui;
  const owners = ownersIn(view);
  const seat = builderIn(ui, view);
  const perks = seat === undefined ? undefined : perksOf(at(view.players, seat));
  const bonus = seat === undefined ? "" : bonusOf(ui, seat, { move: "takeQuarter" });
  const isSpecial =
    perks !== undefined && (bonus !== "" || perks.quarterDiscount > 0 || perks.quarterAnyColour);
  ui.eachCosting(isSpecial ? 2 * QUARTER_COST : QUARTER_COST, BOARD.quarters, (quarter) => {
    const owner = owners[quarter.id];
    if (owner === undefined) {
      drawFree(ui, quarter, { seat, bonus, isSpecial });
      return;
    }
    const { name, place } = at(seats, owner);
    const number = quarter.index + 1;
    const named = { name: text.pieces.owned({ name, number }), tooltip: "" };
    const border = recap.quarters.includes(number) ? LIGHT.changed : undefined;
    const token = ownerAppearance(TOKENS, place, 0.95 * TILE_SIZE);
    ui.piece(lying(`owner.${quarter.id}`, token, boxAt(quarter, 0, 0, QUARTER.tileDown), named, border));
  });
}
