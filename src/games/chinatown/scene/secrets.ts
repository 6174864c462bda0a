// What a player alone sees: their cash, their cards, and a small map that shows where those lots lie.
import { at } from "../../../engine/lists";
import { OWNER_COLORS } from "../../../table/owners";
import { rosterOf, shortName } from "../../../table/roster";
import type { Cell, Secrets } from "../../../table/scene";
import { inSteps } from "../../../table/widgets";
import { DEAL_TABLE } from "../rules/data";
import { COLUMNS, DISTRICTS, type Lot, LOT_COUNT, ROWS, siteOf } from "../rules/map";
import { lotCard } from "../text/lots";
import { money } from "../text/money";
import type { Words } from "../text/words";
import { choiceAt, toggle } from "./keeping";
import { cardLook } from "./looks";
import type { ChinatownTable, Desk, Drawing, Stage } from "./types";

type OwnCell = Cell<ChinatownTable>;

const PITCH = 26;
const PADDING = 8;
const EDGE = 3;
const WIDTH = COLUMNS * PITCH + 2 * PADDING;
const MAP_TOP = 48;
const CHIPS_TOP = MAP_TOP + ROWS * PITCH + PADDING;
const FOOT_TOP = CHIPS_TOP + 60;
const HEIGHT = FOOT_TOP + 52;
/** Above the middle of the screen, which keeps it off the boards. */
const RAISED = 196;
const MOST_CARDS = at(at(DEAL_TABLE, 0).dealt, 0);
const LOT_COST = 330;

const NIGHT = 0x1f1626;
const STREET = 0x3a3044;
const FAINT = 0xa79db3;
const GREY = 0xc9c4d0;
const GOLD = 0xffd24a;
const INK = 0x2b2438;
const PAPER = 0xfff8e9;

/** From the panel's upper left corner. */
function cell(
  left: number,
  top: number,
  width: number,
  height: number,
  text: string,
  size: number,
  color: number,
  fill: number,
): OwnCell {
  const right = left + width - WIDTH - PADDING;
  return {
    anchor: "MiddleRight",
    right,
    up: RAISED + (HEIGHT - height) / 2 - top,
    width,
    height,
    text,
    size,
    color,
    fill,
  };
}

function mapCell(lot: Lot, text: string, size: number, color: number, fill: number): OwnCell {
  const { column, row } = siteOf(lot);
  return cell(
    PADDING + column * PITCH + 1,
    MAP_TOP + row * PITCH + 1,
    PITCH - 2,
    PITCH - 2,
    text,
    size,
    color,
    fill,
  );
}

function drawBackdrop(words: Words, { view, seats }: Stage, { cells, steps }: Drawing): void {
  if (view?.phase !== "keep") return;
  cells.push(cell(-EDGE, -EDGE, WIDTH + 2 * EDGE, HEIGHT + 2 * EDGE, "", 12, PAPER, GOLD));
  cells.push(cell(0, 0, WIDTH, HEIGHT, "", 12, PAPER, NIGHT));
  for (const lots of DISTRICTS) {
    const run = (): void => {
      for (const lot of lots) {
        const place = seats[view.board.owners[lot] ?? -1]?.place;
        cells.push(
          place === undefined
            ? mapCell(lot, `${lot}`, 11, FAINT, STREET)
            : mapCell(lot, at(words.keep.initials, place), 14, PAPER, at(OWNER_COLORS, place).dark),
        );
      }
    };
    steps.push({ run, cost: LOT_COST * lots.length });
  }
}

function drawChoice(words: Words, desk: Desk, drawing: Drawing): void {
  const { cells } = drawing;
  const { seat, draft } = desk;
  const { dealt, returned, missing } = choiceAt(desk);
  const isSent = draft === undefined && missing === 0;
  const title = isSent
    ? words.keep.titleSent
    : missing === 0
      ? words.keep.titleFull
      : words.keep.title({ missing });
  const whose = words.keep.whose({
    name: shortName(rosterOf(desk), seat),
    initial: at(words.keep.initials, at(desk.seats, seat).place),
  });
  cells.push(cell(PADDING, 4, WIDTH - 2 * PADDING, 40, title, 22, GOLD, NIGHT));
  cells.push(cell(PADDING, FOOT_TOP, 300, 44, whose, 16, PAPER, NIGHT));

  const isComplete = !isSent && missing === 0;
  const send = cell(
    WIDTH - PADDING - 150,
    FOOT_TOP,
    150,
    44,
    words.keep.button.label,
    24,
    isComplete ? PAPER : FAINT,
    isComplete ? 0x1f7a3a : STREET,
  );
  send.click = { key: "keep", intent: { kind: "consult", seat, target: { kind: "keep" } } };
  cells.push(send);

  const pitch = Math.min(84, Math.floor((WIDTH - 2 * PADDING) / dealt.length));
  const left = Math.floor((WIDTH - pitch * dealt.length) / 2) + 2;
  inSteps(drawing, dealt.slice(0, MOST_CARDS), (lot, index) => {
    const kept = !returned.includes(lot);
    const fill = kept ? GOLD : GREY;
    const onMap = mapCell(lot, `${lot}`, 15, INK, fill);
    const chip = cell(
      left + index * pitch,
      CHIPS_TOP,
      pitch - 4,
      52,
      kept ? words.keep.keptChip({ lot }) : words.keep.returnedChip({ lot }),
      17,
      INK,
      fill,
    );
    onMap.click = { key: `lot${lot}`, intent: { kind: "point", target: { kind: "lot", lot } } };
    chip.click = onMap.click;
    cells.push(onMap, chip);
  });
}

function drawPanel(words: Words, desk: Desk, drawing: Drawing): void {
  const { cash = 0 } = at(desk.view.players, desk.seat);
  const text = words.ownCash({ name: shortName(rosterOf(desk), desk.seat), amount: money(words, cash) });
  // Beside the status bar.
  drawing.cells.push({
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
  if (desk.view.phase === "keep") drawChoice(words, desk, drawing);
}

export function secretsOf(words: Words): Secrets<ChinatownTable> {
  return {
    isSecret: ({ kind }) => kind === "keep",
    hand: ({ seat, view }) =>
      (at(view.players, seat).dealt ?? []).map((lot) => ({ look: cardLook(lot), ...lotCard(words, lot) })),
    playCard: (desk, index) => toggle(words, desk, at(choiceAt(desk).dealt, index)),
    cells: 4 + 2 * MOST_CARDS,
    backdrop: {
      cells: 2 + LOT_COUNT,
      inputs: (stage) => (stage.view?.phase === "keep" ? [stage.view.board, rosterOf(stage)] : []),
      draw: (stage, drawing) => drawBackdrop(words, stage, drawing),
    },
    panel: (desk, drawing) => drawPanel(words, desk, drawing),
    inputs: (desk) => {
      const { cash = 0, dealt = false, kept = false } = at(desk.view.players, desk.seat);
      return desk.view.phase === "keep"
        ? [cash, dealt, kept, desk.draft ?? false, rosterOf(desk)]
        : [cash, rosterOf(desk)];
    },
  };
}
