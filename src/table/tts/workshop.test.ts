// A table on its way to the Workshop: Upload All, Prepare for Workshop, and the guest who sees no images.
import { localPathsIn } from "../../builder/release/local-paths";
import { defaultOptions } from "../../engine/options";
import { imagesOf, mapImages } from "../../simulator/client/images";
import { disagreements } from "../../testing/agreement";
import { playBots, startGame } from "../../testing/quick-play";
import { inCloud, outsideCloud } from "../../testing/suite/cloud";
import { heardAfter, playUntil, startedDriver } from "../../testing/suite/night";
import { builtSave } from "../../testing/suite/saves";
import { adapterTables } from "../../testing/suite/tables";
import { TableDriver } from "../../testing/table-driver";

describe.each(adapterTables())("%s", (_id, tooling) => {
  const { rules, places, words } = tooling.table;
  const { workshop, refusals } = words.table;
  const [host, guest] = places.map(({ color }) => color);
  const start = { players: Math.max(2, rules.minPlayers), options: defaultOptions(rules) };
  const prepare = (color) => ({ do: "menu", color, label: workshop.label });
  const warnings = (heard) => heard.filter(({ text }) => text === workshop.localImages).map(({ to }) => to);

  test("after Upload All the table plays, shows only the new addresses, and is cleared for the Workshop", async () => {
    const driver = await TableDriver.open(tooling, mapImages(builtSave(tooling), inCloud), 1);
    await startGame(driver, start);
    await playUntil(driver, (_next, _finality, count) => count === 2);
    await playBots(driver, ({ movesMade }) => movesMade >= 40);
    const played = await driver.save();
    expect([outsideCloud(played), localPathsIn(played), warnings(driver.chat)]).toEqual([[], [], []]);
    expect(played.ObjectStates.filter(({ GMNotes }) => GMNotes.includes(" plain-"))).toEqual([]);
    expect(await disagreements(driver)).toEqual([]);

    await heardAfter(driver, prepare(host));
    expect(await driver.state()).toBe(played.LuaScriptState);
    expect((await driver.answer(host, "OK")).map(({ to, text }) => [to ?? null, text])).toEqual([
      [null, workshop.cleared],
      [host, workshop.saveNow],
    ]);
    const prepared = await driver.save();
    expect(await driver.tableState()).toMatchObject({
      seats: [],
      match: undefined,
      log: { moves: "" },
      serial: 0,
    });
    expect(JSON.stringify({ ...prepared, LuaScript: "" })).not.toMatch(/\b(Ann|Bo|Cy)\b/);
    expect(imagesOf(prepared).sort()).toEqual(imagesOf(builtSave(tooling)).map(inCloud).sort());
    expect(prepared.ObjectStates).toHaveLength(builtSave(tooling).ObjectStates.length);
    driver.close();

    const deals = [];
    for (const seed of [10, 11]) {
      const next = await TableDriver.open(tooling, prepared, seed);
      await startGame(next, start);
      expect(outsideCloud(await next.save())).toEqual([]);
      deals.push((await next.tableState()).match);
      next.close();
    }
    expect(deals[0].start.seed).not.toBe(deals[1].start.seed);
    expect(deals[0].state).not.toEqual(deals[1].state);
  });

  test("Upload All under a running script reaches the pieces that come later", async () => {
    const driver = await TableDriver.open(tooling, builtSave(tooling), 1);
    const addresses = Object.fromEntries(
      imagesOf(builtSave(tooling)).map((address) => [address, inCloud(address)]),
    );
    await driver.send({ do: "mishap", kind: "upload-all", addresses });
    await startGame(driver, start);
    expect([outsideCloud(await driver.save()), warnings(driver.chat)]).toEqual([[], []]);
    driver.close();
  });

  test("only the host clears the table, and hears if its images are still local", async () => {
    const driver = await startedDriver(tooling);
    const before = await driver.state();
    expect(await heardAfter(driver, prepare(guest))).toMatchObject([{ to: guest, text: refusals.hostOnly }]);
    await heardAfter(driver, prepare(host));
    await driver.answer(host, "Cancel");
    expect(await driver.state()).toBe(before);
    await heardAfter(driver, prepare(host));
    expect((await driver.answer(host, "OK")).at(-1)).toMatchObject({ to: host, text: workshop.uploadFirst });
    driver.close();
  });

  test("with local images the host alone is told when a guest joins, or is there at the load", async () => {
    const driver = await TableDriver.open(tooling, builtSave(tooling), 1);
    const sit = async (color, name, steamId) =>
      warnings(await heardAfter(driver, { do: "sit", color, name, steamId }));
    expect(await sit(host, "Ann", "1")).toEqual([]);
    expect(await sit(places[2].color, "Player 2", "1")).toEqual([]);
    expect(await sit(guest, "Bo", "2")).toEqual([host]);
    expect(await sit("Grey", "Cy", "3")).toEqual([host]);
    driver.chat.length = 0;
    await driver.load(builtSave(tooling));
    await driver.settle();
    expect(warnings(driver.chat)).toEqual([host]);
    driver.close();
  });
});
