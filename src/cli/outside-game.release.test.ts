// What an author is told about a game that is wrong. The package test follows one that is right.

import { cpSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { tablewright } from "../testing/suite/command";
import { PIG_FOLDER } from "../testing/suite/small-games";

const home = realpathSync(mkdtempSync(join(tmpdir(), "tablewright-")));
afterAll(() => rmSync(home, { recursive: true }));

/** Runs a command on a copy of Pig, in which each edit has replaced one text in one file. */
function withEdits(name, edits, command) {
  cpSync(PIG_FOLDER, join(home, name), { recursive: true });
  for (const [file, old, fresh] of edits) {
    const text = readFileSync(join(home, name, file), "utf8");
    expect(text).toContain(old);
    writeFileSync(join(home, name, file), text.replace(old, fresh));
  }
  const outcome = tablewright([command, `./${name}`], { cwd: home });
  expect(outcome.stderr).not.toMatch(/^\s+at /m);
  return outcome;
}

test("a type error, a missing message and a missing value are each named with their place", () => {
  const edits = [
    ["bots.ts", "turn.view()", "turn.state"],
    ["messages/en.ts", 'won: "{player} wins!",', ""],
    ["rules.ts", ", face: state.face", ""],
    ["messages/en.ts", ', hold: "Hold"', ""],
  ];
  const { status, stderr } = withEdits("typed", edits, "build");
  expect(status).toBe(2);
  for (const line of [
    /^typed\/bots\.ts:\d+:\d+: .*'state'/m,
    /^typed\/rules\.ts:\d+:\d+: .*"won"/m,
    /'face' is missing/,
    /NeedsAMessageInMovesOrAName/,
  ])
    expect(stderr).toMatch(line);
});

test("MoonSharp's hazards are reported", () => {
  const hazards = "for (const score of state.scores) if (score) continue;\n  state.pot = 0;";
  const { status, stderr } = withEdits("hazard", [["rules.ts", "state.pot = 0;", hazards]], "simulate");
  expect([status, stderr.match(/^hazard\/rules\.ts:\d+:\d+: .*(goto|count as true)/gm).length]).toEqual([
    2, 2,
  ]);
});

test("test fails for a rule, a schema, a drawing and a layout that are wrong", () => {
  const edits = [
    ["rules.ts", "state.face === 1", "state.face === 2"],
    ["rules.ts", '["rolls", whole]', '["rolls", upTo(9)]'],
    ["game.ts", "ui.moveButton(HOLD", "ui.moveButton({ ...HOLD, x: ROLL.x + 1 }"],
    ["game.ts", "ui.die(", "if (ui.awaited.length === 0) at(ui.view.scores, 9);\n        ui.die("],
  ];
  const { status, stdout } = withEdits("wrong", edits, "test");
  expect(status).toBe(1);
  for (const line of [
    /^FAIL {2}scenario: A 1/m,
    /^pass {2}scenario: An empty pot/m,
    /does not fit its schema/,
    /wrong\/game\.ts:\d+:\d+: no item at index 9/,
    /"Roll" overlaps "Hold"/,
  ])
    expect(stdout).toMatch(line);
});
