// Each of our parsers gets small changes to a clean input: it reads them or refuses clearly.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { BadInput } from "../../input/bad-input";
import { parseJson } from "../../input/json";
import { checkedSave } from "../../input/save";
import { readSitting } from "../../table/stored";
import { scenarioFiles } from "../cli/scenario";
import { ROOT } from "../project";
import { builtOf } from "../save/build-info";
import { editsOf, spoiltJson } from "../testing/mutations";
import { playUntil, startedParty } from "../testing/night";
import { forAll, forAllAsync } from "../testing/properties";
import { samplerKit } from "../testing/sampler/kit";
import { adapterTables, everyGame } from "../testing/tables";
import { byTier } from "../testing/tier";
import { requestFrom } from "./drive-requests";
import { recordFrom } from "./records";
import { replayRecord } from "./replay";
import { runOnNode, scenariosFrom } from "./scenarios";
import { drawingsAt } from "./ways";

/** Anything but one clear line of refusal fails the test, and so does a parser that reads all or nothing. */
async function fuzz(cleanOnes, runs, read) {
  for (const clean of cleanOnes) {
    const outcomes = new Set();
    await forAllAsync(spoiltJson(clean), runs, async (text) => {
      try {
        await read(text);
        outcomes.add("read");
      } catch (error) {
        if (!(error instanceof BadInput)) throw error;
        expect(error.message).toMatch(/^input: [^\n]+$/);
        outcomes.add("refused");
      }
    });
    expect(outcomes.size).toBe(2);
  }
}

async function playedParty(kit) {
  const party = await startedParty(kit);
  await playUntil(party, (_next, _finality, count) => count === 25);
  return party;
}

describe.each(everyGame())("%s", (id, kit) => {
  const read = (path) => JSON.parse(readFileSync(path, "utf8"));
  const folder = join(ROOT, "src/games", id);

  test("a saved state of format 1 is refused, or can be drawn", () => {
    // Format 1 has no checksum, so some of its edits are read.
    const { LuaScriptState } = read(join(folder, "fixtures/save-1.json"));
    const runs = byTier(100, 500);
    let damaged = 0;
    forAll(editsOf(LuaScriptState), runs, (text) => {
      const { sitting, cause } = readSitting(builtOf(kit), text);
      if (sitting !== undefined) drawingsAt(kit, { sitting, people: [] });
      if (cause === "damaged") damaged += 1;
    });
    expect(damaged).toBeGreaterThan(0.34 * runs);
  });

  test("a record", () => {
    const record = read(join(folder, "fixtures/record-1.json"));
    return fuzz([{ ...record, moves: record.moves.slice(0, 12) }], byTier(200, 1500), (text) =>
      replayRecord(...recordFrom(parseJson(text, "input"), "input")),
    );
  });

  test("a scenario", () => {
    const scenarios = scenarioFiles(join(folder, "scenarios")).map((file) => read(file)[0]);
    return fuzz(scenarios, byTier(100, 200), (text) =>
      scenariosFrom(parseJson(text, "input"), "input").map(runOnNode),
    );
  });
});

test.each(adapterTables())(
  "%s: the script refuses the same states, and hands each back unchanged",
  async (_id, kit) => {
    const party = await playedParty(kit);
    const save = await party.save();
    await forAllAsync(editsOf(save.LuaScriptState), 12, async (LuaScriptState) => {
      const { messages } = await party.load({ ...save, LuaScriptState });
      await party.settle();
      expect([messages.length > 0, await party.state()]).toEqual([
        "cause" in readSitting(builtOf(kit), LuaScriptState),
        LuaScriptState,
      ]);
    });
    party.close();
  },
);

test("a save file", async () => {
  const party = await playedParty(samplerKit);
  const ofEachKind = new Map((await party.save()).ObjectStates.map((object) => [object.Name, object]));
  const TabStates = { 0: { title: "", body: "", color: "Grey", id: 0 } };
  party.expectsErrors = true;
  await fuzz([{ ObjectStates: [...ofEachKind.values()], TabStates }], byTier(60, 300), async (text) => {
    await party.load(checkedSave(parseJson(text, "input"), "input"));
    await party.send({ do: "look", color: "Red", picture: true });
  });
  party.close();
});

test("drive's requests", async () => {
  const party = await playedParty(samplerKit);
  const { pieces, controls } = await party.send({ do: "look", color: "Grey" });
  const requests = [
    { do: "click", color: "Red", id: controls[0].id, late: false },
    { do: "drop", color: "Red", guid: pieces.find(({ locked }) => !locked).guid, position: [0, 1, 0] },
    { do: "wait", frames: 3 },
    { do: "sit", color: "Grey", name: "Eve" },
  ];
  await fuzz(requests, byTier(150, 600), async (text) => {
    const request = requestFrom(text, "input");
    await party.attempt(request.do === "sit" ? { name: request.color, ...request } : request);
  });
  party.close();
});
