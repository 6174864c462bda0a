// Gestures that are no move, TTS's own layout of hands, and calls that fail or come twice.
import { disagreements, pictureOf } from "../../../testing/agreement";
import { gameText, mishap, nextMove, playUntil, sightOf, startedDriver } from "../../../testing/suite/night";
import { adapterTables } from "../../../testing/suite/tables";

let driver;
afterEach(() => driver.close());

const wait = (frames) => driver.send({ do: "wait", frames });

describe.each(adapterTables())("%s", (_id, tooling) => {
  const { places, rules } = tooling.table;
  const [ann, bo] = places.map(({ color }) => color);

  test("a typed number, a flick, a nudge, scaling and locking change nothing, and the piece goes back", async () => {
    driver = await startedDriver(tooling);
    await playUntil(
      driver,
      (_next, _finality, _count, { state }) => rules.toAct(state).automatic === undefined,
    );
    await driver.calm();
    const before = [await driver.state(), await sightOf(driver, ann)];
    const named = (await pictureOf(driver, ann)).things.filter(({ name }) => name !== "");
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
        driver.chat.length = 0;
        await driver.send({ ...gesture, color: ann, guid });
        await driver.calm();
        expect([gesture, await driver.state(), await sightOf(driver, ann)]).toEqual([gesture, ...before]);
        // TTS itself undoes a nudge inside a hand.
        if (!usesHands || gesture.do !== "nudge") expect(driver.chat).toMatchObject([{ to: ann }]);
        await driver.send({ do: "hover", color: ann });
      }
    }
    await driver.fallQuiet();
  });

  test("a piece is put right in whichever frame of the table's watch it is changed", async () => {
    driver = await startedDriver(tooling);
    await driver.calm();
    const [first, second] = (await pictureOf(driver, ann)).things.filter(({ name }) => name !== "");
    for (const frames of [119, 120, 121, 149, 150, 151]) {
      await driver.send({ do: "hover", color: ann, guid: first.guid });
      await driver.send({ do: "hover", color: ann });
      await wait(frames);
      await driver.send({ do: "scale", color: ann, guid: second.guid, factor: 2 });
      await driver.send({ do: "hover", color: ann });
      await wait(300);
      await driver.settle();
      expect([frames, await disagreements(driver)]).toEqual([frames, []]);
    }
  });

  test("a piece goes back when the person holding it leaves, or its drop event is lost", async () => {
    driver = await startedDriver(tooling);
    const loose = async () =>
      (await pictureOf(driver, bo)).things.find(({ movable, name }) => movable && name !== "").guid;
    await driver.send(mishap("lose-event", { name: "onObjectDrop" }));
    await driver.send({ do: "drop", color: bo, guid: await loose(), position: [1, 2, 1] });
    await driver.calm();
    expect(await disagreements(driver)).toEqual([]);
    await driver.send({ do: "hold", color: bo, guid: await loose(), position: [1, 4, 1] });
    await wait(900);
    await driver.send({ do: "leave", color: bo });
    await driver.calm();
    expect(await disagreements(driver)).toEqual([]);
  });

  test("a load leaves intact hand zones alone, and mends one that was moved", async () => {
    driver = await startedDriver(tooling);
    const save = await driver.save();
    await driver.load(save, { mishaps: [mishap("break-call", { name: "setHandTransform" })] });
    await driver.calm();
    save.ObjectStates.find(({ Name }) => Name === "HandTrigger").Transform.posX += 3;
    await driver.load(save);
    await driver.calm();
    expect(await disagreements(driver)).toEqual([]);
  });

  test("after an exception at any call of a move or its redraw, the table matches the game and bots go on", async () => {
    driver = await startedDriver(tooling);
    await driver.press(ann, (intent) => intent.kind === "handOver" && intent.place === 1);
    await driver.answer(ann, "A normal bot");
    const next = await playUntil(
      driver,
      ({ seat }, _finality, count, { state }) =>
        count > 3 && seat === 0 && rules.toAct(state).automatic === undefined,
    );
    const save = await driver.save();
    const click = await driver.requestFor(ann, driver.controlToward(await driver.tableState(), next));
    for (const skip of [0, 1, 2, 3, 5, 8, 13, 21, 34]) {
      await driver.load(save);
      await driver.settle();
      await driver.send(mishap("crash-call", { skip }));
      await driver.send(click);
      // TTS may save in the frame of the exception, and must get a whole game.
      await driver.tableState();
      await driver.calm();
      expect([skip, await disagreements(driver)]).toEqual([skip, []]);
    }

    await driver.press(ann, (intent) => intent.kind === "handOver" && intent.place === 0);
    await driver.answer(ann, "A normal bot");
    await driver.press(ann, (intent) => intent.kind === "handOver" && intent.place === 2);
    await driver.answer(ann, "A normal bot");
    for (const name of ["setValue", "printToAll", "getPlayers"]) {
      await driver.send(mishap("crash-call", { name }));
      await driver.calm();
      const before = (await driver.tableState()).match;
      await wait(300);
      if (rules.result(before.state) === undefined)
        expect((await driver.tableState()).match.movesMade).toBeGreaterThan(before.movesMade);
    }
  });

  test("with every event sent twice, and spawns slow and unannounced, the same game is played", async () => {
    const played = async (...mishaps) => {
      driver?.close();
      driver = await startedDriver(tooling);
      await driver.load(await driver.save(), { mishaps });
      await driver.calm();
      driver.inputMethod = "cards";
      for (let move = 0; move < 12; move++) {
        if (mishaps.length > 0) await driver.send(mishap("lose-event", { name: "callback_function" }));
        await driver.make(await nextMove(driver));
      }
      await playUntil(
        driver,
        (_next, _finality, _count, { state }) => rules.toAct(state).automatic === undefined,
      );
      await driver.calm();
      expect(await disagreements(driver)).toEqual([]);
      return gameText(driver);
    };
    expect(await played(mishap("repeated-events", { on: true }), mishap("slow-spawns", { frames: 10 }))).toBe(
      await played(),
    );
  });
});

describe.each(adapterTables("secrets"))("%s", (_id, tooling) => {
  const [ann, bo] = tooling.table.places.map(({ color }) => color);

  test("a drop moves no other card of any hand, and the dropped card returns to its place", async () => {
    driver = await startedDriver(tooling);
    const hands = async () => (await pictureOf(driver, ann)).things.filter(({ usesHands }) => usesHands);
    const before = await hands();
    const own = before.filter(({ name }) => name !== "");
    const others = (things) => things.filter(({ name }) => name === "");
    for (const position of [[0, 2, 0], own.at(-1).position.with(0, own.at(-1).position[0] + 0.5)]) {
      await driver.send({ do: "drop", color: bo, guid: own[0].guid, position });
      for (let frame = 0; frame < 40; frame++) {
        await wait(1);
        expect(others(await hands())).toEqual(others(before));
      }
      expect(await hands()).toEqual(before);
    }
  });
});
