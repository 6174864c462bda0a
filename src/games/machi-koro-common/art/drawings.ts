// The few things that no emoji shows well.
import { circle, ellipse, group, line, moved, path, rect, repeat, stroke, type Svg } from "tablewright/art";
import { GLASS, INK, LAMP, WHITE } from "./palette";

const AMBER = "#FFC21F";

/** `x` and `y` give the foot of the stalk. The ear is about 200 high at scale 1. */
export function wheatEar(x: number, y: number, scale: number, lean = 0): Svg {
  const grain = (cx: number, cy: number, angle: number): Svg =>
    ellipse(0, 0, 11, 20, "#F9C53D", {
      ...stroke("#D9941A", 2),
      transform: `translate(${cx} ${cy}) rotate(${angle})`,
    });
  const pairs = repeat(5, (row) => grain(-12, -166 + row * 22, -30) + grain(12, -166 + row * 22, 30));
  return moved(
    x,
    y,
    scale,
    group({ transform: `rotate(${lean})` }, line("M0 0V-170", "#C98A1B", 6), grain(0, -186, 0), pairs),
  );
}

export function trawler(x: number, y: number): Svg {
  return moved(
    x,
    y,
    1,
    line("M-40 -50V-168M-40 -140L-140 -92v26", INK, 6),
    line("M-40 -164L52 -112", INK, 2),
    path("M-37 -168l42 13l-42 13Z", "#E23B35"),
    rect(62, -134, 24, 30, "#F4A92B", 3),
    rect(14, -106, 104, 66, "#FFFDF2", 6),
    rect(6, -114, 120, 14, "#0F4577", 6),
    repeat(3, (pane) => rect(26 + pane * 29, -90, 22, 22, GLASS, 4)),
    rect(-98, -72, 46, 30, "#B98150", 4),
    path("M-160 -62Q0 -34 160 -56L128 20H-122Z", "#E23B35"),
    line("M-154 -48Q0 -21 154 -42", WHITE, 7),
    circle(78, -12, 12, "none", stroke(WHITE, 7)),
  );
}

export function wreckingCrane(x: number, y: number): Svg {
  const boom =
    line("M-6 -70L122 -206M14 -60L126 -200", AMBER, 7) +
    line("M14 -90l24 6l0 -30l26 2l0 -28l26 0l0 -28l22 -2", AMBER, 4);
  const ball =
    line("M124 -204L168 -118", INK, 4) + circle(176, -100, 33, "#4A4658") + circle(165, -111, 8, "#8C8A99");
  const cab =
    rect(-76, -92, 96, 56, AMBER, 8) +
    rect(-26, -84, 38, 28, GLASS, 4) +
    rect(-88, -70, 24, 34, "#D99A00", 5);
  const tracks =
    rect(-88, -38, 128, 38, INK, 19) + repeat(3, (wheel) => circle(-66 + wheel * 42, -19, 11, "#B9B6C4"));
  return moved(x, y, 1, boom, ball, cab, tracks);
}

export function brokenWall(x: number, y: number): Svg {
  const lengths = [4, 4, 4, 3, 3, 2, 1];
  const course = (row: number): Svg =>
    repeat(lengths[row] ?? 0, (brick) =>
      rect(
        -34 * (brick + 1) + (row % 2) * 12,
        -20 * (row + 1),
        32,
        18,
        (row + brick) % 3 === 0 ? "#B5523B" : "#D06A4B",
        2,
      ),
    );
  return moved(x, y, 1, repeat(lengths.length, course));
}

export function mineEntrance(x: number, y: number): Svg {
  const rock = path(
    "M-210 0L-130 -128L-84 -104L-14 -196L60 -118L100 -136L210 0Z",
    "#8E8AA0",
    stroke("#8E8AA0", 10),
  );
  const shade = path("M-14 -196L60 -118L100 -136L210 0H60Z", "#77738B");
  const shaft =
    rect(-52, -92, 96, 96, INK, 10) +
    line("M-56 2V-92M48 2V-92M-68 -94H60", "#A9743F", 14) +
    circle(-4, -74, 8, LAMP);
  return moved(
    x,
    y,
    1,
    rock,
    shade,
    shaft,
    line("M-24 0L-58 60M16 0L50 60M-38 16H30M-48 36H40", "#6B4A2B", 6),
  );
}

export function fence(y: number, width: number): Svg {
  return (
    line(`M0 ${y - 26}H${width}M0 ${y - 12}H${width}`, "#FFF6E3", 5) +
    repeat(13, (post) => rect(8 + post * 35, y - 38, 9, 40, WHITE, 4))
  );
}

export function quay(): Svg {
  const posts = repeat(4, (post) => rect(12 + post * 44, 240, 14, 80, "#7A5533", 3));
  const tower =
    path("M34 238L46 112H82L94 238Z", WHITE) + path("M43 146H85L88 176H40ZM37 206H91L94 238H34Z", "#E23B35");
  const lamp =
    rect(48, 88, 32, 26, LAMP, 3) +
    path("M40 90L64 66L88 90Z", "#80201E") +
    rect(38, 110, 52, 8, "#80201E", 3);
  return posts + rect(0, 234, 172, 18, "#B98150", 4) + tower + lamp;
}

export function coin(x: number, y: number, radius: number): Svg {
  return (
    circle(x, y, radius, "#E8A317") +
    circle(x, y, radius * 0.84, "#FFD84D") +
    circle(x, y, radius * 0.72, "none", stroke("#F2B92C", radius * 0.05))
  );
}
