// Faults that other scripted tables are known for, where they lie between the script and TTS.
import { readFileSync } from "node:fs";
import { fileNameOf, imagesOf, mapImages } from "../../driver/images";
import { range } from "../../engine/lists";
import { awaitedIn, play } from "../../engine/match";
import { hashOf } from "../../tools/cache";
import { disagreements, pictureOf } from "../../tools/play/agreement";
import { playBots, playToEndgame, seatPlayers } from "../../tools/play/bot-party";
import { Party } from "../../tools/play/party";
import { VERSION } from "../../tools/project";
import { localPath } from "../../tools/save/addresses";
import { fitsAHotkey, hurry, nextButton, useHotkey } from "../../tools/testing/clicks";
import {
  gameText,
  heardAfter,
  mishap,
  nextMove,
  playToTheEnd,
  playUntil,
  sightOf,
  startedParty,
} from "../../tools/testing/night";
import { builtSave } from "../../tools/testing/saves";
import { adapterTables, openTable } from "../../tools/testing/tables";

describe.each(adapterTables())("%s", (_id, kit) => {
  const { rules, places, words } = kit.table;
  const [first, second] = places.map(({ color }) => color);
  const spare = places.at(-1).color;
  let party;
  afterEach(() => party?.close());

  const fresh = async () => (party = await openTable(kit));
  const started = async (players) => (party = await startedParty(kit, players));
  const start = () => party.press(first, ({ kind }) => kind === "start");
  const playOn = (moves) => playUntil(party, (_next, _finality, count) => count === moves);
  const look = (color = "Grey") => party.send({ do: "look", color, picture: true });
  const sight = (color) => sightOf(party, color);
  const expectAgreement = async () => expect(await disagreements(party)).toEqual([]);

  test("3. with no move between, onSave encodes nothing, early or late", async () => {
    const spy =
      "local real, calls = table.concat, 0 table.concat = function(...) calls = calls + 1 return real(...) end ";
    const report =
      " local loaded = onLoad function onLoad(s) loaded(s) local saving = onSave onSave = function() calls = 0 local t = saving() printToAll('calls ' .. calls) return t end end";
    await started();
    for (const playAhead of [
      () => playBots(party, ({ movesMade }) => movesMade >= 1),
      () => playToEndgame(party),
    ]) {
      await playAhead();
      await party.load({
        ...(await party.save()),
        LuaScript: spy + builtSave(kit).LuaScript.replace(/return \w+\s*$/, "") + report,
      });
      await party.settle();
      await hurry(party);
      const calls = async () => (await party.send({ do: "state" })).messages.at(-1).text;
      expect([await calls(), await calls()]).toEqual([expect.not.stringMatching(/ 0$/), "calls 0"]);
    }
  });

  test("4. a doubled click, an Undo in mid-animation and a lost callback do no harm", async () => {
    await started();
    for (let round = 0; round < 15; round++) {
      const [click, { match }] = [await nextButton(party), await party.sitting()];
      await party.send(click);
      await party.send(click);
      expect((await party.sitting()).match.movesMade - match.movesMade).toBeLessThanOrEqual(1);
      await party.send({ do: "wait", frames: round % 5 });
      if (round % 2 === 0) await party.send({ do: "mishap", kind: "lose-callbacks" });
      if (round % 3 === 0)
        await party.send({ do: "hotkey", color: click.color, label: words.table.buttons.undo.label });
      await heardAfter(
        party,
        ...(round % 2 === 0 ? [{ do: "menu", color: first, label: words.table.buttons.repair.label }] : []),
      );
      await expectAgreement();
    }
    const sitting = await party.sitting();
    const isOneClick = (match, next) =>
      party.controlToward({ ...sitting, match, drafts: {} }, next)?.intent.kind === "move";
    await playUntil(party, (next, _finality, _count, match) => {
      const after = structuredClone(match);
      play(rules, after, next);
      const fits = ({ state }) => awaitedIn(rules, state).some((seat) => fitsAHotkey(kit, state, seat));
      return fits(after) && (fits(match) || isOneClick(match, next));
    });
    await hurry(party);
    await party.send({ do: "mishap", kind: "lose-callbacks" });
    const before = await gameText(party);
    const { seat } = await nextMove(party);
    const color = party.colorOf(await party.sitting(), seat);
    for (const { label } of kit.table.hotkeys) await useHotkey(party, color, label);
    expect(await gameText(party)).not.toBe(before);
    await expectAgreement();
  });

  test("5, 21. fifty colour changes in a few frames leave the seats right, and the table changes nobody's colour", async () => {
    await started();
    const before = await party.state();
    const colors = [...places.map(({ color }) => color), "Grey", "Black"];
    for (let change = 0; change < 50; change++) {
      await party.attempt({
        do: "sit",
        name: party.people[change % 3].name,
        color: colors[((change * change + 3 * change) % 11) % colors.length],
      });
      if (change % 15 === 0) await party.send({ do: "wait", frames: 1 });
    }
    await heardAfter(party);
    await expectAgreement();
    expect(await party.state()).toBe(before);
    expect((await pictureOf(party)).people.map(({ color }) => color)).toEqual(
      party.people.map(({ color }) => color),
    );
    expect(builtSave(kit).LuaScript).not.toContain("changeColor");
  });

  test("7. TTS's turn marker moves nothing, wherever it goes", async () => {
    await started();
    const before = await party.state();
    await heardAfter(party, { do: "mishap", kind: "move-turn-marker" });
    expect(await party.state()).toBe(before);
    await playOn(4);
    await expectAgreement();
  });

  test("9. whatever someone with no seat clicks, flips, turns or drags, nothing changes and only they hear why", async () => {
    await started();
    await playUntil(party, (_next, finality) => finality === "final" || finality === "revealing");
    await heardAfter(
      party,
      { do: "sit", color: spare, name: "Rival" },
      { do: "sit", color: "Grey", name: "Watcher" },
    );
    const before = [await party.state(), await sight("Grey")];
    const { controls, pieces } = await look();
    const requests = [
      ...controls
        .filter(({ label }) => label !== words.table.buttons.repair.label)
        .flatMap(({ id }) => [spare, "Grey"].map((color) => ({ do: "click", color, id }))),
      ...pieces
        .filter(({ locked }) => !locked)
        .flatMap(({ guid, position: [x, y, z] }) => [
          ...["flip", "rotate", "roll"].map((action) => ({ do: action, color: spare, guid })),
          { do: "drop", color: spare, guid, position: [x + 1, y + 1, z] },
        ]),
    ];
    for (const request of requests)
      expect((await heardAfter(party, request)).map(({ to }) => to)).toEqual([request.color]);
    expect([await party.state(), await sight("Grey")]).toEqual(before);
  });

  test("10. a piece that is stacked, unstacked, bagged, copied or deleted comes back, once", async () => {
    await started();
    const bag = {
      GUID: "ba6000",
      Name: "Bag",
      Transform: { posX: 90, posY: 1, scaleX: 1, scaleY: 1, scaleZ: 1 },
    };
    const save = await party.save();
    await party.load({ ...save, ObjectStates: [...save.ObjectStates, bag] });
    await party.send({ do: "sit", color: spare, name: "Rival" });
    await party.settle();
    const before = [await party.state(), await sight("Grey")];
    const loose = async () =>
      (await pictureOf(party)).things.filter(({ movable, guid }) => movable && guid !== bag.GUID);
    const unasked = mishap("lose-event", { name: "tryObjectEnterContainer" });
    const count = (await loose()).length;
    expect(count).toBeGreaterThan(0);
    for (const index of range(count)) {
      // Each gets the piece, and a card other than it, as they lie by then. A card that leaves a deck is a new object, as a copy is.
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
        await heardAfter(party, ...requests, { do: "wait", frames: 60 });
        expect([requests, await party.state(), await sight("Grey")]).toEqual([requests, ...before]);
      }
    }
    await party.send({ do: "sit", color: "Black", name: "Master" });
    for (const { GUID } of (await party.save()).ObjectStates.filter((object) => object.GUID !== bag.GUID))
      await party.send({ do: "delete", color: "Black", guid: GUID });
    expect((await party.save()).ObjectStates).toHaveLength(1);
    await heardAfter(party);
    await party.reload();
    expect([await party.state(), await sight("Grey")]).toEqual(before);
  });

  test("15, 16, 18. every image is a file of the build, under one base and named by its content", async () => {
    const [base, built] = ["https://example.org/art", imagesOf(builtSave(kit))];
    const hosted = (address) => `${base}/${fileNameOf(address)}`;
    party = await Party.open(kit, mapImages(builtSave(kit), hosted), 1);
    await seatPlayers(party, rules.minPlayers, {});
    await start();
    const played = await party.save();
    expect([imagesOf(played).sort(), built.length]).toEqual([
      built.map(hosted).sort(),
      kit.table.images.length,
    ]);
    expect(
      built.filter((address) => !address.includes(hashOf(readFileSync(localPath(address))).slice(0, 12))),
    ).toEqual([]);
    expect(played.LuaScript + played.LuaScriptState + played.XmlUI).not.toMatch(/https?:|file:|WebRequest/);
  });

  test("17. with no image at all, every piece has a name and the game can be finished", async () => {
    const save = mapImages(builtSave(kit), () => "lost.png");
    await fresh();
    await party.load({
      ...save,
      ObjectStates: save.ObjectStates.filter(({ GMNotes }) => !GMNotes.includes("keeper")),
    });
    await party.settle();
    await seatPlayers(party, rules.minPlayers, {});
    await start();
    const loose = (await party.save()).ObjectStates.filter(({ Locked }) => !Locked);
    expect([
      loose.length > 0,
      loose.filter(({ Nickname, Description }) => !Nickname || !Description),
    ]).toEqual([true, []]);
    await playToTheEnd(party);
    expect(rules.result((await party.sitting()).match.state)).toContain(1);
  });

  test.each(["setDescription", "createButton", "setValue", "getObjects", "addHotkey"])(
    "19. if %s fails in a load, the game survives and a message gives our version",
    async (call) => {
      const save = await (await started()).save();
      party.expectsErrors = true;
      const replies = [
        await party.load(save, { mishaps: [{ do: "mishap", kind: "break-call", name: call }] }),
        await party.send({ do: "wait", frames: 120 }),
      ];
      expect(replies.flatMap(({ errors }) => errors)).toEqual([]);
      expect(replies.flatMap(({ messages }) => messages)).toEqual([
        expect.objectContaining({ text: expect.stringContaining(`Tablewright ${VERSION}`) }),
      ]);
      expect(await party.state()).toBe(save.LuaScriptState);
      await heardAfter(
        party,
        { do: "mishap", kind: "mend-call", name: call },
        { do: "menu", color: first, label: words.table.buttons.repair.label },
      );
      await expectAgreement();
    },
  );

  test("23. with every button and the screen wiped, Repair brings all back", async () => {
    await started();
    const before = [await party.state(), await sight(second)];
    await party.send({ do: "mishap", kind: "wipe-controls" });
    expect((await look()).controls).toEqual([]);
    await heardAfter(party, { do: "menu", color: second, label: words.table.buttons.repair.label });
    expect([await party.state(), await sight(second)]).toEqual(before);
  });
});
