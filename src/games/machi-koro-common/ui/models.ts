// The solid pieces that both tables have. The art makes their shapes.
import { type Appearance, type Box, type Model, modelAppearance, type Rgba } from "tablewright";

export const COIN: Model = { name: "coin", width: 1.4, height: 0.22, depth: 1.4, material: "metal" };

export interface Building {
  model: Model;
  tint: Rgba;
}

export function buildingModel(name: string, height: number, width = 2.5, depth = 2.2): Model {
  return { name, width, height, depth, material: "plastic" };
}

export const STATION = buildingModel("train-station", 1.5);
export const MALL = buildingModel("shopping-mall", 1.5);
export const WHEEL = buildingModel("amusement-park", 1.9);
export const MAST = buildingModel("radio-tower", 2.6, 1.7, 1.7);
export const AIRPORT = buildingModel("airport", 1.3);

/** A building of scale 1 suits a card this deep. */
const USUAL_DEPTH = 1.95;
const LARGEST_SCALE = 1.3;

/** The building suits a card of this depth. */
export function buildingAppearance({ model, tint }: Building, { depth }: Box): Appearance {
  return modelAppearance(
    model,
    tint,
    Math.min(LARGEST_SCALE, depth / USUAL_DEPTH, (depth + 0.3) / model.depth),
  );
}
