// Small drawings that the map, the cards and the pieces share. Each is about 100 wide, with its origin at its base.
import { circle, group, icon, line, path, rect, repeat, stroke, type Svg, WHITE } from "tablewright/art";
import type { Outline } from "../data/types";
import { SAND, type Tints } from "./palette";

export function polygon(outline: Outline): string {
  return `M${outline.map(([x, y]) => `${x.toFixed(1)} ${y.toFixed(1)}`).join("L")}Z`;
}

export function badge({ main, icon: name }: Tints, x: number, y: number, radius: number): Svg {
  return circle(x, y, radius, WHITE, stroke(main, radius / 7)) + icon(name, x, y, radius * 1.5);
}

export function mountains(fill: string, ink: string): Svg {
  const peak = (x: number, height: number, width: number): Svg =>
    path(
      `M${x - width} 0C${x - width * 0.5} ${-height * 0.3} ${x - width * 0.45} ${-height} ${x} ${-height}` +
        `S${x + width * 0.5} ${-height * 0.3} ${x + width} 0`,
      fill,
      stroke(ink, 4),
    ) +
    line(
      `M${x + width * 0.12} ${-height * 0.78}q${width * 0.14} ${height * 0.2} ${width * 0.2} ${height * 0.45}`,
      ink,
      3,
    );
  return peak(24, 52, 28) + peak(-6, 76, 32) + peak(-30, 38, 24);
}

export function pines(fill: string, ink: string): Svg {
  const pine = (x: number, y: number): Svg =>
    line(`M${x} ${y}v-14`, ink, 4) +
    path(`M${x - 18} ${y - 12}l11 -17h-6l13 -25l13 25h-6l11 17Z`, fill, stroke(ink, 3.5));
  return pine(4, -12) + pine(-26, 0) + pine(30, 4);
}

export function paddies(_fill: string, ink: string): Svg {
  const tuft = (x: number, y: number): Svg =>
    line(`M${x} ${y}v-18m0 18q-2 -11 -10 -15m10 15q2 -11 10 -15`, ink, 3.5);
  return [tuft(-28, -26), tuft(4, -30), tuft(-12, -2), tuft(24, -4), line("M-42 6q40 10 82 -2", ink, 3)].join(
    "",
  );
}

export function wave(ink: string): Svg {
  return line("M-45 0q15 -22 30 0q15 -22 30 0q15 -22 30 0", ink, 6);
}

export function junk(sail: string, ink: string): Svg {
  const mast = (x: number, height: number, width: number): Svg =>
    path(`M${x} -18v${-height}q${width} ${height * 0.2} ${width} ${height * 0.95}Z`, sail, stroke(ink, 3)) +
    repeat(3, (rib) =>
      line(`M${x} ${-18 - (height * (rib + 1)) / 4.4}h${width * (0.95 - rib * 0.17)}`, ink, 2),
    );
  return mast(-32, 44, 24) + mast(-2, 68, 36) + path("M-50 -20l14 20h70l16 -24l-26 10h-56Z", ink);
}

/** A roof with turned-up eaves, by the middle of its lower edge. */
export function roof(y: number, width: number, height: number, fill: string): Svg {
  const [half, ridge] = [width / 2, width * 0.22];
  return path(
    `M${-half} ${y - height * 0.42}Q${-half * 0.85} ${y} ${-half * 0.6} ${y}H${half * 0.6}Q${half * 0.85} ${y} ${half} ${y - height * 0.42}` +
      `Q${half * 0.55} ${y - height * 0.3} ${ridge} ${y - height}H${-ridge}Q${-half * 0.55} ${y - height * 0.3} ${-half} ${y - height * 0.42}Z`,
    fill,
    stroke(fill, 2),
  );
}

export function pagoda(ink: string): Svg {
  const storey = (level: number): Svg =>
    rect(-24 + level * 5, -26 - level * 32, 48 - level * 10, 26, SAND) +
    rect(-5, -18 - level * 32, 10, 18, ink, 4) +
    roof(-22 - level * 32, 92 - level * 16, 17, ink);
  return group({}, repeat(3, storey), line("M0 -102v-16", ink, 4));
}
