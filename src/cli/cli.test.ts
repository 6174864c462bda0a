import { mkdtempSync, rmSync, truncateSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { tablewright } from "../testing/suite/command";
import { inProcess } from "../testing/suite/in-process";
import { savePath } from "../testing/suite/saves";

const folder = mkdtempSync(join(tmpdir(), "tablewright-"));
afterAll(() => rmSync(folder, { recursive: true }));

const SCENARIO = {
  name: "stadium",
  game: "machi-koro",
  position: { players: [{ coins: 0, cards: { stadium: 1 } }, {}], market: {} },
  dice: [6],
  moves: [
    { seat: 0, move: "roll", dice: 2, refused: true },
    { seat: 0, move: "roll", dice: 1 },
    { seat: 0, move: "accept" },
  ],
  expect: { coins: [2, 1] },
};

function file(name, content) {
  writeFileSync(
    join(folder, name),
    typeof content === "string" || Buffer.isBuffer(content) ? content : JSON.stringify(content),
  );
  return join(folder, name);
}
const jsonLines = ({ stdout }) =>
  stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
const drive = (save, requests) =>
  jsonLines(
    tablewright(["drive", save, "--seed", "1"], {
      input: requests
        .map((request) => (typeof request === "string" ? request : JSON.stringify(request)))
        .join("\r\n"),
    }),
  );

test("scenario prints the verdict and the whole summary, however the file was saved", async () => {
  const text = JSON.stringify([SCENARIO], null, 2).replaceAll("\n", "\r\n");
  const utf16 = Buffer.from(`\uFEFF${text}`, "utf16le");
  const shouted = text.replace(/"(game|players|coins|machi-koro|roll)"/g, (word) => word.toUpperCase());
  const files = [
    file("bom.json", `\uFEFF${text}`),
    file("le.json", utf16),
    file("be.json", Buffer.from(utf16).swap16()),
    file("CASE.JSON", shouted),
  ];
  const result = await inProcess(["scenario", ...files, "--json"]);
  const summary = {
    ...{
      turn: 0,
      phase: "buy",
      winner: null,
      roll: 6,
      pending: {},
      coins: [2, 1],
      cards: [{ stadium: 1 }, { "wheat-field": 1, bakery: 1 }],
    },
    ...{ closed: [{}, {}], landmarks: [[], []], invested: [0, 0], market: {}, decks: {}, supply: {} },
  };
  expect(jsonLines(result)).toEqual(
    Array(4).fill({ name: "stadium", passed: true, accepted: [false, true, true], diceLeft: 0, summary }),
  );
  expect(result.status).toBe(0);
});

test("a scenario fails on a wrong expectation, a wrong mark, or dice that are left or short", async () => {
  const wrong = [
    { expect: { coins: [1, 2] } },
    { expect: { cash: 1 } },
    { moves: [7, ...SCENARIO.moves] },
    { dice: [6, 6] },
    { dice: [], expect: {} },
  ];
  const result = await inProcess([
    "scenario",
    file(
      "wrong.json",
      wrong.map((change) => ({ ...SCENARIO, ...change })),
    ),
    "--json",
  ]);
  expect(jsonLines(result).map(({ passed, faults }) => [passed, ...faults])).toEqual([
    [false, "coins is [2,1], not [1,2]"],
    [false, "the summary has no cash"],
    [false, "move 1 was refused"],
    [false, "1 of the dice were not rolled"],
    [false, "the dice ran out"],
  ]);
  expect(result.status).toBe(1);
});

test("simulate gives the same games for the same seed", async () => {
  const run = async (seed) =>
    jsonLines(
      await inProcess([
        "simulate",
        "machi-koro",
        "--games",
        "6",
        "--bots",
        "random,greedy,random",
        "--option",
        "sets=basic",
        "--seed",
        seed,
        "--json",
      ]),
    )[0];
  const [first, again, other] = [await run("1"), await run("1"), await run("2")];
  expect(first).toMatchObject({
    game: "machi-koro",
    games: 6,
    finished: 6,
    errors: 0,
    moves: again.moves,
    wins: again.wins,
  });
  expect(first.wins[1]).toBeGreaterThan(first.wins[0] + first.wins[2]);
  expect(other.moves).not.toBe(first.moves);
});

test("balance gives every card, and each starting place's share of the wins", async () => {
  const [report] = jsonLines(
    await inProcess(["balance", "macao", "--games", "4", "--players", "3", "--json"]),
  );
  expect(report).toMatchObject({ games: 4, players: 3, cards: { length: 120 }, winRates: { length: 3 } });
  expect(report.winRates.reduce((all, { mean }) => all + mean, 0)).toBe(1);
});

test("drive obeys, survives bad requests, and writes a save that loads", () => {
  const [{ controls, seats }] = drive(savePath("machi-koro"), [
    { do: "wait", frames: 60 },
    { do: "look", color: "Red" },
  ]).slice(1);
  const { position } = seats.find(({ color }) => color === "Red");
  const away = (control) => Math.hypot(control.position[0] - position[0], control.position[2] - position[2]);
  const [setup] = controls.filter(({ label }) => label === "Setup").sort((a, b) => away(a) - away(b));
  const path = join(folder, "saved.json");
  const replies = drive(savePath("machi-koro"), [
    { do: "sit", color: "red", name: "Ann" },
    "{oops",
    { do: "fly" },
    { do: "wait", frames: -1 },
    { do: "wait", frames: 60 },
    { do: "click", color: "Blue", id: setup.id },
    { do: "click", color: "Red", id: setup.id },
    { do: "save", path: join(folder, "no", "where.json") },
    { do: "save", path },
  ]);
  expect(replies.map(({ ok }) => ok)).toEqual([true, false, false, false, true, false, true, false, true]);
  expect(replies[6]).toEqual({ ok: true, messages: [{ to: null, text: "Ann is player 1." }], errors: [] });
  expect(
    drive(path, [
      { do: "wait", frames: 60 },
      { do: "look", color: "Grey" },
    ])[1].texts,
  ).toContain("Ann (away)");
});

test("drive has TTS's mishaps and gestures, and a reload that keeps the people and the mishaps", () => {
  const wait = { do: "wait", frames: 200 };
  const look = { do: "look", color: "Red", picture: true };
  const replies = drive(savePath("machi-koro"), [
    { do: "mishap", kind: "Hotseat" },
    { do: "sit", color: "White", name: "Player 1" },
    { do: "sit", color: "Red", name: "Player 2", promoted: true },
    { do: "mishap", kind: "upload-all", form: "reload" },
    wait,
    look,
    { do: "hover", color: "Red", guid: "a00000" },
    { do: "end-turn", color: "White" },
    { do: "reload" },
    { do: "reset-camera", color: "Red" },
    { do: "mishap", kind: "late-players" },
    { do: "mishap", kind: "flood" },
    { do: "scale", color: "Red", guid: "a00000", factor: 0 },
    { do: "mishap", kind: "crash-call", name: "createButton" },
    wait,
  ]);
  expect(replies[5]).toMatchObject({ turn: "White", missingImages: [], chimes: 0 });
  const urls = replies[5].picture.things.flatMap(({ image }) => image?.url ?? []);
  expect([urls.length > 0, urls.filter((url) => !url.startsWith("https://"))]).toEqual([true, []]);
  expect(replies.flatMap(({ error }) => error ?? [])).toEqual([
    "in hotseat, White has the mouse",
    expect.stringContaining("frames: expected number"),
    expect.stringContaining("is not one of late-players"),
    expect.stringContaining("factor: too small"),
  ]);
  expect(replies.at(-1).errors).toEqual([expect.stringContaining("exception inside TTS: createButton")]);
});

function huge() {
  truncateSync(file("huge.json", ""), 65 * 2 ** 20);
  return join(folder, "huge.json");
}

test.each([
  [() => ["scenario", join(folder, "absent.json")], "absent.json: there is no such file"],
  [() => ["scenario", file("cut.json", '[\n{"name": }')], "cut.json: line 2, column 10"],
  [() => ["scenario", file("deep.json", "[".repeat(201))], "nested deeper than the limit of 200"],
  [() => ["scenario", huge()], "limit of 64 MB"],
  [
    () => [
      "scenario",
      file("card.json", [{ ...SCENARIO, position: { players: [{ cards: { castle: 1 } }, {}] } }]),
    ],
    'position.players[0].cards: unrecognized key: "castle"',
  ],
  [
    () => ["scenario", file("sets.json", [{ ...SCENARIO, options: { sets: "all" } }])],
    'options.sets: "all" is not one of deluxe',
  ],
  [() => ["drive", file("list.json", [])], "not a Tabletop Simulator save"],
  [() => ["drive", file("odd.json", { ObjectStates: [{ Name: 1 }] })], "ObjectStates[0].Name"],
  [() => ["build", "chess"], 'no game "chess"'],
  [() => ["build", "--lang", "xx"], "The languages are"],
  [() => ["build", "--image-base", "nowhere"], "--image-base"],
  [() => ["simulate", "machi-koro", "--players", "6"], "2 to 5 players"],
  [() => ["simulate", "machi-koro", "--games", "many"], "whole number"],
  [() => ["simulate", "machi-koro", "--bots", "greedy,clever"], 'no bot "clever"'],
  [() => ["simulate", "machi-koro", "--option", "timing=late"], "standard, printed"],
  [() => ["simulate", "machi-koro", "--tabel"], "unknown option"],
  [() => ["balance", "china"], "no balance to measure"],
  [() => ["fly"], "unknown command"],
])("bad input %#: one line and exit code 2", async (words, cause) => {
  const { status, stdout, stderr } = await inProcess(words());
  expect({ status, stdout, lines: stderr.trim().split("\n") }).toEqual({
    status: 2,
    stdout: "",
    lines: [expect.stringContaining(cause)],
  });
});

test("as a process, bad input has exit code 2, and --help is no error", () => {
  expect(tablewright(["fly"])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("unknown command"),
  });
  expect(tablewright(["simulate", "--help"])).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("--table"),
  });
});
