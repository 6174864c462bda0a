// A player's board: the coin, the treasury, the number, the name and the row of landmarks.
import {
  at,
  type Box,
  drawFillers,
  drawLevels,
  INK,
  inside,
  loose,
  lying,
  rgb,
  scenery,
  shownName,
  STYLE,
} from "tablewright";
import { buildButton, demolishButton, playerButton } from "../messages/buttons";
import { thingsIn } from "../messages/things";
import { hasBuilt } from "../rules/city";
import type { LandmarkId } from "../rules/landmarks";
import { BOARD_APPEARANCES, cardAppearance, COIN_APPEARANCE } from "./appearances";
import { landmarkRow } from "./arrangement";
import { boardAt, cardIn, OVER_CARDS, PLACES } from "./layout";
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
    const text = playerButton(ui, draft, info.name);
    if (intent !== undefined) ui.button("player", box, text, STYLE.main, intent);
  }
}

export function drawBoard(ui: LobbyUi, place: number): void {
  const layout = boardAt(place);
  const { color } = at(PLACES, place);
  const resident = residentAt(ui, place);
  ui.piece(scenery(`board.${place}`, BOARD_APPEARANCES[color], layout.board, 0));
  ui.piece(lying(`coin.${place}`, COIN_APPEARANCE, layout.coin, ui.text.coin));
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
  const { level } = resident.info;
  if (ui.view === undefined && level !== undefined) drawLevels(ui, place, level, layout.levels);
  const name = shownName(ui, resident.seat);
  ui.label(layout.name, ui.view?.turn.roller === resident.seat ? ui.text.roller({ name }) : name, 1.2, INK);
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
  // Build and Pick lie apart, so that a double click cannot rebuild the landmark that it has just demolished.
  if (draft === undefined) {
    const intent = moveIntent(ui.view, { move: "build", landmark });
    if (intent === undefined) return;
    const box = inside(card, 0.1, 1.42, 2, 0.8);
    ui.button(`build_${landmark}`, box, buildButton(ui, landmark), STYLE.main, intent, OVER_CARDS);
  } else {
    const intent = pickLandmark(ui.view, draft, landmark);
    if (intent === undefined) return;
    const box = inside(card, 0.1, 0.55, 2, 0.85);
    ui.button(`demolish_${landmark}`, box, demolishButton(ui, landmark), STYLE.main, intent, OVER_CARDS);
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
    const appearance = cardAppearance({ kind: "landmark", landmark, built }, 1);
    const named = { name: ui.text.landmarks[landmark], tooltip: thingsIn(ui.text).landmark(landmark, built) };
    ui.piece(loose(lying(`landmark.${place}.${landmark}`, appearance, box, named)));
    if (landmark !== "city-hall" && ui.isInPlay() && ui.view.turn.roller === resident.seat)
      drawLandmarkButton(ui, landmark, box);
  });
}
