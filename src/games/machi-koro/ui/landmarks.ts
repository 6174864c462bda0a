// A player's row of landmarks. An unbuilt one is a grey card, and a built one stands as its own building.
import { type Appearance, type Box, INK, LIGHT, loose, lying, type Seat } from "tablewright";
import { hasBuilt } from "../../machi-koro-common/rules/towns";
import { ON_BOARD, ON_CARDS, tileIn } from "../../machi-koro-common/ui/board-layout";
import { drawClick } from "../../machi-koro-common/ui/buttons";
import type { Click } from "../../machi-koro-common/ui/edition";
import { boardAt, layoutOf } from "../../machi-koro-common/ui/layout";
import { buildingAppearance } from "../../machi-koro-common/ui/models";
import { faceAppearance } from "../../machi-koro-common/ui/pictures";
import { gainOf } from "../../machi-koro-common/ui/recap";
import { residentAt } from "../../machi-koro-common/ui/resident";
import { buildTooltip, demolishTooltip } from "../messages/buttons";
import { thingsIn } from "../messages/things";
import type { LandmarkCard, LandmarkId } from "../rules/landmarks";
import { landmarksInPlay } from "../rules/options";
import { LANDMARK_FACES } from "./appearances";
import { landmarkRow, plotOf } from "./arrangement";
import { EDITION } from "./edition";
import { BUILDINGS } from "./models";
import { draftOf, moveIntent, pickLandmark } from "./picks";
import type { LobbyUi, MachiKoroTable, PublicView } from "./types";

/** Only the roller's landmarks can be clicked. */
export function landmarkInputs(publicView: PublicView, place: number): unknown[] | undefined {
  const resident = residentAt(EDITION, publicView, place);
  if (resident === undefined) return [];
  const { seat, city } = resident;
  const turn = publicView.view?.turn;
  if (turn?.roller === seat && (turn.phase === "buy" || turn.phase === "choose")) return undefined;
  const news = publicView.recap.round.filter((deed) => deed.seat === seat && deed.kind === "built").length;
  return [
    layoutOf(publicView),
    publicView.options.sets,
    city.landmarks.join(),
    publicView.arrangements[seat] ?? false,
    news,
  ];
}

function clickOn(ui: LobbyUi, seat: Seat, landmark: LandmarkId): Click<MachiKoroTable> | undefined {
  if (!ui.isInPlay() || ui.view.turn.roller !== seat) return undefined;
  const draft = draftOf(ui);
  const intent =
    draft === undefined
      ? moveIntent(ui.view, { move: "build", landmark })
      : pickLandmark(ui.view, draft, landmark);
  if (intent === undefined) return undefined;
  return draft === undefined
    ? { key: `build_${landmark}`, intent, tooltip: buildTooltip(ui, landmark) }
    : { key: `demolish_${landmark}`, intent, tooltip: demolishTooltip(ui, landmark, draft.using) };
}

function appearanceOf(landmark: LandmarkCard, built: boolean, isFlat: boolean, tile: Box): Appearance {
  if (landmark !== "city-hall" && built && !isFlat) return buildingAppearance(BUILDINGS[landmark], tile);
  return faceAppearance(LANDMARK_FACES, built ? landmark : `${landmark}-unbuilt`, tile);
}

export function drawLandmarks(ui: LobbyUi, place: number): void {
  const resident = residentAt(EDITION, ui, place);
  if (resident === undefined) return;
  const { seat, city } = resident;
  const layout = boardAt(ui, place);
  const row = landmarkRow(ui.options, ui.arrangements[seat]);
  const progress = `${city.landmarks.length}/${landmarksInPlay(ui.options).length}`;
  ui.label(layout.progress, progress, 1.3, INK, ON_BOARD);

  ui.each(row, (landmark) => {
    const plot = plotOf(layout, row, landmark);
    const built = landmark === "city-hall" || hasBuilt(city, landmark);
    const click = landmark === "city-hall" ? undefined : clickOn(ui, seat, landmark);
    const named = { name: ui.text.landmarks[landmark], tooltip: thingsIn(ui.text).landmark(landmark, built) };
    const isNew = built && gainOf(ui.recap, seat, landmark) !== undefined;
    const border = click === undefined ? (isNew ? LIGHT.changed : undefined) : LIGHT.usable;
    // A button must lie above its piece, so a building that can be picked shows as its card.
    const appearance = appearanceOf(landmark, built, click !== undefined, tileIn(plot));
    const piece = loose(lying(`landmark.${place}.${landmark}`, appearance, plot, named, border));
    if (appearance.form === "model") piece.from = piece.key;
    ui.piece(piece);
    if (click !== undefined) drawClick(ui, click, plot, named, ON_CARDS);
  });
}
