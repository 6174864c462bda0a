import { imagesOf, mapImages } from "../driver/images";
import { disagreements } from "../tools/play/agreement";
import { Party } from "../tools/play/party";
import { selfTestReport } from "../tools/play/self-test";
import { localPath } from "../tools/save/addresses";
import { heardAfter, mishap, sightOf, startedParty } from "../tools/testing/night";
import { builtSave } from "../tools/testing/saves";
import { adapterTables } from "../tools/testing/tables";
import { addressIn } from "./addresses";

describe.each(adapterTables())("%s", (_id, kit) => {
  const { selfTest, refusals, workshop } = kit.table.words.table;
  const [host, guest] = kit.table.places.map(({ color }) => color);
  const begin = (color) => ({ do: "menu", color, label: selfTest.label });
  const open = (save) => Party.open(kit, save, 1, undefined, [{ color: host, name: "Ann" }]);
  const failures = (report) =>
    Object.keys(selfTest.checks).filter((name) =>
      report.includes(`${selfTest.failed}  ${selfTest.checks[name]}`),
    );

  test("the self-test passes in the simulator, and leaves the game as it was", async () => {
    const party = await startedParty(kit, kit.table.rules.minPlayers);
    await party.send({ do: "wait", frames: 200 });
    const before = [await party.state(), await sightOf(party, host)];
    const report = await selfTestReport(party);
    expect(report).toContain(selfTest.allPassed({ checks: Object.keys(selfTest.checks).length }));
    expect(report).toMatch(new RegExp(`${selfTest.checks.replay} \\((\\d\\d) / \\1\\)`));
    expect([await party.state(), await sightOf(party, host)]).toEqual(before);
    party.close();
  });

  test("it is for the host, runs once at a time, and a save in its middle leaves nothing behind", async () => {
    const party = await startedParty(kit);
    expect(await heardAfter(party, begin(guest))).toMatchObject([{ to: guest, text: refusals.hostOnly }]);
    const count = (await party.save()).ObjectStates.length;
    await party.send(begin(host));
    await party.send({ do: "wait", frames: 130 });
    expect((await party.send(begin(host))).messages).toMatchObject([{ to: host, text: selfTest.running }]);
    expect((await party.save()).ObjectStates).toHaveLength(count + 1);
    await party.reload();
    expect([(await party.save()).ObjectStates.length, await disagreements(party)]).toEqual([count, []]);
    party.close();
  });

  test("it names the forms of address that load, and the cure if the installed one does not", async () => {
    const line = (report) => report.split("\n").find((each) => each.includes(selfTest.checks.addresses));
    const save = builtSave(kit);
    const party = await open(save);
    const forms = process.platform === "win32" ? "path, file" : "path, file, file4";
    expect(line(await selfTestReport(party))).toContain(`(${forms})`);

    const other = process.platform === "win32" ? "file" : "file4";
    const aspects = imagesOf(save).map((address) => [addressIn(other, localPath(address)), 2]);
    await party.load(save, { aspects: Object.fromEntries(aspects) });
    await party.calm();
    expect(line(await selfTestReport(party))).toMatch(
      new RegExp(`^FAILED.*install --address-form ${other}\\)`),
    );
    party.close();
  });

  test("it reports the order of events at the last change of colour, and how a missing image shows", async () => {
    const party = await open(builtSave(kit));
    const { readings } = selfTest;
    expect(await selfTestReport(party)).toContain(`${selfTest.skipped}  ${selfTest.checks.colorChange}`);
    await heardAfter(party, { do: "sit", color: guest, name: "Ann" });
    const first = await selfTestReport(party);
    await party.send(mishap("late-players", { frames: 12 }));
    await party.send(mishap("endless-image-loading", { on: true }));
    await heardAfter(party, { do: "sit", color: host, name: "Ann" });
    const second = await selfTestReport(party);
    // The list is 0.2 seconds late. The table sees that at its next look, which a redraw can bring forward.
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
    party.close();
  });

  test("it reports a call that fails, an image that is missing and a replay that differs", async () => {
    const save = mapImages(builtSave(kit), (address) => `${address}.gone`);
    const party = await open({ ...save, LuaScript: save.LuaScript.replace('["end"]="', '["end"]="b') });
    await party.send({ do: "mishap", kind: "break-call", name: "getRotationValue" });
    expect(failures(await selfTestReport(party))).toEqual(["tile", "faces", "addresses", "replay"]);

    await party.send({ do: "mishap", kind: "mend-call", name: "getRotationValue" });
    expect(failures(await selfTestReport(party))).toEqual(["tile", "addresses", "replay"]);
    await heardAfter(party, { do: "menu", color: host, label: workshop.label });
    expect((await party.save()).TabStates).toEqual(save.TabStates);
    party.close();
  });
});
