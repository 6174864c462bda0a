import { isDeepStrictEqual } from "node:util";
import { gameNamed } from "../../builder/games";
import { play } from "../../engine/match";
import { replaySavedGame } from "../../formats/replay";
import { disagreements } from "../../testing/agreement";
import { testsOf } from "../../testing/game-tests";
import {
  gameText,
  heardAfter,
  nextMove,
  playUntil,
  skipUntil,
  startedDriver,
} from "../../testing/suite/night";
import { firstSeed } from "../../testing/suite/properties";
import { everyTable } from "../../testing/suite/tables";

// With an open market, no move of Machi Koro reveals anything, so a take-back can cross whole turns.
const TABLES = [
  ...everyTable().map((row) => [...row, {}]),
  ["machi-koro with an open market", gameNamed("machi-koro"), { market: "open" }],
];

describe.each(TABLES)("%s", (_id, tooling, options) => {
  const [ann, bo, cy] = tooling.table.places.map(({ color }) => color);
  const reveals = options.market !== "open";
  const undoes = testsOf(tooling).traits.includes("undoable moves");
  let driver;
  let seed;
  /**
   * Whether this deal suits the tests. If only the last round has final moves, Ann may have none, or hers
   * may not be followed by two moves that reveal nothing.
   */
  async function leavesRoom() {
    await skipUntil(driver, ({ seat }, finality) => seat === 0 && finality === "final");
    const following = [];
    await skipUntil(driver, (_next, finality) => following.push(finality) === 3);
    // A game with no undoable move is a short one, and may end before Ann and Bo have each revealed
    // something.
    for (const seat of undoes ? [] : [0, 1])
      if (!(await skipUntil(driver, (next, finality) => next.seat === seat && finality === "revealing")))
        return false;
    return following.length === 3 && !following.includes("revealing");
  }
  /** Where the start player is random, Ann's final move may end a round that she also begins. */
  async function passesOn() {
    await annMakes("final");
    const following = [];
    await skipUntil(driver, ({ seat }) => following.push(seat) === 2);
    return !following.includes(0);
  }
  beforeAll(async () => {
    seed = await firstSeed(60, async (tried) => {
      driver = await startedDriver(tooling, 3, tried, options);
      return (reveals ? leavesRoom() : passesOn()).finally(() => driver.close());
    });
  });
  beforeEach(async () => {
    driver = await startedDriver(tooling, 3, seed, options);
  });
  afterEach(async () => {
    expect(await disagreements(driver)).toEqual([]);
    const { fault, notes } = replaySavedGame({ tooling, tableState: await driver.tableState() }, "the save");
    expect([fault, notes]).toEqual([undefined, []]);
    driver.close();
  });
  const undo = (color) => driver.press(color, ({ kind }) => kind === "undo");
  const vote = (color, allow) =>
    driver.press(color, (intent) => intent.kind === "vote" && intent.allow === allow);
  /** Ann makes her next move of this finality. Returns the game as it was before. */
  async function annMakes(wanted, reach = reveals ? skipUntil : playUntil) {
    const next = await reach(driver, ({ seat }, finality) => seat === 0 && finality === wanted);
    const before = await gameText(driver);
    await driver.make(next);
    return before;
  }

  test("going further back needs everyone's permission", async () => {
    const before = await annMakes("final");
    const after = await gameText(driver);
    await undo(ann);
    expect(await vote(ann, true)).toMatchObject([{ to: ann }]);
    await vote(bo, true);
    await vote(cy, false);
    expect(await gameText(driver)).toBe(after);

    await undo(ann);
    await vote(bo, true);
    await driver.reload();
    expect(await gameText(driver)).toBe(after);
    await vote(cy, true);
    expect(await gameText(driver)).toBe(before);
  });

  test("a request goes through when the last voter's seat goes to a bot, and ends when the asker's does", async () => {
    const giveToBot = async (place) => {
      await driver.press(ann, (intent) => intent.kind === "handOver" && intent.place === place);
      return driver.answer(ann, "A normal bot");
    };
    await annMakes("final");
    await undo(ann);
    await vote(bo, true);
    await heardAfter(driver, { do: "leave", color: cy });
    expect(await giveToBot(2)).toContainEqual(
      expect.objectContaining({ text: expect.stringContaining("Ann took back") }),
    );
    expect((await driver.tableState()).vote).toBeUndefined();

    await annMakes("final", playUntil);
    await undo(ann);
    expect(await giveToBot(0)).toContainEqual(
      expect.objectContaining({ text: tooling.table.words.table.undo.lapsed }),
    );
  });

  test("a request lapses when play goes on, and is refused while someone is away", async () => {
    await annMakes("final");
    await undo(ann);
    await driver.make(await nextMove(driver));
    expect((await driver.tableState()).vote).toBeUndefined();
    await heardAfter(driver, { do: "leave", color: cy });
    expect(await undo(ann)).toMatchObject([{ to: ann, text: expect.stringContaining("Cy is away") }]);
  });

  test("a player can ask to confirm each move that cannot be undone", async () => {
    await driver.press(ann, ({ kind }) => kind === "confirming");
    const before = await annMakes("final");
    expect(await gameText(driver)).toBe(before);
    await driver.answer(ann, "Cancel");
    expect(await gameText(driver)).toBe(before);
    await annMakes("final", playUntil);
    await driver.answer(ann, "OK");
    expect(await gameText(driver)).not.toBe(before);
  });

  if (undoes)
    test("one's own last move is undone at once, also after a reload", async () => {
      const before = await annMakes("undoable");
      await driver.reload();
      const [after, heard] = [await gameText(driver), await undo(bo)];
      // Where Bo has moved before, that is a request to take back Bo's own move.
      if ((await driver.tableState()).vote === undefined) expect(heard).toMatchObject([{ to: bo }]);
      else await vote(bo, false);
      expect(await gameText(driver)).toBe(after);
      await undo(ann);
      expect(await gameText(driver)).toBe(before);
    });

  // Where every turn ends with a revealing move, no take-back reaches across another's turn.
  if (reveals) {
    test("nothing goes back past a revealing move, whoever made it", async () => {
      await annMakes(undoes ? "undoable" : "final");
      const makers = [];
      while (makers.length < 2) {
        const revealing = await playUntil(
          driver,
          (next, finality, _count, { state }) =>
            finality === "revealing" &&
            (!makers.includes(next.seat) || tooling.table.rules.toAct(state).automatic !== undefined),
        );
        makers.push(revealing.seat);
        await driver.make(revealing);
        const before = await driver.state();
        // No time passes between these, so the table makes no move of its own.
        for (const color of [ann, bo, cy])
          expect((await driver.send({ do: "hotkey", color, label: "Undo" })).messages).toMatchObject([
            { to: color, text: tooling.table.words.table.undo.tooFarBack },
          ]);
        expect(await driver.state()).toBe(before);
      }
    });
  } else {
    test("a roll is never undone", async () => {
      await annMakes("random");
      const rolled = await gameText(driver);
      expect(await undo(ann)).toMatchObject([
        { to: ann, text: expect.stringContaining("a roll cannot be taken back") },
      ]);
      expect(await gameText(driver)).toBe(rolled);
    });

    test("a take-back across another's roll or deal gives the same one again", async () => {
      const { rules } = tooling.table;
      const byChance = (played, _finality, _count, match) => {
        const after = structuredClone(match);
        play(rules, after, played);
        return !isDeepStrictEqual({ ...after.streams, bots: 0 }, { ...match.streams, bots: 0 });
      };
      // Ann's last move before the first roll or deal that follows her turn.
      let before = await annMakes("final");
      for (let moves = 0; moves < 10; moves++) {
        const next = await playUntil(
          driver,
          (played, ...rest) => played.seat === 0 || byChance(played, ...rest),
        );
        if (next.seat !== 0) break;
        before = await gameText(driver);
        await driver.make(next);
      }
      await driver.make(await nextMove(driver));
      const [rolled, { match: rolledMatch }] = [await gameText(driver), await driver.tableState()];
      await undo(ann);
      await vote(bo, true);
      await vote(cy, true);
      expect(await gameText(driver)).toBe(before);
      const { movesMade } = rolledMatch;
      await playUntil(driver, (_next, _finality, _count, match) => match.movesMade === movesMade);
      expect(await gameText(driver)).toBe(rolled);
    });

    test("bots need not be asked, however many of their turns have passed", async () => {
      for (const place of [1, 2]) {
        await driver.press(ann, (intent) => intent.kind === "handOver" && intent.place === place);
        await driver.answer(ann, "A normal bot");
      }
      const before = await annMakes("final", playUntil);
      await heardAfter(driver, { do: "wait", frames: 1500 });
      expect((await nextMove(driver)).seat).toBe(0);
      await undo(ann);
      expect(await gameText(driver)).toBe(before);
    });
  }
});
