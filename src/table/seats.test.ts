import { testIf } from "../tools/testing/needs";
import { awaitedIn, play } from "../engine/match";
import { allGames } from "../tools/games";
import { disagreements, pictureOf } from "../tools/play/agreement";
import { layoutFaults } from "../tools/play/layout";
import { Party } from "../tools/play/party";
import {
  gameText,
  hasMoves,
  heardAfter,
  nextMove,
  playUntil,
  skipToEndgame,
  startedParty,
  usualGame,
} from "../tools/testing/night";
import { builtSave } from "../tools/testing/tables";
import { forcedMove } from "./autoplay";

describe.each(allGames().map((kit) => [kit.table.rules.id, kit]))("%s", (_id, kit) => {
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
  const movesMade = async () => (await party.sitting()).match.movesMade;

  // The tests' images are local files, so the host is warned of each guest.
  const blankPieces = { to: ann, text: expect.stringContaining("Your guests see blank pieces") };

  test("a seat is held for its player's Steam id, also across a save", async () => {
    const next = await toBo();
    await heardAfter(party, { do: "leave", color: bo });
    await party.reload();
    const before = await party.state();
    expect(await heardAfter(party, { do: "sit", color: bo, name: "Bo ", steamId: "7" })).toMatchObject([
      { to: "Grey" },
      blankPieces,
      { to: bo, text: expect.stringContaining("held for Bo") },
    ]);
    const { open } = party.controlToward(await party.sitting(), next);
    expect(await clickAs(bo, next)).toMatchObject([
      { to: bo, text: open ? "You have no seat in this game." : "Only Bo can do that." },
    ]);
    await party.answer(ann, "Cancel");
    expect(await party.state()).toBe(before);

    // Bo comes back to another colour, since theirs is taken.
    expect(await heardAfter(party, { do: "sit", color: spare, name: "Bo" })).toMatchObject([
      { text: expect.stringContaining("Welcome back") },
      blankPieces,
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

  test("a guest is told how to sit down and gets an upright camera; a player is alerted privately", async () => {
    party = await startedParty(kit);
    expect(await heardAfter(party, { do: "sit", color: "Grey", name: "Guest" })).toMatchObject([
      { to: "Grey", text: expect.stringContaining("To sit down") },
      blankPieces,
    ]);
    for (const color of ["Grey", bo])
      expect((await pictureOf(party, color)).camera).toMatchObject({ yaw: 0 });
    await playUntil(party, ({ seat }) => seat === 1);
    expect(party.chat.filter(({ text }) => text === "Bo, it is your move.")).toMatchObject([{ to: bo }]);
  });

  test("one person plays against bots, which move at a pace that can be followed, through a reload", async () => {
    party = await Party.open(kit, builtSave(kit), 1);
    await party.join(0, "Ann");
    for (let place = 1; place < rules.maxPlayers; place++)
      await party.press(ann, (intent) => intent.kind === "addBot" && intent.place === place);
    await party.press(ann, ({ kind }) => kind === "start");
    while (awaitedIn(rules, (await party.sitting()).match.state).every((seat) => seat === 0))
      await party.make(await nextMove(party));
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

    await skipToEndgame(party);
    await playUntil(party, () => false);
    expect(rules.result((await party.sitting()).match.state)).toContain(1);
  });

  // A game in which forced moves are rare stages one in its own tests.
  testIf(
    usualGame(kit).some(({ isForced }) => isForced),
    "quick play is off until it is set, and then takes forced steps but no roll",
    async () => {
      party = await startedParty(kit);
      const isForced = ({ seat }, _finality, _count, { state }) =>
        !rules.automatic?.(state) && forcedMove(kit.table, state, seat) !== undefined;
      const movesAlone = async () => {
        const before = await gameText(party);
        await heardAfter(party, { do: "wait", frames: 200 });
        return (await gameText(party)) !== before;
      };
      await playUntil(party, isForced);
      expect(await movesAlone()).toBe(false);
      const before = await movesMade();
      await party.press(ann, ({ kind }) => kind === "quickPlay");
      await heardAfter(party, { do: "wait", frames: 60 });
      expect(await movesMade()).toBe(before + 1);
      if (hasMoves(kit, "random")) await playUntil(party, (_next, finality) => finality === "random");
      else await heardAfter(party, { do: "wait", frames: 600 });
      expect(await movesAlone()).toBe(false);
    },
  );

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
    party = await Party.open(kit, builtSave(kit), 1);
    await party.join(0, name);
    expect(party.chat.at(-1).text).toBe(`${shown} is player 1.`);
    await party.reload();
    expect((await party.send({ do: "look", color: "Grey" })).texts).toContain(shown);
    expect(layoutFaults(await pictureOf(party))).toEqual([]);
  });

  test("an error in the middle of a move is reported, and the game stays as it was", async () => {
    party = await startedParty(kit);
    const cast = { names: ["Ann", "Bo", "Cy"], options: (await party.sitting()).options };
    const next = await playUntil(
      party,
      (played, _finality, _count, match) =>
        !rules.automatic?.(match.state) &&
        play(rules, structuredClone(match), played).events.some(
          (event) => kit.table.words.event(event, cast)?.headline,
        ),
    );
    const mover = party.colorOf(await party.sitting(), next.seat);
    while (party.controlToward(await party.sitting(), next).intent.kind !== "move")
      await clickAs(mover, next);
    const before = await party.state();
    const { answers } = party.controlToward(await party.sitting(), next);
    party.expectsErrors = true;
    await party.send({ do: "mishap", kind: "break-call", name: "broadcastToAll" });
    await clickAs(mover, next);
    for (const words of answers) await party.answer(mover, words);
    expect(
      party.chat.slice(-2).map(({ to, text }) => [to, /To report it|Nothing was changed/.test(text)]),
    ).toEqual([
      [undefined, true],
      [mover, true],
    ]);
    expect(await party.state()).toBe(before);
    await party.send({ do: "mishap", kind: "mend-call", name: "broadcastToAll" });
    await party.make(next);
  });
});
