// This game's solid pieces, with their sizes and colours. The art makes their shapes.
import { type Model, rgb } from "tablewright";
import {
  AIRPORT,
  type Building,
  buildingModel,
  COIN,
  MALL,
  MAST,
  STATION,
  WHEEL,
} from "../../machi-koro-common/ui/models";
import type { LandmarkId } from "../rules/landmarks";

export const BULLDOZER: Model = {
  name: "bulldozer",
  width: 1.5,
  height: 0.7,
  depth: 0.9,
  material: "plastic",
};

export const BUILDINGS: Record<LandmarkId, Building> = {
  harbor: { model: buildingModel("harbor", 1.5), tint: rgb(0x58c4dd) },
  "train-station": { model: STATION, tint: rgb(0xe9803c) },
  "shopping-mall": { model: MALL, tint: rgb(0xf08fc0) },
  "amusement-park": { model: WHEEL, tint: rgb(0xffcf3d) },
  "radio-tower": { model: MAST, tint: rgb(0xe5483c) },
  "moon-tower": { model: MAST, tint: rgb(0x5b4fd0) },
  airport: { model: AIRPORT, tint: rgb(0xf3f5fa) },
};

export const MODELS = [COIN, BULLDOZER, BUILDINGS.harbor.model, STATION, MALL, WHEEL, MAST, AIRPORT];
