import { area, at, CENTRE, defineGame, inside, PAPER, seatsAroundTable } from "tablewright";
import { greedy } from "./bots";
import { rules, type Rules } from "./rules";

// A box is measured from the top left corner of another: right, down, width, depth.
const DIE = inside(CENTRE, 14.5, 1, 3, 3);
const POT = inside(CENTRE, 6, 5, 20, 2);
const ROLL = inside(CENTRE, 7, 8.5, 8, 2.6);
const HOLD = inside(CENTRE, 17, 8.5, 8, 2.6);

export default defineGame<Rules>({
  rules,
  bots: { greedy },
  ui: {
    seating: seatsAroundTable(rules, {
      board: (ui, seat, box) => {
        ui.label(box, ui.text.score({ points: at(ui.view.scores, seat), goal: ui.view.goal }), 1.4, PAPER);
      },
    }),
    areas: [
      area("centre", (ui) => {
        const { face, rolls, pot } = ui.view;
        ui.die("die", DIE, ui.text.die, face, rolls);
        if (ui.awaited.length > 0) ui.label(POT, ui.text.pot({ points: pot }), 1.4, PAPER);
        ui.moveButton(ROLL, { move: "roll" });
        ui.moveButton(HOLD, { move: "hold" });
      }),
    ],
  },
});
