import type { Colour, TileColour } from "../data/types";

export const NIGHT = "#17262B";
export const TEAL = "#24454C";
export const LACQUER = "#A3261F";
export const BRASS = "#D9A93F";
export const LAMP = "#FFD24A";
export const SEPIA = "#5A3F2A";
export const SAND = "#F4E6C3";
export const WATER = "#8FC4CC";
export const DEEP_WATER = "#5E9FB0";

export interface Tints {
  /** The ground is pale, so that every player's pieces stand out on it. */
  ground: string;
  main: string;
  dark: string;
  /** The icon identifies the colour for colour-blind players. */
  icon: string;
}

export const TINTS: Record<Colour, Tints> = {
  red: { ground: "#EFA99A", main: "#CF3F33", dark: "#7E211B", icon: "red-paper-lantern" },
  green: { ground: "#B4D79A", main: "#3F9447", dark: "#215A2A", icon: "panda" },
  orange: { ground: "#F7C48A", main: "#E67E1E", dark: "#8A470C", icon: "tiger-face" },
  yellow: { ground: "#F5E794", main: "#E3BC1C", dark: "#75600B", icon: "sheaf-of-rice" },
  violet: { ground: "#CBB2E0", main: "#8450B8", dark: "#4A2A70", icon: "lotus" },
};

export const TILE_ART: Record<TileColour, { ground: string; icon: string }> = {
  yellow: { ground: "#FFDD33", icon: "honeybee" },
  orange: { ground: "#FF7F1A", icon: "scroll" },
  green: { ground: "#23A455", icon: "teacup-without-handle" },
};
