import {
  area,
  at,
  CENTRE,
  defineGame,
  INK,
  inside,
  PAPER,
  seatsAroundTable,
  STYLE,
  type TableOf,
  type Ui,
} from "tablewright";
import { MARKS, type Rules, rules, squareAt } from "./rules";

const SIDE = [1, 2, 3];

function drawSquare(ui: Ui<TableOf<Rules>>, row: number, column: number): void {
  const box = inside(CENTRE, 6 + column * 4, row * 4 - 3.7, 3.7, 3.7);
  const mark = at(ui.view.squares, squareAt(row, column));
  ui.block(`square.${row}.${column}`, box, PAPER);
  if (mark !== "empty") ui.label(box, mark, 1.4, INK);
  ui.moveButton(box, { move: "mark", row, column }, { label: "", style: STYLE.clear });
}

export default defineGame<Rules>({
  rules,
  ui: {
    seating: seatsAroundTable(rules, {
      board: (ui, seat, box) => ui.label(box, ui.text.plays({ mark: at(MARKS, seat) }), 1.4, PAPER),
    }),
    areas: [
      area("grid", (ui) => {
        for (const row of SIDE) for (const column of SIDE) drawSquare(ui, row, column);
      }),
    ],
  },
});
