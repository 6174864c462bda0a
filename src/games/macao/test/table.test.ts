// Macao on the built save, as players use it.
import { gameNamed } from "../../../builder/games";
import { LANGUAGES } from "../../../builder/messages/languages";
import { contains } from "../../../table/ui/widgets";
import { disagreements, pictureOf } from "../../../testing/agreement";
import { layoutFaults } from "../../../testing/layout";
import { playOnNode, seatPlayers, startGame } from "../../../testing/quick-play";
import { stagePosition, typedState } from "../../../testing/staging";
import { gameText, heardAfter } from "../../../testing/suite/night";
import { inLua, openTable } from "../../../testing/suite/tables";
import { BOARD } from "../data/files";
import { COLOURS } from "../data/types";
import { cardOf, quarterOf, spaceOf } from "../rules/components";
import { activePlace, boardAt, roseOf, sideOf, stockOf, tableauPlace } from "../ui/board-layout";
import { boxAt, DISCARDS, rowPlace, SHEET, wallBox } from "../ui/layout";

const tooling = gameNamed("macao");
const [ann, bo] = ["White", "Red"];
const FULL = ["gate", "tower", "bank", "mint", "chapel"];
const ROW = ["smithy", "statue", "vault", "cellar"];
const boardOf = (place) => boardAt({ view: {}, seats: [{ place: 0 }, { place: 1 }] }, place);
const board = boardOf(0);
let driver;
afterEach(async () => {
  expect([await disagreements(driver), layoutFaults(await pictureOf(driver))]).toEqual([[], []]);
  driver.close();
});

/** Gives Ann `player` and the lead on the wall. It is round 7, unless `more` says otherwise. */
async function having(player, more = {}, diceOrder = "wall") {
  driver = await openTable(tooling);
  await startGame(driver, { players: 2, options: { diceOrder } });
  await stagePosition(driver, { round: 7, players: [player, {}], ...more });
}

/** Rolls, and then replaces the result with these dice. */
async function rolled(player, dice, diceOrder) {
  await having(player, { phase: "roll" }, diceOrder);
  await driver.make({ seat: 0, move: { move: "roll" } });
  await playOnNode(driver, ({ store }) => (store.tableState.match.state.dice = dice));
}

const me = async () => (await typedState(driver)).players[0];
const where = ({ position }) => ({ x: position?.[0] ?? Infinity, z: position?.[2] });
const controls = async (color = ann) => (await driver.send({ do: "controls", color })).controls;
/** Finds a control in the box, and prefers one with a label. */
async function controlIn(box) {
  const found = (await controls()).filter((control) => contains(box, where(control)));
  return found.find(({ label }) => label !== "") ?? found[0];
}
const clickIn = async (box, color = ann) => driver.click(color, (await controlIn(box)).id);
const press = async (text, color = ann, within = boardOf(color === ann ? 0 : 1)) =>
  driver.click(
    color,
    (await controls()).find((each) => each.label === text && contains(within, where(each))).id,
  );
const pick = (choice) => clickIn(stockOf(board, [...COLOURS, "gold"].indexOf(choice)).cell);
const undo = () => driver.press(ann, ({ kind }) => kind === "undo");
const texts = async () => (await driver.send({ do: "look", color: "Grey" })).texts.join("\n");
const thingsIn = async (box) =>
  (await pictureOf(driver)).things.filter((thing) => thing.name !== "" && contains(box, where(thing)));
const dialog = async () => (await controls()).find(({ id }) => id.startsWith("dialog/"))?.tooltip;
const sea = (id) => boxAt(spaceOf(id), 100, 100);
const city = (id) => boxAt(quarterOf(id), 70, 120);
const only = (color, text) => [expect.objectContaining({ to: color, text: expect.stringContaining(text) })];

test("the lobby and the notebook say that the map and most cards are our own design", async () => {
  driver = await openTable(tooling);
  await seatPlayers(driver, 2, {});
  expect(await texts()).toMatch(/The map is our own design[^]*Most cards are our own design/);
  expect(tooling.notebook()[0].body).toMatch(/The map is our own design.*120 cards have .* our own design/);
});

test("exactly what can be afforded is lit, and the rest says what is short", async () => {
  await having({
    supply: { red: 2, violet: 1 },
    tableau: ["juggler", "gate"],
    active: ["tower", "green-toll-office"],
  });
  const lit = (await pictureOf(driver)).things.filter(({ kind, highlight }) => kind === "Card" && highlight);
  expect(lit.map(({ name }) => name).sort()).toEqual(["Juggler", "Tower"]);
  const open = [];
  for (const { id } of BOARD.quarters) if ((await thingsIn(city(id)))[0].highlight) open.push(id);
  expect(open).toEqual(["q01", "q10", "q24", "q30"]);
  await clickIn(wallBox());
  const steps = (await controls()).filter(({ id }) => id.startsWith("dialog/")).map(({ label }) => label);
  expect(steps).toEqual(["1 step for 1 cube", "2 steps for 3 cubes", "Cancel"]);
  await driver.answer(ann, "Cancel");
  expect(await clickIn(city("q07"))).toEqual(
    only(ann, "costs 2 red and 2 violet. You have 2 red and 1 violet, so you are 1 short"),
  );
  expect(await clickIn(tableauPlace(board, 1))).toEqual(only(ann, "costs 1 gray"));
  expect(await clickIn(sea("london"))).toEqual(only(ann, "costs 8 cubes"));
  expect(await clickIn(city("q07"), bo)).toEqual(only(bo, "It is Ann's turn."));
});

test("every seat reads the prompt, so it names the player whom it addresses", async () => {
  await having({ supply: { red: 9 } });
  expect(await texts()).toContain("Ann, you have 9 cubes.");
  for (const language of LANGUAGES)
    for (const prompt of Object.values(gameNamed("macao", language).catalogue.texts.prompts))
      expect(prompt).toMatch(/^(\{name\}|<and>\{names\})/);
});

test("one click pays where there is one way, and a used card goes dark", async () => {
  await having({ supply: { red: 3, violet: 1 }, tableau: ["red-council-office"] });
  await clickIn(tableauPlace(board, 0));
  await clickIn(activePlace(board, 0));
  await press("Wall");
  expect(await me()).toMatchObject({ active: ["red-council-office"], prestige: 2, wall: 1 });
  expect((await thingsIn(activePlace(board, 0)))[0].highlight).toBeUndefined();
  expect(await clickIn(activePlace(board, 0))).toEqual(only(ann, "used up"));
});

test("a port shows its cost, and the cubes are picked until the rest is forced", async () => {
  await having({ supply: { red: 3, blue: 2, green: 1 } });
  const shown = (await pictureOf(driver)).buttons.filter((button) =>
    contains(boxAt(spaceOf("genova"), 20, 140), where(button)),
  );
  expect(shown.map(({ label }) => label)).toContain("4");
  await clickIn(sea("genova"));
  expect(await texts()).toContain("Ann: Sail to Genova, for 4 cubes. Pick 4");
  for (const colour of ["green", "blue"]) await pick(colour);
  await driver.reload();
  expect((await me()).ship).toBe("anchorage");
  await pick("blue");
  expect(await me()).toMatchObject({ ship: "genova", supply: { red: 2, blue: 0, green: 0 } });
});

test(
  "quick clicks on one colour each pick a cube",
  inLua(async () => {
    await having({ supply: { red: 5, blue: 5 } });
    await clickIn(sea("s02"));
    for (let click = 0; click < 2; click++) {
      await driver.send({ do: "click", color: ann, id: (await controlIn(stockOf(board, 0).cell)).id });
      await driver.send({ do: "wait", frames: 9 });
    }
    await driver.settle();
    expect(await me()).toMatchObject({ ship: "s02", supply: { red: 3, blue: 5 } });
  }),
);

test("OK pays with the cubes that no card needs", async () => {
  await having({ supply: { red: 2, blue: 1, gray: 1 }, tableau: ["juggler"] });
  await clickIn(sea("s02"));
  expect(await texts()).toContain("press OK for 1 blue and 1 gray");
  await press("OK");
  expect(await me()).toMatchObject({ ship: "s02", supply: { red: 2, blue: 0, gray: 0 } });
});

test("OK spares a card's cubes for each use that it has left, and not once it is used up", async () => {
  await having({ supply: { red: 3, blue: 2 }, active: ["blue-council-office", "red-market-office"] });
  await clickIn(activePlace(board, 0));
  await press("Wall");
  await driver.answer(ann, "1 step");
  await press("OK");
  expect((await me()).supply).toMatchObject({ red: 3, blue: 0 });
});

test("the ship's own port delivers, and then says why it cannot", async () => {
  await having({ ship: "genova", quarters: ["q01"], cargo: ["silk"] }, { tiles: { q01: "silk" } });
  await press("Pass");
  expect(await dialog()).toContain("Deliver");
  await driver.answer(ann, "Cancel");
  expect((await controls()).find(({ label }) => label === "Deliver").tooltip).toContain("for 5 prestige");
  await clickIn(sea("genova"));
  expect((await me()).prestige).toBe(5);
  expect(await clickIn(sea("genova"))).toEqual(only(ann, "takes silk, and you have none"));
});

test("a ship and a card of the row can be dragged", async () => {
  await having({ supply: { red: 2 } });
  const drag = async (box, { x, z }, color = ann) => {
    const [{ guid }] = await thingsIn(box);
    return heardAfter(driver, { do: "drop", color, guid, position: [x, 2, z] });
  };
  const slip = boxAt(BOARD.slips[0], 10, 10);
  expect(await drag(slip, sea("s02"), bo)).toEqual(only(bo, "Only Ann"));
  expect(await drag(slip, board)).toEqual(only(ann, "Drop the ship on a port"));
  await drag(slip, sea("s02"));
  expect((await me()).ship).toBe("s02");

  await stagePosition(driver, { round: 7, phase: "draft", players: [{}, {}], row: ROW });
  expect(await drag(rowPlace(1), rowPlace(0))).toEqual(only(ann, "drag it toward your board"));
  await drag(rowPlace(1), board);
  expect((await me()).tableau).toEqual(["statue"]);
});

test("jokers and cards ask for their colours", async () => {
  await having({
    supply: { red: 1, blue: 1 },
    quarters: ["q03"],
    jokers: 1,
    active: ["market-hall", "juggler"],
  });
  await clickIn(activePlace(board, 0));
  await pick("blue");
  await pick("black");
  await press("Joker");
  await pick("gold");
  await pick("gray");
  expect(await me()).toMatchObject({ gold: 8, jokers: 0, supply: { red: 1, blue: 0, black: 1, gray: 1 } });
});

test("the Cellar keeps what is picked, and a free wall step can be forgone", async () => {
  await having({ supply: { red: 2, blue: 1, gray: 1, violet: 1 }, active: ["fountain", "cellar"] });
  await clickIn(activePlace(board, 0));
  await driver.reload();
  await clickIn(boxAt(quarterOf("q01"), 10, 40));
  await press("Pass");
  await pick("gray");
  await pick("red");
  expect(await me()).toMatchObject({ wall: 0, quarters: ["q01"], rose: { 0: { red: 1, gray: 1, blue: 0 } } });
});

test("each step of a long turn is undone at once, and after the pass the others are asked", async () => {
  await having({ supply: { red: 50 }, gold: 9 }, { tribute: { gold: 3, prestige: 5 } });
  const before = [];
  for (let step = 0; step < 43; step++) {
    before.push(await gameText(driver));
    await driver.make({
      seat: 0,
      move:
        step === 5
          ? { move: "payTribute" }
          : { move: "sail", to: (await me()).ship === "s01" ? "s02" : "s01", pay: ["red"] },
    });
  }
  for (const text of before.reverse()) {
    await undo();
    expect(await gameText(driver)).toBe(text);
  }
  await press("Pass");
  await undo();
  expect((await driver.tableState()).vote).toEqual({ seat: 0, waiting: [1] });
});

test("the rose shows the dice before they are kept, and an empty supply is warned of", async () => {
  await rolled({ rose: { 3: { red: 1 } }, active: ["observatory"] }, [3, 5, 2, 1, 6, 6]);
  let now = 6;
  const slot = async (index) =>
    (await thingsIn({ ...sideOf(roseOf(board), now + index + 1), width: 2, depth: 2.4 })).map(
      ({ name }) => name,
    );
  const before = await gameText(driver);
  await pick("red");
  await pick("green");
  expect([await slot(1), await slot(2)]).toEqual([["2 green"], ["4 red"]]);
  expect(await texts()).toMatch(/Ann, your supply would be empty.*A die that shows 1 avoids it/);
  await press("OK");
  expect(await dialog()).toContain("punish marker");
  await driver.answer(ann, "Cancel");
  expect(await gameText(driver)).toBe(before);

  await press("Adjust");
  await driver.answer(ann, "Count green as 1");
  expect([await slot(0), await slot(1)]).toEqual([["1 green"], []]);
  await press("OK");
  await driver.make({ seat: 1, move: { move: "chooseDice", colours: ["red", "black"] } });
  now += 1;
  expect([await slot(1), await me()]).toMatchObject([["4 red"], { punish: 0, supply: { green: 1 } }]);
});

test("dice that are chosen at once leave each other's choice alone", async () => {
  await rolled({}, [1, 1, 2, 2, 3, 3], "simultaneous");
  const dice = (await controls()).filter(({ tooltip }) => tooltip.includes(" die\n"));
  await driver.click(ann, dice[0].id);
  for (const { id } of dice.slice(1, 3)) await driver.click(bo, id);
  await press("OK", bo);
  expect(await driver.click(bo, dice[0].id)).toEqual(only(bo, "You have chosen"));
  await driver.click(ann, dice[5].id);
  await press("OK");
  expect(await me()).toMatchObject({ supply: { red: 1 }, rose: { 1: { violet: 3 } } });
});

const [RED, DRAFT] = [{ red: 1 }, { phase: "draft", row: ROW }];

test.each([
  ["a sixth card", { tableau: FULL }, DRAFT, "told", "this card will bring"],
  [
    "a sixth card that may be declined",
    { tableau: FULL, active: ["idler"] },
    DRAFT,
    "asked",
    "this card will bring",
  ],
  ["a pass with a full tableau", { tableau: FULL, supply: RED }, {}, "asked", "the next round's card"],
  [
    "a pass with nothing else to do",
    { tableau: FULL, gold: 0 },
    { tribute: { gold: 1 } },
    "told",
    "the next round's card",
  ],
  ["the last pass", { tableau: ["gate", "mint"], supply: RED }, { round: 12 }, "asked", "2 punish markers"],
  [
    "the last pass with a tribute to pay",
    { gold: 9 },
    { round: 12, tribute: { gold: 3, prestige: 12 } },
    "asked",
    "Pay tribute",
  ],
  ["the last pass with cubes left", { supply: RED }, { round: 12 }, "asked", "may still bring prestige"],
  [
    "a pass with a card that gives prestige",
    { supply: RED, active: ["red-council-office"] },
    {},
    "asked",
    "Use the Red",
  ],
  [
    "a pass with a card to activate",
    { tableau: ["hospice"], supply: RED },
    {},
    "asked",
    "Activate the Hospice",
  ],
  [
    "a sixth card with the Steward",
    { tableau: FULL, active: ["steward"] },
    DRAFT,
    "not warned",
    "will bring",
  ],
  ["a pass with the Idler", { tableau: FULL, active: ["idler"] }, {}, "not warned", "will bring"],
  [
    "the last pass with the Abbot",
    { tableau: ["gate"], active: ["abbot"] },
    { round: 12, tribute: { gold: 9 } },
    "not warned",
    "will bring",
  ],
])("before %s", async (_name, player, more, how, warning) => {
  await having(player, more);
  const [before, shown] = [await gameText(driver), await texts()];
  await (more.row === undefined ? press("Pass") : clickIn(rowPlace(0)));
  const isAsked = (await dialog())?.includes(warning) && (await gameText(driver)) === before;
  expect(isAsked ? "asked" : shown.includes(warning) ? "told" : "not warned").toBe(how);
  expect((await gameText(driver)) === before).toBe(how === "asked");
});

test("every discard can be read, even the most that a game can have", async () => {
  await having({}, { round: 12 });
  await playOnNode(driver, ({ store: { tableState } }) => {
    const { state } = tableState.match;
    state.discards = state.discards.concat(state.deck.splice(0, 52));
  });
  const { discards } = await typedState(driver);
  const [{ to, text }] = await clickIn(DISCARDS, bo);
  expect([discards.length, to, discards.filter((id) => !text.includes(cardOf(id).name))]).toEqual([
    76,
    bo,
    [],
  ]);
});

test("the end leaves a score sheet, and the chat explains it", async () => {
  const player = { prestige: 60, punish: 1, tableau: ["gate"], active: ["cathedral"], quarters: ["q03"] };
  await having(player, { round: 12, phase: "scoring" });
  const heard = await heardAfter(driver, { do: "wait", frames: 240 });
  expect(heard.map(({ text }) => text)).toEqual([
    "Ann takes a punish marker for what is left on the tableau.",
    "Ann scores 64: 60 in play, -6 for 2 punish markers, 8 for cards (Cathedral 8) and 2 for a group of 1 quarter.",
    "Bo scores 0: 0 in play and 0 for a group of 0 quarters.",
    "Ann wins with 64 prestige!",
  ]);
  const sheet = (await pictureOf(driver)).buttons.filter((button) => contains(SHEET, where(button)));
  expect(sheet.map(({ label }) => label).join()).toContain(
    "1st: Ann,64,In play 60,Punish -6,Cards 8,City 2,2nd: Bo,0,In play 0",
  );
});

test("a score below 0 stays on the first space of the track", async () => {
  await having({ punish: 2 }, { round: 12, phase: "scoring" });
  await heardAfter(driver, { do: "wait", frames: 240 });
  const names = (await thingsIn(boxAt(BOARD.prestigeSpaces[0], 50, 50))).map(({ name }) => name);
  expect(names).toContain("Ann: -6 prestige");
});

test("the host moves on for an absent player with the dice that come soonest", async () => {
  await rolled({}, [6, 5, 1, 4, 2, 3], "simultaneous");
  await heardAfter(driver, { do: "leave", color: bo });
  await press("Move on", ann, boardOf(1));
  expect((await typedState(driver)).players[1].rose).toMatchObject({ 0: { green: 1 }, 1: { gray: 2 } });
});

test.each([
  [
    "no card",
    { phase: "draft", row: ROW },
    { tableau: FULL, active: ["idler"] },
    { tableau: FULL, punish: 0 },
  ],
  ["the Cellar's cubes", {}, { supply: { red: 3 }, active: ["cellar"] }, { rose: { 0: { red: 2 } } }],
])("moving on takes %s, and so no marker", async (_name, more, player, expected) => {
  await having({}, { ...more, players: [{}, { ...player, wall: 1 }] });
  await heardAfter(driver, { do: "leave", color: bo });
  await press("Move on", ann, boardOf(1));
  expect((await typedState(driver)).players[1]).toMatchObject(expected);
});
