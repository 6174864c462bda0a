import { defaultOptions } from "../engine/options";
import { allGames } from "../tools/games";
import { startGame } from "../tools/play/bot-party";
import { Party } from "../tools/play/party";
import { builtSave } from "../tools/testing/tables";

describe.each(allGames().map((kit) => [kit.table.rules.id, kit]))("%s", (id, kit) => {
  let party;
  let save;
  beforeAll(async () => {
    party = await Party.open(kit, builtSave(kit), 1);
    await startGame(party, { players: kit.table.rules.minPlayers, options: defaultOptions(kit.table.rules) });
    save = await party.save();
  });

  test("a load and a save give the same text", async () => {
    await party.load(save);
    await party.settle();
    expect(await party.state()).toBe(save.LuaScriptState);
  });

  test.each([
    ["not a Tablewright game", () => '{"turn": "本"}'],
    ["damaged", (state) => state.slice(0, -40)],
    ["damaged", (state) => state.replace("match=b", "match=b!")],
    ["damaged", (state) => state.replace(/:recap=\w*/, "")],
    ["damaged", (state) => state.replace(":turn=", ":turn===")],
    ["newer version", (state) => state.replace(":1:", ":2:")],
    ["another game", (state) => state.replace(id, "chess")],
    ["far longer", (state) => state + "a".repeat(50_000)],
  ])("a state that cannot be read (%s) is reported, and handed back unchanged", async (cause, spoil) => {
    const LuaScriptState = spoil(save.LuaScriptState);
    const { messages } = await party.load({ ...save, LuaScriptState });
    expect(messages).toEqual([expect.objectContaining({ text: expect.stringContaining(cause) })]);
    expect(
      (await party.send({ do: "sit", color: "Grey", name: `Late ${cause} ${LuaScriptState.length}` }))
        .messages,
    ).toHaveLength(1);
    await party.send({ do: "wait", frames: 120 });
    const saved = await party.save();
    expect(saved.LuaScriptState).toBe(LuaScriptState);
    expect(saved.ObjectStates).toEqual(save.ObjectStates);
  });
});
