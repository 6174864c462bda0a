// A player's board: the coin, the treasury, the number, the name and the row of landmarks.
import {
  at,
  BOARD_TOP,
  type Box,
  drawFillers,
  drawLevels,
  INK,
  inside,
  rgb,
  scenery,
  STYLE,
} from "tablewright";
import { buildButton, demolishButton, playerButton } from "../messages/buttons";
import { thingsIn } from "../messages/things";
import { hasBuilt } from "../rules/city";
import type { LandmarkId } from "../rules/landmarks";
import { BOARD_APPEARANCES, cardAppearance, COIN_APPEARANCE } from "./appearances";
import { landmarkRow } from "./arrangement";
import { boardAt, CARD_LIFT, cardIn, OVER_CARDS, PLACES } from "./layout";
import { moveIntent, pickLandmark, pickPlayer, stepIntent } from "./picks";
import { changeOf } from "./recap";
import { draftOf, type Resident, residentAt } from "./resident";
import type { LobbyUi, PublicView, Ui } from "./types";

const GAIN = rgb(0x16652e);
const LOSS = rgb(0xb3231c);
const FAINT = rgb(0x625b70);

function drawSeatButton(ui: LobbyUi, place: number, { seat, info }: Resident): void {
  const box = boardAt(place).seatButton;
  const { view } = ui;
  const draft = draftOf(ui);
  if (view === undefined) {
    ui.button("leave", box, ui.text.table.buttons.leave, STYLE.plain, { kind: "leave", place });
  } else if (draft !== undefined && seat === view.turn.roller) {
    ui.button("cancel", box, ui.text.table.buttons.cancel, STYLE.stop, stepIntent(view, undefined));
  } else if (draft !== undefined) {
    const intent = pickPlayer(view, draft, seat);
    const text = playerButton(ui.text, draft, info.name, ui.options);
    if (intent !== undefined) ui.button("player", box, text, STYLE.main, intent);
  }
}

export function drawBoard(ui: LobbyUi, place: number): void {
  const layout = boardAt(place);
  const { color } = at(PLACES, place);
  const resident = residentAt(ui, place);
  ui.piece(scenery(`board.${place}`, BOARD_APPEARANCES[color], layout.board, 0));
  ui.piece({
    ...scenery(`coin.${place}`, COIN_APPEARANCE, layout.coin, BOARD_TOP),
    ...ui.text.coin,
    grip: "fixed",
  });
  ui.label(layout.treasury, `${resident?.city.coins ?? 0}`, 1.4, INK);
  ui.label(layout.number, `${resident === undefined ? 0 : resident.seat + 1}`, 1.2, INK);

  if (resident === undefined) {
    const vacant = ui.view === undefined ? ui.text.table.lobby.freeBoard : ui.text.emptyBoard;
    ui.label(layout.name, vacant({ color: ui.text.table.colors[color] }), 0.9, FAINT);
    if (ui.view === undefined) {
      drawFillers(ui, place, layout.fillers);
      ui.button("setup", layout.setup, ui.text.table.buttons.setup, STYLE.go, { kind: "join", place }, 0.4);
    }
    return;
  }
  const { name, away, level } = resident.info;
  if (ui.view === undefined && level !== undefined) drawLevels(ui, place, level, layout.levels);
  const shown = away ? ui.text.table.seats.away({ name }) : name;
  ui.label(
    layout.name,
    ui.view?.turn.roller === resident.seat ? ui.text.roller({ name: shown }) : shown,
    1.2,
    INK,
  );
  const change = changeOf(ui.recap, resident.seat);
  if (change !== undefined)
    ui.label(layout.change, change < 0 ? `${change}` : `+${change}`, 1.3, change < 0 ? LOSS : GAIN);
  ui.button("seat", layout.handOver, ui.text.table.buttons.handOver, STYLE.quiet, {
    kind: "handOver",
    place,
  });
  drawSeatButton(ui, place, resident);
}

function drawLandmarkButton(ui: Ui, landmark: LandmarkId, card: Box): void {
  const draft = draftOf(ui);
  // Build and Pick lie apart: a landmark can be rebuilt straight after it is demolished.
  if (draft === undefined) {
    const intent = moveIntent(ui.view, { move: "build", landmark });
    const box = inside(card, 0.1, 1.42, 2, 0.8);
    if (intent !== undefined)
      ui.button(`build_${landmark}`, box, buildButton(ui.text, landmark), STYLE.main, intent, OVER_CARDS);
  } else {
    const intent = pickLandmark(ui.view, draft, landmark);
    const box = inside(card, 0.1, 0.55, 2, 0.85);
    if (intent !== undefined)
      ui.button(
        `demolish_${landmark}`,
        box,
        demolishButton(ui.text, landmark),
        STYLE.main,
        intent,
        OVER_CARDS,
      );
  }
}

/** Only the roller's landmarks can have buttons. */
export function landmarkInputs(publicView: PublicView, place: number): unknown[] | undefined {
  const resident = residentAt(publicView, place);
  if (resident === undefined) return [];
  const turn = publicView.view?.turn;
  if (turn?.roller === resident.seat && (turn.phase === "buy" || turn.phase === "choose")) return undefined;
  return [publicView.options.sets, resident.city.landmarks.join(), resident.arrangement ?? false];
}

export function drawLandmarks(ui: LobbyUi, place: number): void {
  const resident = residentAt(ui, place);
  if (resident === undefined) return;
  ui.each(landmarkRow(ui.options, resident.arrangement), (landmark, column) => {
    const box = cardIn(boardAt(place).landmarks, column);
    const built = landmark === "city-hall" || hasBuilt(resident.city, landmark);
    ui.piece({
      key: `landmark.${place}.${landmark}`,
      appearance: cardAppearance({ kind: "landmark", landmark, built }, 1),
      x: box.x,
      z: box.z,
      lift: CARD_LIFT,
      name: ui.text.landmarks[landmark],
      tooltip: thingsIn(ui.text).landmark(landmark, built),
      grip: "loose",
    });
    if (landmark !== "city-hall" && ui.isInPlay() && ui.view.turn.roller === resident.seat)
      drawLandmarkButton(ui, landmark, box);
  });
}
