import { join } from "node:path";
import { gameIn } from "../../builder/games";
import { ROOT } from "../../files/project";
import { runOnNode } from "../../formats/scenarios";
import { pictureOf } from "../../testing/agreement";
import { testsOf } from "../../testing/game-tests";
import { layoutFaults } from "../../testing/layout";
import { tableOnNode } from "../../testing/node-table";
import { scenariosOf } from "../../testing/suite/rules";
import { PIG_FOLDER } from "../../testing/suite/small-games";
import { openOnNode } from "../../testing/suite/tables";
import { publicViewOf } from "./public-view";

const noughts = gameIn(join(ROOT, "examples", "noughts"));

describe.each([
  ["pig", gameIn(PIG_FOLDER)],
  ["noughts", noughts],
])("the ready-made table of %s", (_id, tooling) => {
  test.each(Object.entries(testsOf(tooling).positions))("has a sound layout at %s", async (_name, reach) => {
    const driver = await openOnNode(tooling);
    await reach(driver);
    expect(layoutFaults(await pictureOf(driver))).toEqual([]);
  });

  test("passes its scenarios", () => {
    expect(scenariosOf(tooling).flatMap((scenario) => runOnNode(scenario).faults)).toEqual([]);
  });
});

test.each([
  ["XOXXOOOXX", "It is a draw"],
  ["XXXOO----", "P0 wins!"],
  ["XO-------", "P0 to move"],
])("with the squares %s the status is: %s", (squares, headline) => {
  const { tableState } = tableOnNode(noughts, { players: 2, moves: 0 }).store;
  tableState.seats.forEach(({ owner }, seat) => (owner.name = `P${seat}`));
  tableState.match.state.squares = [...squares].map((mark) => (mark === "-" ? "empty" : mark));
  const people = tableState.seats.map(({ owner, place }) => ({
    ...owner,
    color: noughts.table.places[place].color,
  }));
  expect(publicViewOf(noughts.table, tableState, people).status.headline).toBe(headline);
});

test("a lobby invites others only while a place is free", () => {
  const prompts = [gameIn(PIG_FOLDER), noughts].map((tooling) => {
    const seen = [];
    const onChange = ({ game, store, platform }) =>
      seen.push(publicViewOf(game, store.tableState, platform.people()));
    tableOnNode(tooling, { players: 2, onChange });
    return seen[0].status.prompt;
  });
  expect(prompts).toEqual([
    "White presses Start to begin. Others can still press Setup.",
    "White presses Start to begin.",
  ]);
});
