import { localPath } from "../../builder/save/addresses";
import { imagesOf, mapImages } from "../../simulator/client/images";
import { disagreements } from "../../testing/agreement";
import { selfTestReport } from "../../testing/self-test";
import { heardAfter, mishap, sightOf, startedDriver } from "../../testing/suite/night";
import { builtSave } from "../../testing/suite/saves";
import { adapterTables } from "../../testing/suite/tables";
import { TableDriver } from "../../testing/table-driver";
import { addressIn } from "../addresses";

describe.each(adapterTables())("%s", (_id, tooling) => {
  const { selfTest, refusals, workshop } = tooling.table.words.table;
  const [host, guest] = tooling.table.places.map(({ color }) => color);
  const begin = (color) => ({ do: "menu", color, label: selfTest.label });
  const open = (save) => TableDriver.open(tooling, save, 1, undefined, [{ color: host, name: "Ann" }]);
  const applying = (names) => names.filter((name) => name !== "model" || tooling.table.models.length > 0);
  const failures = (report) =>
    Object.keys(selfTest.checks).filter((name) =>
      report.includes(`${selfTest.failed}  ${selfTest.checks[name]}`),
    );

  test("the self-test passes in the simulator, and leaves the game as it was", async () => {
    const driver = await startedDriver(tooling, tooling.table.rules.minPlayers);
    await driver.send({ do: "wait", frames: 200 });
    const before = [await driver.state(), await sightOf(driver, host)];
    const report = await selfTestReport(driver);
    expect(report).toContain(selfTest.allPassed({ checks: applying(Object.keys(selfTest.checks)).length }));
    expect(report).toMatch(new RegExp(`${selfTest.checks.replay} \\((\\d\\d) / \\1\\)`));
    expect([await driver.state(), await sightOf(driver, host)]).toEqual(before);
    driver.close();
  });

  test("it is for the host, runs once at a time, and a save in its middle leaves nothing behind", async () => {
    const driver = await startedDriver(tooling);
    expect(await heardAfter(driver, begin(guest))).toMatchObject([{ to: guest, text: refusals.hostOnly }]);
    const count = (await driver.save()).ObjectStates.length;
    await driver.send(begin(host));
    await driver.send({ do: "wait", frames: 130 });
    expect((await driver.send(begin(host))).messages).toMatchObject([{ to: host, text: selfTest.running }]);
    expect((await driver.save()).ObjectStates).toHaveLength(count + 1);
    await driver.reload();
    expect([(await driver.save()).ObjectStates.length, await disagreements(driver)]).toEqual([count, []]);
    driver.close();
  });

  test("it names the forms of address that load, and the cure if the installed one does not", async () => {
    const line = (report) => report.split("\n").find((each) => each.includes(selfTest.checks.addresses));
    const save = builtSave(tooling);
    const driver = await open(save);
    const forms = process.platform === "win32" ? "path, file" : "path, file, file4";
    expect(line(await selfTestReport(driver))).toContain(`(${forms})`);

    const other = process.platform === "win32" ? "file" : "file4";
    const aspects = imagesOf(save).map((address) => [addressIn(other, localPath(address)), 2]);
    await driver.load(save, { aspects: Object.fromEntries(aspects) });
    await driver.calm();
    expect(line(await selfTestReport(driver))).toMatch(
      new RegExp(`^FAILED.*install --address-form ${other}\\)`),
    );
    driver.close();
  });

  test("it reports the order of events at the last change of colour, and how a missing image shows", async () => {
    const driver = await open(builtSave(tooling));
    const { readings } = selfTest;
    expect(await selfTestReport(driver)).toContain(`${selfTest.skipped}  ${selfTest.checks.colorChange}`);
    await heardAfter(driver, { do: "sit", color: guest, name: "Ann" });
    const first = await selfTestReport(driver);
    await driver.send(mishap("late-players", { frames: 12 }));
    await driver.send(mishap("endless-image-loading", { on: true }));
    await heardAfter(driver, { do: "sit", color: host, name: "Ann" });
    const second = await selfTestReport(driver);
    // The list is 0.2 seconds late. The table sees that at its next check, which a redraw can bring forward.
    const rounded = (report) => report.replace(/\b0\.2[0-5]?\b/g, "0.2X");
    const words = [
      readings.listFirst,
      readings.square,
      readings.eventFirst({ seconds: "0.2X" }),
      readings.endless,
    ];
    expect([first, second].map((report) => words.map((each) => rounded(report).includes(each)))).toEqual([
      [true, true, false, false],
      [false, false, true, true],
    ]);
    driver.close();
  });

  test("it reports a call that fails, an image that is missing and a replay that differs", async () => {
    const save = mapImages(builtSave(tooling), (address) => `${address}.gone`);
    const driver = await open({ ...save, LuaScript: save.LuaScript.replace('["end"]="', '["end"]="b') });
    await driver.send({ do: "mishap", kind: "break-call", name: "getRotationValue" });
    expect(failures(await selfTestReport(driver))).toEqual(
      applying(["tile", "model", "faces", "addresses", "replay"]),
    );

    await driver.send({ do: "mishap", kind: "mend-call", name: "getRotationValue" });
    expect(failures(await selfTestReport(driver))).toEqual(
      applying(["tile", "model", "addresses", "replay"]),
    );
    await heardAfter(driver, { do: "menu", color: host, label: workshop.label });
    expect((await driver.save()).TabStates).toEqual(save.TabStates);
    driver.close();
  });
});
