import { gameNamed } from "../../../builder/games";
import { catalogueLua } from "../../../builder/messages/lua";
import { range } from "../../../engine/lists";
import { disagreements } from "../../../testing/agreement";
import { seatPlayers } from "../../../testing/quick-play";
import { stagePosition } from "../../../testing/staging";
import { builtSave } from "../../../testing/suite/saves";
import { TableDriver } from "../../../testing/table-driver";
import { money } from "./money";

const tooling = gameNamed("chinatown");

test.each([
  ["en", ["$0", "$7k", "$30k", "$137k", "$1050k"]],
  ["de", ["0 $", "7.000 $", "30.000 $", "137.000 $", "1.050.000 $"]],
  ["fr", ["0 $", "7 k$", "30 k$", "137 k$", "1 050 k$"]],
  ["es", ["$0", "$7000", "$30 000", "$137 000", "$1 050 000"]],
  ["ja", ["0ドル", "7千ドル", "3万ドル", "13万7千ドル", "105万ドル"]],
])("money in %s", (language, amounts) => {
  const say = gameNamed("chinatown", language).table.text;
  expect([0, 7, 30, 137, 1050].map((thousands) => money(say, thousands))).toEqual(
    amounts.map((amount) => amount.replaceAll(" ", "\u00a0")),
  );
});

test.each([
  ["fr", ["Bo reçoit", "40\u00a0k$", "+7"]],
  ["ja", ["Boが得る", "4万ドル", "+7"]],
])("in %s a long offer shows its price and counts the rest, in Lua as on Node", async (language, shown) => {
  const translated = gameNamed("chinatown", language);
  const save = builtSave(tooling);
  const LuaScript = save.LuaScript.replace(catalogueLua(tooling.catalogue), () =>
    catalogueLua(translated.catalogue),
  );
  const driver = await TableDriver.open(translated, { ...save, LuaScript }, 1);
  await seatPlayers(driver, 3, {});
  await driver.press("White", ({ kind }) => kind === "start");
  const lots = range(8).map((index) => index + 1);
  const transfers = [
    ...lots.map((lot) => ({ from: 0, to: 1, kind: "lot", lot })),
    { from: 0, to: 1, kind: "cash", amount: 40 },
  ];
  await stagePosition(
    driver,
    { players: [{ lots }, {}, {}] },
    { seat: 0, move: { move: "propose", transfers } },
  );
  expect((await driver.send({ do: "look", color: "Grey" })).texts).toEqual(expect.arrayContaining(shown));
  expect(await disagreements(driver)).toEqual([]);
  driver.close();
});
