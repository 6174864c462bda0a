// Whole games, every text and the hard bot, on the interpreter that TTS uses.
import { encode } from "../../engine/codec";
import { range } from "../../engine/lists";
import { automaticIn, play } from "../../engine/match";
import { allGames, gameNamed } from "../games";
import { disagreements } from "../play/agreement";
import { botNamed, everyStart, nextBotMove } from "../play/bot-games";
import { playOnNode, playToEndgame } from "../play/bot-party";
import { playChaosGame } from "../play/chaos";
import { Party } from "../play/party";
import { selfTestReport } from "../play/self-test";
import { playForeignGame } from "../testing/foreign-game";
import { skipUntil, startedParty } from "../testing/night";
import { builtSave } from "../testing/saves";
import { textsOnBoth } from "../testing/texts";
import { LANGUAGES } from "../text/languages";
import { MoonSharp } from "./moonsharp";

let host;
beforeAll(() => {
  host = new MoonSharp();
});
afterAll(() => host.stop());

describe.each(allGames().map((kit) => [kit.table.rules.id, kit]))("%s", (id, kit) => {
  const { rules } = kit.table;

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
    const party = await Party.open(kit, builtSave(kit), 1, host.lua(), [{ color: "Red", name: "Ann" }]);
    await party.act({ do: "sit", color: "White", name: "Ann" });
    const { allPassed, checks } = kit.table.words.table.selfTest;
    expect(await selfTestReport(party)).toContain(allPassed({ checks: Object.keys(checks).length }));
    party.close();
  });

  test("the last turns of a chaos game end with no error", async () => {
    const start = { ...everyStart(kit)[0], seed: 5 };
    const bots = range(start.players).map(() => botNamed(kit, "greedy"));
    expect(
      (
        await playChaosGame(kit, builtSave(kit), start, bots, {
          startVm: host.lua(),
          afterStart: playToEndgame,
        })
      ).error,
    ).toBeUndefined();
  });

  test("the hard bot makes Node's moves, also when loads cut its thinking short", async () => {
    const seated = await startedParty(kit);
    await skipUntil(seated, (_next, _finality, count) => count === 12);
    await playOnNode(seated, ({ store: { sitting } }) => {
      for (const sitter of sitting.seats) sitter.standIn = { steamId: "", name: "", bot: 2 };
    });
    const party = await Party.open(kit, await seated.save(), 1, host.lua(), seated.people);
    seated.close();
    const { match } = await party.sitting();
    const bots = match.streams.dice.map(() => botNamed(kit, "strong"));
    const isPlaying = () => match.movesMade < 42 && rules.result(match.state) === undefined;
    for (let waits = 1; waits < 1000 && isPlaying(); waits++) {
      await party.send({ do: "wait", frames: waits % 13 === 0 ? 14 : 60 });
      if (waits % 13 === 0) await party.reload();
      const now = (await party.sitting()).match;
      for (let behind = now.movesMade - match.movesMade; behind > 0; behind--)
        play(rules, match, automaticIn(rules, match.state) ?? nextBotMove(kit, match, bots));
      expect(encode(rules.stateCodec, now.state)).toBe(encode(rules.stateCodec, match.state));
    }
    await party.settle();
    expect([isPlaying(), await disagreements(party)]).toEqual([false, []]);
    party.close();
  });
});
