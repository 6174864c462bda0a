import { awaitedOf, play } from "../../engine/match";
import { disagreements, pictureOf } from "../../testing/agreement";
import { testsOf } from "../../testing/game-tests";
import { layoutFaults } from "../../testing/layout";
import { playToEndgame } from "../../testing/quick-play";
import {
  gameText,
  heardAfter,
  nextMove,
  playUntil,
  repeatWhile,
  skipUntil,
  startedDriver,
} from "../../testing/suite/night";
import { firstSeed } from "../../testing/suite/properties";
import { adapterTables, everyTable, openTable } from "../../testing/suite/tables";
import { contextFor } from "../table-game";
import { forcedMove } from "./autoplay";

const movesMadeAt = async (driver) => (await driver.tableState()).match.movesMade;

describe.each(everyTable())("%s", (_id, tooling) => {
  const { rules, places } = tooling.table;
  const [ann, bo, cy] = places.map(({ color }) => color);
  const spare = places.at(-1).color;
  let driver;
  afterEach(async () => {
    expect(await disagreements(driver)).toEqual([]);
    driver.close();
  });
  const toBo = async () => {
    driver = await startedDriver(tooling);
    return playUntil(driver, ({ seat }) => seat === 1);
  };
  const clickAs = async (color, played) =>
    driver.click(
      color,
      (await driver.buttonFor(color, driver.controlToward(await driver.tableState(), played))).id,
    );
  const movesMade = () => movesMadeAt(driver);

  /** Returns what a guest's arrival prints, without the local-image warning that workshop.test.ts covers. */
  const heardOnArrival = async (guest) =>
    (await heardAfter(driver, { do: "sit", ...guest })).filter(
      ({ text }) => text !== tooling.table.words.table.workshop.localImages,
    );

  test("a player who comes back under a new name has it at the table", async () => {
    driver = await startedDriver(tooling);
    const { steamId } = (await driver.tableState()).seats[1].owner;
    await heardAfter(driver, { do: "leave", color: bo });
    await heardAfter(driver, { do: "sit", color: bo, name: "Bob", steamId });
    expect((await driver.tableState()).seats[1].owner).toMatchObject({ steamId, name: "Bob" });
  });

  test("a seat is held for its player's Steam id, also across a save", async () => {
    const next = await toBo();
    await heardAfter(driver, { do: "leave", color: bo });
    await driver.reload();
    const before = await driver.state();
    expect(await heardOnArrival({ color: bo, name: "Bo ", steamId: "7" })).toMatchObject([
      { to: "Grey" },
      { to: bo, text: expect.stringContaining("held for Bo") },
    ]);
    const { open } = driver.controlToward(await driver.tableState(), next);
    expect(await clickAs(bo, next)).toMatchObject([
      { to: bo, text: open ? "You have no seat in this game." : "Only Bo can do that." },
    ]);
    await driver.answer(ann, "Cancel");
    expect(await driver.state()).toBe(before);

    // Bo comes back to another colour, since theirs is taken.
    expect(await heardOnArrival({ color: spare, name: "Bo" })).toMatchObject([
      { text: expect.stringContaining("Welcome back") },
      { to: spare, text: expect.stringMatching(/^Bo, it is your move\./) },
    ]);
    await driver.make(next);
    expect([driver.colorOf(await driver.tableState(), 1), (await driver.state()) === before]).toEqual([
      spare,
      false,
    ]);
  });

  test("only the host hands a seat over, and its old player then cannot move", async () => {
    const next = await toBo();
    const handOver = (intent) => intent.kind === "handOver" && intent.place === 1;
    expect(await driver.press(cy, handOver)).toMatchObject([{ to: cy, text: "Only the host can do that." }]);
    await driver.press(ann, handOver);
    await driver.answer(ann, "Cy");
    expect(await clickAs(bo, next)).toMatchObject([{ to: bo }]);
    const before = await movesMade();
    await driver.make(next);
    expect(driver.colorOf(await driver.tableState(), 1)).toBe(cy);
    expect(await movesMade()).toBe(before + 1);
  });

  test("a guest is told how to sit down", async () => {
    driver = await startedDriver(tooling);
    expect(await heardOnArrival({ color: "Grey", name: "Guest" })).toMatchObject([
      { to: "Grey", text: expect.stringContaining("To sit down") },
    ]);
  });

  test("a player is alerted when the game begins to wait for them, and nobody else hears of it", async () => {
    driver = await startedDriver(tooling);
    const alertOf = (seat) => ({
      to: [ann, bo, cy][seat],
      text: expect.stringMatching(`^${["Ann", "Bo", "Cy"][seat]}, it is your move.`),
    });
    const alerts = () =>
      driver.chat.splice(0).flatMap(({ to, text }) => (text.includes("your move") ? { to, text } : []));
    const standing = async () => {
      const { state } = (await driver.tableState()).match;
      return {
        phase: rules.toAct(state).phase,
        awaited: rules.toAct(state).automatic ? [] : awaitedOf(rules.toAct(state)),
      };
    };
    let before = await standing();
    // Ann has just pressed Start, so she does not need an alert.
    expect(alerts()).toEqual(before.awaited.filter((seat) => seat !== 0).map(alertOf));
    const alerted = new Set();
    for (
      let move = 0, next = await nextMove(driver);
      move < 40 && next;
      move++, next = await nextMove(driver)
    ) {
      await driver.make(next);
      const now = await standing();
      const called = now.awaited.filter(
        (seat) => now.phase !== before.phase || (seat !== next.seat && !before.awaited.includes(seat)),
      );
      expect(alerts()).toEqual(called.map(alertOf));
      for (const seat of called) alerted.add(seat);
      before = now;
    }
    expect(alerted.size).toBe(3);
  });

  test("one person plays against bots, which move at a pace that can be followed, through a reload", async () => {
    driver = await openTable(tooling);
    await driver.join(0, "Ann");
    for (let place = 1; place < rules.maxPlayers; place++)
      await driver.press(ann, (intent) => intent.kind === "addBot" && intent.place === place);
    await driver.press(ann, ({ kind }) => kind === "start");
    const isAnnAlone = async () =>
      awaitedOf(rules.toAct((await driver.tableState()).match.state)).every((seat) => seat === 0);
    await repeatWhile(isAnnAlone, 20, async () => driver.make(await nextMove(driver)));
    // With a bot at Ann's seat too, play does not stop at her turn, whatever was dealt.
    const giveAnnsSeatTo = async (controller) => {
      await driver.press(ann, (intent) => intent.kind === "handOver" && intent.place === 0);
      await driver.answer(ann, controller);
    };
    await giveAnnsSeatTo("A normal bot");
    await driver.reload();
    const before = await movesMade();
    await driver.send({ do: "wait", frames: 300 });
    expect((await movesMade()) - before).toBeGreaterThanOrEqual(3);
    expect((await movesMade()) - before).toBeLessThanOrEqual(5);
    await giveAnnsSeatTo("Back to Ann");

    await playToEndgame(driver);
    await playUntil(driver, () => false);
    expect(rules.result((await driver.tableState()).match.state)).toContain(1);
  });

  test("Restart asks first, and keeps the players", async () => {
    driver = await startedDriver(tooling);
    const before = await driver.state();
    await expect(driver.press(bo, ({ kind }) => kind === "restart")).rejects.toThrow("no control");
    await driver.press(ann, ({ kind }) => kind === "restart");
    await driver.answer(ann, "Cancel");
    expect(await driver.state()).toBe(before);
    await driver.press(ann, ({ kind }) => kind === "restart");
    await driver.answer(ann, "OK");
    expect(await driver.tableState()).toMatchObject({ match: undefined, seats: { length: 3 } });
  });

  test.each([
    ['[FF0000]<b>"Ann"</b>&{en}', "FF0000bAnn/ben"],
    ["本:=.😀'\\%", "本:=.😀'\\%"],
    ["W".repeat(200), `${"W".repeat(17)}…`],
    ["[]", ann],
  ])("the name %j shows as plain text and survives a save", async (name, shown) => {
    driver = await openTable(tooling);
    await driver.join(0, name);
    expect(driver.chat.at(-1).text).toBe(`${shown} is player 1.`);
    await driver.reload();
    expect((await driver.send({ do: "look", color: "Grey" })).texts).toContain(shown);
    expect(layoutFaults(await pictureOf(driver))).toEqual([]);
  });
});

// A game in which forced moves are rare sets one up in its own tests.
describe.each(everyTable("forced moves"))("%s", (_id, tooling) => {
  const { rules, places } = tooling.table;

  test("quick play is off until it is set, and then takes forced steps but no roll", async () => {
    let driver;
    const isForced = ({ seat }, _finality, _count, { state }) =>
      !rules.toAct(state).automatic && forcedMove(tooling.table, state, seat) !== undefined;
    const movesAlone = async () => {
      const before = await gameText(driver);
      await heardAfter(driver, { do: "wait", frames: 200 });
      return (await gameText(driver)) !== before;
    };
    let forced;
    await firstSeed(20, async (seed) => {
      driver?.close();
      driver = await startedDriver(tooling, 3, seed);
      forced = await skipUntil(driver, isForced);
      return forced !== undefined;
    });
    expect(await movesAlone()).toBe(false);
    const before = await movesMadeAt(driver);
    await driver.press(places[forced.seat].color, ({ kind }) => kind === "quickPlay");
    await heardAfter(driver, { do: "wait", frames: 60 });
    expect(await movesMadeAt(driver)).toBe(before + 1);
    if (testsOf(tooling).traits.includes("random moves"))
      await playUntil(driver, (_next, finality) => finality === "random");
    else await heardAfter(driver, { do: "wait", frames: 600 });
    expect([await movesAlone(), await disagreements(driver)]).toEqual([false, []]);
    driver.close();
  });
});

describe.each(adapterTables())("%s", (_id, tooling) => {
  const { rules, words } = tooling.table;

  test("an error in the middle of a move is reported, and the game stays as it was", async () => {
    const driver = await startedDriver(tooling);
    const context = contextFor(tooling.table, ["Ann", "Bo", "Cy"], (await driver.tableState()).options);
    let lines;
    const next = await playUntil(driver, (played, _finality, _count, match) => {
      const { events } = play(rules, structuredClone(match), played);
      lines = words.lines(events, context).filter(({ audience }) => !audience);
      return !rules.toAct(match.state).automatic && lines.some(({ headline }) => headline);
    });
    const mover = driver.colorOf(await driver.tableState(), next.seat);
    const way = async () => driver.controlToward(await driver.tableState(), next);
    const click = async () => {
      const { answers, ...shown } = await way();
      await driver.click(mover, (await driver.buttonFor(mover, shown)).id);
      for (const answer of answers) await driver.answer(mover, answer);
    };
    await repeatWhile(async () => (await way()).intent.kind !== "move", 24, click);
    const before = await driver.state();
    driver.expectsErrors = true;
    await driver.send({ do: "mishap", kind: "break-call", name: "broadcastToAll" });
    driver.chat.length = 0;
    await click();
    // The first headline is where it fails, so all that the move says before that one has been said.
    const said = lines
      .slice(
        0,
        lines.findIndex(({ headline }) => headline),
      )
      .map(({ text }) => [undefined, text]);
    expect(driver.chat.map(({ to, text }) => [to, text])).toEqual([
      ...said,
      [undefined, expect.stringContaining("To report it")],
      [mover, words.table.refusals.failed],
    ]);
    expect(await driver.state()).toBe(before);
    await driver.send({ do: "mishap", kind: "mend-call", name: "broadcastToAll" });
    await driver.make(next);
    expect(await disagreements(driver)).toEqual([]);
    driver.close();
  });

  test("a guest and a player get an upright camera", async () => {
    const driver = await startedDriver(tooling);
    await heardAfter(driver, { do: "sit", color: "Grey", name: "Guest" });
    for (const color of ["Grey", tooling.table.places[1].color])
      expect((await pictureOf(driver, color)).camera).toMatchObject({ yaw: 0 });
    driver.close();
  });
});
