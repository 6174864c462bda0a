// Faults that other scripted tables are known for, each as a test against every built table.
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileNameOf, imagesOf, mapImages } from "../driver/images";
import { range } from "../engine/lists";
import { awaitedIn, play } from "../engine/match";
import { hashOf } from "../tools/cache";
import { allGames } from "../tools/games";
import { disagreements, pictureOf } from "../tools/play/agreement";
import { playBots, seatPlayers } from "../tools/play/bot-party";
import { layoutFaults } from "../tools/play/layout";
import { Party } from "../tools/play/party";
import { VERSION } from "../tools/project";
import { localPath } from "../tools/save/addresses";
import { buildTable } from "../tools/save/build";
import { saveIn, writeImages } from "../tools/save/write";
import {
  gameText,
  heardAfter,
  nextMove,
  playUntil,
  sightOf,
  skipToEndgame,
  startedParty,
  usualGame,
} from "../tools/testing/night";
import { hasTurn, IS_LONG, testIf } from "../tools/testing/needs";
import { builtSave } from "../tools/testing/tables";
import { storeOf } from "../tools/save/build-info";

describe.each(allGames().map((kit) => [kit.table.rules.id, kit]))("%s", (id, kit) => {
  const { rules, places, words } = kit.table;
  const [first, second, third] = places.map(({ color }) => color);
  const spare = places.at(-1).color;
  let party;

  const fresh = async () => (party = await Party.open(kit, builtSave(kit), 1));
  const started = async (players) => (party = await startedParty(kit, players));
  const start = () => party.press(first, ({ kind }) => kind === "start");
  const playOn = (moves) => playUntil(party, (_next, _finality, count) => count === moves);
  const look = (color = "Grey") => party.send({ do: "look", color, picture: true });
  const expectAgreement = async () => expect(await disagreements(party)).toEqual([]);
  const expectOver = async () => expect(rules.result((await party.sitting()).match.state)).toContain(1);
  async function finish() {
    await playOn(20);
    await skipToEndgame(party);
    await playOn(-1);
    await expectOver();
  }
  const sight = (color) => sightOf(party, color);
  const fitsAHotkey = (state, seat) =>
    kit.table.hotkeys.some(({ move }) => rules.check(state, seat, move) === undefined);
  /** A move that the table asks about is made anyway. */
  async function useHotkey(color, label) {
    const heard = await heardAfter(party, { do: "hotkey", color, label });
    return (await party.findAnswer(color, label)) === undefined ? heard : party.answer(color, label);
  }
  const untilAHotkeyFits = () =>
    playUntil(party, ({ seat }, _finality, _count, { state }) => fitsAHotkey(state, seat));
  async function nextButton() {
    const { vote, match } = await party.sitting();
    // The table's own moves wait for a vote.
    if (vote !== undefined && rules.automatic?.(match.state))
      await party.press(first, (intent) => intent.kind === "vote" && !intent.allow);
    const next = await playUntil(party, (_next, _finality, _count, { state }) => !rules.automatic?.(state));
    const sitting = await party.sitting();
    const color = party.colorOf(sitting, next.seat);
    const way = party.controlToward(sitting, next);
    return {
      do: "click",
      color,
      id: (await party.buttonFor(color, way)).id,
      open: way.open,
      answers: way.answers,
    };
  }
  /** The next button and the answers that it asks for, with no rest after them. */
  async function hurry() {
    const { answers, ...click } = await nextButton();
    await party.send(click);
    for (const words of answers)
      await party.send({ ...click, id: (await party.findAnswer(click.color, words)).id });
  }
  const reached = new Map();
  /** A moment is played once, and loaded from then on. */
  async function forEachMoment(check) {
    for (const name of IS_LONG ? Object.keys(kit.moments) : kit.dearMoments) {
      const moment = kit.moments[name];
      party?.close();
      if (reached.has(moment)) {
        const { save, people } = reached.get(moment);
        party = await Party.open(kit, save, 1, undefined, structuredClone(people));
      } else {
        await moment(await fresh());
        reached.set(moment, { save: await party.save(), people: structuredClone(party.people) });
      }
      await check();
    }
  }
  async function expectMovesReachable() {
    const { match, vote } = await party.sitting();
    if (match === undefined || vote !== undefined) return;
    const save = await party.save();
    for (const seat of rules.actors(match.state).slice(0, IS_LONG ? undefined : 2)) {
      const moves = rules.moves(match.state, seat);
      expect(moves.length).toBeGreaterThan(0);
      for (const move of moves.filter(
        (_move, index) => index % Math.ceil(moves.length / (IS_LONG ? 4 : 2)) === 0,
      )) {
        await party.load(save);
        await party.settle();
        await party.make({ seat, move });
        expect((await party.sitting()).match.movesMade).toBe(match.movesMade + 1);
      }
    }
  }

  afterEach(() => party?.close());
  const fault = (name, body) => testIf(hasTurn(id, parseInt(name)), name, body);

  fault(
    "1. a save and a load after every move, even in mid-animation, change nothing; an older save resumes",
    async () => {
      const unbroken = await startedParty(kit, rules.minPlayers);
      await started(rules.minPlayers);
      const older = [await party.save(), await sight(first)];
      for (
        let next = await nextMove(unbroken), count = 0;
        next !== undefined && (IS_LONG || count < 24);
        next = await nextMove(unbroken), count++
      ) {
        if (rules.automatic?.((await party.sitting()).match.state) === undefined)
          await party.send(await nextButton());
        await party.send({ do: "wait", frames: count % 30 });
        await party.reload();
        if ((await party.sitting()).match.movesMade === (await unbroken.sitting()).match.movesMade)
          await party.make(next);
        await unbroken.make(next);
        expect(await party.state()).toBe(await unbroken.state());
        await expectAgreement();
      }
      await party.load(older[0]);
      await party.settle();
      expect(await sight(first)).toEqual(older[1]);
    },
  );

  fault("2. a reload at each step of the set-up, and inside each choice, lets the game finish", async () => {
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

  fault("3. with no move between, onSave encodes nothing, early or late", async () => {
    const spy =
      "local real, calls = table.concat, 0 table.concat = function(...) calls = calls + 1 return real(...) end ";
    const report =
      " local loaded = onLoad function onLoad(s) loaded(s) local saving = onSave onSave = function() calls = 0 local t = saving() printToAll('calls ' .. calls) return t end end";
    await started();
    const late =
      usualGame(kit, (await party.sitting()).match.start).filter((move) => !move.isAutomatic).length - 10;
    for (const moves of [1, late]) {
      await playBots(party, ({ movesMade }) => movesMade >= moves);
      await party.load({
        ...(await party.save()),
        LuaScript: spy + builtSave(kit).LuaScript.replace(/return \w+\s*$/, "") + report,
      });
      await party.settle();
      await hurry();
      const calls = async () => (await party.send({ do: "state" })).messages.at(-1).text;
      expect([await calls(), await calls()]).toEqual([expect.not.stringMatching(/ 0$/), "calls 0"]);
    }
  });

  fault("4. a doubled click, an Undo in mid-animation and a lost callback do no harm", async () => {
    await started();
    for (let round = 0; round < 15; round++) {
      const [click, { match }] = [await nextButton(), await party.sitting()];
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
      const fits = ({ state }) => awaitedIn(rules, state).some((seat) => fitsAHotkey(state, seat));
      return fits(after) && (fits(match) || isOneClick(match, next));
    });
    await hurry();
    await party.send({ do: "mishap", kind: "lose-callbacks" });
    const before = await gameText(party);
    const { seat } = await nextMove(party);
    const color = party.colorOf(await party.sitting(), seat);
    for (const { label } of kit.table.hotkeys) await useHotkey(color, label);
    expect(await gameText(party)).not.toBe(before);
    await expectAgreement();
  });

  fault(
    "5, 21. fifty colour changes in a few frames leave the seats right, and the table changes nobody's colour",
    async () => {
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
    },
  );

  fault("6. an empty seat is waited for by name; its player, a newcomer or a bot carries on", async () => {
    await started();
    await playUntil(party, ({ seat }) => seat === 1);
    for (let phase = 0; phase < 9; phase++) {
      const [{ seat }, sitting] = [await nextMove(party), await party.sitting()];
      const player = { ...party.people.find(({ color }) => color === party.colorOf(sitting, seat)) };
      if (seat !== 0) {
        await heardAfter(
          party,
          phase % 2 === 0 ? { do: "leave", color: player.color } : { ...player, do: "sit", color: "Grey" },
        );
        const { texts, controls } = await look();
        const alone = awaitedIn(rules, sitting.match.state).length === 1;
        expect([...texts, ...controls.map(({ label }) => label)]).toContain(
          alone ? `Waiting for ${player.name}` : `${player.name} (away)`,
        );
        await heardAfter(party, { ...player, do: "sit" });
      }
      await playOn(1);
    }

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

  fault("7. one person finishes a game of four seats, wherever TTS's turn marker goes", async () => {
    await (await fresh()).join(0, "Ann");
    for (const place of [1, 2, 3])
      await party.press(first, (intent) => intent.kind === "addSelf" && intent.place === place);
    await start();
    const before = await party.state();
    await heardAfter(party, { do: "mishap", kind: "move-turn-marker" });
    expect(await party.state()).toBe(before);
    await finish();
  });

  fault("8. with one Steam id on all seats, buttons and hotkeys work from each", async () => {
    await fresh();
    for (const place of range(rules.maxPlayers)) await party.join(place, `Player ${place + 1}`, "1");
    await start();
    await playOn(4 * rules.maxPlayers);
    for (const { color } of places) {
      // A short game may end before every colour has had its try.
      while ((await untilAHotkeyFits()) === undefined) {
        await party.press(first, ({ kind }) => kind === "rematch");
        await start();
      }
      const before = await gameText(party);
      for (const { label } of kit.table.hotkeys)
        expect((await useHotkey(color, label)).length).toBeGreaterThan(0);
      expect(await gameText(party)).not.toBe(before);
    }
  });

  fault(
    "9. whatever someone with no seat clicks, flips, turns or drags, nothing changes and only they hear why",
    async () => {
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
    },
  );

  fault("10. a piece that is stacked, bagged, copied or deleted comes back, once", async () => {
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
    const cards = async () =>
      (await pictureOf(party)).things.filter(({ kind, movable }) => kind === "Card" && movable);
    for (let index = 1; index < (await cards()).length; index += 3) {
      const [{ guid }, other] = [(await cards())[index], (await cards())[0]];
      await heardAfter(
        party,
        { do: "drop", color: spare, guid, position: other.position },
        { do: "copy", color: spare, guid, position: [0, 2, 0] },
      );
      await heardAfter(party, {
        do: "stack",
        color: spare,
        guid,
        onto: index % 2 === 0 ? other.guid : bag.GUID,
      });
    }
    await party.send({ do: "sit", color: "Black", name: "Master" });
    for (const { GUID } of (await party.save()).ObjectStates.filter((object) => object.GUID !== bag.GUID))
      await party.send({ do: "delete", color: "Black", guid: GUID });
    expect((await party.save()).ObjectStates).toHaveLength(1);
    await heardAfter(party);
    await party.reload();
    expect([await party.state(), await sight("Grey")]).toEqual(before);
  });

  fault(
    "11, 12. legal moves have working controls, with supplies that are full, thin and empty",
    async () => {
      await forEachMoment(expectMovesReachable);
    },
  );

  fault("13. every control has a handler, a size and nothing over it, and answers its click", async () => {
    await forEachMoment(async () => {
      expect(layoutFaults(await pictureOf(party))).toEqual([]);
      await heardAfter(party, { do: "sit", color: "Grey", name: "Watcher" });
      for (const { id } of (await look()).controls)
        expect((await party.send({ do: "click", color: "Grey", id })).messages).toHaveLength(1);
    });
  });

  fault(
    "14. everyone sees the options that the start uses, and only those in charge change them",
    async () => {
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
    },
  );

  fault(
    "15, 16, 18. every image is a file of the build, under one base and named by its content",
    async () => {
      const [folder, table] = [mkdtempSync(join(tmpdir(), "tablewright-")), await buildTable(kit)];
      const base = "https://example.org/art";
      await fresh();
      writeImages(table, folder);
      await party.load(saveIn(table, folder, base));
      await party.settle();
      await seatPlayers(party, rules.minPlayers, {});
      await start();
      const played = await party.save();
      expect(imagesOf(played).sort()).toEqual(table.images.map(({ file }) => `${base}/${file}`).sort());
      expect(
        imagesOf(played).filter((address) => !existsSync(join(folder, "images", fileNameOf(address)))),
      ).toEqual([]);
      expect(table.images.filter(({ file, png }) => !file.includes(hashOf(png).slice(0, 12)))).toEqual([]);
      expect(played.LuaScript + played.LuaScriptState + played.XmlUI).not.toMatch(/https?:|file:|WebRequest/);
      expect(imagesOf(builtSave(kit)).filter((address) => !existsSync(localPath(address)))).toEqual([]);
      rmSync(folder, { recursive: true });
    },
  );

  fault("17. with no image at all, every piece has a name and the game can be finished", async () => {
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
    await finish();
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

  fault("20. nothing that any colour sees depends on what nobody may know", async () => {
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

  fault("22. a seat keeps everything when its controller changes", async () => {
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

  fault("23. with every button and the screen wiped, Repair brings all back", async () => {
    await started();
    const before = [await party.state(), await sight(second)];
    await party.send({ do: "mishap", kind: "wipe-controls" });
    expect((await look()).controls).toEqual([]);
    await heardAfter(party, { do: "menu", color: second, label: words.table.buttons.repair.label });
    expect([await party.state(), await sight(second)]).toEqual(before);
  });

  fault("24. a click from an earlier state is refused, never read as another move", async () => {
    await started(rules.minPlayers);
    const old = [];
    for (let move = 0; move < 14; move++) {
      const undo = await party.buttonFor(
        first,
        party.controlFor(await party.sitting(), ({ kind }) => kind === "undo"),
      );
      old.push({ do: "click", color: first, id: undo.id });
      // Of a move's clicks, those that are open to anyone only ever add to a draft.
      const keep = async () => old.push(...[await nextButton()].filter(({ open }) => !open));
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

  fault("25. every seat and every card has a label of its own, not only a colour", async () => {
    await fresh();
    for (const place of range(rules.maxPlayers)) await party.join(place, `[Same]${"[]".repeat(place)}`);
    await start();
    const { texts } = await look();
    for (const { color } of places)
      expect(texts.filter((text) => text.includes(`Same (${color})`)).length).toBeGreaterThan(0);
    const cards = (await party.save()).ObjectStates.filter(({ Name }) => Name === "Card");
    expect([cards.length > 0, cards.filter(({ Nickname }) => !Nickname)]).toEqual([true, []]);
  });
});
