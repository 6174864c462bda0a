// Each of our parsers gets seeded mutations of a clean input: it reads them or refuses clearly.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { seededChance } from "../../engine/chance";
import { range } from "../../engine/lists";
import { BadInput } from "../../input/bad-input";
import { parseJson } from "../../input/json";
import { checkedSave } from "../../input/save";
import { areasOf } from "../../table/furniture";
import { draw as drawArea, stageOf } from "../../table/stage";
import { readSitting } from "../../table/stored";
import { allGames } from "../games";
import { ROOT } from "../project";
import { builtOf } from "../save/build-info";
import { scenarioFiles } from "../cli/scenario";
import { IS_LONG, standsForAll } from "../testing/needs";
import { nextMove, playUntil, startedParty } from "../testing/night";
import { requestFrom } from "./drive-requests";
import { recordFrom } from "./records";
import { replayRecord } from "./replay";
import { runOnNode, scenariosFrom } from "./scenarios";

const chance = seededChance({ seed: 1 });
const below = (count) => chance.pick(count);
const pick = (items) => items[below(items.length)];
const ODD_VALUES = [
  null,
  true,
  -1,
  0,
  1.5,
  7,
  1e21,
  "",
  "x",
  "__proto__",
  "constructor",
  "本",
  [],
  {},
  [[]],
  { a: 1 },
];

function mutatedText(text) {
  const at = below(text.length);
  const insert = pick([...'abcZ09:=.{}[]"\\, 本', "", "", "99999999999"]);
  return below(12) === 0 ? text.slice(0, at) : text.slice(0, at) + insert + text.slice(at + below(3));
}

function mutatedValue(value) {
  if (typeof value !== "object" || value === null || Object.keys(value).length === 0 || below(8) === 0)
    return pick(ODD_VALUES);
  const [copy, key] = [Array.isArray(value) ? [...value] : { ...value }, pick(Object.keys(value))];
  return Object.assign(copy, { [key]: below(8) === 0 ? undefined : mutatedValue(value[key]) });
}

/** It gives how many of the inputs were read. Anything but one clear line of refusal fails the test. */
async function fuzz(clean, rounds, read) {
  let accepted = 0;
  for (const round of range(rounds)) {
    try {
      await read(round % 3 === 0 ? mutatedText(JSON.stringify(clean)) : JSON.stringify(mutatedValue(clean)));
      accepted += 1;
    } catch (error) {
      if (!(error instanceof BadInput)) throw error;
      expect(error.message).toMatch(/^input: [^\n]+$/);
    }
  }
  expect([accepted > 0, accepted < rounds]).toEqual([true, true]);
}

describe.each(allGames().map((kit) => [kit.table.rules.id, kit]))("%s", (id, kit) => {
  const fixture = (name) => JSON.parse(readFileSync(join(ROOT, "src/games", id, name), "utf8"));
  let party, save;
  beforeAll(async () => {
    party = await startedParty(kit);
    await playUntil(party, (_next, _finality, count) => count === 25);
    save = await party.save();
  });

  test("a saved state of format 1 is refused, or can be drawn", () => {
    // Format 1 has no checksum, so some of its edits are read.
    const { LuaScriptState } = fixture("fixtures/save-1.json");
    const results = range(500).map(() => readSitting(builtOf(kit), mutatedText(LuaScriptState)));
    for (const { sitting } of results.filter((result) => !("cause" in result))) {
      const stage = stageOf(kit.table, sitting, []);
      for (const area of areasOf(kit.table)) drawArea(area, stage);
    }
    expect(results.filter((result) => result.cause === "damaged").length).toBeGreaterThan(170);
  });

  test("the script refuses the same states, and hands each back unchanged", async () => {
    for (const LuaScriptState of range(IS_LONG ? 40 : 12).map(() => mutatedText(save.LuaScriptState))) {
      const { messages } = await party.load({ ...save, LuaScriptState });
      await party.settle();
      expect([messages.length > 0, await party.state()]).toEqual([
        "cause" in readSitting(builtOf(kit), LuaScriptState),
        LuaScriptState,
      ]);
    }
  });

  test("a record", async () => {
    const record = fixture("fixtures/record-1.json");
    await fuzz({ ...record, moves: record.moves.slice(0, 12) }, IS_LONG ? 1500 : 600, (text) =>
      replayRecord(...recordFrom(parseJson(text, "input"), "input")),
    );
  });

  test("a scenario", async () => {
    for (const file of scenarioFiles(join(ROOT, "src/games", id, "scenarios"))) {
      await fuzz(JSON.parse(readFileSync(file, "utf8"))[0], IS_LONG ? 200 : 100, (text) =>
        scenariosFrom(parseJson(text, "input"), "input").map(runOnNode),
      );
    }
  });

  if (!standsForAll(id)) return;

  test("a save file", async () => {
    const small = {
      ...save,
      LuaScript: "",
      TabStates: { 0: { title: "", body: "", color: "Grey", id: 0 } },
      ObjectStates: save.ObjectStates.filter((_object, index) => index % 25 === 0),
    };
    party.expectsErrors = true;
    await fuzz({ ObjectStates: small.ObjectStates, TabStates: small.TabStates }, 150, async (text) => {
      await party.load(checkedSave(parseJson(text, "input"), "input"));
      await party.send({ do: "look", color: "Red", picture: true });
    });
    party.expectsErrors = false;
  });

  test("drive's requests", async () => {
    await party.load(save);
    await party.settle();
    const [{ seat }, { pieces, controls }] = [
      await nextMove(party),
      await party.send({ do: "look", color: "Grey" }),
    ];
    const [color, { guid }] = [
      party.colorOf(await party.sitting(), seat),
      pieces.find(({ locked }) => !locked) ?? pieces[0],
    ];
    const requests = [
      { do: "click", color, id: controls[0].id, late: false },
      { do: "drop", color, guid, position: [0, 1, 0] },
      { do: "wait", frames: 3 },
      { do: "sit", color: "Grey", name: "Eve" },
    ];
    for (const clean of requests) {
      await fuzz(clean, 300, async (text) => {
        const request = requestFrom(text, "input");
        await party.attempt(request.do === "sit" ? { name: request.color, ...request } : request);
      });
    }
  });
});
