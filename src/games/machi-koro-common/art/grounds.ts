// The backdrops of the scenes. A scene is 444 by 326, and things stand at about y = 280.
import {
  circle,
  ellipse,
  fade,
  group,
  icon,
  line,
  moved,
  path,
  rect,
  repeat,
  type Svg,
} from "tablewright/art";
import { type Family, INK, WHITE } from "./palette";

export const SCENE = { width: 444, height: 326 };
export const STREET = 276;

export function cloud(x: number, y: number, scale: number, opacity = 0.9): Svg {
  return group(
    { opacity },
    moved(
      x,
      y,
      scale,
      rect(-42, -4, 84, 24, WHITE, 12),
      circle(-14, -4, 18, WHITE),
      circle(12, -8, 22, WHITE),
    ),
  );
}

export function rays(x: number, y: number, length: number): Svg {
  const ray = (index: number): Svg =>
    path(`M0 0L${-length / 12} ${-length}H${length / 12}Z`, WHITE, { transform: `rotate(${index * 20})` });
  return group({ opacity: 0.16 }, moved(x, y, 1, repeat(18, ray)));
}

export function sky({ sky: [top, bottom] }: Family): Svg {
  return fade(0, 0, SCENE.width, SCENE.height, top, bottom) + rays(222, 230, 420) + cloud(58, 62, 0.85);
}

// prettier-ignore
const TOWERS: readonly [width: number, height: number][] = [
  [46, 112], [40, 150], [52, 92], [44, 128], [56, 76], [42, 140], [50, 100], [40, 122], [46, 146], [54, 96], [38, 164],
];

/** A row of far buildings that stands on `base`. */
export function skyline(width: number, base: number, color: string, windows: string, scale = 1): Svg {
  const towers: Svg[] = [];
  for (let x = -10, index = 0; x < width / scale; index++) {
    const [across, high] = TOWERS[(index * 4) % TOWERS.length] ?? [40, 100];
    const pane = (at: number): Svg =>
      rect(x + 9 + (at % 2) * (across - 27), 14 + Math.floor(at / 2) * 22 - high, 9, 11, windows, 1.5);
    towers.push(rect(x, -high, across + 1, high, color, 3), repeat(2 * Math.floor(high / 34), pane));
    x += across;
  }
  return moved(0, base, scale, ...towers);
}

export function city(family: Family): Svg {
  return sky(family) + group({ opacity: 0.24 }, skyline(SCENE.width, STREET, family.main, WHITE));
}

export function street(family: Family): Svg {
  const road =
    rect(0, 298, SCENE.width, 28, "#6B6780") +
    repeat(8, (index) => rect(10 + index * 58, 309, 30, 5, "#FFF3D1", 2.5));
  return (
    city(family) +
    rect(0, STREET - 8, SCENE.width, 32, "#E7DCCB") +
    rect(0, 293, SCENE.width, 6, "#CBBFAC") +
    road
  );
}

export function plaza(family: Family): Svg {
  const lawn = path("M0 250Q222 226 444 250V326H0Z", "#7CC26B");
  return city(family) + lawn + path("M176 262H268L340 326H104Z", "#F3E4C2");
}

function hills(family: Family): Svg {
  const far = path("M0 176Q70 128 150 168T310 160T444 150V326H0Z", "#A9D8A0");
  return sky(family) + far + path("M0 200Q120 160 240 196T444 186V326H0Z", "#86C77A");
}

export function field(family: Family, soil = "#B98150", furrow = "#9E693C"): Svg {
  const furrows = repeat(11, (index) => line(`M${82 + index * 28} 216L${-128 + index * 70} 330`, furrow, 6));
  return hills(family) + path("M0 218Q222 200 444 218V326H0Z", soil) + furrows;
}

export function meadow(family: Family): Svg {
  const tuft = (index: number): Svg =>
    line(`M${22 + index * 57} ${292 + ((index * 13) % 24)}l-5 -9m5 9v-12m0 12l5 -9`, "#4E9E4A", 3);
  return hills(family) + path("M0 232Q200 206 444 236V326H0Z", "#6DBA5E") + repeat(8, tuft);
}

export function wave(y: number, color: string, shift = 0): Svg {
  const crest = `M${-56 + shift} ${y}${repeat(10, () => "q28 18 56 0")}`;
  return path(`${crest}V330H${-56 + shift}Z`, color) + line(crest, WHITE, 3, { opacity: 0.6 });
}

export function sea(family: Family): Svg {
  return (
    sky(family) + path("M290 200Q360 150 444 176V200Z", "#9CD09A") + rect(0, 196, SCENE.width, 130, "#57BBEE")
  );
}

export function shadow(x: number, y: number, width: number): Svg {
  return ellipse(x, y, width / 2, 10, INK, { opacity: 0.16 });
}

/** An emoji that stands on `base`. */
export function standing(name: string, x: number, base: number, size: number): Svg {
  return shadow(x, base - 2, size * 0.75) + icon(name, x, base - size * 0.44, size);
}

export function tree(x: number, base: number, size: number): Svg {
  return standing("deciduous-tree", x, base, size);
}
