import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { mapImages } from "../../driver/images";
import { allGames } from "../games";
import { disagreements } from "../play/agreement";
import { startGame } from "../play/bot-party";
import { Party } from "../play/party";
import { savedGameIn } from "../play/saved-game";
import { ROOT } from "../project";
import { inCloud, outsideCloud } from "../testing/cloud";
import { tablewright } from "../testing/command";
import { seatOwners } from "../testing/night";
import { builtSave } from "../testing/saves";

const folder = mkdtempSync(join(tmpdir(), "tablewright-"));
afterAll(() => rmSync(folder, { recursive: true }));

function upgraded(save) {
  const [path, out] = [join(folder, "old.json"), join(folder, "new.json")];
  writeFileSync(path, JSON.stringify(save));
  const { stdout, status } = tablewright(["upgrade", path, "--out", out]);
  expect(status).toBe(0);
  return [JSON.parse(readFileSync(out, "utf8")), stdout];
}

const read = (path) => JSON.parse(readFileSync(path, "utf8"));

describe.each(allGames().map((kit) => [kit.table.rules.id, kit]))("%s", (id, kit) => {
  const fixtures = join(ROOT, "src/games", id, "fixtures");
  const host = kit.table.places[0].color;

  test.each(readdirSync(fixtures).filter((name) => /^save-\d+\.json$/.test(name)))(
    "%s is upgraded, keeps its original, and shows the same game",
    async (name) => {
      const old = read(join(fixtures, name));
      const extra = {
        GUID: "123456",
        Name: "Bag",
        Nickname: "Snacks",
        Transform: { posX: 90, scaleX: 1, scaleY: 1, scaleZ: 1 },
      };
      const path = join(folder, `${id}-${name}`);
      writeFileSync(path, JSON.stringify({ ...old, ObjectStates: [...old.ObjectStates, extra] }));
      const original = readFileSync(path, "utf8");
      const upgraded = read(/Upgraded to (.*)/.exec(tablewright(["upgrade", path]).stdout)[1]);
      expect(readFileSync(path, "utf8")).toBe(original);
      expect([upgraded.LuaScript === builtSave(kit).LuaScript, upgraded.ObjectStates.pop()]).toEqual([
        true,
        extra,
      ]);

      const party = await Party.open(kit, upgraded, 1);
      await seatOwners(party);
      expect(await disagreements(party)).toEqual([]);
      expect(await party.state()).toBe(savedGameIn(old, name).text);
      party.close();
    },
  );

  test("a table that was cleared for the Workshop keeps its addresses, and deals afresh", async () => {
    const party = await Party.open(kit, mapImages(builtSave(kit), inCloud), 1);
    await startGame(party, { players: kit.table.rules.minPlayers, options: {} });
    await party.act({ do: "menu", color: host, label: kit.table.words.table.workshop.label });
    await party.answer(host, "OK");
    const [save] = upgraded({ ...(await party.save()), SaveName: "For the Workshop" });
    const keys = [];
    for (const seed of [10, 11]) {
      const next = await Party.open(kit, save, seed);
      await startGame(next, { players: kit.table.rules.minPlayers, options: {} });
      expect(outsideCloud(await next.save())).toEqual([]);
      keys.push((await next.sitting()).match.start.key);
      next.close();
    }
    expect(keys[0]).not.toEqual(keys[1]);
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
