// A player's board.
import { boardPicture, canvasOf, group, moved, repeat, type Svg, WHITE } from "tablewright/art";
import { boardLayout, type Shape } from "../ui/board-layout";
import { mountains } from "./motifs";
import { NIGHT } from "./palette";

export function playerBoard(place: number, shape: Shape): Svg {
  const { board, marker } = boardLayout(shape, 0);
  const { height } = canvasOf(board);
  const hills = repeat(6, (index) =>
    moved(90 + index * 240, height, 2.4 + ((index + place) % 3) * 0.6, mountains(NIGHT, WHITE)),
  );
  return boardPicture(place, board, marker, NIGHT, group({ opacity: 0.13 }, hills));
}
