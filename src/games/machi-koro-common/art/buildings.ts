// Shops, factories and offices. Roofs, walls and heights vary, so that cards differ from afar.
import { circle, group, icon, line, path, rect, repeat, stroke, type Svg } from "tablewright/art";
import { shadow, STREET } from "./grounds";
import { GLASS, INK, LAMP, PAPER, WHITE } from "./palette";

const BASE = STREET + 6;

export function sign(hero: string, x: number, y: number, radius: number, rim: string): Svg {
  return (
    circle(x, y + 4, radius + 3, INK, { opacity: 0.18 }) +
    circle(x, y, radius, "#FFFDF6", stroke(rim, 7)) +
    icon(hero, x, y, radius * 1.45)
  );
}

type Roof = (left: number, width: number, top: number, color: string) => Svg;

const ROOFS = {
  flat: (left, width, top, color) => rect(left - 12, top - 20, width + 24, 22, color, 6),
  gable: (left, width, top, color) =>
    path(
      `M${left - 20} ${top}L${left + width / 2} ${top - 84}L${left + width + 20} ${top}Z`,
      color,
      stroke(color, 8),
    ),
  mansard: (left, width, top, color) =>
    path(`M${left - 10} ${top}l22 -48H${left + width - 12}l22 48Z`, color, stroke(color, 6)) +
    repeat(2, (side) => rect(left + 22 + side * (width - 66), top - 36, 22, 28, LAMP, 10)),
  pagoda: (left, width, top, color) =>
    path(
      `M${left - 34} ${top - 16}Q${left + 20} ${top - 8} ${left + 40} ${top - 52}H${left + width - 40}Q${left + width - 20} ${top - 8} ${left + width + 34} ${top - 16}q-8 20 -34 20H${left}q-26 0 -34 -20Z`,
      color,
    ),
  arch: (left, width, top, color) =>
    path(
      `M${left - 8} ${top + 2}Q${left + width / 2} ${top - 110} ${left + width + 8} ${top + 2}Z`,
      color,
      stroke(color, 6),
    ),
  stepped: (left, width, top, color) =>
    repeat(3, (step) =>
      rect(left - 8 + step * 30, top - 20 - step * 18, width + 16 - step * 60, 22, color, 4),
    ),
} satisfies Record<string, Roof>;

export interface ShopStyle {
  wall: string;
  roof: keyof typeof ROOFS;
  trim: string;
  /** This is the colour of the awning's stripes. A shop with no awning has a row of lamps. */
  awning?: string;
  width?: number;
  height?: number;
}

function awning(left: number, width: number, top: number, color: string): Svg {
  const stripes = 2 * Math.round(width / 70) + 1;
  const step = width / stripes;
  const stripe = (index: number): Svg =>
    path(
      `M${left + index * step} ${top}h${step}v22a${step / 2} ${step / 2.6} 0 0 1 ${-step} 0Z`,
      index % 2 === 0 ? color : WHITE,
    );
  return rect(left + 8, top + 10, width - 16, 30, INK, 0, { opacity: 0.12 }) + repeat(stripes, stripe);
}

export function shop(
  hero: string,
  prop: string,
  { wall, roof, trim, awning: stripes, width = 260, height = 138 }: ShopStyle,
): Svg {
  const left = 208 - width / 2;
  const top = BASE - height;
  const glass = width - 100;
  const goods = Math.max(2, Math.floor(glass / 52));
  const front = BASE - 118;
  return [
    shadow(208, BASE + 2, width + 70),
    rect(left, top, width, height, wall),
    rect(left, BASE - 12, width, 12, INK, 0, { opacity: 0.2 }),
    rect(left + 16, BASE - 80, glass, 60, "#D6F0FD", 6, stroke(WHITE, 5)),
    repeat(goods, (index) => icon(prop, left + 16 + (glass * (index + 0.5)) / goods, BASE - 48, 46)),
    rect(left + width - 66, BASE - 82, 50, 82, trim, 6),
    rect(left + width - 57, BASE - 72, 32, 34, GLASS, 4),
    circle(left + width - 26, BASE - 28, 3.5, LAMP),
    stripes === undefined
      ? rect(left, front + 8, width, 20, trim) +
        repeat(9, (index) => circle(left + (width * (index + 0.5)) / 9, front + 18, 5, LAMP))
      : awning(left - 10, width + 20, front, stripes),
    ROOFS[roof](left, width, top, trim),
    sign(hero, 208, 84, 62, trim),
  ].join("");
}

export interface FactoryStyle {
  wall: string;
  trim: string;
  roof: "saw" | "barrel" | "barn" | "tanks";
}

function chimney(x: number, top: number): Svg {
  const smoke = circle(x + 6, top - 16, 13, WHITE) + circle(x - 12, top - 30, 17, WHITE);
  return (
    group({ opacity: 0.9 }, smoke) +
    rect(x - 2, top, 30, 130, "#F1ECE6") +
    repeat(2, (band) => rect(x - 2, top + band * 32, 30, 16, "#E0574D"))
  );
}

export function factory(hero: string, prop: string, { wall, trim, roof }: FactoryStyle): Svg {
  const top = 158;
  const roofs: Record<FactoryStyle["roof"], Svg> = {
    saw:
      chimney(232, 62) +
      repeat(
        3,
        (tooth) =>
          path(`M${60 + tooth * 100} ${top + 1}l100 -46v46Z`, wall) +
          line(`M${56 + tooth * 100} ${top}l104 -47`, trim, 9),
      ),
    barrel: repeat(2, (hall) => path(`M${60 + hall * 150} ${top + 1}q75 -84 150 0Z`, wall, stroke(trim, 9))),
    barn:
      path(`M54 ${top + 2}l42 -52 114 -40 114 40 42 52Z`, wall, stroke(trim, 9)) +
      circle(236, 122, 16, LAMP, stroke(trim, 5)),
    tanks:
      repeat(
        3,
        (tank) =>
          rect(82 + tank * 66, 78 + tank * 14, 54, 110, "#E8EEF5", 24) +
          rect(82 + tank * 66, 108 + tank * 10, 54, 12, trim),
      ) +
      line(`M268 128h40v30`, "#B8C2D0", 11) +
      rect(52, top - 10, 316, 14, trim, 5),
  };
  return [
    shadow(210, BASE + 2, 370),
    roofs[roof],
    rect(60, top, 300, BASE - top, wall),
    rect(60, BASE - 12, 300, 12, INK, 0, { opacity: 0.2 }),
    repeat(3, (pane) => rect(222 + pane * 44, top + 14, 34, 30, GLASS, 4, stroke(WHITE, 4))),
    rect(222, BASE - 64, 104, 64, "#E4DCCF", 4),
    repeat(4, (slat) => rect(222, BASE - 52 + slat * 13, 104, 3, "#BDB2A0")),
    sign(hero, 134, 204, 62, trim),
    icon(prop, 366, 268, 104),
  ].join("");
}

export interface Block {
  left: number;
  width: number;
  height: number;
  wall: string;
  windows: "grid" | "bands" | "columns";
  roof?: keyof typeof ROOFS;
}

function windowsOf({ left, width, height, windows }: Block): Svg {
  const top = BASE - height + 16;
  const floors = Math.floor((height - 52) / 28);
  const bays = Math.floor((width - 14) / 32);
  const bay = (index: number): number => left + (width - bays * 32) / 2 + 5 + index * 32;
  if (windows === "bands")
    return repeat(floors, (floor) => rect(left + 10, top + floor * 28, width - 20, 16, GLASS, 3));
  if (windows === "columns") {
    const pillar = (index: number): Svg => rect(bay(index) + 2, top, 18, height - 28, PAPER, 3);
    return (
      rect(left + 10, top, width - 20, height - 28, INK, 0, { opacity: 0.3 }) +
      repeat(bays, pillar) +
      rect(left - 8, BASE - 14, width + 16, 14, "#D9CFBE", 3)
    );
  }
  return repeat(floors * bays, (at) =>
    rect(bay(at % bays), top + Math.floor(at / bays) * 28, 22, 18, (at * 7) % 5 < 2 ? LAMP : GLASS, 3),
  );
}

/** The first block is in front, and has the door. */
export function offices(trim: string, blocks: readonly Block[]): Svg {
  const draw = (block: Block, index: number): Svg => {
    const { left, width, height, wall, roof } = block;
    const middle = left + width / 2;
    const top =
      roof === undefined
        ? rect(left - 6, BASE - height - 10, width + 12, 12, trim, 4)
        : ROOFS[roof](left, width, BASE - height, trim);
    const door = rect(middle - 22, BASE - 38, 44, 38, trim, 3) + rect(middle - 34, BASE - 44, 68, 9, LAMP, 4);
    return (
      shadow(middle, BASE + 2, width + 50) +
      rect(left, BASE - height, width, height, wall) +
      windowsOf(block) +
      top +
      (index === 0 ? door : "")
    );
  };
  return blocks.map(draw).reverse().join("");
}
