import { gameNamed } from "../builder/games";
import { LANGUAGES } from "../builder/messages/languages";
import { range } from "../engine/lists";
import { defaultOptions } from "../engine/options";
import { pictureOfDrawings } from "./fake/picture";
import { testsOf } from "./game-tests";
import { drawingsAt } from "./gestures";
import { tourOfGame } from "./languages/tour";
import { countFaults, layoutFaults } from "./layout";
import { legibilityFaults } from "./legibility";
import { everyGame, openAt } from "./suite/tables";
import { byTier } from "./suite/tier";

describe.each(everyGame().filter(([, tooling]) => testsOf(tooling).isLegible))("%s", (id, tooling) => {
  const { rules, presets } = tooling.table;
  const faultsIn = (stop, language) => {
    const picture = pictureOfDrawings(drawingsAt(gameNamed(id, language), stop));
    return [...legibilityFaults(picture), ...layoutFaults(picture), ...countFaults(picture)].map(
      (fault) => `${language}: ${fault}`,
    );
  };

  test.each(Object.keys(testsOf(tooling).positions))("is legible at %s, in every language", async (name) => {
    const driver = await openAt(tooling, name);
    const stop = { tableState: await driver.tableState(), people: driver.seated() };
    driver.close();
    expect(LANGUAGES.flatMap((language) => faultsIn(stop, language))).toEqual([]);
  });

  // The languages take turns, so that a whole game is drawn only once.
  const counts = range(rules.maxPlayers - rules.minPlayers + 1).map((index) => rules.minPlayers + index);
  test.each(counts)("is legible through whole games of %i players", (players) => {
    const choices = [defaultOptions(rules), ...presets.map(({ options }) => options)];
    const faults = new Set();
    let stops = 0;
    // A game of cards can be over in a few moves, so then another follows.
    for (let seed = players; seed < players + 3 && stops <= 50; seed++)
      for (const options of byTier([choices[players % choices.length]], choices.slice(1)))
        for (const stop of tourOfGame(tooling, players, options, seed))
          for (const fault of faultsIn(stop, LANGUAGES[stops++ % LANGUAGES.length])) faults.add(fault);
    expect([[...faults], stops > 50]).toEqual([[], true]);
  });
});

const thing = (name, kind, [x, z], size, foot = 0.96) => ({
  name,
  kind,
  position: [x, foot + size[1] / 2, z],
  rotation: [0, 180, 0],
  size,
  top: foot + size[1],
});
const CLOTH = thing("", "BlockSquare", [0, 0], [69, 1, 42], -0.04);
const button = (z, changes) => ({
  label: "Go",
  tooltip: "",
  position: [0, 1.26, z],
  width: 5,
  height: 1.5,
  fontSize: 0.7,
  color: { r: 1, g: 1, b: 1 },
  clickable: true,
  ...changes,
});
const CLEAR = { label: "", tooltip: "Buy it.", color: { r: 1, g: 1, b: 1, a: 0 } };
const tower = (z) => thing("Tower", "Custom_Model", [0, z], [1, 5, 1]);
const card = thing("Ace", "Card", [0, -15], [3, 0.02, 4]);

test("a hand that holds cards takes room from the rest of the table", () => {
  const zone = { ...thing("", "HandTrigger", [0, -24], [12, 6, 4]), hand: "White" };
  const held = { ...thing("", "Card", [0, -24], [2, 0.02, 3]), usesHands: true };
  const buttons = [button(-15, { clickable: false, fontSize: 0.6 })];
  expect([[], [held]].map((cards) => legibilityFaults({ things: [CLOTH, zone, ...cards], buttons }))).toEqual(
    [[], [expect.stringMatching(/text of .* on a laptop/)]],
  );
});

test.each([
  ["a button that is large enough at the near edge", button(-15), [], []],
  [
    "the same button at the far edge",
    button(18),
    [],
    [
      /side of 1\d\.\d px on a laptop/,
      /text of 8\.\d px on a laptop/,
      /side of 2[0-3]\.\d px in TTS/,
      /text of 10\.\d px in TTS/,
    ],
  ],
  [
    "a narrow button",
    button(-15, { width: 1.1 }),
    [],
    [/side of 2[0-3]\.\d px on a laptop/, /side of 2[0-3]\.\d px in TTS/],
  ],
  ["a small label", button(-15, { clickable: false, fontSize: 0.56 }), [], [/text of 10\.\d px on a laptop/]],
  [
    "a tower in front of a label",
    button(0, { clickable: false, fontSize: 1 }),
    [tower(-2)],
    [/Tower hides "Go"/],
  ],
  [
    "a tower in front of a clear button",
    button(0, { ...CLEAR, height: 2 }),
    [tower(-2)],
    [/Tower hides "Buy it."/],
  ],
  ["a tower behind a label", button(0, { clickable: false, fontSize: 1 }), [tower(1.5)], []],
  ["a button over a card", button(-15), [card], [/"Go" covers the card Ace/]],
  ["a clear button over a card", button(-15, CLEAR), [card], []],
])("the check on %s", (_what, shown, things, faults) => {
  expect(legibilityFaults({ things: [CLOTH, ...things], buttons: [shown] })).toEqual(
    faults.map((fault) => expect.stringMatching(fault)),
  );
});
