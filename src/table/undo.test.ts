import { isDeepStrictEqual } from "node:util";
import { play } from "../engine/match";
import { gameNamed } from "../tools/games";
import { disagreements } from "../tools/play/agreement";
import { replaySavedGame } from "../tools/play/replay";
import { gameText, heardAfter, nextMove, playUntil, skipUntil, startedParty } from "../tools/testing/night";
import { firstSeed } from "../tools/testing/properties";
import { everyTable } from "../tools/testing/tables";

// With an open market, no move of Machi Koro reveals anything, so a take-back can cross whole turns.
const TABLES = [
  ...everyTable().map((row) => [...row, {}]),
  ["machi-koro with an open market", gameNamed("machi-koro"), { market: "open" }],
];

describe.each(TABLES)("%s", (_id, kit, options) => {
  const [ann, bo, cy] = kit.table.places.map(({ color }) => color);
  const reveals = options.market !== "open";
  const undoes = kit.traits.includes("undoable moves");
  let party;
  let seed;
  /** Where only the last round has final moves, some deals leave Ann none, or no two more that reveal nothing. */
  async function leavesRoom() {
    await skipUntil(party, ({ seat }, finality) => seat === 0 && finality === "final");
    const following = [];
    await skipUntil(party, (_next, finality) => following.push(finality) === 3);
    // A game with no undoable move is a short one, and may end before Ann and Bo have each revealed something.
    for (const seat of undoes ? [] : [0, 1])
      if (!(await skipUntil(party, (next, finality) => next.seat === seat && finality === "revealing")))
        return false;
    return following.length === 3 && !following.includes("revealing");
  }
  /** Where the start player is drawn by lot, Ann's final move may end a round that she also begins. */
  async function passesOn() {
    await annMakes("final");
    const following = [];
    await skipUntil(party, ({ seat }) => following.push(seat) === 2);
    return !following.includes(0);
  }
  beforeAll(async () => {
    seed = await firstSeed(60, async (tried) => {
      party = await startedParty(kit, 3, tried, options);
      return (reveals ? leavesRoom() : passesOn()).finally(() => party.close());
    });
  });
  beforeEach(async () => {
    party = await startedParty(kit, 3, seed, options);
  });
  afterEach(async () => {
    expect(await disagreements(party)).toEqual([]);
    const { fault, notes } = replaySavedGame({ kit, sitting: await party.sitting() }, "the save");
    expect([fault, notes]).toEqual([undefined, []]);
    party.close();
  });
  const undo = (color) => party.press(color, ({ kind }) => kind === "undo");
  const vote = (color, allow) =>
    party.press(color, (intent) => intent.kind === "vote" && intent.allow === allow);
  /** Ann makes her next move of this finality. It gives the game as it was before. */
  async function annMakes(wanted, reach = reveals ? skipUntil : playUntil) {
    const next = await reach(party, ({ seat }, finality) => seat === 0 && finality === wanted);
    const before = await gameText(party);
    await party.make(next);
    return before;
  }

  test("going further back needs everyone's leave", async () => {
    const before = await annMakes("final");
    const after = await gameText(party);
    await undo(ann);
    expect(await vote(ann, true)).toMatchObject([{ to: ann }]);
    await vote(bo, true);
    await vote(cy, false);
    expect(await gameText(party)).toBe(after);

    await undo(ann);
    await vote(bo, true);
    await party.reload();
    expect(await gameText(party)).toBe(after);
    await vote(cy, true);
    expect(await gameText(party)).toBe(before);
  });

  test("a request goes through when the last voter's seat goes to a bot, and ends when the asker's does", async () => {
    const giveToBot = async (place) => {
      await party.press(ann, (intent) => intent.kind === "handOver" && intent.place === place);
      return party.answer(ann, "A normal bot");
    };
    await annMakes("final");
    await undo(ann);
    await vote(bo, true);
    await heardAfter(party, { do: "leave", color: cy });
    expect(await giveToBot(2)).toContainEqual(
      expect.objectContaining({ text: expect.stringContaining("Ann took back") }),
    );
    expect((await party.sitting()).vote).toBeUndefined();

    await annMakes("final", playUntil);
    await undo(ann);
    expect(await giveToBot(0)).toContainEqual(
      expect.objectContaining({ text: kit.table.words.table.undo.lapsed }),
    );
  });

  test("a request lapses when play goes on, and is refused while someone is away", async () => {
    await annMakes("final");
    await undo(ann);
    await party.make(await nextMove(party));
    expect((await party.sitting()).vote).toBeUndefined();
    await heardAfter(party, { do: "leave", color: cy });
    expect(await undo(ann)).toMatchObject([{ to: ann, text: expect.stringContaining("Cy is away") }]);
  });

  test("a player can ask to confirm each move that cannot be undone", async () => {
    await party.press(ann, ({ kind }) => kind === "confirming");
    const before = await annMakes("final");
    expect(await gameText(party)).toBe(before);
    await party.answer(ann, "Cancel");
    expect(await gameText(party)).toBe(before);
    await annMakes("final", playUntil);
    await party.answer(ann, "OK");
    expect(await gameText(party)).not.toBe(before);
  });

  if (undoes)
    test("one's own last move is undone at once, also after a reload", async () => {
      const before = await annMakes("undoable");
      await party.reload();
      const [after, heard] = [await gameText(party), await undo(bo)];
      // Where Bo has moved before, that is a request to take back Bo's own move.
      if ((await party.sitting()).vote === undefined) expect(heard).toMatchObject([{ to: bo }]);
      else await vote(bo, false);
      expect(await gameText(party)).toBe(after);
      await undo(ann);
      expect(await gameText(party)).toBe(before);
    });

  // Where every turn ends with a revealing move, no take-back reaches across another's turn.
  if (reveals) {
    test("nothing goes back past a revealing move, whoever made it", async () => {
      await annMakes(undoes ? "undoable" : "final");
      for (const seat of [0, 1]) {
        await party.make(
          await playUntil(
            party,
            (next, finality, _count, { state }) =>
              finality === "revealing" &&
              (next.seat === seat || kit.table.rules.automatic?.(state) !== undefined),
          ),
        );
        const before = await party.state();
        for (const color of [ann, bo, cy])
          expect(await undo(color)).toMatchObject([
            { to: color, text: kit.table.words.table.undo.tooFarBack },
          ]);
        expect(await party.state()).toBe(before);
      }
    });
  } else {
    test("a roll is never undone", async () => {
      await annMakes("random");
      const rolled = await gameText(party);
      expect(await undo(ann)).toMatchObject([
        { to: ann, text: expect.stringContaining("a roll cannot be taken back") },
      ]);
      expect(await gameText(party)).toBe(rolled);
    });

    test("a take-back across another's roll or deal gives the same one again", async () => {
      const { rules } = kit.table;
      const byChance = (played, _finality, _count, match) => {
        const after = structuredClone(match);
        play(rules, after, played);
        return !isDeepStrictEqual({ ...after.streams, bots: 0 }, { ...match.streams, bots: 0 });
      };
      // Ann's last move before the first roll or deal that follows her turn.
      let before = await annMakes("final");
      for (let moves = 0; moves < 10; moves++) {
        const next = await playUntil(
          party,
          (played, ...rest) => played.seat === 0 || byChance(played, ...rest),
        );
        if (next.seat !== 0) break;
        before = await gameText(party);
        await party.make(next);
      }
      await party.make(await nextMove(party));
      const [rolled, { match: rolledMatch }] = [await gameText(party), await party.sitting()];
      await undo(ann);
      await vote(bo, true);
      await vote(cy, true);
      expect(await gameText(party)).toBe(before);
      const { movesMade } = rolledMatch;
      await playUntil(party, (_next, _finality, _count, match) => match.movesMade === movesMade);
      expect(await gameText(party)).toBe(rolled);
    });

    test("bots need not be asked, however many of their turns have passed", async () => {
      for (const place of [1, 2]) {
        await party.press(ann, (intent) => intent.kind === "handOver" && intent.place === place);
        await party.answer(ann, "A normal bot");
      }
      const before = await annMakes("final", playUntil);
      await heardAfter(party, { do: "wait", frames: 1500 });
      expect((await nextMove(party)).seat).toBe(0);
      await undo(ann);
      expect(await gameText(party)).toBe(before);
    });
  }
});
