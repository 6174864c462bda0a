// The sampler's UI. Only tests read it, so most of its texts are hard-coded here in English.
import type * as tablewright from "tablewright";
import {
  type Appearance,
  at,
  boardPiece,
  type Box,
  drawSeat,
  GOLD,
  type HeldCard,
  inside,
  loose,
  lying,
  type Model,
  modelAppearance,
  PAPER,
  placesInRow,
  type Seat,
  type SeatBoxes,
  type SeatView,
  type Sheet,
  STYLE,
  type TableOf,
  tileAppearance,
} from "tablewright";
import { MAX_PLAYERS, pointsOf, type Sampler, sampler, type View } from "./rules";

export type UiTypes = {
  /** The card that a player has picked. It is secret until it is played. */
  draft: { card: number };
  /** A player may move their marker to the other side of their board. */
  arrangement: { isLeft: boolean };
  recap: { rolls: number };
  target: { kind: "pick" | "confirm" };
};
export type SamplerTable = TableOf<Sampler, UiTypes>;

type Ui = tablewright.Ui<SamplerTable>;
type LobbyUi = tablewright.LobbyUi<SamplerTable>;
type ScreenButton = tablewright.ScreenButton<SamplerTable>;
type Intent = tablewright.Intent<SamplerTable>;

export const PLACES = placesInRow(MAX_PLAYERS, 18, -20);
export const PILE: Box = { x: 0, z: 3, width: 4, depth: 5 };

const SHEET: Sheet = { key: 1, image: "cards", back: "back", columns: 10, rows: 7 };
const BOARD = tileAppearance("board", 16, 8);
const MARKER = tileAppearance("marker", 1.4, 1.4, true);
const DIE: Appearance = { id: "die", form: "die", size: 1.5, tint: PAPER };
const SIDEWAYS: Sheet = { key: 2, image: "aids", back: "back", columns: 2, rows: 2, aspect: 7 / 5 };
const AID: Appearance = { id: "aid", form: "card", sheet: SIDEWAYS, slot: 1, scale: 1 };
export const IMAGES = [BOARD.id, MARKER.id, SHEET.image, SHEET.back, SIDEWAYS.image];
/** It has the name of an image, as a model may. */
export const PAWN: Model = { name: "marker", width: 1.2, height: 2, depth: 0.8, material: "wood" };
const PAWN_APPEARANCE = modelAppearance(PAWN, GOLD, 1.5);

const PLAIN_MOVES = ["roll", "reroll", "keep", "pass", "draw"] as const;
const SLOTS = ["roll", "reroll", "keep", "pass", "draw", "pick", "confirm", "start", "rematch"];

export function cardName(card: number): string {
  return `Card ${card}`;
}

export function heldCard(card: number): HeldCard {
  const appearance: Appearance = { id: `card-${card}`, form: "card", sheet: SHEET, slot: card, scale: 1 };
  return { appearance, name: cardName(card), tooltip: `It is worth ${pointsOf(card)}.` };
}

export function boardAt(place: number): Box {
  return { x: at(PLACES, place).hand.x, z: -12, width: 16, depth: 8 };
}

function seatBoxes(board: Box): SeatBoxes {
  return {
    name: inside(board, 0.5, 0.4, 12, 1.5),
    handOver: inside(board, 13, 0.5, 2.5, 1.2),
    setup: inside(board, 0.5, 2.5, 7.5, 3),
    fillers: [inside(board, 8.5, 2.5, 7, 1.4), inside(board, 8.5, 4.2, 7, 1.4)],
    leave: inside(board, 9, 3, 5, 1.5),
  };
}

export function drawBoard(ui: LobbyUi, place: number): void {
  const { view, seats, arrangements } = ui;
  const [board, seat] = [boardAt(place), seats.findIndex((each) => each.place === place)];
  const isDue = view?.current === seat && view.phase !== "over";
  ui.piece(boardPiece(place, BOARD, board, isDue));
  drawSeat(ui, place, seatBoxes(board), "plain");
  if (view === undefined || seat < 0) return;
  ui.label(inside(board, 0.5, 2.5, 7, 2), `${at(view.scores, seat)} points`, 1, PAPER);
  const spot = inside(board, arrangements[seat]?.isLeft === true ? 1 : 13, 6, 1.4, 1.4);
  ui.piece(loose(lying(`marker.${seat}`, MARKER, spot, { name: "Marker", tooltip: "Move it." })));
  if (!isDue || !at(seats, seat).away) return;
  ui.button("moveOn", inside(board, 9, 3, 5, 1.5), ui.text.table.buttons.moveOn, STYLE.stop, {
    kind: "moveOn",
    absent: seat,
  });
}

function offer(ui: LobbyUi, slot: string, label: string, intent: Intent): void {
  const box = { x: SLOTS.indexOf(slot) * 6 - 20, z: -4, width: 5.5, depth: 1.6 };
  ui.button(slot, box, { label, tooltip: `${label}.` }, STYLE.plain, intent);
}

function drawButtons(ui: LobbyUi, view: View): void {
  const seat = view.current;
  if (view.phase === "over") offer(ui, "rematch", "Rematch", { kind: "rematch" });
  for (const name of PLAIN_MOVES) {
    const move = { move: name };
    if (sampler.checkIn(view, seat, move) === undefined)
      offer(ui, name, ui.text.moves[name], { kind: "move", seat, move });
  }
  if (view.phase !== "choose") return;
  offer(ui, "pick", "Pick…", { kind: "seatClick", seat, target: { kind: "pick" } });
  offer(ui, "confirm", "Play", { kind: "publicClick", about: seat, target: { kind: "confirm" } });
}

export function drawCentre(ui: LobbyUi): void {
  const { view, status, recap } = ui;
  ui.label({ x: -2, z: 14, width: 30, depth: 2 }, status.headline, 1.2, PAPER);
  ui.label({ x: -2, z: 12, width: 30, depth: 1.4 }, status.prompt, 0.7, PAPER);
  if (view === undefined) {
    offer(ui, "start", "Start", { kind: "start" });
    return;
  }
  const die = loose(lying("die", DIE, { x: -8, z: 3 }, { name: "Die", tooltip: "Throw it." }, undefined, 0));
  ui.piece({ ...die, face: view.die, toss: recap.rolls });
  const top = heldCard(view.top ?? 0);
  ui.piece(loose(lying("top", top.appearance, PILE, top, undefined, 0)));
  const pawn = { name: "Pawn", tooltip: "It stands at the round." };
  ui.piece(loose(lying("pawn", PAWN_APPEARANCE, { x: -21 + view.round, z: 9 }, pawn, undefined, 0)));
  ui.piece(lying("aid", AID, { x: 8, z: 3 }, { name: "Aid", tooltip: "It lies on its side." }, undefined, 0));
  drawButtons(ui, view);
}

function screenRow(row: number, text: string, click?: ScreenButton["click"]): ScreenButton {
  return {
    anchor: "MiddleRight",
    right: -10,
    up: -40 * row,
    width: 200,
    height: 36,
    text,
    size: 18,
    color: 0,
    fill: 0xffffff,
    click,
  };
}

export function drawBackdrop(ui: Ui): void {
  ui.screenButton(screenRow(-1, `Round ${ui.view.round}`));
}

export function playing(seat: Seat, card: number): Intent {
  return { kind: "move", seat, move: { move: "play", card } };
}

export function drawHand(ui: Ui, { seat, view, draft }: SeatView<SamplerTable>): void {
  ui.screenButton(screenRow(0, draft === undefined ? "Your cards" : `You picked ${cardName(draft.card)}`));
  view.hand.forEach((card, index) =>
    ui.screenButton(
      screenRow(index + 1, cardName(card), { key: `card${index}`, intent: playing(seat, card) }),
    ),
  );
}
