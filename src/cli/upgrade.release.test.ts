import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { allGames } from "../builder/games";
import { ROOT } from "../files/project";
import { savedGameIn } from "../formats/saved-game";
import { mapImages } from "../simulator/client/images";
import { meshName } from "../table/ui/objects";
import { disagreements } from "../testing/agreement";
import { startGame } from "../testing/quick-play";
import { inCloud, outsideCloud } from "../testing/suite/cloud";
import { tablewright } from "../testing/suite/command";
import { seatOwners } from "../testing/suite/night";
import { builtSave } from "../testing/suite/saves";
import { TableDriver } from "../testing/table-driver";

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

describe.each(allGames().map((tooling) => [tooling.table.rules.id, tooling]))("%s", (id, tooling) => {
  const fixtures = join(ROOT, "src/games", id, "test/fixtures");
  const host = tooling.table.places[0].color;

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
      expect([upgraded.LuaScript === builtSave(tooling).LuaScript, upgraded.ObjectStates.pop()]).toEqual([
        true,
        extra,
      ]);

      const driver = await TableDriver.open(tooling, upgraded, 1);
      await seatOwners(driver);
      expect(await disagreements(driver)).toEqual([]);
      expect(await driver.state()).toBe(savedGameIn(old, name).text);
      driver.close();
    },
  );

  test("a table that was cleared for the Workshop keeps its addresses, and deals afresh", async () => {
    const driver = await TableDriver.open(tooling, mapImages(builtSave(tooling), inCloud), 1);
    await startGame(driver, { players: tooling.table.rules.minPlayers, options: {} });
    await driver.act({ do: "menu", color: host, label: tooling.table.words.table.workshop.label });
    await driver.answer(host, "OK");
    const [save] = upgraded({ ...(await driver.save()), SaveName: "For the Workshop" });
    const keys = [];
    for (const seed of [10, 11]) {
      const next = await TableDriver.open(tooling, save, seed);
      await startGame(next, { players: tooling.table.rules.minPlayers, options: {} });
      expect(outsideCloud(await next.save())).toEqual([]);
      keys.push((await next.tableState()).match.start.key);
      next.close();
    }
    expect(keys[0]).not.toEqual(keys[1]);
    driver.close();
  });

  test("a keeper that came back still has its image's hash, so upgrade keeps the uploaded address", async () => {
    const driver = await TableDriver.open(tooling, mapImages(builtSave(tooling), inCloud), 1);
    await driver.send({ do: "sit", color: host, name: "Ann" });
    for (const copy of [1, 2]) {
      for (const { GUID, GMNotes } of (await driver.save()).ObjectStates)
        if (new RegExp(` keeper\\S+\\.${copy} `).test(GMNotes))
          await driver.send({ do: "delete", color: host, guid: GUID });
      await driver.calm();
    }
    expect(outsideCloud(upgraded(await driver.save())[0])).toEqual([]);
    driver.close();
  });

  const { images, models } = tooling.table;
  const changes = [
    [images[0], `-${images[0].toLowerCase()}-`],
    ...models.slice(0, 1).map((model) => [meshName(model), ".obj"]),
  ];

  test.each(changes)(
    "upgrade drops the uploaded address of %s once it has changed, and says so",
    (name, file) => {
      const save = mapImages(builtSave(tooling), inCloud);
      for (const object of save.ObjectStates)
        if (object.GMNotes.includes(` keeper.${name}.`))
          object.GMNotes = object.GMNotes.replace(/\w+$/, "0".repeat(12));
      const [fresh, said] = upgraded(save);
      expect(outsideCloud(fresh)).toEqual([expect.stringContaining(file)]);
      expect(said).toContain(`1 of ${images.length + models.length}. Press Upload All`);
    },
  );
});
