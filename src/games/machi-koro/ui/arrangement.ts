// Where a player's landmarks lie, and how a drop rearranges them.
import type { Box, Point } from "tablewright";
import { type BoardLayout, cellOf, type Grid } from "../../machi-koro-common/ui/board-layout";
import { cellAt } from "../../machi-koro-common/ui/city-grid";
import { noCards } from "../rules/city";
import type { LandmarkCard } from "../rules/landmarks";
import { hasCityHall, landmarksInPlay, type Options } from "../rules/options";
import type { Arrangement } from "./types";

/** A plot is no wider than in a row of this many, so that a few landmarks stay together. */
const FEWEST_PLOTS = 5;

export function landmarkRow(options: Options, arrangement: Arrangement | undefined): LandmarkCard[] {
  const landmarks = arrangement?.landmarks ?? [];
  const inPlay: LandmarkCard[] = hasCityHall(options)
    ? ["city-hall", ...landmarksInPlay(options)]
    : [...landmarksInPlay(options)];
  if (landmarks.length === 0) return inPlay;
  const listed = landmarks.filter(
    (card, index) => inPlay.includes(card) && landmarks.indexOf(card) === index,
  );
  return listed.concat(inPlay.filter((card) => !listed.includes(card)));
}

/** A short row is centred, which also keeps its first building from hiding the count beside it. */
function plotsOf({ landmarks }: BoardLayout, row: readonly LandmarkCard[]): [box: Box, grid: Grid] {
  const width = (landmarks.width * row.length) / Math.max(FEWEST_PLOTS, row.length);
  return [
    { x: landmarks.x, z: landmarks.z, width, depth: landmarks.depth },
    { columns: row.length, rows: 1 },
  ];
}

/** Where a landmark of this row stands. */
export function plotOf(layout: BoardLayout, row: readonly LandmarkCard[], landmark: LandmarkCard): Box {
  const [box, grid] = plotsOf(layout, row);
  return cellOf(box, grid, row.indexOf(landmark));
}

/** The landmark goes where it was dropped, and the others shift to make room. */
export function withLandmarkAt(
  options: Options,
  arrangement: Arrangement | undefined,
  layout: BoardLayout,
  landmark: LandmarkCard,
  point: Point,
): Arrangement {
  const row = landmarkRow(options, arrangement);
  const landmarks = row.filter((card) => card !== landmark);
  const [box, grid] = plotsOf(layout, row);
  landmarks.splice(Math.min(landmarks.length, cellAt(box, grid, point)), 0, landmark);
  return { landmarks, cells: arrangement?.cells ?? noCards() };
}
