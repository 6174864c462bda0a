// What a player alone sees: their cash, their cards, and a small map that shows where those lots lie.
import { at, OWNER_COLORS, type ScreenButton, seatNamesOf, type Secrets, shortName } from "tablewright";
import { lotCard } from "../messages/lots";
import { money } from "../messages/money";
import { DEAL_TABLE } from "../rules/data";
import { COLUMNS, DISTRICTS, type Lot, LOT_COUNT, ROWS, siteOf } from "../rules/map";
import { cardAppearance } from "./appearances";
import { choiceAt, toggle } from "./keeping";
import type { ChinatownTable, SeatView, Ui } from "./types";

type OwnButton = ScreenButton<ChinatownTable>;

const PITCH = 36;
const PADDING = 8;
const EDGE = 3;
const WIDTH = COLUMNS * PITCH + 2 * PADDING;
const MAP_TOP = 48;
const CHIPS_TOP = MAP_TOP + ROWS * PITCH + PADDING;
const FOOT_TOP = CHIPS_TOP + 60;
const HEIGHT = FOOT_TOP + 52;
/** The panel sits this far above the middle of the screen, so that it does not cover the boards. */
const RAISED = 140;
const MOST_CARDS = at(at(DEAL_TABLE, 0).dealt, 0);
const LOT_COST = 330;

const NIGHT = 0x1f1626;
const STREET = 0x3a3044;
const FAINT = 0xa79db3;
const GREEN = 0x6fe08a;
const GOLD = 0xffd24a;
const INK = 0x2b2438;
const PAPER = 0xfff8e9;

/** `left` and `top` are measured from the panel's upper left corner. */
function screenButton(
  left: number,
  top: number,
  width: number,
  height: number,
  text: string,
  size: number,
  color: number,
  fill: number,
): OwnButton {
  const right = left + width - WIDTH - PADDING;
  const up = RAISED + (HEIGHT - height) / 2 - top;
  return { anchor: "MiddleRight", right, up, width, height, text, size, color, fill };
}

function mapButton(lot: Lot, text: string, size: number, color: number, fill: number): OwnButton {
  const { column, row } = siteOf(lot);
  const left = PADDING + column * PITCH + 1;
  const top = MAP_TOP + row * PITCH + 1;
  return screenButton(left, top, PITCH - 2, PITCH - 2, text, size, color, fill);
}

function drawBackdrop(ui: Ui): void {
  const { view, seats } = ui;
  if (view.phase !== "keep") return;
  ui.screenButton(screenButton(-EDGE, -EDGE, WIDTH + 2 * EDGE, HEIGHT + 2 * EDGE, "", 12, PAPER, GOLD));
  ui.screenButton(screenButton(0, 0, WIDTH, HEIGHT, "", 12, PAPER, NIGHT));
  for (const lots of DISTRICTS) {
    const run = (): void => {
      for (const lot of lots) {
        const place = seats[view.board.owners[lot] ?? -1]?.place;
        ui.screenButton(
          place === undefined
            ? mapButton(lot, `${lot}`, 16, FAINT, STREET)
            : mapButton(lot, at(ui.text.keep.initials, place), 18, PAPER, at(OWNER_COLORS, place).dark),
        );
      }
    };
    ui.step(run, LOT_COST * lots.length);
  }
}

function drawChoice(ui: Ui, seatView: SeatView): void {
  const { seat, draft } = seatView;
  const { dealt, picked, missing } = choiceAt(seatView);
  const isSent = draft === undefined && missing === 0;
  const { keep } = ui.text;
  const title = isSent
    ? keep.titleSent
    : missing === 0
      ? keep.titleFull
      : missing > 0
        ? keep.title({ missing })
        : keep.putBack;
  const whose = keep.whose({
    name: shortName(seatNamesOf(seatView), seat),
    initial: at(keep.initials, at(seatView.seats, seat).place),
  });
  ui.screenButton(screenButton(PADDING, 4, WIDTH - 2 * PADDING, 40, title, 24, GOLD, NIGHT));
  ui.screenButton(screenButton(PADDING, FOOT_TOP, 300, 44, whose, 18, PAPER, NIGHT));

  const isComplete = !isSent && missing === 0;
  const color = isComplete ? PAPER : FAINT;
  const ground = isComplete ? 0x1f7a3a : STREET;
  const send = screenButton(WIDTH - PADDING - 200, FOOT_TOP, 200, 44, keep.button.label, 24, color, ground);
  send.click = { key: "keep", intent: { kind: "seatClick", seat, target: { kind: "keep" } } };
  ui.screenButton(send);

  const pitch = Math.min(84, Math.floor((WIDTH - 2 * PADDING) / dealt.length));
  const left = Math.floor((WIDTH - pitch * dealt.length) / 2) + 2;
  ui.each(dealt.slice(0, MOST_CARDS), (lot, index) => {
    const isPicked = picked.includes(lot);
    const fill = isPicked ? GREEN : GOLD;
    const onMap = mapButton(lot, `${lot}`, 20, INK, fill);
    const text = isPicked ? keep.keptChip({ lot }) : `${lot}`;
    const chip = screenButton(
      left + index * pitch,
      CHIPS_TOP,
      pitch - 4,
      52,
      text,
      isPicked ? 18 : 26,
      INK,
      fill,
    );
    onMap.click = { key: `lot${lot}`, intent: { kind: "publicClick", target: { kind: "lot", lot } } };
    chip.click = onMap.click;
    ui.screenButton(onMap);
    ui.screenButton(chip);
  });
}

function drawPanel(ui: Ui, seatView: SeatView): void {
  const { cash = 0 } = at(seatView.view.players, seatView.seat);
  const text = ui.text.ownCash({
    name: shortName(seatNamesOf(seatView), seatView.seat),
    amount: money(ui.text, cash),
  });
  // The player's cash is shown beside the status bar.
  ui.screenButton({
    anchor: "UpperCenter",
    right: 668,
    up: -120,
    width: 280,
    height: 40,
    text,
    size: 22,
    color: INK,
    fill: GOLD,
  });
  if (seatView.view.phase === "keep") drawChoice(ui, seatView);
}

export const secrets: Secrets<ChinatownTable> = {
  isSecret: ({ kind }) => kind === "keep",
  hand: ({ seat, view, text }) =>
    (at(view.players, seat).dealt ?? []).map((lot) => ({
      appearance: cardAppearance(lot),
      ...lotCard(text, lot),
    })),
  playCard: (seatView, index) => toggle(seatView, at(choiceAt(seatView).dealt, index)),
  screenButtons: 4 + 2 * MOST_CARDS,
  backdrop: {
    screenButtons: 2 + LOT_COUNT,
    inputs: (publicView) =>
      publicView.view?.phase === "keep" ? [publicView.view.board, seatNamesOf(publicView)] : [],
    draw: drawBackdrop,
  },
  panel: drawPanel,
  inputs: (seatView) => {
    const { cash = 0, dealt = false, kept = false } = at(seatView.view.players, seatView.seat);
    return seatView.view.phase === "keep"
      ? [cash, dealt, kept, seatView.draft ?? false, seatNamesOf(seatView)]
      : [cash, seatNamesOf(seatView)];
  },
};
