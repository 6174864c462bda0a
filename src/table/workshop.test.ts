// A table on its way to the Workshop: Upload All, Prepare for Workshop, and the guest who sees no images.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { imagesOf, mapImages } from "../driver/images";
import { defaultOptions } from "../engine/options";
import { hashOf } from "../tools/cache";
import { allGames } from "../tools/games";
import { disagreements } from "../tools/play/agreement";
import { playBots, startGame } from "../tools/play/bot-party";
import { Party } from "../tools/play/party";
import { localPathsIn } from "../tools/release/local-paths";
import { tablewright } from "../tools/testing/command";
import { hasTurn, standsForAll, testIf } from "../tools/testing/needs";
import { heardAfter, playUntil, startedParty } from "../tools/testing/night";
import { builtSave } from "../tools/testing/tables";

/** As in the Steam Cloud, the address tells nothing of the file. */
const inCloud = (address) => `https://cloud.example.org/ugc/${hashOf(address).slice(0, 20)}/`;
const outsideCloud = (save) => imagesOf(save).filter((address) => !address.startsWith("https://cloud."));

const folder = mkdtempSync(join(tmpdir(), "tablewright-"));
afterAll(() => rmSync(folder, { recursive: true }));

function upgraded(save) {
  const [path, out] = [join(folder, "old.json"), join(folder, "new.json")];
  writeFileSync(path, JSON.stringify(save));
  const { stdout, status } = tablewright(["upgrade", path, "--out", out]);
  expect(status).toBe(0);
  return [JSON.parse(readFileSync(out, "utf8")), stdout];
}

describe.each(allGames().map((kit) => [kit.table.rules.id, kit]))("%s", (id, kit) => {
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
    if (!hasTurn(id, 0)) return;

    const deals = [];
    for (const [seed, save] of [
      prepared,
      upgraded({ ...prepared, SaveName: "For the Workshop" })[0],
    ].entries()) {
      const next = await Party.open(kit, save, 10 + seed);
      await startGame(next, start);
      expect(outsideCloud(await next.save())).toEqual([]);
      deals.push((await next.sitting()).match);
      next.close();
    }
    expect(deals[0].start.seed).not.toBe(deals[1].start.seed);
    expect(deals[0].state).not.toEqual(deals[1].state);
  });

  testIf(hasTurn(id, 1), "Upload All under a running script reaches the pieces that come later", async () => {
    const party = await Party.open(kit, builtSave(kit), 1);
    const addresses = Object.fromEntries(
      imagesOf(builtSave(kit)).map((address) => [address, inCloud(address)]),
    );
    await party.send({ do: "mishap", kind: "upload-all", addresses });
    await startGame(party, start);
    expect([outsideCloud(await party.save()), warnings(party.chat)]).toEqual([[], []]);
    party.close();
  });

  if (!standsForAll(id)) return;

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

  test("a keeper that came back still has its image's hash, so upgrade keeps the uploaded address", async () => {
    const party = await Party.open(kit, mapImages(builtSave(kit), inCloud), 1);
    await party.send({ do: "sit", color: host, name: "Ann" });
    for (const copy of [1, 2]) {
      for (const { GUID, GMNotes } of (await party.save()).ObjectStates)
        if (new RegExp(` keeper\\S+\\.${copy} `).test(GMNotes))
          await party.send({ do: "delete", color: host, guid: GUID });
      await party.calm();
    }
    expect(outsideCloud(upgraded(await party.save())[0])).toEqual([]);
    party.close();
  });

  test("upgrade drops the uploaded address of an image that has changed, and says so", () => {
    const save = mapImages(builtSave(kit), inCloud);
    for (const object of save.ObjectStates)
      if (object.GMNotes.includes(` keeper.${kit.table.images[0]}.`))
        object.GMNotes = object.GMNotes.replace(/\w+$/, "0".repeat(12));
    const [fresh, said] = upgraded(save);
    expect(outsideCloud(fresh)).toEqual([expect.stringContaining(kit.table.images[0].toLowerCase())]);
    expect(said).toContain(`1 of ${kit.table.images.length}. Press Upload All`);
  });
});
