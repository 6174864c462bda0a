// The default thumbnail, for a game that does not draw its own.

import { PAPER } from "./canvas";
import { png } from "./raster";
import { document, rect, stroke } from "./svg";
import { text } from "./text";

const SIZE = 256;

export async function titlePicture(title: string): Promise<Buffer> {
  const box = { x: 24, y: 24, width: SIZE - 48, height: SIZE - 48 };
  // The build should not fail just because the title is too long or has characters that the font lacks.
  const words = await text(title, box, {
    size: 60,
    minSize: 16,
    maxLines: 4,
    color: PAPER,
    weight: 900,
  }).catch(() => "");
  return png(document(SIZE, SIZE, rect(0, 0, SIZE, SIZE, "#173D33", 0, stroke("#E8B64C", 20)), words));
}
