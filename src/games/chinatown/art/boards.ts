// The players' boards, and their banknotes.
import { at } from "tablewright";
import {
  boardPicture,
  canvasOf,
  document,
  ellipse,
  joined,
  PAPER,
  rect,
  stroke,
  type Svg,
} from "tablewright/art";
import { inTens, type PrintedText } from "../messages/money";
import { boardLayout, noteBox, NOTES, type Shape, WALLET } from "../ui/board-layout";
import { write } from "./map";
import { lanterns } from "./ornaments";
import { DUSK, NIGHT } from "./palette";

const NOTE_COLORS = ["#CFE8C4", "#BFE0F2", "#F7D9A8", "#F5C1C8", "#DCC8F5"];
const NOTE_INK = "#1D3326";

export function playerBoard(place: number, shape: Shape): Svg {
  const { board, marker, wallet: notes, composer } = boardLayout(shape, 0);
  const { plate, area } = canvasOf(board);
  const { x, y, width } = area(notes);
  const scenery = lanterns(x, x + width, y + 16, 7, 0.9) + plate(composer, NIGHT, 0, 0.3, { opacity: 0.6 });
  return boardPicture(place, board, marker, DUSK, scenery);
}

export async function wallet(say: PrintedText): Promise<Svg> {
  const box = { x: 0, z: 0, ...WALLET };
  const canvas = canvasOf(box);
  const notes = NOTES.flatMap((amount, index) => {
    const note = noteBox(box, index);
    const { x, y, width, height } = canvas.area(note);
    return [
      canvas.plate(note, at(NOTE_COLORS, index), 0, 0.05),
      canvas.plate(note, "none", -0.1, 0.05, stroke(NOTE_INK, 3)),
      ellipse(x + width / 2, y + height / 2, width * 0.42, height * 0.36, PAPER),
      write(canvas, say.printed.note(inTens(amount)), { ...note, width: note.width - 0.4 }, 58, NOTE_INK),
    ];
  });
  return document(
    canvas.width,
    canvas.height,
    rect(0, 0, canvas.width, canvas.height, NIGHT),
    await joined(notes),
  );
}
