// The pictured aid, in a large and a small size.
import { canvasOf, framed, icon, joined, path, rect, type Svg, text, type TextBox } from "tablewright/art";
import type { Colour } from "../data/types";
import type { CommonPrints } from "../messages/text";
import { AID, SMALL_AID } from "../ui/layout";
import { familyShape } from "./cards";
import { coin } from "./drawings";
import { FAMILIES, INK, PAPER, WHITE } from "./palette";

const AID_COLOURS: readonly Colour[] = ["blue", "green", "red", "purple"];
const FRAME = "#E8A317";
const WORDS = { size: 72, minSize: 58, maxLines: 2, weight: 900 } as const;

/** A colour's plate, with its shape and when its cards act. */
async function chip(colour: Colour, { x, y, width, height }: TextBox, words: string): Promise<Svg> {
  const family = FAMILIES[colour];
  const box = { x: x + 92, y, width: width - 102, height };
  return (
    rect(x, y, width, height, family.main, 22) +
    familyShape(family, x + 20, y + height / 2 - 30, 60, 60) +
    (await text(words, box, { ...WORDS, color: WHITE }))
  );
}

export async function aid({ printed: { aid: words } }: CommonPrints, goal: string): Promise<Svg> {
  const canvas = canvasOf(AID);
  const pictures = [icon("game-die", 100, 272, 124), coin(590, 272, 58), icon("houses", 1075, 272, 124)];
  const steps = words.steps.map((step, index) =>
    text(
      step,
      { x: 168 + index * 487, y: 180, width: index === 2 ? 326 : 310, height: 184 },
      { ...WORDS, color: INK },
    ),
  );
  const arrows = [484, 970].map((x) => path(`M${x} 246l34 26l-34 26Z`, FRAME));
  const chips = AID_COLOURS.map((colour, index) => {
    const box = { x: 26 + (index % 2) * 724, y: 376 + Math.floor(index / 2) * 196, width: 712, height: 186 };
    return chip(colour, box, words.colours[colour]);
  });
  return framed(
    canvas,
    FRAME,
    12,
    rect(0, 0, canvas.width, canvas.height, PAPER),
    rect(0, 0, canvas.width, 172, INK),
    icon("trophy", 92, 92, 120),
    await text(goal, { x: 166, y: 12, width: 1296, height: 160 }, { ...WORDS, size: 76, color: "#FFD24A" }),
    await joined([...pictures, ...arrows, ...steps, ...chips]),
  );
}

export async function smallAid({ printed }: CommonPrints): Promise<Svg> {
  const canvas = canvasOf(SMALL_AID);
  const pitch = (canvas.width - 28) / AID_COLOURS.length;
  const chips = AID_COLOURS.map(async (colour, index) => {
    const [x, family] = [18 + index * pitch, FAMILIES[colour]];
    const box = { x: x + 8, y: 66, width: pitch - 24, height: canvas.height - 84 };
    return (
      rect(x, 18, pitch - 8, canvas.height - 36, family.main, 20) +
      familyShape(family, x + pitch / 2 - 26, 28, 44, 44) +
      (await text(printed.ribbons[colour], box, { ...WORDS, minSize: 52, color: WHITE }))
    );
  });
  return framed(canvas, FRAME, 10, rect(0, 0, canvas.width, canvas.height, PAPER), await joined(chips));
}
