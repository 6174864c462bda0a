// The shop tiles, and the pictures of the things in an offer.
import {
  circle,
  document,
  type Face,
  icon,
  INK,
  moved,
  rect,
  repeat,
  stroke,
  type Svg,
} from "tablewright/art";
import { type Business, BUSINESSES, FULL_SIZE } from "../rules/data";
import { shopImage } from "../ui/appearances";
import { LAMP, SHOP_ART } from "./palette";

export const TILE_PIXELS = 256;
/** It is the colour of the border that marks an offered lot on the map. */
const OFFERED = "#FF5AD9";

/** The dots count the tiles of a complete business. */
export function shopFace(business: Business): Svg {
  const { icon: name, ground } = SHOP_ART[business];
  const size = FULL_SIZE[business];
  return [
    rect(0, 0, TILE_PIXELS, TILE_PIXELS, INK),
    rect(7, 7, 242, 202, ground, 10),
    icon(name, 128, 108, 186),
    repeat(size, (dot) => circle(128 + (dot - (size - 1) / 2) * 38, 232, 14, LAMP)),
  ].join("");
}

export function shopTile(business: Business): Svg {
  return document(TILE_PIXELS, TILE_PIXELS, shopFace(business));
}

export function lotFace(shop?: Business): Svg {
  return (
    rect(0, 0, TILE_PIXELS, TILE_PIXELS, OFFERED) +
    rect(20, 20, 216, 216, "#6B6078", 8) +
    (shop === undefined
      ? icon("round-pushpin", 128, 128, 170)
      : moved(34, 34, 188 / TILE_PIXELS, shopFace(shop)))
  );
}

export function cashFace(): Svg {
  return (
    rect(0, 0, TILE_PIXELS, TILE_PIXELS, "#CFE8C4", 0, stroke("#1D3326", 16)) +
    icon("money-bag", 128, 128, 210)
  );
}

/** They are in the order of the slots of the sheet of things. */
export function thingFaces(): Face[] {
  const face = (id: string, picture: Svg): Face => ({
    id,
    draw: () => document(TILE_PIXELS, TILE_PIXELS, picture),
  });
  return [
    ...BUSINESSES.map((business) => face(shopImage(business), shopFace(business))),
    ...BUSINESSES.map((business) => face(`offered-lot-${business}`, lotFace(business))),
    face("offered-lot", lotFace()),
    face("offered-cash", cashFace()),
  ];
}
