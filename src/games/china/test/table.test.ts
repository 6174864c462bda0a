// China on the built save, as players use it.
import { gameNamed } from "../../../builder/games";
import { range } from "../../../engine/lists";
import { contains } from "../../../table/ui/widgets";
import { disagreements, pictureOf } from "../../../testing/agreement";
import { seatPlayers, startGame } from "../../../testing/quick-play";
import { stagePosition, typedState } from "../../../testing/staging";
import { gameText, heardAfter, sightOf, skipUntil } from "../../../testing/suite/night";
import { inLua, openTable } from "../../../testing/suite/tables";
import { BOARD } from "../data/board";
import { regionOf, spaceOf } from "../rules/map";
import { AID, boxAt, DECK, DISCARDS, DISPLAY, squareAt } from "../ui/layout";

const tooling = gameNamed("china");
const [ann, bo, cy] = ["White", "Red", "Yellow"];
const BASE = { bonusTiles: false };
let driver;
afterEach(async () => {
  expect(await disagreements(driver)).toEqual([]);
  driver.close();
});

const space = (id) => squareAt(spaceOf(id), 0.1);
const seat = (id) => squareAt(regionOf(id).seat, 0.1);
const plate = (id) => boxAt(regionOf(id).plate);
const state = () => typedState(driver);
const controls = async (color) => (await driver.send({ do: "controls", color })).controls;
const texts = async (color = "Grey") => (await driver.send({ do: "look", color })).texts;
const controlAt = async (box, color = ann) =>
  (await controls(color)).find(
    ({ position }) => position && contains(box, { x: position[0], z: position[2] }),
  );
const clickAt = async (box, color = ann) => driver.click(color, (await controlAt(box, color)).id);
const press = async (text, color = ann) =>
  driver.click(color, (await controls(color)).find(({ label }) => label === text).id);
const answers = async (color) =>
  (await controls(color))
    .filter(({ id, label }) => id.startsWith("dialog/") && label !== "Cancel")
    .map(({ label }) => label);
const only = (color, text) => [expect.objectContaining({ to: color, text: expect.stringContaining(text) })];

/** Two tiles in each region, of all colours in turn. */
const TILES = Object.fromEntries(
  Object.values(BOARD.sides.A.bonusSpaces)
    .flatMap((spaces) => spaces.slice(0, 2))
    .map((id, index) => [id, ["yellow", "orange", "green"][index % 3]]),
);

/** Ann is to move with these cards. Bo has a house in Wei. */
async function holding(hand, options = BASE, more = {}) {
  driver?.close();
  driver = await openTable(tooling);
  await startGame(driver, { players: 3, options });
  const display = ["yellow", "orange", "yellow", "green"];
  const tiles = options.bonusTiles === false ? {} : TILES;
  await stagePosition(driver, {
    players: [{ hand: hand.split(" ") }, { houses: ["wei2"] }, {}],
    display,
    tiles,
    ...more,
  });
}

async function drag(name, { x, z }, color = ann) {
  const { guid } = (await pictureOf(driver, color)).things.find(
    (thing) => thing.name === name && thing.movable,
  );
  return heardAfter(driver, { do: "drop", color, guid, position: [x, 2, z] });
}

test(
  "the lobby and the notebook say that the map is our own, and only 4 players choose its side",
  inLua(async () => {
    await seatPlayers((driver = await openTable(tooling)), 3, {});
    expect(JSON.stringify(tooling.notebook())).toContain("The map is our own layout");
    const lobby = async () => {
      await press("All options");
      const isAsked = (await texts()).includes("Side of the map");
      await driver.press(ann, ({ kind }) => kind === "showOptions");
      const shown = await texts();
      const { ObjectStates } = await driver.save();
      const { CustomImage } = ObjectStates.find(({ GMNotes }) => GMNotes.startsWith("tablewright map "));
      return [
        shown.some((text) => text.includes("our own layout")),
        isAsked,
        /map-(.)/.exec(CustomImage.ImageURL)[1],
      ];
    };
    expect(await lobby()).toEqual([true, false, "a"]);
    await driver.join(3, "Dee");
    expect(await lobby()).toEqual([true, true, "a"]);
    await driver.join(4, "Eli");
    expect(await lobby()).toEqual([true, false, "b"]);
  }),
);

describe("placing", () => {
  test("the only payment is taken, and among several the player alone is asked", async () => {
    await holding("red green green");
    const seen = await sightOf(driver, bo);
    expect(await clickAt(space("wei3"))).toEqual([]);
    expect([await answers(ann), await sightOf(driver, bo)]).toEqual([
      ["With a red card", "With two green cards"],
      seen,
    ]);
    await driver.answer(ann, "With two green");
    await clickAt(seat("wei"));
    expect(await state()).toMatchObject({
      discards: ["green", "green", "red"],
      land: { houses: { wei3: 0 }, regions: { wei: { emissaries: [1, 0, 0] } } },
    });
  });

  test("an illegal click is refused to its player, with the reason", async () => {
    await holding("red green violet");
    expect(await clickAt(seat("lu"))).toEqual(only(ann, "Lu is empty, so its first piece must be a house"));
    expect(await clickAt(space("lu1"))).toEqual(
      only(ann, "A piece in Lu costs an orange card, or two cards"),
    );
    expect(await clickAt(space("wei2"))).toEqual(only(ann, "A house stands there already"));
    expect(await clickAt(DECK)).toEqual(only(ann, "First place a piece"));
    expect(await clickAt(space("wei3"), bo)).toEqual(only(bo, "Only Ann can do that"));
    await clickAt(seat("wei"));
    expect(await clickAt(space("chu1"))).toEqual(only(ann, "Your second piece must go in Wei"));
    await press("Done");
    expect(await clickAt(space("chu1"))).toEqual(only(ann, "a turn places at most 2 pieces"));
    expect(await clickAt(space("chu1"), bo)).toEqual(only(bo, "It is Ann's turn"));
  });

  test("a player's panel offers no second piece in an empty region, and follows the board", async () => {
    const panel = async (color) => JSON.stringify(await sightOf(driver, color));
    await holding("green orange orange", BASE, {
      players: [
        { hand: ["green", "orange", "orange"] },
        { hand: ["green", "green", "red"] },
        { hand: ["red", "yellow", "violet"] },
      ],
    });
    expect(await panel(bo)).toContain("You can place one piece\\nwherever there is room");
    await drag("Green card in hand", space("han1"));
    expect(await clickAt(space("han2"))).toEqual(only(ann, "only 1 in a region that was empty"));
    expect(await panel(bo)).toContain("2 pieces in Han,");
  });

  test("what others see never shows what a hand can pay for, all through a turn", async () => {
    const turns = [];
    for (const hand of ["red red violet", "red green violet"]) {
      await holding(hand);
      const [seen, heard] = [[], driver.chat.length];
      const look = async () => seen.push(await sightOf(driver, "Grey"));
      const undo = () => press("Undo");
      const hotkey = (label) => () => heardAfter(driver, { do: "hotkey", color: ann, label });
      const placing = () => drag("Red card in hand", space("wei3"));
      for (const act of [
        placing,
        () => press("Done"),
        undo,
        hotkey("Done"),
        undo,
        undo,
        placing,
        hotkey("Draw from the deck"),
      ]) {
        await look();
        await act();
      }
      await look();
      turns.push([seen, driver.chat.slice(heard).filter(({ to }) => to !== ann)]);
    }
    expect(turns[0]).toEqual(turns[1]);
  });

  test("pieces and cards can be dragged, and a miss says where they go", async () => {
    await holding("red red red", { ...BASE, fortifications: true });
    expect(await drag("Ann's houses", seat("wei"))).toEqual(only(ann, "Drop it on a free space"));
    expect(await drag("Ann's emissaries", space("wei3"))).toEqual(only(ann, "dragon seat"));
    expect(await drag("Ann's houses", space("wei2"))).toEqual(only(ann, "A house stands there"));
    expect(await drag("Bo's houses", space("wei3"))).toEqual(only(ann, "Only Bo can do that"));
    expect(await drag("Red card in hand", DECK)).toEqual(only(ann, "Drop a card on a space"));
    await drag("Ann's fortifications", space("wei3"));
    await driver.answer(ann, "With two red");
    await drag("Ann's houses", { x: space("wei3").x + 0.8, z: space("wei3").z });
    expect((await state()).land).toMatchObject({ houses: { wei3: 0 }, fortified: { wei3: true } });

    expect(await drag("Deck", DISCARDS)).toEqual(only(ann, "drag it toward your board"));
    expect(await drag("Deck", { x: 0, z: -16 }, bo)).toEqual(only(bo, "It is Ann's turn"));
    for (const name of ["Green card on display", "Orange card on display", "Deck"])
      await drag(name, { x: -24, z: -16 });
    expect(await state()).toMatchObject({
      current: 1,
      players: [{ hand: expect.arrayContaining(["green", "orange"]) }, {}, {}],
    });
  });

  test("the seat of an empty region names the rule, and offers to open it", async () => {
    await holding("red green violet");
    await clickAt(seat("han"));
    expect((await texts(ann)).join()).toContain("Han is empty, so its first piece must be a house");
    await driver.answer(ann, "With a green");
    expect(await state()).toMatchObject({ phase: "opening", region: "han" });
  });

  test(
    "only the player to move sees where their cards can place, and nobody who takes their colour does",
    inLua(async () => {
      await holding("red green violet");
      const lit = async (color) => {
        const { things } = await pictureOf(driver, color);
        const isLit = ({ id }) =>
          things.some(
            ({ kind, position: [x, , z] }) =>
              kind === "BlockSquare" && contains({ ...plate(id), depth: 2, width: 0.1 }, { x, z }),
          );
        return BOARD.regions.filter(isLit).map(({ colour }) => colour);
      };
      const paid = BOARD.regions
        .map(({ colour }) => colour)
        .filter((colour) => !["yellow", "orange"].includes(colour));
      expect([await lit(ann), await lit(bo), await lit("Grey"), await lit("Black")]).toEqual([
        paid,
        [],
        [],
        [],
      ]);
      await driver.send({ do: "leave", color: ann });
      await driver.send({ do: "sit", color: ann, name: "Stranger" });
      expect(await lit(ann)).toEqual([]);
      await driver.settle();
    }),
  );

  test("in the last round, Pass asks while a piece could be placed", async () => {
    await holding("red green violet", BASE, { exhaustions: 2 });
    await press("Pass");
    expect((await state()).current).toBe(0);
    await driver.answer(ann, "Pass");
    expect((await state()).current).toBe(1);
  });

  test("Fortify makes the next click a fortification", async () => {
    await holding("red green violet", { ...BASE, fortifications: true });
    await press("Fortify");
    expect((await texts()).join()).toContain("Click a free space for the fortification.");
    expect(await clickAt(seat("han"))).toEqual(only(ann, "Han is empty"));
    await clickAt(space("wei3"));
    expect((await state()).land).toMatchObject({
      fortified: { wei3: true },
      regions: { wei: { houses: [0, 1, 0] } },
    });
  });

  test("a card is exchanged from a list or by a drag, and taking a card ends the placing", async () => {
    await holding("red red violet");
    await press("Exchange");
    expect([await answers(ann), await answers(bo)]).toEqual([
      ["Discard a red card", "Discard a violet card"],
      [],
    ]);
    await driver.answer(ann, "Discard a violet");
    await press("Undo");
    await drag("Violet card in hand", DISCARDS);
    expect(await state()).toMatchObject({ phase: "draw", discards: ["violet"] });
    await press("Undo");
    await drag("Red card in hand", space("wei3"));
    await clickAt(DISPLAY[1]);
    expect(await state()).toMatchObject({
      current: 1,
      players: [{ hand: ["red", "orange", "violet"] }, {}, {}],
    });
  });

  test("without bonus tiles one click opens a region and builds, and can be undone", async () => {
    await holding("red green violet");
    const before = await gameText(driver);
    await clickAt(space("han3"));
    expect(await state()).toMatchObject({ phase: "draw", land: { houses: { han3: 0 } } });
    await press("Undo");
    expect(await gameText(driver)).toBe(before);
  });
});

describe("bonus tiles", () => {
  const tileObjects = async () =>
    (await driver.save()).ObjectStates.filter(({ GMNotes }) => /^tablewright (tile|taken)\./.test(GMNotes));
  const namesAColour = (value) => /yellow|orange|green/i.test(JSON.stringify(value));

  test(
    "a click commits to an empty region, its tiles turn up, and then any space can be picked",
    inLua(async () => {
      await holding("red green violet", {});
      const hidden = (await tileObjects()).filter(({ GMNotes }) => !GMNotes.includes("wei"));
      expect([
        hidden.length,
        namesAColour(hidden),
        namesAColour((await controlAt(space("han3"))).tooltip),
      ]).toEqual([16, false, false]);
      await clickAt(space("han1"));
      expect(await state()).toMatchObject({ phase: "opening", discards: ["green"] });
      for (const id of ["han3", "han5"])
        expect((await controlAt(space(id), bo)).tooltip).toContain(`${TILES[id]} tile`);
      expect(await press("Undo")).toEqual(only(ann, "a tile that has turned up"));
      expect(await clickAt(space("yan1"))).toEqual(only(ann, "You have opened Han"));

      const heard = await clickAt(space("han5"));
      expect(heard).toMatchObject([
        { text: "Ann places a house on Han 5, and takes its tile." },
        { to: ann, text: expect.stringContaining(TILES.han5) },
        { to: ann, text: tooling.table.text.lessons.draw },
      ]);
      const taken = (await tileObjects()).filter(({ GMNotes }) => GMNotes.includes("taken"));
      expect([taken.length, namesAColour(taken)]).toEqual([1, false]);
      expect(await press("Tiles ×1", bo)).toEqual(only(bo, "Only Ann can do that"));
      expect(await press("Tiles ×1")).toEqual(only(ann, `1 ${TILES.han5}`));
    }),
  );
});

describe("scoring", () => {
  const WEI = [
    { hand: ["red", "green", "violet"], houses: ["wei1", "wei2", "wei3"], emissaries: { wei: 2, han: 1 } },
    { houses: ["wei5", "wei6", "han1", "han2"], emissaries: { wei: 1 } },
    { houses: ["wei7", "han3"], emissaries: { han: 1 } },
  ];

  test("tooltips give a region's standing and limit, and a full one is scored and explained at once", async () => {
    await holding("", BASE, { players: WEI });
    const { things } = await pictureOf(driver);
    const leader = things.find(({ name }) => name === "Wei");
    expect(leader.tint).toEqual(things.find(({ name }) => name === "Ann's houses").tint);
    for (const tooltip of [leader.description, (await controlAt(seat("wei"), "Grey")).tooltip])
      expect(tooltip).toContain(
        "Wei (red): 6 of 7 spaces built.\nAnn: 3 houses, now worth 6 points\nBo: 2 houses, now worth 3 points\n" +
          "Cy: 1 house, now worth 2 points\nEmissaries: 3 (Ann 2, Bo 1). Emissary limit: 3.",
      );
    expect(things.map(({ name }) => name)).toContain("Alliance 7, Wei and Han: worth 5 points to Ann.");
    expect((await clickAt(space("wei4"))).filter(({ to }) => !to).at(-1).text).toBe(
      "Wei is full, with 7 houses. Ann has 4 and scores 7 (all the houses). " +
        "Bo has 2 and scores 4 (the count of the rank above). Cy has 1 and scores 2 (the count of the rank above).",
    );
    expect((await pictureOf(driver)).things.map(({ name }) => name)).toContain("Wei is scored");
  });

  test("the end goes through each kind by itself, with everyone away and through reloads, and leaves a sheet", async () => {
    const taken = [{ wei1: "yellow" }, {}, { wei7: "orange", han3: "green" }];
    const players = WEI.map((player, index) => ({
      ...player,
      tiles: Object.fromEntries(Object.values(taken[index]).map((colour) => [colour, 1])),
    }));
    const free = Object.keys(TILES).filter((id) => !/wei|han/.test(id));
    const tiles = Object.fromEntries(
      [...free, "han5"].map((id, index) => [id, ["yellow", "orange", "green"][index % 3]]),
    );
    await holding("", {}, { players, tiles, exhaustions: 2, startPlayer: 1 });
    await clickAt(space("wei4"));
    const heard = driver.chat.length;
    for (const color of [bo, cy]) await driver.send({ do: "leave", color });
    await driver.send({ do: "sit", color: "Grey", name: "Ann" });
    for (const round of range(8)) {
      await driver.send({ do: "wait", frames: 150 });
      if (round % 2 === 0) await driver.reload();
    }
    await driver.send({ do: "wait", frames: 200 });
    expect(
      driver.chat
        .slice(heard)
        .filter(({ to }) => !to)
        .map(({ text }) => text),
    ).toEqual([
      "Han has 3 houses. Bo has 2 and scores 3 (all the houses). Cy has 1 and scores 2 (the count of the rank above).",
      "Alliance 7, Wei and Han: with the most emissaries in both, Ann scores 5.",
      "Roads: Ann scores 4 for 4 houses from Wei 1 to Wei 4.",
      "Roads: Bo has no chain of 4 houses.",
      "Roads: Cy has no chain of 4 houses.",
      "Yellow tiles: Ann 1. Ann scores 6.",
      "Orange tiles: Cy 1. Cy scores 6.",
      "Green tiles: Cy 1. Cy scores 6.",
      "Ann wins with 22 points!",
    ]);
    const sheet = (await pictureOf(driver)).buttons
      .filter(({ position: [x, , z] }) => contains(AID, { x, z }))
      .sort((a, b) => b.position[2] - a.position[2] || a.position[0] - b.position[0]);
    expect(sheet.map(({ label }) => label).join(" ")).toBe(
      "Final scores 1st: Ann 22 Houses 7 Alliances 5 Roads 4 Tiles 6 2nd: Cy 16 Houses 4 Alliances 0 Roads 0 Tiles 12 " +
        "3rd: Bo 7 Houses 7 Alliances 0 Roads 0 Tiles 0",
    );
  });
});

test("quick play passes for a player who can place nothing in the last round", async () => {
  const houses = BOARD.spaces.slice(0, 20).map(({ id }) => id);
  await holding("", BASE, { players: [{ houses, emissaries: { yan: 4, zhao: 4 } }, {}, {}], exhaustions: 2 });
  await heardAfter(driver, { do: "wait", frames: 200 });
  expect((await state()).current).toBe(0);
  await driver.press(ann, ({ kind }) => kind === "quickPlay");
  await heardAfter(driver, { do: "wait", frames: 200 });
  expect((await state()).current).toBe(1);
});

test("in the last round a move is undone across a bot's turn, with the other person's permission", async () => {
  await holding("red green violet", BASE, { exhaustions: 2 });
  await driver.press(ann, (intent) => intent.kind === "handOver" && intent.place === 1);
  await driver.answer(ann, "A normal bot");
  const before = await gameText(driver);
  await clickAt(space("wei3"));
  await heardAfter(driver, { do: "wait", frames: 400 });
  expect((await state()).current).toBe(2);
  await press("Undo");
  await press("Allow", cy);
  expect(await gameText(driver)).toBe(before);
});

test("the host moves on for an absent player, and a rematch keeps the options", async () => {
  await holding("red green violet", BASE, { current: 1 });
  await heardAfter(driver, { do: "leave", color: bo });
  await press("Move on");
  await press("Move on");
  expect(await state()).toMatchObject({ current: 2, discards: { length: 1 } });
  await skipUntil(driver, () => false);
  await press("Rematch");
  expect(await driver.tableState()).toMatchObject({ match: undefined, options: BASE });
});
