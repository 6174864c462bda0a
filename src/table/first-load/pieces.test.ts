// Gestures that are no move, TTS's own layout of hands, and calls that fail or come twice.
import { disagreements, pictureOf } from "../../tools/play/agreement";
import { gameText, mishap, nextMove, playUntil, sightOf, startedParty } from "../../tools/testing/night";
import { adapterTables } from "../../tools/testing/tables";

let party;
afterEach(() => party.close());

const wait = (frames) => party.send({ do: "wait", frames });

describe.each(adapterTables())("%s", (_id, kit) => {
  const { places, rules } = kit.table;
  const [ann, bo] = places.map(({ color }) => color);

  test("a typed number, a flick, a nudge, scaling and locking change nothing, and the piece goes back", async () => {
    party = await startedParty(kit);
    await playUntil(party, (_next, _finality, _count, { state }) => rules.automatic?.(state) === undefined);
    await party.calm();
    const before = [await party.state(), await sightOf(party, ann)];
    const named = (await pictureOf(party, ann)).things.filter(({ name }) => name !== "");
    const kinds = new Map(named.map((thing) => [`${thing.kind} ${thing.movable} ${thing.usesHands}`, thing]));
    expect(kinds.size).toBeGreaterThan(1);
    for (const {
      guid,
      movable,
      usesHands,
      position: [x, y, z],
    } of kinds.values()) {
      const gestures = [
        { do: "type", number: 6 },
        { do: "nudge", position: [x + 0.1, y, z] },
        { do: "nudge", position: [0, 2, 0] },
        { do: "scale", factor: 1.1 },
        { do: "lock" },
        ...(movable ? [{ do: "flick", position: [3, 2, 3] }] : []),
      ];
      for (const gesture of gestures) {
        party.chat.length = 0;
        await party.send({ ...gesture, color: ann, guid });
        await party.calm();
        expect([gesture, await party.state(), await sightOf(party, ann)]).toEqual([gesture, ...before]);
        // TTS itself undoes a nudge inside a hand.
        if (!usesHands || gesture.do !== "nudge") expect(party.chat).toMatchObject([{ to: ann }]);
        await party.send({ do: "hover", color: ann });
      }
    }
    await party.fallQuiet();
  });

  test("a piece is put right in whichever frame of the table's watch it is changed", async () => {
    party = await startedParty(kit);
    await party.calm();
    const [first, second] = (await pictureOf(party, ann)).things.filter(({ name }) => name !== "");
    for (const frames of [119, 120, 121, 149, 150, 151]) {
      await party.send({ do: "hover", color: ann, guid: first.guid });
      await party.send({ do: "hover", color: ann });
      await wait(frames);
      await party.send({ do: "scale", color: ann, guid: second.guid, factor: 2 });
      await party.send({ do: "hover", color: ann });
      await wait(300);
      await party.settle();
      expect([frames, await disagreements(party)]).toEqual([frames, []]);
    }
  });

  test("a piece goes back when its holder leaves, or its drop is never told", async () => {
    party = await startedParty(kit);
    const loose = async () =>
      (await pictureOf(party, bo)).things.find(({ movable, name }) => movable && name !== "").guid;
    await party.send(mishap("lose-event", { name: "onObjectDrop" }));
    await party.send({ do: "drop", color: bo, guid: await loose(), position: [1, 2, 1] });
    await party.calm();
    expect(await disagreements(party)).toEqual([]);
    await party.send({ do: "hold", color: bo, guid: await loose(), position: [1, 4, 1] });
    await wait(900);
    await party.send({ do: "leave", color: bo });
    await party.calm();
    expect(await disagreements(party)).toEqual([]);
  });

  test("a load leaves intact hand zones alone, and mends one that was moved", async () => {
    party = await startedParty(kit);
    const save = await party.save();
    await party.load(save, { mishaps: [mishap("break-call", { name: "setHandTransform" })] });
    await party.calm();
    save.ObjectStates.find(({ Name }) => Name === "HandTrigger").Transform.posX += 3;
    await party.load(save);
    await party.calm();
    expect(await disagreements(party)).toEqual([]);
  });

  test("after an exception at any call of a move or its redraw, the table matches the game and bots go on", async () => {
    party = await startedParty(kit);
    await party.press(ann, (intent) => intent.kind === "handOver" && intent.place === 1);
    await party.answer(ann, "A normal bot");
    const next = await playUntil(
      party,
      ({ seat }, _finality, count, { state }) =>
        count > 3 && seat === 0 && rules.automatic?.(state) === undefined,
    );
    const save = await party.save();
    const click = await party.requestFor(ann, party.controlToward(await party.sitting(), next));
    for (const skip of [0, 1, 2, 3, 5, 8, 13, 21, 34]) {
      await party.load(save);
      await party.settle();
      await party.send(mishap("crash-call", { skip }));
      await party.send(click);
      // TTS may save in the frame of the exception, and must get a whole game.
      await party.sitting();
      await party.calm();
      expect([skip, await disagreements(party)]).toEqual([skip, []]);
    }

    await party.press(ann, (intent) => intent.kind === "handOver" && intent.place === 0);
    await party.answer(ann, "A normal bot");
    await party.press(ann, (intent) => intent.kind === "handOver" && intent.place === 2);
    await party.answer(ann, "A normal bot");
    for (const name of ["setValue", "printToAll", "getPlayers"]) {
      await party.send(mishap("crash-call", { name }));
      await party.calm();
      const before = (await party.sitting()).match;
      await wait(300);
      if (rules.result(before.state) === undefined)
        expect((await party.sitting()).match.movesMade).toBeGreaterThan(before.movesMade);
    }
  });

  test("with every event told twice, and spawns slow and unannounced, the same game is played", async () => {
    const played = async (...mishaps) => {
      party?.close();
      party = await startedParty(kit);
      await party.load(await party.save(), { mishaps });
      await party.calm();
      party.manner = "cards";
      for (let move = 0; move < 12; move++) {
        if (mishaps.length > 0) await party.send(mishap("lose-event", { name: "callback_function" }));
        await party.make(await nextMove(party));
      }
      await playUntil(party, (_next, _finality, _count, { state }) => rules.automatic?.(state) === undefined);
      await party.calm();
      expect(await disagreements(party)).toEqual([]);
      return gameText(party);
    };
    expect(await played(mishap("repeated-events", { on: true }), mishap("slow-spawns", { frames: 10 }))).toBe(
      await played(),
    );
  });
});

describe.each(adapterTables("secrets"))("%s", (_id, kit) => {
  const [ann, bo] = kit.table.places.map(({ color }) => color);

  test("a drop moves no other card of any hand, and the dropped card returns to its place", async () => {
    party = await startedParty(kit);
    const hands = async () => (await pictureOf(party, ann)).things.filter(({ usesHands }) => usesHands);
    const before = await hands();
    const own = before.filter(({ name }) => name !== "");
    const others = (things) => things.filter(({ name }) => name === "");
    for (const position of [[0, 2, 0], own.at(-1).position.with(0, own.at(-1).position[0] + 0.5)]) {
      await party.send({ do: "drop", color: bo, guid: own[0].guid, position });
      for (let frame = 0; frame < 40; frame++) {
        await wait(1);
        expect(others(await hands())).toEqual(others(before));
      }
      expect(await hands()).toEqual(before);
    }
  });
});
