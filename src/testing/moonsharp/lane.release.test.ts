// Whole games, every text and the hard bot, on the interpreter that TTS uses.
import { botNamed, everyStart, nextBotMove } from "../../builder/bot-games";
import { allGames, gameNamed } from "../../builder/games";
import { LANGUAGES } from "../../builder/messages/languages";
import { encode } from "../../engine/codec";
import { range } from "../../engine/lists";
import { automaticOf, play } from "../../engine/match";
import { disagreements } from "../agreement";
import { playChaosGame } from "../chaos";
import { playOnNode, playToEndgame } from "../quick-play";
import { selfTestReport } from "../self-test";
import { playForeignGame } from "../suite/foreign-game";
import { skipUntil, startedDriver } from "../suite/night";
import { builtSave } from "../suite/saves";
import { textsOnBoth } from "../suite/texts";
import { TableDriver } from "../table-driver";
import { MoonSharp } from "./moonsharp";

let host;
beforeAll(() => {
  host = new MoonSharp();
});
afterAll(() => host.stop());

describe.each(allGames().map((tooling) => [tooling.table.rules.id, tooling]))("%s", (id, tooling) => {
  const { rules } = tooling.table;

  test.each(LANGUAGES)("every text in %s is worded, measured and cut as on Node", async (language) => {
    const [onNode, inLua] = await textsOnBoth(gameNamed(id, language), host.lua());
    expect(inLua).toEqual(onNode);
  });

  // The budgets have a whole game of the most players, in English.
  test("a whole game in Japanese passes, with reloads", async () => {
    const game = await playForeignGame(gameNamed(id, "ja"), rules.minPlayers, 4, host.lua());
    expect(game).toMatchObject({ isFinished: true, faults: [] });
  });

  test("the self-test passes", async () => {
    const driver = await TableDriver.open(tooling, builtSave(tooling), 1, host.lua(), [
      { color: "Red", name: "Ann" },
    ]);
    await driver.act({ do: "sit", color: "White", name: "Ann" });
    const { allPassed, checks } = tooling.table.words.table.selfTest;
    const applying = Object.keys(checks).filter(
      (name) => name !== "model" || tooling.table.models.length > 0,
    );
    expect(await selfTestReport(driver)).toContain(allPassed({ checks: applying.length }));
    driver.close();
  });

  test("the last turns of a chaos game end with no error", async () => {
    const start = { ...everyStart(tooling)[0], seed: 5 };
    const bots = range(start.players).map(() => botNamed(tooling, "greedy"));
    expect(
      (
        await playChaosGame(tooling, builtSave(tooling), start, bots, {
          startVm: host.lua(),
          afterStart: playToEndgame,
        })
      ).error,
    ).toBeUndefined();
  });

  test("the hard bot makes Node's moves, also when loads cut its thinking short", async () => {
    const seated = await startedDriver(tooling);
    await skipUntil(seated, (_next, _finality, count) => count === 12);
    await playOnNode(seated, ({ store: { tableState } }) => {
      for (const assignment of tableState.seats) assignment.standIn = { steamId: "", name: "", bot: 2 };
    });
    const driver = await TableDriver.open(tooling, await seated.save(), 1, host.lua(), seated.people);
    seated.close();
    const { match } = await driver.tableState();
    const bots = match.streams.dice.map(() => botNamed(tooling, "strong"));
    const isPlaying = () => match.movesMade < 42 && rules.result(match.state) === undefined;
    for (let waits = 1; waits < 1000 && isPlaying(); waits++) {
      await driver.send({ do: "wait", frames: waits % 13 === 0 ? 14 : 60 });
      if (waits % 13 === 0) await driver.reload();
      const now = (await driver.tableState()).match;
      for (let behind = now.movesMade - match.movesMade; behind > 0; behind--)
        play(rules, match, automaticOf(rules.toAct(match.state)) ?? nextBotMove(tooling, match, bots));
      expect(encode(rules.stateSchema, now.state)).toBe(encode(rules.stateSchema, match.state));
    }
    await driver.settle();
    expect([isPlaying(), await disagreements(driver)]).toEqual([false, []]);
    driver.close();
  });
});
