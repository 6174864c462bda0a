// The words that are drawn into images. None of them is in the script.
import { BOARD } from "../data/board";
import type { Colour, SideName } from "../data/types";
import { type PrintedText, regionNames } from "./things";

export function sideCaption({ printed: { faces } }: PrintedText, side: SideName): string {
  return BOARD.isOurOwn ? faces.ownSide({ side }) : faces.side({ side });
}

export function cardHeading(say: PrintedText, colour: Colour): string {
  const { faces } = say.printed;
  const names = regionNames(say, colour);
  return names.length === 0 ? faces.colour({ colour }) : names.join(faces.separator);
}
