// What an author is told about a game that is wrong. The package test follows one that is right.

import {
  cpSync,
  existsSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { imagesOf } from "../simulator/client/images";
import { tablewright } from "../testing/suite/command";
import { PIG_FOLDER } from "../testing/suite/small-games";

const home = realpathSync(mkdtempSync(join(tmpdir(), "tablewright-")));
afterAll(() => rmSync(home, { recursive: true }));

/** Runs a command on a copy of Pig, in which each edit has replaced one text in one file. */
function withEdits(name, edits, command) {
  cpSync(PIG_FOLDER, join(home, name), { recursive: true });
  for (const [file, old, fresh] of edits) {
    const text = existsSync(join(home, name, file)) ? readFileSync(join(home, name, file), "utf8") : "";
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

const withPawn = (models) => [
  ["game.ts", "inside, PAPER,", "inside, lying, type Model, modelAppearance, PAPER,"],
  [
    "game.ts",
    "export default",
    'const PAWN: Model = { name: "pawn", width: 1, height: 2, depth: 1, material: "wood" };\nexport default',
  ],
  ["game.ts", "    areas: [", "    models: [PAWN],\n    areas: ["],
  [
    "game.ts",
    "ui.die(",
    'ui.piece(lying("pawn", modelAppearance(PAWN, PAPER), { x: 9, z: DIE.z }, ui.text.die));\nui.die(',
  ],
  [
    "art.ts",
    "",
    `import { cylinder } from "tablewright/art";\nexport default () => ({ images: {}, models: ${models} });`,
  ],
];

test("a game's model is released beside its save, and a shape that is missing or stray is named", () => {
  const pawn = "pawn: () => cylinder(1, 1, 0)";
  expect(withEdits("solid", withPawn(`{ ${pawn} }`), "test").status).toBe(0);
  const words = ["release", "./solid", "--out", "out", "--image-base", "https://example.org/art"];
  expect(tablewright(words, { cwd: home }).status).toBe(0);
  const files = readdirSync(join(home, "out", "images"));
  expect(files).toEqual([expect.stringMatching(/^pig-pawn-\w{12}\.obj$/)]);
  expect(imagesOf(JSON.parse(readFileSync(join(home, "out", "pig.json"), "utf8")))).toEqual([
    `https://example.org/art/${files[0]}`,
  ]);
  expect([
    withEdits("bare", withPawn("{}"), "build"),
    withEdits("stray", withPawn(`{ ${pawn}, king: () => cylinder(1, 2) }`), "build"),
  ]).toMatchObject([
    { status: 2, stderr: expect.stringContaining("bare: its art has no model called pawn") },
    { status: 2, stderr: expect.stringContaining("stray: its art has a model called king") },
  ]);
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
