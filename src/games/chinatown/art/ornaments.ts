import { circle, ellipse, group, line, moved, path, rect, repeat, type Svg } from "tablewright/art";
import { BRASS, LACQUER, LAMP } from "./palette";

/** A lantern hangs from (x, y), and is about 80 pixels long. */
function lantern(x: number, y: number, scale: number): Svg {
  return moved(
    x,
    y,
    scale,
    circle(0, 36, 44, LAMP, { opacity: 0.08 }),
    line("M0 0V10M0 62V80", BRASS, 3),
    ellipse(0, 36, 29, 24, "#D8362C"),
    ellipse(0, 36, 14, 24, "#F0583C"),
    rect(-12, 9, 24, 6, BRASS, 2),
    rect(-12, 57, 24, 6, BRASS, 2),
  );
}

/** A sagging string of lanterns. */
export function lanterns(left: number, right: number, y: number, count: number, scale: number): Svg {
  const sag = 26 * scale;
  return (
    line(`M${left} ${y}Q${(left + right) / 2} ${y + 2 * sag} ${right} ${y}`, BRASS, 3) +
    repeat(count, (index) => {
      const share = (index + 0.5) / count;
      return lantern(left + share * (right - left), y + 4 * sag * share * (1 - share), scale);
    })
  );
}

/** A street gate stands on (x, y), and is 400 pixels wide and 300 high. */
export function gate(x: number, y: number, scale: number, opacity = 1): Svg {
  const roof = (half: number, top: number): Svg =>
    path(
      `M${-half} ${top + 22}Q${-half + 50} ${top + 34} ${-half + 70} ${top}H${half - 70}Q${half - 50} ${top + 34} ${half} ${top + 22}Q${half - 14} ${top + 58} ${half - 50} ${top + 58}H${50 - half}Q${14 - half} ${top + 58} ${-half} ${top + 22}Z`,
      "#2E8B6B",
    );
  return group(
    { opacity },
    moved(
      x,
      y,
      scale,
      [-140, -72, 72, 140]
        .map((post) => rect(post - 11, -160, 22, 160, LACQUER) + rect(post - 17, -20, 34, 20, BRASS))
        .join(""),
      rect(-156, -158, 312, 30, LACQUER),
      rect(-84, -246, 168, 44, LACQUER),
      roof(200, -212),
      roof(130, -298),
      rect(-46, -152, 92, 34, BRASS, 4),
    ),
  );
}
