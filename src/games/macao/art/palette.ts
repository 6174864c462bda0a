import { recordOf } from "tablewright";
import { css } from "tablewright/art";
import { type CardType, type Colour, COLOURS } from "../data/types";
import type { Tile } from "../rules/components";
import { CUBE_TINTS } from "../ui/appearances";

export const NIGHT = "#14242F";
export const BRASS = "#D9A93F";
export const LAMP = "#FFD24A";
export const SEPIA = "#5A3F2A";
export const SAND = "#F4E6C3";
export const WATER = "#79B9CF";
export const DEEP_WATER = "#4A8FB3";
export const PRESTIGE = "#B3302A";

export const TINTS = recordOf(COLOURS, (colour) => css(CUBE_TINTS[colour]));

/** The sky of a card whose cost is mostly of that colour. */
export const SKIES: Record<Colour, string> = {
  red: "#F6B0A0",
  blue: "#A5D2F5",
  green: "#B2DFA8",
  black: "#9E9AAE",
  gray: "#DCE0E6",
  violet: "#D3B8EC",
};

export const TYPE_ART: Record<CardType, { band: string; ink: string; icon: string }> = {
  office: { band: "#F5C937", ink: "#2B2438", icon: "ledger" },
  building: { band: "#8E3B25", ink: "#FFF8E9", icon: "house" },
  person: { band: "#5C6270", ink: "#FFF8E9", icon: "bust-in-silhouette" },
};

export const TILE_ART: Record<Tile, { ground: string; icon: string }> = {
  lacquerware: { ground: "#F3B39C", icon: "bento-box" },
  rice: { ground: "#8FB9E3", icon: "cooked-rice" },
  tea: { ground: "#CBA679", icon: "teacup-without-handle" },
  jade: { ground: "#17594A", icon: "dragon-face" },
  silk: { ground: "#FBE3F0", icon: "kimono" },
  paper: { ground: "#7C7FA8", icon: "page-with-curl" },
  porcelain: { ground: "#E3F4F7", icon: "amphora" },
  spices: { ground: "#FFE27A", icon: "hot-pepper" },
  joker: { ground: "#3B2C55", icon: "glowing-star" },
};
