// The pictured aids: the steps of a round, and the actions.
import { at } from "tablewright";
import { aidSheet, caption, circle, icon, INK, moved, type Svg, WHITE } from "tablewright/art";
import type { PrintedText } from "../messages/amounts";
import { PUNISH_POINTS } from "../rules/state";
import { AIDS } from "../ui/appearances";
import { carrack, cube, goldSign, prestigeSign, tileFace, wallSign } from "./motifs";
import { LAMP, NIGHT, SAND, SEPIA } from "./palette";

async function picturesOf(index: number): Promise<Svg[]> {
  const card = icon("scroll", 0, 0, 150);
  const marker = circle(0, 0, 66, INK) + (await caption(`-${PUNISH_POINTS}`, 0, 0, 110, 80, WHITE));
  return index === 0
    ? [card, icon("game-die", 0, 0, 150), cube("red", -55, 0, 96) + cube("blue", 55, 0, 96), marker]
    : [
        card,
        tileFace("tea", 0, 0, 150),
        moved(0, 0, 1.6, carrack(WHITE, SEPIA)),
        wallSign(0, 0, 150),
        goldSign(-62, 0, 110) + prestigeSign(62, 0, 120),
        tileFace("joker", 0, 0, 150),
      ];
}

export async function aid(say: PrintedText, index: number): Promise<Svg> {
  const colors = { paper: SAND, band: NIGHT, title: LAMP };
  return aidSheet(at(AIDS, index), {
    ...at(say.printed.aids, index),
    pictures: await picturesOf(index),
    colors,
  });
}
