// The solid pieces, with their sizes and colours. The art makes their shapes.
import { type Model, rgb, type Rgba } from "tablewright";
import type { LandmarkId } from "../rules/landmarks";

export const COIN: Model = { name: "coin", width: 1.4, height: 0.22, depth: 1.4, material: "metal" };
export const BULLDOZER: Model = {
  name: "bulldozer",
  width: 1.5,
  height: 0.7,
  depth: 0.9,
  material: "plastic",
};

interface Building {
  model: Model;
  tint: Rgba;
}

function building(name: LandmarkId, width: number, height: number, depth: number, tint: number): Building {
  return { model: { name, width, height, depth, material: "plastic" }, tint: rgb(tint) };
}

export const BUILDINGS: Record<LandmarkId, Building> = {
  harbor: building("harbor", 2.5, 1.5, 2.2, 0x58c4dd),
  "train-station": building("train-station", 2.5, 1.5, 2.2, 0xe9803c),
  "shopping-mall": building("shopping-mall", 2.5, 1.5, 2.2, 0xf08fc0),
  "amusement-park": building("amusement-park", 2.5, 1.9, 2.2, 0xffcf3d),
  "radio-tower": building("radio-tower", 1.7, 2.6, 1.7, 0xe5483c),
  airport: building("airport", 2.5, 1.3, 2.2, 0xf3f5fa),
};
