// A player's private panel: a button for each card, in a column for each suit, and for what a play still lacks.
import { intentFor, at, type ScreenButton, seatNamesOf, shortName } from "tablewright";
import { shortCard } from "../messages/things";
import { ACCEPT, PASS } from "../rules";
import { type Card, EVERY_CARD, FACES, isRed, JOKER, type Suit, SUITS } from "../rules/cards";
import { handOf, isPlayable, playOf, threatIn } from "../rules/playable";
import { type Asking, askingFor } from "./asking";
import { isCallDue, macaoIntent, mustPass, playIntent } from "./gestures";
import type { Intent, LobbyUi, MacaoCardsTable, SeatView, Target } from "./types";

const PADDING = 8;
const GAP = 4;
const COLUMN = 72;
const INNER = SUITS.length * COLUMN - GAP;
const WIDTH = INNER + 2 * PADDING;
/** The panel starts this far above the middle of the screen, which keeps it below TTS's list of players. */
const RAISED = 220;
const ACTIONS_TOP = 48;
const GRID_TOP = 102;
const ROW = 62;
/** Rows shrink if the grid would otherwise be taller than this. */
const GRID_HEIGHT = 620;
const FRAME_COST = 4000;

/** A panel needs a button each for its border, its background, its title, two actions and every card. */
export const MAX_BUTTONS = 5 + EVERY_CARD.length;

interface Colors {
  color: number;
  fill: number;
}

const INK = 0x2b2438;
const GOLD = 0xffd24a;
const RED = 0xc21f2b;
const WHITE = 0xffffff;
const GROUND: Colors = { color: 0xfff8e9, fill: 0x17262b };
const LIT: Colors = { color: INK, fill: GOLD };
const QUIET: Colors = { color: 0xfff8e9, fill: 0x44546e };
const ARMED: Colors = { color: WHITE, fill: 0x1f7a3a };

type OwnButton = ScreenButton<MacaoCardsTable>;

/** `left` and `top` are measured from the panel's upper left corner. */
function screenButton(
  left: number,
  top: number,
  width: number,
  height: number,
  text: string,
  size: number,
  { color, fill }: Colors,
): OwnButton {
  const [right, up] = [left + width - WIDTH - PADDING, RAISED - top - Math.floor(height / 2)];
  return { anchor: "MiddleRight", right, up, width, height, text, size, color, fill };
}

function clickable(shown: OwnButton, key: string, intent: Intent): OwnButton {
  shown.click = { key, intent };
  return shown;
}

interface Cell {
  column: number;
  row: number;
  isWide: boolean;
}

/** Hands out the cells of the grid, each column from the top. */
class Grid {
  private readonly heights = SUITS.map(() => 0);
  private taken = 0;
  private rows = 0;

  /** Without a suit, the cells run from left to right. */
  cell(suit: Suit | undefined): Cell {
    const column = suit === undefined ? this.taken % SUITS.length : SUITS.indexOf(suit);
    const row = at(this.heights, column);
    this.heights[column] = row + 1;
    this.taken += 1;
    this.rows = Math.max(this.rows, row + 1);
    return { column, row, isWide: false };
  }

  /** Whole rows come after all the other cells. */
  wideCell(): Cell {
    this.rows += 1;
    return { column: 0, row: this.rows - 1, isWide: true };
  }

  height(): number {
    return this.pitch() * this.rows;
  }

  button({ column, row, isWide }: Cell, text: string, size: number, colors: Colors): OwnButton {
    const pitch = this.pitch();
    const width = isWide ? INNER : COLUMN - GAP;
    return screenButton(
      PADDING + column * COLUMN,
      GRID_TOP + row * pitch,
      width,
      pitch - GAP,
      text,
      size,
      colors,
    );
  }

  private pitch(): number {
    return Math.min(ROW, 2 * Math.floor(GRID_HEIGHT / this.rows / 2));
  }
}

export function hasTurn({ view, seat }: SeatView): boolean {
  return view.phase !== "over" && seat === view.current;
}

function drawFrame(
  ui: LobbyUi,
  seatView: SeatView,
  title: string,
  gridHeight: number,
  heading = GROUND,
): void {
  const height = GRID_TOP + gridHeight + PADDING - GAP;
  ui.screenButton(screenButton(-3, -3, WIDTH + 6, height + 6, "", 12, hasTurn(seatView) ? LIT : QUIET));
  ui.screenButton(screenButton(0, 0, WIDTH, height, "", 12, GROUND));
  ui.screenButton(screenButton(PADDING, 4, INNER, 40, title, 19, heading));
}

function actionButton(side: 0 | 1, text: string, colors: Colors): OwnButton {
  return screenButton(PADDING + 2 * side * COLUMN, ACTIONS_TOP, 2 * COLUMN - GAP, 46, text, 22, colors);
}

function macaoButton(seatView: SeatView): OwnButton {
  const { buttons } = seatView.text;
  const colors =
    seatView.draft?.call === true ? ARMED : isCallDue(seatView.view, seatView.seat) ? LIT : QUIET;
  return clickable(actionButton(1, buttons.macao.label, colors), "macao", macaoIntent(seatView.seat));
}

/** This button offers what the player can do instead of playing a card. It is highlighted when no card fits. */
function insteadButton(seatView: SeatView, isOnlyWay: boolean): OwnButton {
  const { buttons } = seatView.text;
  const { view, seat } = seatView;
  const colors = isOnlyWay ? LIT : QUIET;
  const button = (key: "accept" | "pass" | "draw", target: Target): OwnButton =>
    clickable(actionButton(0, buttons[key].label, colors), key, intentFor(seat, target));
  if (hasTurn(seatView) && threatIn(view) !== undefined)
    return button("accept", { kind: "move", move: ACCEPT });
  if (hasTurn(seatView) && mustPass(view)) return button("pass", { kind: "move", move: PASS });
  return button("draw", { kind: "draw" });
}

function drawAsking(ui: LobbyUi, seatView: SeatView, { question, answers }: Asking): void {
  const draft =
    seatView.draft?.call === true
      ? { call: true, card: undefined, announced: undefined, as: undefined }
      : undefined;
  const grid = new Grid();
  const cells = answers.map(({ suit, isWide }) => (isWide === true ? grid.wideCell() : grid.cell(suit)));
  drawFrame(ui, seatView, question, grid.height(), LIT);
  const cancel = actionButton(0, ui.text.table.buttons.cancel.label, QUIET);
  ui.screenButton(clickable(cancel, "cancel", { kind: "step", seat: seatView.seat, draft }));
  ui.screenButton(macaoButton(seatView));
  ui.each(answers, ({ short, play, suit, isWide, isLast }, index) => {
    const colors = { color: suit === "hearts" || suit === "diamonds" ? RED : INK, fill: WHITE };
    const shown = grid.button(
      at(cells, index),
      short,
      isWide === true || play.choice === "none" ? 20 : suit === play.choice && suit !== undefined ? 40 : 26,
      colors,
    );
    ui.screenButton(clickable(shown, `answer${index}`, playIntent(seatView, play, true, isLast)));
  });
}

function cardColors(card: Card, isFit: boolean, isTurn: boolean): Colors {
  if (isTurn && !isFit) return { color: isRed(card) ? 0xffb3ad : 0xc5d2e4, fill: 0x34434f };
  return { color: isRed(card) ? RED : INK, fill: isFit ? 0xffe9a0 : WHITE };
}

function drawCards(ui: LobbyUi, seatView: SeatView): void {
  const { view, seat } = seatView;
  const hand = handOf(view, seat);
  const isTurn = hasTurn(seatView) && seat !== view.exposed;
  const grid = new Grid();
  const held: { card: Card; cell: Cell; copies: number; isFit: boolean }[] = [];

  ui.each(hand, (card, index) => {
    if (card === hand[index + 1]) return;
    const cell = card === JOKER ? grid.wideCell() : grid.cell(FACES[card].suit);
    let copies = 1;
    while (card === hand[index - copies]) copies += 1;
    const isFit = isTurn && (view.drawn === undefined ? isPlayable(view, card) : card === view.drawn);
    held.push({ card, cell, copies, isFit });
  });
  const frame = (): void => {
    drawFrame(
      ui,
      seatView,
      ui.text.panel.title({ name: shortName(seatNamesOf(seatView), seat) }),
      grid.height(),
    );
    ui.screenButton(insteadButton(seatView, isTurn && !held.some(({ isFit }) => isFit)));
    ui.screenButton(macaoButton(seatView));
  };
  ui.step(frame, FRAME_COST);
  ui.each(hand, (_card, index) => {
    const entry = held[index];
    if (entry === undefined) return;
    const { card, cell, copies, isFit } = entry;
    const name = shortCard(ui.text, card);
    const text = copies > 1 ? ui.text.panel.copies({ card: name, count: copies }) : name;
    const shown = grid.button(
      cell,
      text,
      copies > 1 && !cell.isWide ? 17 : 26,
      cardColors(card, isFit, isTurn),
    );
    ui.screenButton(clickable(shown, card, playIntent(seatView, playOf(card), true)));
  });
}

export function drawPanel(ui: LobbyUi, seatView: SeatView): void {
  const { view, draft } = seatView;
  if (view.phase === "over") return;
  const begun =
    draft?.card === undefined
      ? undefined
      : { ...playOf(draft.card), announced: draft.announced, as: draft.as };
  const asking = begun === undefined ? undefined : askingFor(ui.text, view, begun);
  if (asking === undefined) drawCards(ui, seatView);
  else drawAsking(ui, seatView, asking);
}
