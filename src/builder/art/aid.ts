// A sheet of a pictured aid: a heading, and rows of a picture and a few words.
import type { Box } from "../../table/ui/pieces";
import { inside } from "../../table/ui/widgets";
import { canvasOf, INK } from "./canvas";
import { document, joined, moved, rect, type Svg } from "./svg";
import { text } from "./text";

const HEADING_DEPTH = 1.6;
const PICTURE_WIDTH = 3.5;

export interface AidSheet {
  title: string;
  lines: readonly string[];
  /** There is one for each line. Each is drawn round the origin, and is about 250 pixels across. */
  pictures: readonly Svg[];
  /** The colours of the sheet, its heading and the heading's words. */
  colors: { paper: string; band: string; title: string };
}

export async function aidSheet(box: Box, { title, lines, pictures, colors }: AidSheet): Promise<Svg> {
  const { width, height, area, plate } = canvasOf(box);
  const pitch = (box.depth - HEADING_DEPTH) / lines.length;
  const heading = inside(box, 0, 0, box.width, HEADING_DEPTH);
  const rows = lines.flatMap((words, row) => {
    const top = HEADING_DEPTH + row * pitch;
    const picture = area(inside(box, 0.2 + PICTURE_WIDTH / 2, top + pitch / 2, 0, 0));
    const beside = area(inside(box, PICTURE_WIDTH + 0.3, top, box.width - PICTURE_WIDTH - 0.5, pitch));
    return [
      plate(inside(box, 0, top, box.width, 0.04), colors.band, 0, 0, { opacity: 0.4 }),
      moved(picture.x, picture.y, 1, pictures[row] ?? ""),
      text(words, beside, { size: 76, minSize: 54, maxLines: 4, color: INK, weight: 700 }),
    ];
  });
  return document(
    width,
    height,
    rect(0, 0, width, height, colors.paper),
    plate(heading, colors.band, 0, 0),
    await text(title, area(heading), { size: 92, minSize: 60, color: colors.title, weight: 900 }),
    await joined(rows),
  );
}
