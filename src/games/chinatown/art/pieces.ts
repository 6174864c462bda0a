// The small pieces: shop tiles, the owners' plates and the year marker.
import { at, OWNER_COLORS } from "tablewright";
import { circle, css, document, icon, INK, ownerShape, rect, repeat, type Svg } from "tablewright/art";
import { type Business, FULL_SIZE } from "../rules/data";
import { BRASS, LAMP, SHOP_ART } from "./palette";

export const TILE_PIXELS = 256;

/** The owner's shape lies beside the spot for a shop, so a shop never covers it. */
export function ownerPlate(place: number): Svg {
  const { main, dark } = at(OWNER_COLORS, place);
  return document(
    352,
    256,
    rect(0, 0, 352, 256, css(main)),
    rect(118, 22, 212, 212, css(dark), 18, { opacity: 0.22 }),
    ownerShape(place, 56, 128, 84),
  );
}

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

export function yearMarker(): Svg {
  return document(
    256,
    256,
    rect(0, 0, 256, 256, BRASS),
    circle(128, 128, 114, LAMP),
    icon("red-paper-lantern", 128, 128, 200),
  );
}
