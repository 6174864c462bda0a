// The fake platform is worth only as much as it agrees with the simulator.
import { pictureOf } from "../agreement";
import { nextMove, sightOf, startedDriver, waitOutPause } from "../suite/night";
import { builtSave } from "../suite/saves";
import { everyTable, openInLua, openOnNode } from "../suite/tables";
import { byTier } from "../suite/tier";

/** An image's own size makes a piece a little wider or narrower than its look. */
const TOLERANCE = 0.03;

/** All that the checks of a layout read, as words and as numbers. */
function measures({ things, buttons }) {
  const seen = things.filter(({ top, usesHands }) => top > 0.9 && !usesHands);
  return [
    ...seen.map(({ kind, name, movable, position, size, top }) => [
      [kind, name, movable],
      [...position, size[0], size[2], top],
    ]),
    ...buttons.map(({ label, clickable, position, width, height, fontSize }) => [
      [label, clickable],
      [...position, width, height, fontSize],
    ]),
  ];
}

function unmatched(these, those) {
  const isNear = (a, b) => a.every((number, index) => Math.abs(number - b[index]) <= TOLERANCE);
  return these.filter(
    ([words, numbers]) => !those.some((other) => isNear(numbers, other[1]) && `${words}` === `${other[0]}`),
  );
}

test.each(everyTable())(
  "%s: the same clicks give the same chat, state and sight as in Lua",
  async (_id, tooling) => {
    const started = await startedDriver(tooling, 3, 1, {}, openOnNode);
    const LuaScriptState = await started.state();
    const fake = await openOnNode(tooling, 1, started.people, { ObjectStates: [], LuaScriptState });
    const real = await openInLua(tooling, 1, started.people, { ...builtSave(tooling), LuaScriptState });
    const seenAt = async (driver) => {
      const { controls, texts } = await sightOf(driver, "Red");
      const chat = driver.chat.splice(0).map(({ to, text }) => [to, text]);
      return { controls, texts, chat, state: await driver.state() };
    };
    for (
      let move = 0, next = await nextMove(fake);
      move < byTier(8, 30) && next;
      move++, next = await nextMove(fake)
    ) {
      for (const driver of [fake, real]) {
        await driver.make(next);
        await waitOutPause(driver);
      }
      expect(await seenAt(fake)).toEqual(await seenAt(real));
    }
    const [onNode, inLua] = [measures(await pictureOf(fake)), measures(await pictureOf(real))];
    expect([unmatched(onNode, inLua), unmatched(inLua, onNode)]).toEqual([[], []]);
    real.close();
  },
);
