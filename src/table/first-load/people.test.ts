// People who come late, go, or share one mouse, when TTS tells a script about them as badly as it may.
import { defaultOptions } from "../../engine/options";
import { disagreements, pictureOf } from "../../tools/play/agreement";
import { startGame } from "../../tools/play/bot-party";
import { Party } from "../../tools/play/party";
import { heardAfter, mishap, nextMove, playUntil, sightOf, startedParty } from "../../tools/testing/night";
import { builtSave } from "../../tools/testing/saves";
import { adapterTables } from "../../tools/testing/tables";

let party;
afterEach(() => party.close());

describe.each(adapterTables())("%s", (_id, kit) => {
  const { places, rules, words } = kit.table;
  const [ann, bo, cy] = places.map(({ color }) => color);
  const spare = places.at(-1).color;
  const wait = (frames) => party.send({ do: "wait", frames });

  test.each([10, 50])(
    "with the list of players %i frames late, someone who comes back has their seat again",
    async (frames) => {
      party = await startedParty(kit);
      const before = await sightOf(party, bo);
      await party.send(mishap("late-players", { frames }));
      await party.send({ do: "leave", color: bo });
      await party.calm();
      expect(JSON.stringify(await sightOf(party, ann))).toContain("Bo (away)");
      await party.send({ do: "sit", color: bo, name: "Bo" });
      await party.calm();
      expect(await sightOf(party, bo)).toEqual(before);
    },
  );

  test("a click that comes before the list shows its player is carried out once it does", async () => {
    party = await Party.open(kit, builtSave(kit), 1);
    await party.send(mishap("late-players", { frames: 10 }));
    await party.send({ do: "sit", color: ann, name: "Ann" });
    await party.press(ann, (intent) => intent.kind === "join" && intent.place === 0);
    expect((await party.sitting()).seats).toMatchObject([{ owner: { name: "Ann" } }]);
  });

  test("a colour that is in doubt when TTS loses its timers is freed by its next click", async () => {
    party = await startedParty(kit);
    await party.send(mishap("late-players", { frames: 10 }));
    await party.send({ do: "sit", color: "Grey", name: "Bo" });
    await party.calm();
    await party.send({ do: "sit", color: bo, name: "Bo" });
    await party.send(mishap("lose-callbacks"));
    await wait(30);
    expect(
      await heardAfter(party, { do: "menu", color: bo, label: words.table.buttons.repair.label }),
    ).toContainEqual(expect.objectContaining({ text: words.table.trouble.repaired({ name: "Bo" }) }));
  });

  test("the game goes on if TTS's turns cannot be set", async () => {
    party = await startedParty(kit);
    party.expectsErrors = true;
    await party.send(mishap("break-call", { name: "order" }));
    await playUntil(party, (_next, _finality, count) => count === 8);
    expect((await disagreements(party)).filter((found) => !found.startsWith("TTS's turn"))).toEqual([]);
  });

  test("whoever takes a colour that the list still gives to its last player gets nothing of that seat", async () => {
    party = await startedParty(kit);
    const next = await playUntil(party, ({ seat }) => seat === 1);
    const click = await party.requestFor(bo, party.controlToward(await party.sitting(), next));
    const before = await party.state();
    await party.send(mishap("late-players", { frames: 200 }));
    await party.send({ do: "sit", color: "Grey", name: "Bo" });
    await party.send({ do: "sit", color: bo, name: "Spy" });
    await party.send(click);
    for (let frame = 0; frame < 330; frame += 6) {
      const { things, screen } = await pictureOf(party, bo);
      expect(things.filter(({ usesHands, name }) => usesHands && name !== "")).toEqual([]);
      expect(screen.filter(({ attributes }) => attributes.id.startsWith("desk"))).toEqual([]);
      await wait(6);
    }
    expect(await party.state()).toBe(before);
  });

  test("a guest who has missed the buttons gets them, and nobody else loses one for a frame", async () => {
    party = await startedParty(kit);
    const ids = async (color) =>
      (await party.send({ do: "controls", color })).controls.map(({ id }) => id).sort();
    const shown = await ids("Black");
    await party.send(mishap("buttons-missed-by-guests", { on: true }));
    await party.send({ do: "sit", color: "Grey", name: "Late" });
    expect(await ids("Grey")).toEqual([]);
    for (let frame = 0; frame < 150; frame++) {
      await wait(1);
      expect(await ids("Black")).toEqual(shown);
    }
    expect(await ids("Grey")).toEqual(shown);
    await party.make(await nextMove(party));
    expect(await disagreements(party)).toEqual([]);
  });

  test("what was written to a screen that was still loading is written again", async () => {
    party = await startedParty(kit);
    const before = await sightOf(party, bo);
    await party.load(await party.save(), { mishaps: [mishap("slow-screen", { frames: 400 })] });
    await wait(500);
    expect(await sightOf(party, bo)).toEqual(before);
  });

  test("the table is upright after the space bar, and after TTS has reset the cameras late in a load", async () => {
    const far = (places.find(({ facing }) => facing !== 0) ?? places[0]).color;
    party = await Party.open(kit, builtSave(kit), 1, undefined, [{ color: far, name: "Ann" }]);
    const camera = async () => (await pictureOf(party, far)).camera;
    await wait(200);
    const aimed = await camera();
    await party.send(mishap("reset-cameras"));
    expect(aimed).toMatchObject({ yaw: 0, pitch: 75 });
    expect(await camera()).not.toEqual(aimed);
    await wait(200);
    expect(await camera()).toEqual(aimed);
    await party.send(mishap("reset-cameras"));
    await party.send({ do: "reset-camera", color: far });
    expect(await camera()).toEqual(aimed);
  });

  test("TTS's turn follows the game with one chime a turn, and End Turn moves nothing", async () => {
    party = await startedParty(kit);
    const turnOf = async (color) => {
      const { turn, chimes } = await party.send({ do: "look", color });
      return { turn, chimes };
    };
    await playUntil(party, (_next, _finality, _count, { state }) => {
      const awaited = rules.awaited?.(state) ?? rules.actors(state);
      return awaited.join() === "1" && rules.automatic?.(state) === undefined;
    });
    const heard = await turnOf(bo);
    expect([heard.turn, heard.chimes > 0]).toEqual([bo, true]);
    await heardAfter(party, { do: "menu", color: cy, label: words.table.buttons.repair.label });
    await party.calm();
    expect(await turnOf(bo)).toEqual(heard);

    const before = await party.state();
    expect(await heardAfter(party, { do: "end-turn", color: bo })).toMatchObject([
      { to: bo, text: words.table.refusals.endTurn },
    ]);
    await heardAfter(party, mishap("move-turn-marker"));
    expect([await party.state(), (await turnOf(bo)).turn]).toEqual([before, bo]);
  });

  test("in hotseat the mouse goes to a colour that the game waits for, and End Turn reaches the others", async () => {
    party = await Party.open(kit, builtSave(kit), 1);
    await party.send(mishap("hotseat", { on: true }));
    await startGame(party, { players: 3, options: defaultOptions(rules) });
    for (let move = 0; move < 25; move++) {
      const [next, sitting] = [await nextMove(party), await party.sitting()];
      if (next === undefined) break;
      const { state } = sitting.match;
      const colors = (rules.awaited?.(state) ?? rules.actors(state)).map(
        (seat) => places[sitting.seats[seat].place].color,
      );
      if (rules.automatic?.(state) === undefined) {
        await wait(20);
        const { turn, picture } = await party.send({ do: "look", color: colors[0], picture: true });
        expect(colors).toContain(turn);
        if (turn === colors[0]) expect(picture.camera).toMatchObject({ yaw: 0, pitch: 75 });
      }
      await party.make(next);
    }
    expect(await disagreements(party)).toEqual([]);
  });

  test("a promoted player has the host's rights at once, and loses them at once", async () => {
    party = await startedParty(kit);
    const handOver = (intent) => intent.kind === "handOver" && intent.place === 1;
    await party.send({ do: "promote", color: cy });
    expect(await party.press(cy, handOver)).toEqual([]);
    await party.send({ do: "demote", color: cy });
    expect(await party.answer(cy, "A normal bot")).toMatchObject([
      { to: cy, text: words.table.refusals.hostOnly },
    ]);
  });

  test.each(["onPlayerConnect", "onPlayerChangeColor"])(
    "someone is noticed although %s never comes",
    async (name) => {
      party = await startedParty(kit);
      await party.send(mishap("lose-event", { name }));
      party.chat.length = 0;
      await party.send({ do: "sit", color: spare, name: "New" });
      await party.calm();
      expect(party.chat).toContainEqual(
        expect.objectContaining({ to: spare, text: words.table.seats.askForSeat }),
      );
    },
  );
});
