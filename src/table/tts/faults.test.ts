// Faults that other scripted tables are known for, where they lie between the script and TTS.
import { readFileSync } from "node:fs";
import { localPath } from "../../builder/save/addresses";
import { range } from "../../engine/lists";
import { awaitedOf, play } from "../../engine/match";
import { hashOf } from "../../files/hash";
import { VERSION } from "../../files/project";
import { fileNameOf, imagesOf, mapImages } from "../../simulator/client/images";
import { disagreements, pictureOf } from "../../testing/agreement";
import { playBots, playToEndgame, seatPlayers } from "../../testing/quick-play";
import { fitsAHotkey, hurry, nextButton, useHotkey } from "../../testing/suite/clicks";
import {
  gameText,
  heardAfter,
  mishap,
  nextMove,
  playToTheEnd,
  playUntil,
  sightOf,
  startedDriver,
} from "../../testing/suite/night";
import { builtSave } from "../../testing/suite/saves";
import { adapterTables, openTable } from "../../testing/suite/tables";
import { TableDriver } from "../../testing/table-driver";

describe.each(adapterTables())("%s", (_id, tooling) => {
  const { rules, places, words } = tooling.table;
  const [first, second] = places.map(({ color }) => color);
  const spare = places.at(-1).color;
  let driver;
  afterEach(() => driver?.close());

  const fresh = async () => (driver = await openTable(tooling));
  const started = async (players) => (driver = await startedDriver(tooling, players));
  const start = () => driver.press(first, ({ kind }) => kind === "start");
  const playOn = (moves) => playUntil(driver, (_next, _finality, count) => count === moves);
  const look = (color = "Grey") => driver.send({ do: "look", color, picture: true });
  const sight = (color) => sightOf(driver, color);
  const expectAgreement = async () => expect(await disagreements(driver)).toEqual([]);

  test("3. with no move between, onSave encodes nothing, early or late", async () => {
    const spy =
      "local real, calls = table.concat, 0 table.concat = function(...) calls = calls + 1 return real(...) end ";
    const report =
      " local loaded = onLoad function onLoad(s) loaded(s) local saving = onSave onSave = function() calls = 0 local t = saving() printToAll('calls ' .. calls) return t end end";
    await started();
    for (const playAhead of [
      () => playBots(driver, ({ movesMade }) => movesMade >= 1),
      () => playToEndgame(driver),
    ]) {
      await playAhead();
      await driver.load({
        ...(await driver.save()),
        LuaScript: spy + builtSave(tooling).LuaScript.replace(/return \w+\s*$/, "") + report,
      });
      await driver.settle();
      await hurry(driver);
      const calls = async () => (await driver.send({ do: "state" })).messages.at(-1).text;
      expect([await calls(), await calls()]).toEqual([expect.not.stringMatching(/ 0$/), "calls 0"]);
    }
  });

  test("4. a doubled click, an Undo in mid-animation and a lost callback do no harm", async () => {
    await started();
    for (let round = 0; round < 15; round++) {
      const [click, { match }] = [await nextButton(driver), await driver.tableState()];
      await driver.send(click);
      await driver.send(click);
      expect((await driver.tableState()).match.movesMade - match.movesMade).toBeLessThanOrEqual(1);
      await driver.send({ do: "wait", frames: round % 5 });
      if (round % 2 === 0) await driver.send({ do: "mishap", kind: "lose-callbacks" });
      if (round % 3 === 0)
        await driver.send({ do: "hotkey", color: click.color, label: words.table.buttons.undo.label });
      await heardAfter(
        driver,
        ...(round % 2 === 0 ? [{ do: "menu", color: first, label: words.table.buttons.repair.label }] : []),
      );
      await expectAgreement();
    }
    const tableState = await driver.tableState();
    const isOneClick = (match, next) =>
      driver.controlToward({ ...tableState, match, drafts: {} }, next)?.intent.kind === "move";
    await playUntil(driver, (next, _finality, _count, match) => {
      const after = structuredClone(match);
      play(rules, after, next);
      const fits = ({ state }) =>
        awaitedOf(rules.toAct(state)).some((seat) => fitsAHotkey(tooling, state, seat));
      return fits(after) && (fits(match) || isOneClick(match, next));
    });
    await hurry(driver);
    await driver.send({ do: "mishap", kind: "lose-callbacks" });
    const before = await gameText(driver);
    const { seat } = await nextMove(driver);
    const color = driver.colorOf(await driver.tableState(), seat);
    for (const { label } of tooling.table.hotkeys) await useHotkey(driver, color, label);
    expect(await gameText(driver)).not.toBe(before);
    await expectAgreement();
  });

  test("5, 21. fifty colour changes in a few frames leave the seats right, and the table changes nobody's colour", async () => {
    await started();
    const before = await driver.state();
    const colors = [...places.map(({ color }) => color), "Grey", "Black"];
    for (let change = 0; change < 50; change++) {
      await driver.attempt({
        do: "sit",
        name: driver.people[change % 3].name,
        color: colors[((change * change + 3 * change) % 11) % colors.length],
      });
      if (change % 15 === 0) await driver.send({ do: "wait", frames: 1 });
    }
    await heardAfter(driver);
    await expectAgreement();
    expect(await driver.state()).toBe(before);
    expect((await pictureOf(driver)).people.map(({ color }) => color)).toEqual(
      driver.people.map(({ color }) => color),
    );
    expect(builtSave(tooling).LuaScript).not.toContain("changeColor");
  });

  test("7. TTS's turn marker moves nothing, wherever it goes", async () => {
    await started();
    const before = await driver.state();
    await heardAfter(driver, { do: "mishap", kind: "move-turn-marker" });
    expect(await driver.state()).toBe(before);
    await playOn(4);
    await expectAgreement();
  });

  test("9. whatever someone with no seat clicks, flips, turns or drags, nothing changes and only they hear why", async () => {
    await started();
    await playUntil(driver, (_next, finality) => finality === "final" || finality === "revealing");
    await heardAfter(
      driver,
      { do: "sit", color: spare, name: "Rival" },
      { do: "sit", color: "Grey", name: "Watcher" },
    );
    const before = [await driver.state(), await sight("Grey")];
    const { controls, pieces } = await look();
    const requests = [
      ...controls
        .filter(({ label }) => label !== words.table.buttons.menu.label)
        .flatMap(({ id }) => [spare, "Grey"].map((color) => ({ do: "click", color, id }))),
      ...pieces
        .filter(({ locked }) => !locked)
        .flatMap(({ guid, position: [x, y, z] }) => [
          ...["flip", "rotate", "roll"].map((action) => ({ do: action, color: spare, guid })),
          { do: "drop", color: spare, guid, position: [x + 1, y + 1, z] },
        ]),
    ];
    for (const request of requests)
      expect((await heardAfter(driver, request)).map(({ to }) => to)).toEqual([request.color]);
    expect([await driver.state(), await sight("Grey")]).toEqual(before);
  });

  test("10. a piece that is stacked, unstacked, bagged, copied or deleted comes back, once", async () => {
    await started();
    const bag = {
      GUID: "ba6000",
      Name: "Bag",
      Transform: { posX: 90, posY: 1, scaleX: 1, scaleY: 1, scaleZ: 1 },
    };
    const save = await driver.save();
    await driver.load({ ...save, ObjectStates: [...save.ObjectStates, bag] });
    await driver.send({ do: "sit", color: spare, name: "Rival" });
    await driver.settle();
    const before = [await driver.state(), await sight("Grey")];
    const loose = async () =>
      (await pictureOf(driver)).things.filter(({ movable, guid }) => movable && guid !== bag.GUID);
    const unasked = mishap("lose-event", { name: "tryObjectEnterContainer" });
    const count = (await loose()).length;
    expect(count).toBeGreaterThan(0);
    for (const index of range(count)) {
      // Each function gets the piece and another card, freshly looked up, since a card that leaves a deck
      // is a new object, as a copy is.
      const troubles = [
        ({ guid }, other) => [{ do: "drop", color: spare, guid, position: other?.position ?? [0, 2, 0] }],
        ({ guid }) => [{ do: "copy", color: spare, guid, position: [0, 2, 0] }],
        ({ guid }) => [{ do: "stack", color: spare, guid, onto: bag.GUID }],
        ({ guid, kind }, other) =>
          kind === "Card" && other ? [unasked, { do: "stack", color: spare, guid, onto: other.guid }] : [],
        ({ guid }) => [{ do: "delete", color: spare, guid }],
      ];
      for (const trouble of troubles) {
        const pieces = (await loose()).sort(
          (a, b) => a.position[0] - b.position[0] || a.position[2] - b.position[2],
        );
        const other = pieces.find(({ kind }, place) => kind === "Card" && place !== index);
        const requests = trouble(pieces[index], other);
        await heardAfter(driver, ...requests, { do: "wait", frames: 60 });
        expect([requests, await driver.state(), await sight("Grey")]).toEqual([requests, ...before]);
      }
    }
    await driver.send({ do: "sit", color: "Black", name: "Master" });
    for (const { GUID } of (await driver.save()).ObjectStates.filter((object) => object.GUID !== bag.GUID))
      await driver.send({ do: "delete", color: "Black", guid: GUID });
    expect((await driver.save()).ObjectStates).toHaveLength(1);
    await heardAfter(driver);
    await driver.reload();
    expect([await driver.state(), await sight("Grey")]).toEqual(before);
  });

  test("15, 16, 18. every image is a file of the build, under one base and named by its content", async () => {
    const [base, built] = ["https://example.org/art", imagesOf(builtSave(tooling))];
    const hosted = (address) => `${base}/${fileNameOf(address)}`;
    driver = await TableDriver.open(tooling, mapImages(builtSave(tooling), hosted), 1);
    await seatPlayers(driver, rules.minPlayers, {});
    await start();
    const played = await driver.save();
    expect([imagesOf(played).sort(), built.length]).toEqual([
      built.map(hosted).sort(),
      tooling.table.images.length + tooling.table.models.length,
    ]);
    expect(
      built.filter((address) => !address.includes(hashOf(readFileSync(localPath(address))).slice(0, 12))),
    ).toEqual([]);
    expect(played.LuaScript + played.LuaScriptState + played.XmlUI).not.toMatch(/https?:|file:|WebRequest/);
  });

  test("17. with no image at all, every piece has a name and the game can be finished", async () => {
    const save = mapImages(builtSave(tooling), () => "lost.png");
    await fresh();
    await driver.load({
      ...save,
      ObjectStates: save.ObjectStates.filter(({ GMNotes }) => !GMNotes.includes("keeper")),
    });
    await driver.settle();
    await seatPlayers(driver, rules.minPlayers, {});
    await start();
    const loose = (await driver.save()).ObjectStates.filter(({ Locked }) => !Locked);
    expect([
      loose.length > 0,
      loose.filter(({ Nickname, Description }) => !Nickname || !Description),
    ]).toEqual([true, []]);
    await playToTheEnd(driver);
    expect(rules.result((await driver.tableState()).match.state)).toContain(1);
  });

  test.each(["setDescription", "createButton", "setValue", "getObjects", "addHotkey"])(
    "19. if %s fails in a load, the game survives and a message gives our version",
    async (call) => {
      const save = await (await started()).save();
      driver.expectsErrors = true;
      const replies = [
        await driver.load(save, { mishaps: [{ do: "mishap", kind: "break-call", name: call }] }),
        await driver.send({ do: "wait", frames: 120 }),
      ];
      expect(replies.flatMap(({ errors }) => errors)).toEqual([]);
      expect(replies.flatMap(({ messages }) => messages)).toEqual([
        expect.objectContaining({ text: expect.stringContaining(`Tablewright ${VERSION}`) }),
      ]);
      expect(await driver.state()).toBe(save.LuaScriptState);
      await heardAfter(
        driver,
        { do: "mishap", kind: "mend-call", name: call },
        { do: "menu", color: first, label: words.table.buttons.repair.label },
      );
      await expectAgreement();
    },
  );

  test("23. with every button and the screen wiped, Repair brings all back", async () => {
    await started();
    const before = [await driver.state(), await sight(second)];
    await driver.send({ do: "mishap", kind: "wipe-controls" });
    expect((await look()).controls).toEqual([]);
    await heardAfter(driver, { do: "menu", color: second, label: words.table.buttons.repair.label });
    expect([await driver.state(), await sight(second)]).toEqual(before);
  });
});
