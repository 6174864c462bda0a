// Faults that other scripted tables are known for, where they lie in a table's logic. live/faults.test.ts has the rest.
import { range } from "../engine/lists";
import { awaitedIn } from "../engine/match";
import { disagreements, pictureOf } from "../tools/play/agreement";
import { playBots, seatPlayers } from "../tools/play/bot-party";
import { layoutFaults } from "../tools/play/layout";
import { storeOf } from "../tools/save/build-info";
import { fitsAHotkey, nextButton, useHotkey } from "../tools/testing/clicks";
import {
  gameText,
  heardAfter,
  nextMove,
  playToTheEnd,
  playUntil,
  repeatWhile,
  sightOf,
  skipUntil,
  startedParty,
  waitOutPause,
} from "../tools/testing/night";
import { everyGame, everyTable, openAt, openOnNode, openTable } from "../tools/testing/tables";
import { byTier } from "../tools/testing/tier";

const NAMES = ["Ann", "Bo", "Cy"];

describe.each(everyTable())("%s", (_id, kit) => {
  const { rules, places, words } = kit.table;
  const [first, second, third] = places.map(({ color }) => color);
  let party;
  afterEach(() => party?.close());

  const fresh = async () => (party = await openTable(kit));
  const started = async (players) => (party = await startedParty(kit, players));
  const start = () => party.press(first, ({ kind }) => kind === "start");
  const playOn = (moves) => playUntil(party, (_next, _finality, count) => count === moves);
  const look = (color = "Grey") => party.send({ do: "look", color, picture: true });
  const sight = (color) => sightOf(party, color);
  const expectAgreement = async () => expect(await disagreements(party)).toEqual([]);
  const expectOver = async () => expect(rules.result((await party.sitting()).match.state)).toContain(1);
  const untilAHotkeyFits = () =>
    playUntil(party, ({ seat }, _finality, _count, { state }) => fitsAHotkey(kit, state, seat));
  /** On Node every moment, and in Lua the dearest ones. */
  async function forEachMoment(check) {
    for (const name of byTier(Object.keys(kit.moments), kit.dearMoments)) {
      party?.close();
      party = await openAt(kit, name);
      await check();
    }
  }
  async function expectMovesReachable() {
    const { match, vote } = await party.sitting();
    if (match === undefined || vote !== undefined) return;
    const save = await party.save();
    for (const seat of rules.actors(match.state).slice(0, byTier(2, undefined))) {
      const moves = rules.moves(match.state, seat);
      expect(moves.length).toBeGreaterThan(0);
      for (const move of moves.filter((_move, index) => index % Math.ceil(moves.length / 2) === 0)) {
        await party.load(save);
        await party.settle();
        await party.make({ seat, move });
        expect((await party.sitting()).match.movesMade).toBe(match.movesMade + 1);
      }
    }
  }

  test("1. a save and a load after every move, even in mid-animation, change nothing; an older save resumes", async () => {
    const unbroken = await startedParty(kit, rules.minPlayers);
    await started(rules.minPlayers);
    const older = [await party.save(), await sight(first)];
    for (
      let next = await nextMove(unbroken), count = 0;
      next !== undefined && count < byTier(16, 40);
      next = await nextMove(unbroken), count++
    ) {
      if (rules.automatic?.((await party.sitting()).match.state) === undefined)
        await party.send(await nextButton(party));
      await party.send({ do: "wait", frames: count % 30 });
      await party.reload();
      if ((await party.sitting()).match.movesMade === (await unbroken.sitting()).match.movesMade)
        await party.make(next);
      await unbroken.make(next);
      for (const each of [party, unbroken]) await waitOutPause(each);
      expect(await party.state()).toBe(await unbroken.state());
      await expectAgreement();
    }
    await party.load(older[0]);
    await party.settle();
    expect(await sight(first)).toEqual(older[1]);
  });

  test("2. a reload at each step of the set-up, and inside each choice, lets the game finish", async () => {
    await fresh();
    for (const place of range(rules.minPlayers)) {
      await party.join(place, `Player ${place}`);
      await party.reload();
    }
    await start();
    await party.reload();
    await playOn(5);
    await forEachMoment(async () => {
      const before = await sight(first);
      await party.reload();
      expect(await sight(first)).toEqual(before);
      if ((await party.sitting()).match === undefined) return;
      await playOn(2);
      await playBots(party, () => false);
      await expectOver();
    });
  });

  test("6. in every phase each empty seat is waited for by name, and its player carries on", async () => {
    await started();
    const tried = new Set();
    const isNew = ({ seat, move }, _finality, _count, { state }) =>
      !rules.automatic?.(state) && !tried.has(`${seat} ${move.move}`);
    const shown = async () => (await party.send({ do: "look", color: "Grey" })).texts;
    for (let next = await skipUntil(party, isNew); next !== undefined; next = await skipUntil(party, isNew)) {
      tried.add(`${next.seat} ${next.move.move}`);
      const [{ state }, before] = [(await party.sitting()).match, await gameText(party)];
      const players = awaitedIn(rules, state).map((seat) => ({
        color: places[seat].color,
        name: NAMES[seat],
      }));
      for (const { color, name } of players) {
        // The host cannot leave without ending the game.
        const leaves = color !== first && tried.size % 2 === 0;
        await heardAfter(party, leaves ? { do: "leave", color } : { do: "sit", color: "Grey", name });
        expect(JSON.stringify(await sight("Grey"))).toContain(`${name} (away)`);
      }
      await heardAfter(party, { do: "wait", frames: 200 });
      expect([await gameText(party), await shown()]).toEqual([
        before,
        expect.arrayContaining([`Waiting for ${players[0].name}`]),
      ]);
      for (const player of players) await heardAfter(party, { do: "sit", ...player });
      expect(JSON.stringify(await sight("Grey"))).not.toContain("(away)");
      await party.make(next);
    }
    expect(new Set([...tried].map((key) => key[0])).size).toBe(3);
    await heardAfter(party, { do: "wait", frames: 3000 });
    await expectOver();
  });

  test("6. a newcomer or a bot carries on at an empty seat", async () => {
    await started();
    await playUntil(party, ({ seat }) => seat === 1);
    await heardAfter(party, { do: "leave", color: second }, { do: "sit", color: second, name: "New" });
    await party.answer(first, "OK");
    await playUntil(party, ({ seat }) => seat === 2);
    await heardAfter(party, { do: "leave", color: third });
    await party.press(first, (intent) => intent.kind === "handOver" && intent.place === 2);
    await party.answer(first, "A normal bot");
    await heardAfter(party, { do: "wait", frames: 1200 });
    expect((await nextMove(party)).seat).not.toBe(2);
  });

  test("7. one person finishes a game of four seats", async () => {
    await (await fresh()).join(0, "Ann");
    for (const place of [1, 2, 3])
      await party.press(first, (intent) => intent.kind === "addSelf" && intent.place === place);
    await start();
    await playToTheEnd(party);
    await expectOver();
  });

  test("8. with one Steam id on all seats, buttons and hotkeys work from each", async () => {
    await fresh();
    for (const place of range(rules.maxPlayers)) await party.join(place, `Player ${place + 1}`, "1");
    await start();
    await playOn(4 * rules.maxPlayers);
    for (const { color } of places) {
      // A short game may end before every colour has had its try.
      await repeatWhile(
        async () => (await untilAHotkeyFits()) === undefined,
        10,
        async () => {
          await party.press(first, ({ kind }) => kind === "rematch");
          await start();
        },
      );
      const before = await gameText(party);
      for (const { label } of kit.table.hotkeys)
        expect((await useHotkey(party, color, label)).length).toBeGreaterThan(0);
      expect(await gameText(party)).not.toBe(before);
    }
  });

  test("11, 12. legal moves have working controls, with supplies that are full, thin and empty", async () => {
    await forEachMoment(expectMovesReachable);
  });

  test("13. every control has a handler, a size and nothing over it, and answers its click", async () => {
    await forEachMoment(async () => {
      expect(layoutFaults(await pictureOf(party))).toEqual([]);
      await heardAfter(party, { do: "sit", color: "Grey", name: "Watcher" });
      for (const { id } of (await look()).controls)
        expect((await party.send({ do: "click", color: "Grey", id })).messages).toHaveLength(1);
    });
  });

  test("14. everyone sees the options that the start uses, and only those in charge change them", async () => {
    await seatPlayers(await fresh(), 3, {});
    const { key, values } = rules.options[0];
    const sets = (intent) => intent.kind === "option" && intent.key === key && intent.value === values[1];
    const before = await sight(second);
    await party.press(second, sets);
    expect(await sight(second)).toEqual(before);
    await party.press(first, sets);
    expect(await sight(second)).toEqual(await sight(first));
    expect((await look(second)).controls.map(({ label }) => label)).toContain(
      words.table.chosen({ value: words.option(key).values[1].label }),
    );
    await start();
    expect((await party.sitting()).match.start.options[key]).toBe(values[1]);
  });

  test("20. nothing that any colour sees depends on what nobody may know", async () => {
    await started();
    await playOn(12);
    const viewers = [first, second, third, "Grey"];
    const sights = async () => JSON.stringify(await Promise.all(viewers.map(sight)));
    const [before, text, sitting] = [await sights(), await gameText(party), await party.sitting()];
    if (kit.changeUnseen === undefined) sitting.match.streams.shuffles += 1;
    else kit.changeUnseen(sitting.match.state);
    await party.load({
      ...(await party.save()),
      LuaScriptState: storeOf(kit, sitting).text(),
    });
    await party.settle();
    expect(await gameText(party)).not.toBe(text);
    expect(await sights()).toBe(before);
  });

  test("22. a seat keeps everything when its controller changes", async () => {
    await started();
    await playOn(12);
    const before = await gameText(party);
    for (const next of ["Cy", "An easy bot", "Ann", "Back to Bo"]) {
      await party.press(first, (intent) => intent.kind === "handOver" && intent.place === 1);
      const { controls } = await party.send({ do: "controls", color: first });
      await party.send({
        do: "click",
        color: first,
        id: controls.find(({ label }) => label.startsWith(next)).id,
      });
      expect(await gameText(party)).toBe(before);
      await heardAfter(party);
    }
    expect((await party.sitting()).seats[1].standIn).toBeUndefined();
    await expectAgreement();
  });

  test("24. a click from an earlier state is refused, never read as another move", async () => {
    await started(rules.minPlayers);
    const old = [];
    for (let move = 0; move < 14; move++) {
      const undo = await party.buttonFor(
        first,
        party.controlFor(await party.sitting(), ({ kind }) => kind === "undo"),
      );
      old.push({ do: "click", color: first, id: undo.id });
      // Of a move's clicks, those that are open to anyone only ever add to a draft.
      const keep = async () => old.push(...[await nextButton(party)].filter(({ open }) => !open));
      await keep();
      await party.make(await nextMove(party), keep);
      const before = await party.state();
      for (const click of old)
        expect((await party.send({ ...click, late: true })).messages).toMatchObject([
          { to: click.color, text: words.table.refusals.stale },
        ]);
      expect(await party.state()).toBe(before);
    }
  });

  test("25. every seat and every card has a label of its own, not only a colour", async () => {
    await fresh();
    for (const place of range(rules.maxPlayers)) await party.join(place, `[Same]${"[]".repeat(place)}`);
    await start();
    const { texts } = await look();
    for (const { color } of places)
      expect(texts.filter((text) => text.includes(`Same (${color})`)).length).toBeGreaterThan(0);
    const cards = party
      .drawings(await party.sitting())
      .flatMap(({ pieces }) => pieces)
      .filter(({ look }) => look.form === "card");
    expect([cards.length > 0, cards.filter(({ name }) => !name)]).toEqual([true, []]);
  });
});

test.each(everyGame())("%s: 1. a load after every move of a whole game changes nothing", async (_id, kit) => {
  const open = () => startedParty(kit, kit.table.rules.minPlayers, 1, {}, openOnNode);
  const [unbroken, party] = [await open(), await open()];
  for (let next = await nextMove(unbroken); next !== undefined; next = await nextMove(unbroken)) {
    await unbroken.make(next);
    await party.make(next, () => party.reload());
    await party.reload();
    for (const each of [party, unbroken]) await waitOutPause(each);
    expect(await party.state()).toBe(await unbroken.state());
  }
  expect(await sightOf(party, "White")).toEqual(await sightOf(unbroken, "White"));
});
