// A player's three plots. A built landmark stands there as a building, beside its card.
import { type Box, INK, LIGHT, lying } from "tablewright";
import { cellOf, ON_BOARD, tileIn } from "../../machi-koro-common/ui/board-layout";
import type { Resident } from "../../machi-koro-common/ui/edition";
import { boardAt, layoutOf } from "../../machi-koro-common/ui/layout";
import { buildingAppearance } from "../../machi-koro-common/ui/models";
import { faceAppearance } from "../../machi-koro-common/ui/pictures";
import { gainOf } from "../../machi-koro-common/ui/recap";
import { residentAt } from "../../machi-koro-common/ui/resident";
import type { LandmarkId } from "../data/types";
import { describeLandmark } from "../messages/cards";
import { LANDMARKS_TO_WIN } from "../rules/landmarks";
import type { City } from "../rules/state";
import { buildingOf, BUILT_FACES } from "./appearances";
import { EDITION } from "./edition";
import type { LobbyUi, PublicView } from "./types";

export function landmarkInputs(publicView: PublicView, place: number): unknown[] {
  const resident = residentAt(EDITION, publicView, place);
  if (resident === undefined) return [];
  const isNews = publicView.recap.round.some(({ seat, kind }) => seat === resident.seat && kind === "built");
  return [layoutOf(publicView), resident.city.landmarks.join(), isNews];
}

function drawLandmark(ui: LobbyUi, { seat, info }: Resident<City>, id: LandmarkId, plot: Box): void {
  const halves = { columns: 2, rows: 1 };
  const tile = tileIn(cellOf(plot, halves, 0));
  const named = { name: ui.text.landmarks[id], tooltip: describeLandmark(ui.text, id) };
  const border = gainOf(ui.recap, seat, id) === undefined ? undefined : LIGHT.changed;
  const key = `landmark.${info.place}.${id}`;
  ui.piece({
    ...lying(key, faceAppearance(BUILT_FACES, id, tile), tile, named, border),
    from: `market.${id}`,
  });
  const building = buildingAppearance(buildingOf(id), { ...tile, depth: 0.8 * tile.depth });
  ui.piece({ ...lying(`${key}.model`, building, cellOf(plot, halves, 1), named), from: `${key}.model` });
}

export function drawLandmarks(ui: LobbyUi, place: number): void {
  const resident = residentAt(EDITION, ui, place);
  if (resident === undefined) return;
  const { landmarks } = resident.city;
  const layout = boardAt(ui, place);
  ui.label(layout.progress, `${landmarks.length}/${LANDMARKS_TO_WIN}`, 1.3, INK, ON_BOARD);
  ui.eachCosting(2000, landmarks, (id, index) =>
    drawLandmark(ui, resident, id, cellOf(layout.landmarks, { columns: LANDMARKS_TO_WIN, rows: 1 }, index)),
  );
}
