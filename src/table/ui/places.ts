// The colours of the players' places.
import { at } from "../../engine/lists";
import type { PlayerColor } from "../../tts/colors";
import type { Rgba } from "../../tts/save";
import type { Appearance, Model, Place } from "./pieces";
import { modelAppearance, rgb } from "./widgets";

/** The colours are indexed by place. White comes first, since TTS seats the host there. */
export const PLACE_COLORS: readonly PlayerColor[] = [
  "White",
  "Red",
  "Yellow",
  "Green",
  "Blue",
  "Purple",
  "Orange",
  "Pink",
];

/**
 * Puts every place along the near edge, so that everyone reads everything upright. `z` positions the hands.
 */
export function placesInRow(count: number, pitch: number, z: number): Place[] {
  return PLACE_COLORS.slice(0, count).map((color, index) => ({
    color,
    hand: { x: (index - (count - 1) / 2) * pitch, z },
    facing: 0,
  }));
}

export interface OwnerColors {
  main: number;
  dark: number;
  /** The colour for text on a dark background. */
  light: Rgba;
}

/** The colours are indexed by place. */
export const OWNER_COLORS: readonly OwnerColors[] = [
  { main: 0xf1eef5, dark: 0x5c6074, light: rgb(0xffffff) },
  { main: 0xdb4038, dark: 0x7d2a2c, light: rgb(0xff9d94) },
  { main: 0xf2d01f, dark: 0x6f6222, light: rgb(0xffe866) },
  { main: 0x35a845, dark: 0x235c33, light: rgb(0x8ee69a) },
  { main: 0x2f83e6, dark: 0x244c82, light: rgb(0x9bcaff) },
  { main: 0x9b4fdb, dark: 0x553180, light: rgb(0xd9b0ff) },
  { main: 0xf27f1b, dark: 0x834a18, light: rgb(0xffbf80) },
  { main: 0xf57fc8, dark: 0x83406b, light: rgb(0xffbfe6) },
];

/** One model for each of the first `count` places, so that each can bear its place's shape. */
export function ownerModels(count: number, model: Model): Model[] {
  return PLACE_COLORS.slice(0, count).map((color) => ({ ...model, name: `${model.name}-${color}` }));
}

const ownerAppearances: Partial<Record<string, Appearance>> = {};

/** A place's model from `ownerModels`, in that place's colour. */
export function ownerAppearance(models: readonly Model[], place: number, scale = 1): Appearance {
  const model = at(models, place);
  const key = `${model.name}${Math.floor(100 * scale)}`;
  const known = ownerAppearances[key];
  // On Node several games share this cache, and their models may have the same name.
  if (known?.form === "model" && known.model === model) return known;
  return (ownerAppearances[key] = modelAppearance(model, rgb(at(OWNER_COLORS, place).main), scale));
}
