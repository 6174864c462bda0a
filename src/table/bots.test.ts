// The hard bot and the Hint button, at every built table.
import { moversIn, turnOf } from "../engine/match";
import { allGames } from "../tools/games";
import { disagreements, pictureOf } from "../tools/play/agreement";
import { playOnNode, seatPlayers } from "../tools/play/bot-party";
import { layoutFaults } from "../tools/play/layout";
import {
  gameText,
  heardAfter,
  playUntil,
  repeatWhile,
  sightOf,
  skipUntil,
  startedParty,
} from "../tools/testing/night";
import { firstSeed } from "../tools/testing/properties";
import { adapterTables, everyTable, openAt, openInLua, openTable } from "../tools/testing/tables";
import { namesOf } from "./table";

/** With the 20 that follow each click: two seconds, and the redraw and the saving before them. */
const THINKING_FRAMES = 100;

let party;
const isHint = ({ kind }) => kind === "hint";
const hintFor = async (color) => [
  ...(await party.press(color, isHint)),
  ...(await heardAfter(party, { do: "wait", frames: THINKING_FRAMES })),
];
const decides =
  (wanted) =>
  ({ seat }, _finality, count, { state }) =>
    count > 8 && seat === wanted && !party.kit.table.rules.automatic?.(state);
async function checkAndClose() {
  await party.settle();
  expect(await disagreements(party)).toEqual([]);
  party.close();
}

describe.each(everyTable())("%s", (_id, kit) => {
  const { rules, places } = kit.table;
  const [ann, bo] = places.map(({ color }) => color);
  afterEach(checkAndClose);
  const level = (wanted) => (intent) => intent.kind === "level" && intent.level === wanted;

  test("the lobby sets a bot to easy, normal or hard, for those in charge", async () => {
    party = await openTable(kit);
    await seatPlayers(party, 2, {});
    await party.press(ann, (intent) => intent.kind === "addBot" && intent.place === 2);
    expect(layoutFaults(await pictureOf(party))).toEqual([]);
    expect(await party.press(bo, level(2))).toMatchObject([{ to: bo }]);
    const names = [];
    for (const wanted of [0, 1, 2]) {
      await party.press(ann, level(wanted));
      await party.reload();
      names.push(kit.table.bots[(await party.sitting()).seats[2].owner.bot].name);
    }
    expect(names).toEqual(["random", "greedy", "strong"]);
  });

  test("a hint is the strong bot's, reaches only its asker, and changes nothing", async () => {
    party = await startedParty(kit);
    await skipUntil(party, decides(1));
    const [sitting, before] = [await party.sitting(), [await party.state(), await sightOf(party, ann)]];
    const cast = { names: namesOf(kit.table, sitting), options: sitting.options };
    const text = kit.table.hint(turnOf(rules, sitting.match, 1), cast);
    expect(await hintFor(bo)).toMatchObject([{ to: bo, text }]);
    expect([await party.state(), await sightOf(party, ann)]).toEqual(before);
  });

  test("the lobby turns hints off, and that is saved", async () => {
    party = await openTable(kit);
    await seatPlayers(party, 3, {});
    expect(await party.press(bo, ({ kind }) => kind === "hints")).toMatchObject([{ to: bo }]);
    await party.press(ann, ({ kind }) => kind === "hints");
    await party.press(ann, ({ kind }) => kind === "start");
    await party.reload();
    expect(party.controlFor(await party.sitting(), isHint)).toBeUndefined();
    expect(await heardAfter(party, { do: "hotkey", color: ann, label: "Hint" })).toMatchObject([
      { to: ann, text: "Hints were turned off for this game." },
    ]);
  });

  test("a hint never reaches someone who has taken its asker's colour", async () => {
    party = await startedParty(kit);
    await skipUntil(party, decides(1));
    const heard = await heardAfter(
      party,
      { do: "hotkey", color: bo, label: "Hint" },
      { do: "sit", color: "Grey", name: "Bo" },
      { do: "sit", color: bo, name: "Spy" },
      { do: "wait", frames: THINKING_FRAMES },
    );
    expect(heard.filter(({ text }) => text.startsWith("Hint"))).toEqual([]);
  });
});

describe.each(adapterTables())("%s", (_id, kit) => {
  const { rules, places } = kit.table;
  const [ann, bo] = places.map(({ color }) => color);
  afterEach(checkAndClose);

  test("a hint comes within two seconds of thought, also in the dearest moments", async () => {
    const hints = [];
    for (const name of kit.dearMoments) {
      party?.close();
      party = await openAt(kit, name);
      const sitting = await party.sitting();
      const [seat] = rules.automatic?.(sitting.match.state) ? [] : moversIn(rules, sitting.match.state);
      if (seat !== undefined)
        hints.push(
          (await hintFor(party.colorOf(sitting, seat))).some(({ text }) => text.startsWith("Hint: ")),
        );
    }
    expect(new Set(hints)).toEqual(new Set([true]));
  });

  test("a hint that fails is reported to its asker, and the bots play on", async () => {
    party = await startedParty(kit);
    await skipUntil(party, decides(1));
    const save = await party.save();
    save.LuaScript = save.LuaScript.replace(/\bhint ?= ?function\([^)]*\)/g, '$& error("broken")');
    await party.load(save);
    await party.settle();
    party.expectsErrors = true;
    expect(await hintFor(bo)).toMatchObject([
      { text: expect.stringContaining("broken") },
      { to: bo, text: expect.stringContaining("did not work") },
    ]);
    const before = await gameText(party);
    await party.press(ann, (intent) => intent.kind === "handOver" && intent.place === 1);
    await party.answer(ann, "A hard bot");
    await heardAfter(party, { do: "wait", frames: 2 * THINKING_FRAMES });
    expect(await gameText(party)).not.toBe(before);
  });
});

describe("a Machi Koro bot that is thinking", () => {
  const [kit] = allGames();
  const ann = kit.table.places[0].color;

  test.each([13, 18, 30])("makes no move after an undo %i frames into its turn", async (frames) => {
    party = await startedParty(kit, 2, 1, {}, openInLua);
    await party.press(ann, (intent) => intent.kind === "handOver" && intent.place === 1);
    await party.answer(ann, "A hard bot");
    const next = await playUntil(
      party,
      ({ seat }, finality, count) => count > 12 && seat === 0 && finality === "final",
    );
    const before = await gameText(party);
    await party.make(next);
    const isRolling = async () => (await party.sitting()).match.state.turn.phase !== "buy";
    await repeatWhile(isRolling, 600, () => party.send({ do: "wait", frames: 1 }));
    await party.settle();
    await heardAfter(
      party,
      { do: "wait", frames },
      { do: "hotkey", color: ann, label: "Undo" },
      { do: "wait", frames: 300 },
    );
    expect([await gameText(party), await disagreements(party)]).toEqual([before, []]);
    party.close();
  });
});

test.each([1, 2])("after a take-back, the hint is the roll of %i that must be made again", async (dice) => {
  const [kit] = allGames();
  const hasAChoice = ({ seat, move }, _finality, _count, { state }) =>
    seat === 0 && move.move === "roll" && state.cities[0].landmarks.includes("train-station");
  await firstSeed(20, async (seed) => {
    party?.close();
    party = await startedParty(kit, 2, seed);
    return (await skipUntil(party, hasAChoice)) !== undefined;
  });
  const move = { move: "roll", dice };
  await playOnNode(party, ({ store }) => store.sitting.owed.push({ seat: 0, move }));
  const { options } = await party.sitting();
  const heard = await heardAfter(
    party,
    { do: "hotkey", color: kit.table.places[0].color, label: "Hint" },
    { do: "wait", frames: THINKING_FRAMES },
  );
  expect(heard).toMatchObject([{ text: `Hint: ${kit.table.words.move(move, { options })}.` }]);
  party.close();
});
