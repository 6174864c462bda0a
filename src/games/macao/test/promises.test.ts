// What the table tells a player that a move would cost and bring is what the rules then take and give.
import { gameNamed } from "../../../builder/games";
import { range, sum } from "../../../engine/lists";
import { defaultOptions } from "../../../engine/options";
import { drawingsAt } from "../../../testing/gestures";
import { tourOfGame } from "../../../testing/languages/tour";
import { stateAfter } from "../../../testing/suite/rules";
import { COLOURS } from "../data/types";
import { suggested } from "../rules/choices";
import { CARDS } from "../rules/components";
import { countOf } from "../rules/cubes";

const tooling = gameNamed("macao");
const { rules } = tooling.table;
const numbers = (text, pattern) => [...text.matchAll(pattern)].map(([, number]) => Number(number));
const CHANGING = CARDS.filter(({ effect }) =>
  /Discount|Multiplier|AnyColour|dieBonus|trigger|shipRange/.test(effect.kind),
);

/** The count of a price such as "3 cubes out of 2 red and 2 blue", or "2 red and 1 blue". */
function cubesIn(tooltip) {
  const price = /(?:costs|, for|\bfor) ([^.]*)\./.exec(tooltip.split("\n")[0])[1];
  return numbers(price, /^(\d+) cubes?/g)[0] ?? sum(numbers(price, /(\d+) /g));
}

function check({ tooltip, intent: { seat, target } }, match) {
  const before = match.state.players[seat];
  if (target.kind === "pick" && match.state.phase === "dice") {
    const colours = [target.choice, COLOURS.find((colour) => colour !== target.choice)];
    const [count, slot] = numbers(tooltip, /(\d+)/g);
    const waiting = { ...match, state: { ...match.state, queue: [seat, seat === 0 ? 1 : 0] } };
    const { rose } = stateAfter(rules, waiting, { seat, move: { move: "chooseDice", colours } }).players[
      seat
    ];
    expect(rose[slot - 1][target.choice] - before.rose[slot - 1][target.choice]).toBe(count);
    return "die";
  }
  if (!/^(activate|takeQuarter|sail|deliver|payTribute|useJoker)$/.test(target.move?.move)) return undefined;
  const move = suggested(match.state, before, target.move);
  if (rules.check(match.state, seat, move) !== undefined) return undefined;
  const after = stateAfter(rules, match, { seat, move }).players[seat];
  const added = tooltip
    .split("\n")
    .filter((line) => / adds /.test(line) && line.startsWith("The "))
    .join();
  const own = /deliver|payTribute/.test(move.move) ? numbers(tooltip, /for (\d+) prestige/g)[0] : 0;
  expect([tooltip, after.prestige - before.prestige]).toEqual([
    tooltip,
    own + sum(numbers(added, /(\d+) prestige/g)),
  ]);
  if (move.pay !== undefined) expect([tooltip, move.pay.length]).toEqual([tooltip, cubesIn(tooltip)]);
  const gold =
    sum(numbers(tooltip, /or (\d+) gold\./g).filter(() => move.move === "useJoker")) -
    sum(numbers(tooltip, /^Pay (\d+) gold/g));
  expect([tooltip, after.gold - before.gold]).toEqual([tooltip, gold + sum(numbers(added, /(\d+) gold/g))]);
  if (move.move === "useJoker") expect(countOf(after.supply)).toBe(countOf(before.supply));
  return move.move;
}

test("each tooltip has this player's own figures, whichever cards change them", () => {
  const checked = new Set();
  let stops = 0;
  for (const { tableState, people } of tourOfGame(tooling, 2, defaultOptions(rules), 2)) {
    if (!/dice|actions/.test(tableState.match?.state.phase) || Object.values(tableState.drafts).some(Boolean))
      continue;
    const match = structuredClone(tableState.match);
    const player = match.state.players[match.state.queue[0]];
    // The cards that change a figure take turns, so that each is tried many times.
    const active = range(8).map((index) => CHANGING[(8 * stops + index) % CHANGING.length].id);
    Object.assign(player, {
      active,
      tableau: player.tableau.filter((id) => !active.includes(id)),
      gold: 12,
      jokers: 1,
    });
    if (stops++ % 2 === 0) Object.assign(player, { ship: "genova", cargo: ["silk"] });
    for (const { controls } of drawingsAt(tooling, { tableState: { ...tableState, match }, people }))
      for (const control of controls.filter(({ intent }) => intent.kind === "seatClick"))
        checked.add(check(control, match));
  }
  expect([...checked].filter(Boolean).sort()).toEqual([
    "activate",
    "deliver",
    "die",
    "payTribute",
    "sail",
    "takeQuarter",
    "useJoker",
  ]);
});
