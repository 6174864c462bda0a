// A player's row of landmarks. An unbuilt one is a grey card, and a built one stands as its own building.
import { type Appearance, type Box, INK, LIGHT, loose, lying, modelAppearance, STYLE } from "tablewright";
import { buildTooltip, demolishTooltip } from "../messages/buttons";
import { thingsIn } from "../messages/things";
import { hasBuilt } from "../rules/city";
import type { LandmarkCard, LandmarkId } from "../rules/landmarks";
import { landmarksInPlay } from "../rules/options";
import { cardAppearance } from "./appearances";
import { landmarkRow, plotOf } from "./arrangement";
import { ON_BOARD, ON_CARDS, tileIn } from "./board-layout";
import { boardAt, layoutOf } from "./layout";
import { BUILDINGS } from "./models";
import { moveIntent, pickLandmark } from "./picks";
import { gainOf } from "./recap";
import { draftOf, type Resident, residentAt } from "./resident";
import type { Intent, LobbyUi, PublicView } from "./types";

/** A building of scale 1 suits a card this deep. */
const USUAL_DEPTH = 1.95;
const LARGEST_SCALE = 1.3;

/** Only the roller's landmarks can be clicked. */
export function landmarkInputs(publicView: PublicView, place: number): unknown[] | undefined {
  const resident = residentAt(publicView, place);
  if (resident === undefined) return [];
  const { seat, city, arrangement } = resident;
  const turn = publicView.view?.turn;
  if (turn?.roller === seat && (turn.phase === "buy" || turn.phase === "choose")) return undefined;
  const news = publicView.recap.round.filter((deed) => deed.seat === seat && deed.kind === "built").length;
  return [layoutOf(publicView), publicView.options.sets, city.landmarks.join(), arrangement ?? false, news];
}

function clickOn(
  ui: LobbyUi,
  { seat }: Resident,
  landmark: LandmarkId,
): { intent: Intent; tooltip: string } | undefined {
  if (!ui.isInPlay() || ui.view.turn.roller !== seat) return undefined;
  const draft = draftOf(ui);
  const intent =
    draft === undefined
      ? moveIntent(ui.view, { move: "build", landmark })
      : pickLandmark(ui.view, draft, landmark);
  if (intent === undefined) return undefined;
  return { intent, tooltip: (draft === undefined ? buildTooltip : demolishTooltip)(ui, landmark) };
}

function appearanceOf(landmark: LandmarkCard, built: boolean, isFlat: boolean, tile: Box): Appearance {
  if (landmark === "city-hall" || !built || isFlat)
    return cardAppearance({ kind: "landmark", landmark, built }, tile);
  const { model, tint } = BUILDINGS[landmark];
  return modelAppearance(
    model,
    tint,
    Math.min(LARGEST_SCALE, tile.depth / USUAL_DEPTH, (tile.depth + 0.3) / model.depth),
  );
}

export function drawLandmarks(ui: LobbyUi, place: number): void {
  const resident = residentAt(ui, place);
  if (resident === undefined) return;
  const { seat, city } = resident;
  const layout = boardAt(ui, place);
  const row = landmarkRow(ui.options, resident.arrangement);
  const progress = `${city.landmarks.length}/${landmarksInPlay(ui.options).length}`;
  ui.label(layout.progress, progress, 1.3, INK, ON_BOARD);

  ui.each(row, (landmark) => {
    const plot = plotOf(layout, row, landmark);
    const built = landmark === "city-hall" || hasBuilt(city, landmark);
    const click = landmark === "city-hall" ? undefined : clickOn(ui, resident, landmark);
    const named = { name: ui.text.landmarks[landmark], tooltip: thingsIn(ui.text).landmark(landmark, built) };
    const isNew = built && gainOf(ui.recap, seat, landmark) !== undefined;
    const border = click === undefined ? (isNew ? LIGHT.changed : undefined) : LIGHT.usable;
    // A button must lie above its piece, so a building that can be picked shows as its card.
    const appearance = appearanceOf(landmark, built, click !== undefined, tileIn(plot));
    const piece = loose(lying(`landmark.${place}.${landmark}`, appearance, plot, named, border));
    if (appearance.form === "model") piece.from = piece.key;
    ui.piece(piece);
    if (click === undefined) return;
    const words = { label: "", tooltip: `${click.tooltip}\n${named.tooltip}` };
    ui.button(
      `${built ? "demolish" : "build"}_${landmark}`,
      plot,
      words,
      STYLE.clear,
      click.intent,
      ON_CARDS,
    );
  });
}
