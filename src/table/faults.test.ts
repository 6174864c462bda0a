// Faults that other scripted tables are known for, in the table's logic. tts/faults.test.ts has the rest.
import { storeOf } from "../builder/save/build-info";
import { range } from "../engine/lists";
import { awaitedOf } from "../engine/match";
import { disagreements, pictureOf } from "../testing/agreement";
import { testsOf } from "../testing/game-tests";
import { layoutFaults } from "../testing/layout";
import { playBots, seatPlayers } from "../testing/quick-play";
import { fitsAHotkey, nextButton, useHotkey } from "../testing/suite/clicks";
import {
  gameText,
  heardAfter,
  nextMove,
  playToTheEnd,
  playUntil,
  repeatWhile,
  sightOf,
  skipUntil,
  startedDriver,
  waitOutPause,
} from "../testing/suite/night";
import { everyGame, everyTable, openAt, openOnNode, openTable } from "../testing/suite/tables";
import { byTier } from "../testing/suite/tier";

const NAMES = ["Ann", "Bo", "Cy"];

describe.each(everyTable())("%s", (_id, tooling) => {
  const { rules, places, words } = tooling.table;
  const [first, second, third] = places.map(({ color }) => color);
  let driver;
  afterEach(() => driver?.close());

  const fresh = async () => (driver = await openTable(tooling));
  const started = async (players) => (driver = await startedDriver(tooling, players));
  const start = () => driver.press(first, ({ kind }) => kind === "start");
  const playOn = (moves) => playUntil(driver, (_next, _finality, count) => count === moves);
  const look = (color = "Grey") => driver.send({ do: "look", color, picture: true });
  const sight = (color) => sightOf(driver, color);
  const expectAgreement = async () => expect(await disagreements(driver)).toEqual([]);
  const expectOver = async () => expect(rules.result((await driver.tableState()).match.state)).toContain(1);
  const untilAHotkeyFits = () =>
    playUntil(driver, ({ seat }, _finality, _count, { state }) => fitsAHotkey(tooling, state, seat));
  /** Runs `check` at every position on Node, and only at the most expensive ones in Lua. */
  async function forEachPosition(check) {
    for (const name of byTier(Object.keys(testsOf(tooling).positions), testsOf(tooling).expensivePositions)) {
      driver?.close();
      driver = await openAt(tooling, name);
      await check();
    }
  }
  async function expectMovesReachable() {
    const { match, vote } = await driver.tableState();
    if (match === undefined || vote !== undefined) return;
    const save = await driver.save();
    for (const seat of rules.toAct(match.state).seats.slice(0, byTier(2, undefined))) {
      const moves = rules.moves(match.state, seat);
      expect(moves.length).toBeGreaterThan(0);
      for (const move of moves.filter((_move, index) => index % Math.ceil(moves.length / 2) === 0)) {
        await driver.load(save);
        await driver.settle();
        await driver.make({ seat, move });
        expect((await driver.tableState()).match.movesMade).toBe(match.movesMade + 1);
      }
    }
  }

  test("1. a save and a load after every move, even in mid-animation, change nothing; an older save resumes", async () => {
    const unbroken = await startedDriver(tooling, rules.minPlayers);
    await started(rules.minPlayers);
    const older = [await driver.save(), await sight(first)];
    for (
      let next = await nextMove(unbroken), count = 0;
      next !== undefined && count < byTier(16, 40);
      next = await nextMove(unbroken), count++
    ) {
      if (rules.toAct((await driver.tableState()).match.state).automatic === undefined)
        await driver.send(await nextButton(driver));
      await driver.send({ do: "wait", frames: count % 30 });
      await driver.reload();
      if ((await driver.tableState()).match.movesMade === (await unbroken.tableState()).match.movesMade)
        await driver.make(next);
      await unbroken.make(next);
      for (const each of [driver, unbroken]) await waitOutPause(each);
      expect(await driver.state()).toBe(await unbroken.state());
      await expectAgreement();
    }
    await driver.load(older[0]);
    await driver.settle();
    expect(await sight(first)).toEqual(older[1]);
  });

  test("2. a reload at each step of the set-up, and inside each choice, lets the game finish", async () => {
    await fresh();
    for (const place of range(rules.minPlayers)) {
      await driver.join(place, `Player ${place}`);
      await driver.reload();
    }
    await start();
    await driver.reload();
    await playOn(5);
    await forEachPosition(async () => {
      const before = await sight(first);
      await driver.reload();
      expect(await sight(first)).toEqual(before);
      if ((await driver.tableState()).match === undefined) return;
      await playOn(2);
      await playBots(driver, () => false);
      await expectOver();
    });
  });

  test("6. in every phase each empty seat is waited for by name, and its player carries on", async () => {
    await started();
    const tried = new Set();
    const isNew = ({ seat, move }, _finality, _count, { state }) =>
      !rules.toAct(state).automatic && !tried.has(`${seat} ${move.move}`);
    const shown = async () => (await driver.send({ do: "look", color: "Grey" })).texts;
    for (
      let next = await skipUntil(driver, isNew);
      next !== undefined;
      next = await skipUntil(driver, isNew)
    ) {
      tried.add(`${next.seat} ${next.move.move}`);
      const [{ state }, before] = [(await driver.tableState()).match, await gameText(driver)];
      const players = awaitedOf(rules.toAct(state)).map((seat) => ({
        color: places[seat].color,
        name: NAMES[seat],
      }));
      for (const { color, name } of players) {
        // The host cannot leave without ending the game.
        const leaves = color !== first && tried.size % 2 === 0;
        await heardAfter(driver, leaves ? { do: "leave", color } : { do: "sit", color: "Grey", name });
        expect(JSON.stringify(await sight("Grey"))).toContain(`${name} (away)`);
      }
      await heardAfter(driver, { do: "wait", frames: 200 });
      expect([await gameText(driver), await shown()]).toEqual([
        before,
        expect.arrayContaining([expect.stringContaining(`Waiting for ${players[0].name}`)]),
      ]);
      for (const player of players) await heardAfter(driver, { do: "sit", ...player });
      expect(JSON.stringify(await sight("Grey"))).not.toContain("(away)");
      await driver.make(next);
    }
    expect(new Set([...tried].map((key) => key[0])).size).toBe(3);
    await heardAfter(driver, { do: "wait", frames: 3000 });
    await expectOver();
  });

  test("6. a newcomer or a bot carries on at an empty seat", async () => {
    await started();
    await playUntil(driver, ({ seat }) => seat === 1);
    await heardAfter(driver, { do: "leave", color: second }, { do: "sit", color: second, name: "New" });
    await driver.answer(first, "OK");
    await playUntil(driver, ({ seat }) => seat === 2);
    await heardAfter(driver, { do: "leave", color: third });
    await driver.press(first, (intent) => intent.kind === "handOver" && intent.place === 2);
    await driver.answer(first, "A normal bot");
    await heardAfter(driver, { do: "wait", frames: 1200 });
    expect((await nextMove(driver)).seat).not.toBe(2);
  });

  test("7. one person finishes a game of four seats", async () => {
    await (await fresh()).join(0, "Ann");
    for (const place of [1, 2, 3])
      await driver.press(first, (intent) => intent.kind === "addSelf" && intent.place === place);
    await start();
    await playToTheEnd(driver);
    await expectOver();
  });

  test("8. with one Steam id on all seats, buttons and hotkeys work from each", async () => {
    await fresh();
    for (const place of range(rules.maxPlayers)) await driver.join(place, `Player ${place + 1}`, "1");
    await start();
    await playOn(4 * rules.maxPlayers);
    for (const { color } of places) {
      // A short game may end before every colour has had its try.
      await repeatWhile(
        async () => (await untilAHotkeyFits()) === undefined,
        10,
        async () => {
          await driver.press(first, ({ kind }) => kind === "rematch");
          await start();
        },
      );
      const before = await gameText(driver);
      for (const { label } of tooling.table.hotkeys)
        expect((await useHotkey(driver, color, label)).length).toBeGreaterThan(0);
      expect(await gameText(driver)).not.toBe(before);
    }
  });

  test("11, 12. legal moves have working controls, with supplies that are full, thin and empty", async () => {
    await forEachPosition(expectMovesReachable);
  });

  test("13. every control has a handler, a size and nothing over it, and answers its click", async () => {
    await forEachPosition(async () => {
      expect(layoutFaults(await pictureOf(driver))).toEqual([]);
      await heardAfter(driver, { do: "sit", color: "Grey", name: "Watcher" });
      for (const { id } of (await look()).controls)
        expect((await driver.send({ do: "click", color: "Grey", id })).messages).toHaveLength(1);
    });
  });

  test("14. everyone sees the options that the start uses, and only those in charge change them", async () => {
    await seatPlayers(await fresh(), 3, {});
    const { key, values } = rules.options[0];
    const sets = (intent) => intent.kind === "option" && intent.key === key && intent.value === values[1];
    if (tooling.table.presets.length > 0) await driver.press(first, ({ kind }) => kind === "showOptions");
    const before = await sight(second);
    await driver.press(second, sets);
    expect(await sight(second)).toEqual(before);
    await driver.press(first, sets);
    expect(await sight(second)).toEqual(await sight(first));
    expect((await look(second)).controls.map(({ label }) => label)).toContain(
      words.table.chosen({ value: words.option(key).values[1].label }),
    );
    await start();
    expect((await driver.tableState()).match.start.options[key]).toBe(values[1]);
  });

  test("20. nothing that any colour sees depends on what nobody may know", async () => {
    await started();
    await playOn(12);
    const viewers = [first, second, third, "Grey"];
    const sights = async () => JSON.stringify(await Promise.all(viewers.map(sight)));
    const [before, text, tableState] = [await sights(), await gameText(driver), await driver.tableState()];
    if (testsOf(tooling).changeUnseen === undefined) tableState.match.streams.shuffles += 1;
    else testsOf(tooling).changeUnseen(tableState.match.state);
    await driver.load({
      ...(await driver.save()),
      LuaScriptState: storeOf(tooling, tableState).text(),
    });
    await driver.settle();
    expect(await gameText(driver)).not.toBe(text);
    expect(await sights()).toBe(before);
  });

  test("22. a seat keeps everything when its controller changes", async () => {
    await started();
    await playOn(12);
    const before = await gameText(driver);
    for (const next of ["Cy", "An easy bot", "Ann", "Back to Bo"]) {
      await driver.press(first, (intent) => intent.kind === "handOver" && intent.place === 1);
      const { controls } = await driver.send({ do: "controls", color: first });
      await driver.send({
        do: "click",
        color: first,
        id: controls.find(({ label }) => label.startsWith(next)).id,
      });
      expect(await gameText(driver)).toBe(before);
      await heardAfter(driver);
    }
    expect((await driver.tableState()).seats[1].standIn).toBeUndefined();
    await expectAgreement();
  });

  test("24. a click from an earlier state is refused, never read as another move", async () => {
    await started(rules.minPlayers);
    const old = [];
    for (let move = 0; move < 14; move++) {
      const undo = await driver.buttonFor(
        first,
        driver.controlFor(await driver.tableState(), ({ kind }) => kind === "undo"),
      );
      old.push({ do: "click", color: first, id: undo.id });
      // Clicks that are open to anyone are left out, since they only add to a draft and never go stale.
      const keep = async () => old.push(...[await nextButton(driver)].filter(({ open }) => !open));
      await keep();
      await driver.make(await nextMove(driver), keep);
      const before = await driver.state();
      for (const click of old)
        expect((await driver.send({ ...click, late: true })).messages).toMatchObject([
          { to: click.color, text: words.table.refusals.stale },
        ]);
      expect(await driver.state()).toBe(before);
    }
  });

  test("25. every seat and every card has a label of its own, not only a colour", async () => {
    await fresh();
    for (const place of range(rules.maxPlayers)) await driver.join(place, `[Same]${"[]".repeat(place)}`);
    await start();
    const { texts } = await look();
    for (const { color } of places)
      expect(texts.filter((text) => text.includes(`Same (${color})`)).length).toBeGreaterThan(0);
    const cards = driver
      .drawings(await driver.tableState())
      .flatMap(({ pieces }) => pieces)
      .filter(({ appearance }) => appearance.form === "card");
    expect([cards.length > 0, cards.filter(({ name }) => !name)]).toEqual([true, []]);
  });
});

test.each(everyGame())(
  "%s: 1. a load after every move of a whole game changes nothing",
  async (_id, tooling) => {
    const open = () => startedDriver(tooling, tooling.table.rules.minPlayers, 1, {}, openOnNode);
    const [unbroken, driver] = [await open(), await open()];
    for (let next = await nextMove(unbroken); next !== undefined; next = await nextMove(unbroken)) {
      await unbroken.make(next);
      await driver.make(next, () => driver.reload());
      await driver.reload();
      for (const each of [driver, unbroken]) await waitOutPause(each);
      expect(await driver.state()).toBe(await unbroken.state());
    }
    expect(await sightOf(driver, "White")).toEqual(await sightOf(unbroken, "White"));
  },
);
