// How the sampler looks. It is only ever read by tests, so its words are English and lie here.
import type { Seat } from "../../../engine/game";
import { at } from "../../../engine/lists";
import { placesInRow } from "../../../table/owners";
import { boardPiece, drawSeat, type SeatBoxes } from "../../../table/player-board";
import type * as scene from "../../../table/scene";
import type { TableWords } from "../../../table/text/words";
import { button, inside, label, loose, lying, PAPER, STYLE, tileLook } from "../../../table/widgets";
import { HAND_SIZE, MAX_PLAYERS, type Move, movesWith, pointsOf, type Sampler, type View } from "./rules";

export interface SamplerTable extends Sampler {
  /** The card that a player has picked. It is secret until it is played. */
  draft: { card: number };
  /** A player may move their marker to the other side of their board. */
  arrangement: { isLeft: boolean };
  recap: { rolls: number };
  target: { kind: "pick" | "confirm" };
}

type Stage = scene.Stage<SamplerTable>;
type Drawing = scene.Drawing<SamplerTable>;
type Cell = scene.Cell<SamplerTable>;

export const PLACES = placesInRow(MAX_PLAYERS, 18, -20);
export const PILE: scene.Box = { x: 0, z: 3, width: 4, depth: 5 };
export const OPTIONS_BOX: scene.Box = { x: 25, z: 10, width: 20, depth: 4 };
export const PANEL_CELLS = HAND_SIZE + 1;
export const MOVE_NAMES: Record<Move["move"], string> = {
  roll: "Roll",
  reroll: "Roll again",
  keep: "Keep",
  play: "Play",
  pass: "Pass",
  draw: "Draw",
  count: "Count",
};

const SHEET: scene.Sheet = { key: 1, image: "cards", back: "back", columns: 10, rows: 7 };
const BOARD = tileLook("board", 16, 8);
const MARKER = tileLook("marker", 1.4, 1.4, true);
const DIE: scene.Look = { id: "die", form: "die", size: 1.5, tint: PAPER };
export const IMAGES = [BOARD.id, MARKER.id, SHEET.image, SHEET.back];

const SLOTS = ["roll", "reroll", "keep", "pass", "draw", "pick", "confirm", "start", "rematch"];

export function cardName(card: number): string {
  return `Card ${card}`;
}

export function heldCard(card: number): scene.HeldCard {
  const look: scene.Look = { id: `card-${card}`, form: "card", sheet: SHEET, slot: card, scale: 1 };
  return { look, name: cardName(card), tooltip: `It is worth ${pointsOf(card)}.` };
}

export function boardAt(place: number): scene.Box {
  return { x: at(PLACES, place).hand.x, z: -12, width: 16, depth: 8 };
}

function seatBoxes(board: scene.Box): SeatBoxes {
  return {
    name: inside(board, 0.5, 0.4, 12, 1.5),
    handOver: inside(board, 13, 0.5, 2.5, 1.2),
    setup: inside(board, 0.5, 2.5, 7.5, 3),
    fillers: [inside(board, 8.5, 2.5, 7, 1.4), inside(board, 8.5, 4.2, 7, 1.4)],
    leave: inside(board, 9, 3, 5, 1.5),
  };
}

export function drawBoard(words: TableWords, stage: Stage, drawing: Drawing, place: number): void {
  const { view, seats, arrangements } = stage;
  const [board, seat] = [boardAt(place), seats.findIndex((each) => each.place === place)];
  const isDue = view?.current === seat && view.phase !== "over";
  drawing.pieces.push(boardPiece(place, BOARD, board, isDue));
  drawSeat(words, stage, drawing, [place, seatBoxes(board)], "plain");
  if (view === undefined || seat < 0) return;
  drawing.labels.push(label(inside(board, 0.5, 2.5, 7, 2), `${at(view.scores, seat)} points`, 1, PAPER));
  const spot = inside(board, arrangements[seat]?.isLeft === true ? 1 : 13, 6, 1.4, 1.4);
  drawing.pieces.push(loose(lying(`marker.${seat}`, MARKER, spot, { name: "Marker", tooltip: "Move it." })));
  if (!isDue || !at(seats, seat).away) return;
  const box = inside(board, 9, 3, 5, 1.5);
  drawing.controls.push(
    button("moveOn", box, words.buttons.moveOn, STYLE.stop, { kind: "moveOn", absent: seat }),
  );
}

function offer({ controls }: Drawing, slot: string, text: string, intent: scene.Intent<SamplerTable>): void {
  const box = { x: SLOTS.indexOf(slot) * 6 - 20, z: -4, width: 5.5, depth: 1.6 };
  controls.push(button(slot, box, { label: text, tooltip: `${text}.` }, STYLE.plain, intent));
}

function drawButtons(drawing: Drawing, view: View): void {
  const seat = view.current;
  if (view.phase === "over") offer(drawing, "rematch", "Rematch", { kind: "rematch" });
  if (view.phase === "count") return;
  // What the player holds is secret, but how many cards it is decides between Pass and Draw.
  const unseen = view.phase === "end" && at(view.handSizes, seat) === HAND_SIZE ? [0, 0, 0] : [];
  for (const move of movesWith(view, unseen))
    offer(drawing, move.move, MOVE_NAMES[move.move], { kind: "move", seat, move });
  if (view.phase !== "choose") return;
  offer(drawing, "pick", "Pick…", { kind: "consult", seat, target: { kind: "pick" } });
  offer(drawing, "confirm", "Play", { kind: "point", about: seat, target: { kind: "confirm" } });
}

export function drawCentre({ view, status, recap }: Stage, drawing: Drawing): void {
  drawing.labels.push(label({ x: -2, z: 14, width: 30, depth: 2 }, status.headline, 1.2, PAPER));
  drawing.labels.push(label({ x: -2, z: 12, width: 30, depth: 1.4 }, status.prompt, 0.7, PAPER));
  if (view === undefined) {
    offer(drawing, "start", "Start", { kind: "start" });
    return;
  }
  const die = loose(lying("die", DIE, { x: -8, z: 3 }, { name: "Die", tooltip: "Throw it." }, undefined, 0));
  drawing.pieces.push({ ...die, face: view.die, toss: recap.rolls });
  const top = heldCard(view.top ?? 0);
  drawing.pieces.push(loose(lying("top", top.look, PILE, top, undefined, 0)));
  drawButtons(drawing, view);
}

function cell(row: number, text: string, click?: Cell["click"]): Cell {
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

export function drawBackdrop({ view }: Stage, { cells }: Drawing): void {
  cells.push(cell(-1, `Round ${view?.round ?? 0}`));
}

export function playing(seat: Seat, card: number): scene.Intent<SamplerTable> {
  return { kind: "move", seat, move: { move: "play", card } };
}

export function drawPanel({ seat, view, draft }: scene.Desk<SamplerTable>, { cells }: Drawing): void {
  cells.push(cell(0, draft === undefined ? "Your cards" : `You picked ${cardName(draft.card)}`));
  view.hand.forEach((card, index) =>
    cells.push(cell(index + 1, cardName(card), { key: `card${index}`, intent: playing(seat, card) })),
  );
}
