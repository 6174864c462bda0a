// People who join late, leave or share one mouse, while TTS's events about them are unreliable.
import { awaitedOf } from "../../../engine/match";
import { defaultOptions } from "../../../engine/options";
import { disagreements, pictureOf } from "../../../testing/agreement";
import { startGame } from "../../../testing/quick-play";
import {
  heardAfter,
  mishap,
  nextMove,
  playUntil,
  sightOf,
  startedDriver,
} from "../../../testing/suite/night";
import { builtSave } from "../../../testing/suite/saves";
import { adapterTables } from "../../../testing/suite/tables";
import { TableDriver } from "../../../testing/table-driver";

let driver;
afterEach(() => driver.close());

describe.each(adapterTables())("%s", (_id, tooling) => {
  const { places, rules, words } = tooling.table;
  const [ann, bo, cy] = places.map(({ color }) => color);
  const spare = places.at(-1).color;
  const wait = (frames) => driver.send({ do: "wait", frames });

  test.each([10, 50])(
    "with the list of players %i frames late, someone who comes back has their seat again",
    async (frames) => {
      driver = await startedDriver(tooling);
      const before = await sightOf(driver, bo);
      await driver.send(mishap("late-players", { frames }));
      await driver.send({ do: "leave", color: bo });
      await driver.calm();
      expect(JSON.stringify(await sightOf(driver, ann))).toContain("Bo (away)");
      await driver.send({ do: "sit", color: bo, name: "Bo" });
      await driver.calm();
      expect(await sightOf(driver, bo)).toEqual(before);
    },
  );

  test("a click that comes before the list shows its player is carried out once it does", async () => {
    driver = await TableDriver.open(tooling, builtSave(tooling), 1);
    await driver.send(mishap("late-players", { frames: 10 }));
    await driver.send({ do: "sit", color: ann, name: "Ann" });
    await driver.press(ann, (intent) => intent.kind === "join" && intent.place === 0);
    expect((await driver.tableState()).seats).toMatchObject([{ owner: { name: "Ann" } }]);
  });

  test("a colour that is in doubt when TTS loses its timers is freed by its next click", async () => {
    driver = await startedDriver(tooling);
    await driver.send(mishap("late-players", { frames: 10 }));
    await driver.send({ do: "sit", color: "Grey", name: "Bo" });
    await driver.calm();
    await driver.send({ do: "sit", color: bo, name: "Bo" });
    await driver.send(mishap("lose-callbacks"));
    await wait(30);
    expect(
      await heardAfter(driver, { do: "menu", color: bo, label: words.table.buttons.repair.label }),
    ).toContainEqual(expect.objectContaining({ text: words.table.trouble.repaired({ name: "Bo" }) }));
  });

  test("the game goes on if TTS's turns cannot be set", async () => {
    driver = await startedDriver(tooling);
    driver.expectsErrors = true;
    await driver.send(mishap("break-call", { name: "order" }));
    await playUntil(driver, (_next, _finality, count) => count === 8);
    expect((await disagreements(driver)).filter((found) => !found.startsWith("TTS's turn"))).toEqual([]);
  });

  test("whoever takes a colour that the list still gives to its last player gets nothing of that seat", async () => {
    driver = await startedDriver(tooling);
    const next = await playUntil(driver, ({ seat }) => seat === 1);
    const click = await driver.requestFor(bo, driver.controlToward(await driver.tableState(), next));
    const before = await driver.state();
    await driver.send(mishap("late-players", { frames: 200 }));
    await driver.send({ do: "sit", color: "Grey", name: "Bo" });
    await driver.send({ do: "sit", color: bo, name: "Spy" });
    await driver.send(click);
    for (let frame = 0; frame < 330; frame += 6) {
      const { things, screen } = await pictureOf(driver, bo);
      expect(things.filter(({ usesHands, name }) => usesHands && name !== "")).toEqual([]);
      expect(screen.filter(({ attributes }) => attributes.id.startsWith("desk"))).toEqual([]);
      await wait(6);
    }
    expect(await driver.state()).toBe(before);
  });

  test("a guest who has missed the buttons gets them, and nobody else loses one for a frame", async () => {
    driver = await startedDriver(tooling);
    const ids = async (color) =>
      (await driver.send({ do: "controls", color })).controls.map(({ id }) => id).sort();
    const shown = await ids("Black");
    await driver.send(mishap("buttons-missed-by-guests", { on: true }));
    await driver.send({ do: "sit", color: "Grey", name: "Late" });
    expect(await ids("Grey")).toEqual([]);
    for (let frame = 0; frame < 150; frame++) {
      await wait(1);
      expect(await ids("Black")).toEqual(shown);
    }
    expect(await ids("Grey")).toEqual(shown);
    await driver.make(await nextMove(driver));
    expect(await disagreements(driver)).toEqual([]);
  });

  test("what was written to a screen that was still loading is written again", async () => {
    driver = await startedDriver(tooling);
    const before = await sightOf(driver, bo);
    await driver.load(await driver.save(), { mishaps: [mishap("slow-screen", { frames: 400 })] });
    await wait(500);
    expect(await sightOf(driver, bo)).toEqual(before);
  });

  test("the table is upright after the space bar, and after TTS has reset the cameras late in a load", async () => {
    const far = (places.find(({ facing }) => facing !== 0) ?? places[0]).color;
    driver = await TableDriver.open(tooling, builtSave(tooling), 1, undefined, [{ color: far, name: "Ann" }]);
    const camera = async () => (await pictureOf(driver, far)).camera;
    await wait(200);
    const aimed = await camera();
    await driver.send(mishap("reset-cameras"));
    expect(aimed).toMatchObject({ yaw: 0, pitch: 72 });
    expect(await camera()).not.toEqual(aimed);
    await wait(200);
    expect(await camera()).toEqual(aimed);
    await driver.send(mishap("reset-cameras"));
    await driver.send({ do: "reset-camera", color: far });
    expect(await camera()).toEqual(aimed);
  });

  test("TTS's turn follows the game with one chime a turn, and End Turn moves nothing", async () => {
    driver = await startedDriver(tooling);
    const turnOf = async (color) => {
      const { turn, chimes } = await driver.send({ do: "look", color });
      return { turn, chimes };
    };
    await playUntil(driver, (_next, _finality, _count, { state }) => {
      const awaited = awaitedOf(rules.toAct(state));
      return awaited.join() === "1" && rules.toAct(state).automatic === undefined;
    });
    const heard = await turnOf(bo);
    expect([heard.turn, heard.chimes > 0]).toEqual([bo, true]);
    await heardAfter(driver, { do: "menu", color: cy, label: words.table.buttons.repair.label });
    await driver.calm();
    expect(await turnOf(bo)).toEqual(heard);

    const before = await driver.state();
    expect(await heardAfter(driver, { do: "end-turn", color: bo })).toMatchObject([
      { to: bo, text: words.table.refusals.endTurn },
    ]);
    await heardAfter(driver, mishap("move-turn-marker"));
    expect([await driver.state(), (await turnOf(bo)).turn]).toEqual([before, bo]);
  });

  test("in hotseat the mouse goes to a colour that the game waits for, and End Turn reaches the others", async () => {
    driver = await TableDriver.open(tooling, builtSave(tooling), 1);
    await driver.send(mishap("hotseat", { on: true }));
    await startGame(driver, { players: 3, options: defaultOptions(rules) });
    for (let move = 0; move < 25; move++) {
      const [next, tableState] = [await nextMove(driver), await driver.tableState()];
      if (next === undefined) break;
      const { state } = tableState.match;
      const colors = awaitedOf(rules.toAct(state)).map((seat) => places[tableState.seats[seat].place].color);
      if (rules.toAct(state).automatic === undefined) {
        await wait(20);
        const { turn, picture } = await driver.send({ do: "look", color: colors[0], picture: true });
        expect(colors).toContain(turn);
        if (turn === colors[0]) expect(picture.camera).toMatchObject({ yaw: 0, pitch: 72 });
      }
      await driver.make(next);
    }
    expect(await disagreements(driver)).toEqual([]);
  });

  test("a promoted player has the host's rights at once, and loses them at once", async () => {
    driver = await startedDriver(tooling);
    const handOver = (intent) => intent.kind === "handOver" && intent.place === 1;
    await driver.send({ do: "promote", color: cy });
    expect(await driver.press(cy, handOver)).toEqual([]);
    await driver.send({ do: "demote", color: cy });
    expect(await driver.answer(cy, "A normal bot")).toMatchObject([
      { to: cy, text: words.table.refusals.hostOnly },
    ]);
  });

  test.each(["onPlayerConnect", "onPlayerChangeColor"])(
    "someone is noticed although %s never comes",
    async (name) => {
      driver = await startedDriver(tooling);
      await driver.send(mishap("lose-event", { name }));
      driver.chat.length = 0;
      await driver.send({ do: "sit", color: spare, name: "New" });
      await driver.calm();
      expect(driver.chat).toContainEqual(
        expect.objectContaining({ to: spare, text: words.table.seats.askForSeat }),
      );
    },
  );
});
