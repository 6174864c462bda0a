// A player's board.
import { at } from "../../../engine/lists";
import { OWNER_COLORS } from "../../../table/owners";
import type { Box } from "../../../table/scene";
import { canvasOf, css, PAPER, PIXELS, WHITE } from "../../../tools/art/canvas";
import { ownerShape } from "../../../tools/art/owners";
import { document, fade, group, moved, rect, repeat, stroke, type Svg } from "../../../tools/art/svg";
import { BOARD_SIZE, boardLayout } from "../scene/layout";
import { mountains } from "./motifs";
import { NIGHT } from "./palette";

export function playerBoard(place: number): Svg {
  const board: Box = { x: 0, z: 0, ...BOARD_SIZE };
  const { width, height, plate, area } = canvasOf(board);
  const { marker } = boardLayout(board);
  const { main, dark } = at(OWNER_COLORS, place);
  const mark = area(marker);
  const hills = repeat(6, (index) =>
    moved(90 + index * 240, height, 2.4 + ((index + place) % 3) * 0.6, mountains(NIGHT, WHITE)),
  );
  return document(
    width,
    height,
    fade(0, 0, width, height, css(dark), NIGHT),
    group({ opacity: 0.13 }, hills),
    rect(0, 0, width, 2.25 * PIXELS, PAPER),
    plate(marker, css(main), 0, 0.25, stroke(css(dark), 4)),
    ownerShape(place, mark.x + mark.width / 2, mark.y + mark.height / 2, mark.width * 0.72),
    rect(0, 0, width, height, "none", 0, stroke(css(main), 32)),
  );
}
