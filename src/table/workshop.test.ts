// A table on its way to the Workshop: Upload All, Prepare for Workshop, and the guest who sees no images.
import { imagesOf, mapImages } from "../driver/images";
import { defaultOptions } from "../engine/options";
import { disagreements } from "../tools/play/agreement";
import { playBots, startGame } from "../tools/play/bot-party";
import { Party } from "../tools/play/party";
import { localPathsIn } from "../tools/release/local-paths";
import { inCloud, outsideCloud } from "../tools/testing/cloud";
import { heardAfter, playUntil, startedParty } from "../tools/testing/night";
import { builtSave } from "../tools/testing/saves";
import { adapterTables } from "../tools/testing/tables";

describe.each(adapterTables())("%s", (_id, kit) => {
  const { rules, places, words } = kit.table;
  const { workshop, refusals } = words.table;
  const [host, guest] = places.map(({ color }) => color);
  const start = { players: Math.max(2, rules.minPlayers), options: defaultOptions(rules) };
  const prepare = (color) => ({ do: "menu", color, label: workshop.label });
  const warnings = (heard) => heard.filter(({ text }) => text === workshop.localImages).map(({ to }) => to);

  test("after Upload All the table plays, shows only the new addresses, and is cleared for the Workshop", async () => {
    const party = await Party.open(kit, mapImages(builtSave(kit), inCloud), 1);
    await startGame(party, start);
    await playUntil(party, (_next, _finality, count) => count === 2);
    await playBots(party, ({ movesMade }) => movesMade >= 40);
    const played = await party.save();
    expect([outsideCloud(played), localPathsIn(played), warnings(party.chat)]).toEqual([[], [], []]);
    expect(played.ObjectStates.filter(({ GMNotes }) => GMNotes.includes(" plain-"))).toEqual([]);
    expect(await disagreements(party)).toEqual([]);

    await heardAfter(party, prepare(host));
    expect(await party.state()).toBe(played.LuaScriptState);
    expect((await party.answer(host, "OK")).map(({ to, text }) => [to ?? null, text])).toEqual([
      [null, workshop.cleared],
      [host, workshop.saveNow],
    ]);
    const prepared = await party.save();
    expect(await party.sitting()).toMatchObject({
      seats: [],
      match: undefined,
      log: { moves: "" },
      serial: 0,
    });
    expect(JSON.stringify({ ...prepared, LuaScript: "" })).not.toMatch(/\b(Ann|Bo|Cy)\b/);
    expect(imagesOf(prepared).sort()).toEqual(imagesOf(builtSave(kit)).map(inCloud).sort());
    expect(prepared.ObjectStates).toHaveLength(builtSave(kit).ObjectStates.length);
    party.close();

    const deals = [];
    for (const seed of [10, 11]) {
      const next = await Party.open(kit, prepared, seed);
      await startGame(next, start);
      expect(outsideCloud(await next.save())).toEqual([]);
      deals.push((await next.sitting()).match);
      next.close();
    }
    expect(deals[0].start.seed).not.toBe(deals[1].start.seed);
    expect(deals[0].state).not.toEqual(deals[1].state);
  });

  test("Upload All under a running script reaches the pieces that come later", async () => {
    const party = await Party.open(kit, builtSave(kit), 1);
    const addresses = Object.fromEntries(
      imagesOf(builtSave(kit)).map((address) => [address, inCloud(address)]),
    );
    await party.send({ do: "mishap", kind: "upload-all", addresses });
    await startGame(party, start);
    expect([outsideCloud(await party.save()), warnings(party.chat)]).toEqual([[], []]);
    party.close();
  });

  test("only the host clears the table, and hears if its images are still local", async () => {
    const party = await startedParty(kit);
    const before = await party.state();
    expect(await heardAfter(party, prepare(guest))).toMatchObject([{ to: guest, text: refusals.hostOnly }]);
    await heardAfter(party, prepare(host));
    await party.answer(host, "Cancel");
    expect(await party.state()).toBe(before);
    await heardAfter(party, prepare(host));
    expect((await party.answer(host, "OK")).at(-1)).toMatchObject({ to: host, text: workshop.uploadFirst });
    party.close();
  });

  test("with local images the host alone is told when a guest joins, or is there at the load", async () => {
    const party = await Party.open(kit, builtSave(kit), 1);
    const sit = async (color, name, steamId) =>
      warnings(await heardAfter(party, { do: "sit", color, name, steamId }));
    expect(await sit(host, "Ann", "1")).toEqual([]);
    expect(await sit(places[2].color, "Player 2", "1")).toEqual([]);
    expect(await sit(guest, "Bo", "2")).toEqual([host]);
    expect(await sit("Grey", "Cy", "3")).toEqual([host]);
    party.chat.length = 0;
    await party.load(builtSave(kit));
    await party.settle();
    expect(warnings(party.chat)).toEqual([host]);
    party.close();
  });
});
