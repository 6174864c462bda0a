// The leak test, at every table with secrets.
import { play } from "../engine/match";
import { storeOf } from "../tools/save/build-info";
import { nextMove, sightOf, startedParty } from "../tools/testing/night";
import { everyTable, openAt } from "../tools/testing/tables";

describe.each(everyTable("secrets"))("%s", (_id, kit) => {
  const [ann, bo, cy] = kit.table.places.map(({ color }) => color);
  let party;
  afterEach(() => party.close());

  test("nothing that others see or hear depends on a seat's secrets, and its owner's sight does", async () => {
    let ownerSawAChange = 0;
    for (const moment of Object.keys(kit.moments)) {
      party?.close();
      party = await openAt(kit, moment);
      const [save, sitting] = [await party.save(), await party.sitting()];
      if (sitting.match === undefined) continue;
      kit.changeSecrets(sitting, 1);
      const worlds = [];
      for (const LuaScriptState of [save.LuaScriptState, storeOf(kit, sitting).text()]) {
        const heard = party.chat.length;
        await party.load({ ...save, LuaScriptState });
        await party.settle();
        const others = [];
        for (const color of [ann, cy, "Grey", "Black"]) others.push(await sightOf(party, color));
        worlds.push({
          others,
          chat: party.chat.slice(heard),
          owner: JSON.stringify(await sightOf(party, bo)),
        });
      }
      expect({ ...worlds[1], owner: "" }).toEqual({ ...worlds[0], owner: "" });
      if (worlds[0].owner !== worlds[1].owner) ownerSawAChange += 1;
    }
    expect(ownerSawAChange).toBeGreaterThan(1);
  });
});

describe.each(everyTable("private events"))("%s", (_id, kit) => {
  test("what an event tells one seat reaches that seat's player alone", async () => {
    const party = await startedParty(kit);
    const { rules, words } = kit.table;
    const cast = { names: ["Ann", "Bo", "Cy"], options: (await party.sitting()).options };
    let told = 0;
    for (let move = 0; move < 60; move++) {
      const [next, { match }] = [await nextMove(party), await party.sitting()];
      if (next === undefined) break;
      const secrets = play(rules, match, next).events.filter(({ audience }) => audience !== undefined);
      party.chat.length = 0;
      await party.make(next);
      const wanted = secrets.flatMap((event) =>
        event.audience.map((seat) => ({
          to: kit.table.places[seat].color,
          text: words.event(event, cast).text,
        })),
      );
      expect(party.chat.filter(({ text }) => wanted.some((line) => line.text === text))).toMatchObject(
        wanted,
      );
      told += wanted.length;
    }
    expect(told).toBeGreaterThan(0);
    party.close();
  });
});
