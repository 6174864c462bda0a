// A player's board, and its foot: the coin, the number, the treasury, the name and the player's own buttons.
import {
  at,
  BOARD_TOP,
  drawFillers,
  drawLevels,
  drawTools,
  GOLD,
  INK,
  inside,
  type LobbyUi,
  lying,
  PAPER,
  type PublicView,
  rgb,
  scenery,
  seatNamesOf,
  shownName,
  slab,
  STYLE,
  type Ui,
} from "tablewright";
import { type BoardLayout, ON_BOARD } from "./board-layout";
import { coinAppearance, coinKey, drawPurse } from "./coins";
import type { Edition, Resident, ResidentOf, TownTable } from "./edition";
import { layoutOf, SEAT_COLORS } from "./layout";
import { boardImage, printed } from "./pictures";
import { residentAt } from "./resident";

const FAINT = rgb(0x625b70);
const ABOVE_COIN = 0.42;
const TURN_EDGE = 0.27;
const SMALL_TEXT = 0.76;

export function boardInputs<T extends TownTable>(
  edition: Edition<T>,
  publicView: PublicView<T>,
  place: number,
): unknown[] | undefined {
  const resident = residentAt(edition, publicView, place);
  if (edition.playerButton !== undefined && edition.isPicking(publicView)) return undefined;
  const isRoller = resident !== undefined && publicView.view?.turn.roller === resident.seat;
  return [
    layoutOf(publicView),
    seatNamesOf(publicView),
    resident?.city.coins ?? 0,
    isRoller,
    publicView.hintsOff,
  ];
}

function drawVacancy<T extends TownTable>(
  ui: LobbyUi<T>,
  place: number,
  { name, city, onCoin }: BoardLayout,
): void {
  const { table } = ui.text;
  ui.label(
    name,
    table.lobby.freeBoard({ color: table.colors[at(SEAT_COLORS, place)] }),
    0.9,
    FAINT,
    ON_BOARD,
  );
  ui.label(inside(city, 0, 4.6, city.width, 1.8), ui.text.howToSit, 0.9, PAPER, ON_BOARD);
  drawFillers(ui, place, [inside(city, 1.2, 1.4, 9, 2.2), inside(city, 10.8, 1.4, 9, 2.2)]);
  ui.button("setup", onCoin, table.buttons.setup, STYLE.go, { kind: "join", place }, ABOVE_COIN);
}

function drawLobbyButtons<T extends TownTable>(
  ui: LobbyUi<T>,
  place: number,
  { undo, city }: BoardLayout,
  { info }: Resident,
): void {
  ui.button("leave", undo, ui.text.table.buttons.leave, STYLE.quiet, { kind: "leave", place }, ON_BOARD);
  if (info.level !== undefined) drawLevels(ui, place, info.level, inside(city, 2, 4.1, city.width - 4, 2));
}

function drawPlayButtons<T extends TownTable>(
  edition: Edition<T>,
  ui: Ui<T>,
  layout: BoardLayout,
  resident: ResidentOf<T>,
): void {
  const { view } = ui;
  const { seat, info } = resident;
  const { board } = layout;
  if (seat === view.turn.roller) {
    const edge = { ...board, width: board.width + 2 * TURN_EDGE, depth: board.depth + 2 * TURN_EDGE };
    ui.piece(slab(`turn.${info.place}`, edge, BOARD_TOP / 2, GOLD, 0));
    // One plate serves all boards, so it is seen to pass from player to player.
    ui.piece(slab("turn", { ...layout.name, depth: layout.name.depth - 0.1 }, 0.04, GOLD, BOARD_TOP));
  }
  const { strip } = ui.text;
  ui.button(
    "strip",
    layout.strip,
    { label: "", tooltip: strip },
    STYLE.clear,
    { kind: "note", text: strip },
    ON_BOARD + 0.01,
  );
  if (!info.bot) drawTools(ui, layout.undo, layout.hint);
  const pick = edition.playerButton?.(ui, resident);
  if (pick !== undefined) ui.button("player", layout.onCoin, pick[0], STYLE.main, pick[1], ABOVE_COIN);
}

export function drawBoard<T extends TownTable>(edition: Edition<T>, ui: LobbyUi<T>, place: number): void {
  const layout = layoutOf(ui).boards[place];
  if (layout === undefined) return;
  const resident = residentAt(edition, ui, place);
  const coins = resident?.city.coins ?? 0;
  ui.piece(
    scenery(`board.${place}`, printed(boardImage(place, layout.shape), layout.board), layout.board, 0),
  );
  ui.piece(lying(coinKey(place), coinAppearance(10, layout.coin.width), layout.coin, ui.text.coin));
  ui.label(layout.treasury, `${coins}`, coins < 100 ? 1.4 : 1.05, INK, ON_BOARD);
  ui.label(layout.number, `${resident === undefined ? 0 : resident.seat + 1}`, SMALL_TEXT, INK, ON_BOARD);
  if (resident === undefined) {
    drawVacancy(ui, place, layout);
    return;
  }
  const name = shownName(ui, resident.seat);
  ui.label(
    layout.name,
    ui.view?.turn.roller === resident.seat ? ui.text.roller({ name }) : name,
    0.92,
    INK,
    ON_BOARD,
  );
  ui.button("seat", layout.handOver, ui.text.table.buttons.handOver, STYLE.quiet, {
    kind: "handOver",
    place,
  });
  ui.step(() => {
    if (ui.isInPlay()) drawPlayButtons(edition, ui, layout, resident);
    else drawLobbyButtons(ui, place, layout, resident);
  }, 3000);
  drawPurse(ui, `purse.${place}`, layout.purse, coins);
}
