import { awaitedIn, play } from "../engine/match";
import { disagreements, pictureOf } from "../tools/play/agreement";
import { playToEndgame } from "../tools/play/bot-party";
import { layoutFaults } from "../tools/play/layout";
import {
  gameText,
  heardAfter,
  nextMove,
  playUntil,
  repeatWhile,
  skipUntil,
  startedParty,
} from "../tools/testing/night";
import { firstSeed } from "../tools/testing/properties";
import { adapterTables, everyTable, openTable } from "../tools/testing/tables";
import { forcedMove } from "./autoplay";

const movesMadeAt = async (party) => (await party.sitting()).match.movesMade;

describe.each(everyTable())("%s", (_id, kit) => {
  const { rules, places } = kit.table;
  const [ann, bo, cy] = places.map(({ color }) => color);
  const spare = places.at(-1).color;
  let party;
  afterEach(async () => {
    expect(await disagreements(party)).toEqual([]);
    party.close();
  });
  const toBo = async () => {
    party = await startedParty(kit);
    return playUntil(party, ({ seat }) => seat === 1);
  };
  const clickAs = async (color, played) =>
    party.click(color, (await party.buttonFor(color, party.controlToward(await party.sitting(), played))).id);
  const movesMade = () => movesMadeAt(party);

  /** Less the warning of local images, which the Workshop's tests hold. */
  const heardOnArrival = async (guest) =>
    (await heardAfter(party, { do: "sit", ...guest })).filter(
      ({ text }) => text !== kit.table.words.table.workshop.localImages,
    );

  test("a seat is held for its player's Steam id, also across a save", async () => {
    const next = await toBo();
    await heardAfter(party, { do: "leave", color: bo });
    await party.reload();
    const before = await party.state();
    expect(await heardOnArrival({ color: bo, name: "Bo ", steamId: "7" })).toMatchObject([
      { to: "Grey" },
      { to: bo, text: expect.stringContaining("held for Bo") },
    ]);
    const { open } = party.controlToward(await party.sitting(), next);
    expect(await clickAs(bo, next)).toMatchObject([
      { to: bo, text: open ? "You have no seat in this game." : "Only Bo can do that." },
    ]);
    await party.answer(ann, "Cancel");
    expect(await party.state()).toBe(before);

    // Bo comes back to another colour, since theirs is taken.
    expect(await heardOnArrival({ color: spare, name: "Bo" })).toMatchObject([
      { text: expect.stringContaining("Welcome back") },
      { to: spare, text: "Bo, it is your move." },
    ]);
    await party.make(next);
    expect([party.colorOf(await party.sitting(), 1), (await party.state()) === before]).toEqual([
      spare,
      false,
    ]);
  });

  test("only the host hands a seat over, and its old player then cannot move", async () => {
    const next = await toBo();
    const handOver = (intent) => intent.kind === "handOver" && intent.place === 1;
    expect(await party.press(cy, handOver)).toMatchObject([{ to: cy, text: "Only the host can do that." }]);
    await party.press(ann, handOver);
    await party.answer(ann, "Cy");
    expect(await clickAs(bo, next)).toMatchObject([{ to: bo }]);
    const before = await movesMade();
    await party.make(next);
    expect(party.colorOf(await party.sitting(), 1)).toBe(cy);
    expect(await movesMade()).toBe(before + 1);
  });

  test("a guest is told how to sit down", async () => {
    party = await startedParty(kit);
    expect(await heardOnArrival({ color: "Grey", name: "Guest" })).toMatchObject([
      { to: "Grey", text: expect.stringContaining("To sit down") },
    ]);
  });

  test("a player is alerted when the game begins to wait for them, and nobody else hears of it", async () => {
    party = await startedParty(kit);
    const alertOf = (seat) => ({
      to: [ann, bo, cy][seat],
      text: `${["Ann", "Bo", "Cy"][seat]}, it is your move.`,
    });
    const alerts = () =>
      party.chat.splice(0).flatMap(({ to, text }) => (text.includes("your move") ? { to, text } : []));
    const standing = async () => {
      const { state } = (await party.sitting()).match;
      return {
        phase: rules.phase?.(state),
        awaited: rules.automatic?.(state) ? [] : awaitedIn(rules, state),
      };
    };
    let before = await standing();
    // Ann has just pressed Start, so she needs no telling.
    expect(alerts()).toEqual(before.awaited.filter((seat) => seat !== 0).map(alertOf));
    const alerted = new Set();
    for (
      let move = 0, next = await nextMove(party);
      move < 40 && next;
      move++, next = await nextMove(party)
    ) {
      await party.make(next);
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
    party = await openTable(kit);
    await party.join(0, "Ann");
    for (let place = 1; place < rules.maxPlayers; place++)
      await party.press(ann, (intent) => intent.kind === "addBot" && intent.place === place);
    await party.press(ann, ({ kind }) => kind === "start");
    const isAnnAlone = async () =>
      awaitedIn(rules, (await party.sitting()).match.state).every((seat) => seat === 0);
    await repeatWhile(isAnnAlone, 20, async () => party.make(await nextMove(party)));
    // With a bot at Ann's seat too, play does not stop at her turn, whatever was dealt.
    const giveAnnsSeatTo = async (holder) => {
      await party.press(ann, (intent) => intent.kind === "handOver" && intent.place === 0);
      await party.answer(ann, holder);
    };
    await giveAnnsSeatTo("A normal bot");
    await party.reload();
    const before = await movesMade();
    await party.send({ do: "wait", frames: 300 });
    expect((await movesMade()) - before).toBeGreaterThanOrEqual(3);
    expect((await movesMade()) - before).toBeLessThanOrEqual(5);
    await giveAnnsSeatTo("Back to Ann");

    await playToEndgame(party);
    await playUntil(party, () => false);
    expect(rules.result((await party.sitting()).match.state)).toContain(1);
  });

  test("Restart asks first, and keeps the players", async () => {
    party = await startedParty(kit);
    const before = await party.state();
    expect(await party.press(bo, ({ kind }) => kind === "restart")).toMatchObject([{ to: bo }]);
    await party.press(ann, ({ kind }) => kind === "restart");
    await party.answer(ann, "Cancel");
    expect(await party.state()).toBe(before);
    await party.press(ann, ({ kind }) => kind === "restart");
    await party.answer(ann, "OK");
    expect(await party.sitting()).toMatchObject({ match: undefined, seats: { length: 3 } });
  });

  test.each([
    ['[FF0000]<b>"Ann"</b>&{en}', "FF0000bAnn/ben"],
    ["本:=.😀'\\%", "本:=.😀'\\%"],
    ["W".repeat(200), `${"W".repeat(17)}…`],
    ["[]", ann],
  ])("the name %j shows as plain text and survives a save", async (name, shown) => {
    party = await openTable(kit);
    await party.join(0, name);
    expect(party.chat.at(-1).text).toBe(`${shown} is player 1.`);
    await party.reload();
    expect((await party.send({ do: "look", color: "Grey" })).texts).toContain(shown);
    expect(layoutFaults(await pictureOf(party))).toEqual([]);
  });
});

// A game in which forced moves are rare stages one in its own tests.
describe.each(everyTable("forced moves"))("%s", (_id, kit) => {
  const { rules, places } = kit.table;
  const ann = places[0].color;

  test("quick play is off until it is set, and then takes forced steps but no roll", async () => {
    let party;
    const isForced = ({ seat }, _finality, _count, { state }) =>
      !rules.automatic?.(state) && forcedMove(kit.table, state, seat) !== undefined;
    const movesAlone = async () => {
      const before = await gameText(party);
      await heardAfter(party, { do: "wait", frames: 200 });
      return (await gameText(party)) !== before;
    };
    await firstSeed(20, async (seed) => {
      party?.close();
      party = await startedParty(kit, 3, seed);
      return (await skipUntil(party, isForced)) !== undefined;
    });
    expect(await movesAlone()).toBe(false);
    const before = await movesMadeAt(party);
    await party.press(ann, ({ kind }) => kind === "quickPlay");
    await heardAfter(party, { do: "wait", frames: 60 });
    expect(await movesMadeAt(party)).toBe(before + 1);
    if (kit.traits.includes("random moves"))
      await playUntil(party, (_next, finality) => finality === "random");
    else await heardAfter(party, { do: "wait", frames: 600 });
    expect([await movesAlone(), await disagreements(party)]).toEqual([false, []]);
    party.close();
  });
});

describe.each(adapterTables())("%s", (_id, kit) => {
  const { rules, words } = kit.table;

  test("an error in the middle of a move is reported, and the game stays as it was", async () => {
    const party = await startedParty(kit);
    const cast = { names: ["Ann", "Bo", "Cy"], options: (await party.sitting()).options };
    let lines;
    const next = await playUntil(party, (played, _finality, _count, match) => {
      const { events } = play(rules, structuredClone(match), played);
      lines = events.flatMap((event) => (event.audience ? [] : (words.event(event, cast) ?? [])));
      return !rules.automatic?.(match.state) && lines.some(({ headline }) => headline);
    });
    const mover = party.colorOf(await party.sitting(), next.seat);
    const way = async () => party.controlToward(await party.sitting(), next);
    const click = async () => {
      const { answers, ...shown } = await way();
      await party.click(mover, (await party.buttonFor(mover, shown)).id);
      for (const answer of answers) await party.answer(mover, answer);
    };
    await repeatWhile(async () => (await way()).intent.kind !== "move", 24, click);
    const before = await party.state();
    party.expectsErrors = true;
    await party.send({ do: "mishap", kind: "break-call", name: "broadcastToAll" });
    party.chat.length = 0;
    await click();
    // The first headline is where it fails, so all that the move says before that one has been said.
    const said = lines
      .slice(
        0,
        lines.findIndex(({ headline }) => headline),
      )
      .map(({ text }) => [undefined, text]);
    expect(party.chat.map(({ to, text }) => [to, text])).toEqual([
      ...said,
      [undefined, expect.stringContaining("To report it")],
      [mover, words.table.refusals.failed],
    ]);
    expect(await party.state()).toBe(before);
    await party.send({ do: "mishap", kind: "mend-call", name: "broadcastToAll" });
    await party.make(next);
    expect(await disagreements(party)).toEqual([]);
    party.close();
  });

  test("a guest and a player get an upright camera", async () => {
    const party = await startedParty(kit);
    await heardAfter(party, { do: "sit", color: "Grey", name: "Guest" });
    for (const color of ["Grey", kit.table.places[1].color])
      expect((await pictureOf(party, color)).camera).toMatchObject({ yaw: 0 });
    party.close();
  });
});
