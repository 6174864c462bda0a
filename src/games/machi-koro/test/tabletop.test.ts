// What lies on the table, what is lit, and what is seen to move.
import { gameNamed } from "../../../builder/games";
import { seatViewOf } from "../../../table/commands/acting-seat";
import { LIGHT } from "../../../table/ui/lights";
import { contains } from "../../../table/ui/widgets";
import { disagreements, pictureOf } from "../../../testing/agreement";
import { seatPlayers, startGame } from "../../../testing/quick-play";
import { nextButton } from "../../../testing/suite/clicks";
import { heardAfter, nextMove } from "../../../testing/suite/night";
import { inLua, openAt, openTable } from "../../../testing/suite/tables";
import { setPosition, tableStateOf } from "./staging";

const tooling = gameNamed("machi-koro");
const { lessons } = tooling.table.text;
let driver;

afterEach(async () => {
  await driver.settle();
  expect(await disagreements(driver)).toEqual([]);
  driver.close();
});

async function begin(players, options = {}) {
  driver = await openTable(tooling);
  await startGame(driver, { players, options });
}
const make = async (seat, ...moves) => {
  for (const move of moves) await driver.make({ seat, move: typeof move === "string" ? { move } : move });
};
const ROLL = { move: "roll", dice: 1 };
const things = async (color) => (await pictureOf(driver, color)).things;
const pointOf = ({ position: [x, , z] }) => ({ x, z });
const boxOf = (thing) => ({ ...pointOf(thing), width: thing.size[0], depth: thing.size[2] });
const boardsOf = async (color = "") =>
  (await things()).filter(
    ({ image, size }) => size[0] > 5 && new RegExp(`board-${color}`, "i").test(image?.url ?? ""),
  );
const onBoard = async (color, items) => {
  const [board] = await boardsOf(color);
  return items.filter((item) => contains(boxOf(board), pointOf(item)));
};
const toldTo = (color) => driver.chat.filter(({ to }) => to === color).map(({ text }) => text);
const litOn = async (color, light) =>
  (await onBoard(color, await things()))
    .filter(
      ({ highlight }) =>
        highlight && Math.abs(highlight.r - light.r) + Math.abs(highlight.b - light.b) < 0.01,
    )
    .map(({ name }) => name);

/** The longest row of labels on a board, from left to right. */
async function stripOf(color) {
  const labels = (await onBoard(color, (await pictureOf(driver)).buttons)).filter(
    ({ clickable }) => !clickable,
  );
  const rowOf = ({ position }) => labels.filter((other) => other.position[2] === position[2]);
  const row = labels.map(rowOf).sort((a, b) => b.length - a.length)[0];
  return row
    .sort((a, b) => a.position[0] - b.position[0])
    .map(({ label }) => label)
    .join(" ");
}

test.each([
  [2, [33.8, 33.8]],
  [3, [21.6, 21.6, 21.6]],
  [4, [21.6, 21.6, 33.8, 33.8]],
  [5, [21.6, 21.6, 21.6, 21.6, 21.6]],
])("%i players have a board each, as large as can be, and sit at it", async (players, widths) => {
  await begin(players);
  const boards = await boardsOf();
  expect(boards.map(({ size }) => +size[0].toFixed(1)).sort()).toEqual(widths);
  const { seats } = await driver.send({ do: "look", color: "Grey" });
  for (const { color } of driver.people) {
    const [x, , z] = seats.find((seat) => seat.color === color).position;
    const away = ({ position }) => Math.hypot(position[0] - x, position[2] - z);
    expect(boards.toSorted((a, b) => away(a) - away(b))[0]).toEqual((await boardsOf(color))[0]);
  }
});

test("First game is one click, the single options lie behind it, and they fold into a line", async () => {
  driver = await openTable(tooling);
  await seatPlayers(driver, 2, {});
  const labels = async () =>
    (await driver.send({ do: "controls", color: "Red" })).controls.map(({ label }) => label);
  const firstGame = (intent) => intent.kind === "preset" && intent.index === 0;
  expect([(await labels()).includes("First game"), (await labels()).includes("Basic")]).toEqual([
    true,
    false,
  ]);
  await driver.choose("White", { timing: "printed" });
  expect(await driver.press("Red", firstGame)).toMatchObject([{ to: "Red" }]);
  expect(await driver.press("White", firstGame)).toMatchObject([{ text: "Ann chose First game." }]);
  expect(await driver.press("White", firstGame)).toMatchObject([
    { to: "White", text: "First game is already chosen." },
  ]);
  expect(await labels()).toEqual(expect.arrayContaining(["• First game", "• Basic", "• Standard"]));
  await driver.press("White", ({ kind }) => kind === "start");
  expect((await tableStateOf(driver)).match.start.options).toMatchObject({
    sets: "basic",
    timing: "standard",
  });
  expect((await labels()).filter((label) => /First game|Basic/.test(label))).toEqual(["Options: First game"]);
  const [{ to, text }] = await driver.press(
    "Red",
    (intent) => intent.kind === "note" && intent.text.includes("Cards"),
  );
  expect([to, text.includes("Cards: Basic"), text.includes("Market")]).toEqual(["Red", true, false]);
});

test("each board shows what every total would pay or cost, with the rolled one lit", async () => {
  await begin(2);
  const cities = [
    { coins: 2, cards: { "convenience-store": 1, mine: 1, "tv-station": 1 }, landmarks: ["train-station"] },
    { coins: 9, cards: { cafe: 3, ranch: 2 } },
  ];
  await setPosition(driver, { cities, dice: [3] });
  const strips = async () => [await stripOf("White"), await stripOf("Red")];
  expect(await strips()).toEqual(["+1 +1 -1 +3 0 +5? 0 0 +5 0 0 0 0 0", "+1 +2 +2 0 0 -5? 0 0 0 0 0 0 0 0"]);
  // One die: (1 + 1 − 1 + 3 + 5) / 6. Two dice: (1 − 2 + 9 + 25 + 20) / 36.
  expect(
    (await driver.send({ do: "look", color: "Red" })).texts.filter((text) => text.startsWith("avg")),
  ).toEqual(["avg +1.5", "avg +1.5"]);

  await make(0, ROLL, "accept");
  const { buttons } = await pictureOf(driver);
  const cells = (await things()).filter(
    ({ size }) => size[1] < 0.05 && size[0] < 3 && size[2] > 1.3 && size[2] < 1.5,
  );
  expect(
    cells.map((cell) => buttons.find((label) => contains(boxOf(cell), pointOf(label))).label).sort(),
  ).toEqual(["+2", "-1"]);
  expect([await litOn("White", LIGHT.paid), await litOn("Red", LIGHT.paid)]).toEqual([["Bakery"], ["Cafe"]]);
});

test(
  "a catch that is still to be rolled shows as a whole number with a question mark",
  inLua(async () => {
    await begin(2);
    await setPosition(driver, {
      cities: [{ cards: { "tuna-boat": 1 }, landmarks: ["harbor", "train-station"] }],
    });
    expect(await stripOf("White")).toBe("+1 +1 +1 0 0 0 0 0 0 0 0 +7? +7? +7?");
  }),
);

test("money is coins of 1, 5 and 10, a built landmark is a building, and a pile is as thick as it is full", async () => {
  await begin(2, { sets: "basic" });
  await setPosition(driver, { cities: [{ coins: 27, cards: { mine: 4 }, landmarks: ["radio-tower"] }] });
  const own = await onBoard("White", await things());
  const models = own.filter(({ mesh }) => mesh).map(({ name }) => name);
  expect(models.sort()).toEqual([
    "1 coin",
    "1 coin",
    "10 coins",
    "10 coins",
    "5 coins",
    "Coin",
    "Radio Tower",
  ]);
  expect((await driver.send({ do: "look", color: "Red" })).texts).toEqual(
    expect.arrayContaining(["27", "1/4", "0/4"]),
  );
  const market = (await things()).filter(({ description }) => description.includes("Chance"));
  const topOf = (name) => market.find((card) => card.name === name).top;
  expect(topOf("Forest") - topOf("Mine")).toBeCloseTo(4 * 0.08);
});

test("only what can be bought is lit, and a card that no roll can trigger carries a warning", async () => {
  await begin(2, { sets: "basic" });
  await setPosition(driver, { cities: [{ coins: 2 }], dice: [6] });
  await make(0, ROLL, "accept");
  const { things: all, buttons } = await pictureOf(driver);
  const lit = all.filter(({ highlight }) => highlight).map(({ name }) => name);
  const offers = buttons.filter(
    ({ label, clickable, tooltip }) => clickable && label === "" && tooltip !== tooling.table.text.strip,
  );
  expect(lit.sort()).toEqual(["Bakery", "Cafe", "Convenience Store", "Fruit Market", "Ranch", "Wheat Field"]);
  expect(offers.map(({ tooltip }) => /^Buy (.*) for/.exec(tooltip)[1]).sort()).toEqual(lit);
  expect(offers.filter(({ tooltip }) => tooltip.includes("needs two dice"))).toMatchObject([
    { tooltip: expect.stringContaining("Fruit Market") },
  ]);
  expect(buttons.filter(({ label }) => label === "×6 2D")).toHaveLength(1);
});

test("what changed since my turn is marked and summed up, and is forgotten a round later", async () => {
  await begin(3, { sets: "basic" });
  await setPosition(driver, { cities: [{ coins: 3 }, { coins: 3 }, { coins: 9 }], dice: [6] });
  await make(0, ROLL, "accept", { move: "buy", card: "cafe" });
  await setPosition(driver, { roller: 1, cities: [], dice: [3] });
  await make(1, ROLL, "accept", { move: "buy", card: "ranch" });
  await setPosition(driver, { roller: 2, cities: [], dice: [1] });
  await make(2, ROLL, "accept", { move: "build", landmark: "train-station" });
  expect(toldTo("White").findLast((text) => text.includes("your move"))).toBe(
    "Ann, it is your move. Since your last turn, Bo bought Ranch, Cy built Train Station and you gained 2 coins.",
  );
  await driver.reload();
  const marked = async () =>
    Promise.all(["White", "Red", "Yellow"].map((color) => litOn(color, LIGHT.changed)));
  expect(await marked()).toEqual([[], ["Ranch"], ["Train Station"]]);
  expect((await driver.send({ do: "look", color: "Red" })).texts).toEqual(
    expect.arrayContaining(["Bo bought Ranch (roll: 3)", "Cy built Train Station (roll: 1)"]),
  );
  await setPosition(driver, { cities: [], dice: [6] });
  await make(0, ROLL, "accept", "pass");
  expect(await marked()).toEqual([[], [], ["Train Station"]]);
});

test("a player alone gets a line of help the first time that a decision comes up, also across a save", async () => {
  await begin(2);
  const taught = (color) =>
    Object.keys(lessons).flatMap((key) =>
      toldTo(color)
        .filter((text) => text === lessons[key])
        .map(() => key),
    );
  expect([taught("White"), taught("Red")]).toEqual([["accept"], []]);
  for (let round = 0; round < 2; round++) {
    await make(0, "accept", "pass");
    await make(1, ROLL, "accept", "pass");
    await driver.reload();
    await make(0, ROLL);
  }
  expect([taught("White"), taught("Red")]).toEqual([
    ["roll", "accept", "buy"],
    ["roll", "accept", "buy"],
  ]);
  expect(driver.chat.filter(({ to, text }) => !to && Object.values(lessons).includes(text))).toEqual([]);
});

test.each([
  "two-players",
  "pending",
  "demolition",
  "moving",
  "business",
  "which-copy",
  "waiting-copy",
  "renovation",
  "convention",
  "two-dice",
])("from %s, a hint's spot is the next click of the move", async (position) => {
  driver = await openAt(tooling, position);
  for (let click = 0; click < 5; click++) {
    const [tableState, { seat, move }] = [await driver.tableState(), await nextMove(driver)];
    const seatView = seatViewOf({ game: tooling.table, tableState, people: driver.seated() }, seat);
    const spot = tooling.table.spotOf(seatView, move);
    const { color, id } = await nextButton(driver);
    const button = (await driver.send({ do: "controls", color })).controls.find((each) => each.id === id);
    // Any city's copy of a card does for a renovation.
    const isAnyCopy = move.move === "renovate" && tableState.drafts[seat] !== undefined;
    expect([move, spot !== undefined && (isAnyCopy || contains(spot, pointOf(button)))]).toEqual([
      move,
      true,
    ]);
    await driver.click(color, id);
  }
});

test(
  "a hint lights its piece for the asker alone, in no frame for anyone else, until the move is made",
  inLua(async () => {
    await begin(2);
    const lights = async (color) =>
      (await things(color)).filter(
        ({ tint, top }) => tint.r === 1 && tint.g < 0.3 && tint.b > 0.9 && top > 0.96,
      );
    await driver.send({ do: "hotkey", color: "White", label: "Hint" });
    for (let frame = 0; frame < 70; frame++) {
      await driver.send({ do: "wait", frames: 1 });
      expect(await lights("Red")).toEqual([]);
    }
    const accept = (await pictureOf(driver)).buttons.find(({ label }) => label === "Accept Roll");
    const bars = (await lights("White")).map((bar) => bar.position);
    const sides = [0, 2].map((axis) =>
      bars.map((bar) => Math.sign(Math.round(10 * (bar[axis] - accept.position[axis]))) + 0).sort(),
    );
    expect(sides).toEqual(Array(2).fill([-1, 0, 0, 1]));
    const saved = await driver.save();
    await make(0, "accept");
    expect(await lights("White")).toEqual([]);

    // A save holds the light, but not who may see it.
    await driver.load(saved);
    await driver.send({ do: "wait", frames: 1 });
    expect(await lights("Red")).toEqual([]);
  }),
);

test(
  "a payment and a purchase are seen to travel, after the move is made, and a load moves nothing",
  inLua(async () => {
    await begin(2, { sets: "basic" });
    await setPosition(driver, { cities: [{ coins: 5 }, { cards: { cafe: 1 } }], dice: [3] });
    await make(0, ROLL);
    const boards = { White: boxOf((await boardsOf("White"))[0]), Red: boxOf((await boardsOf("Red"))[0]) };
    const where = ([x, , z]) =>
      Object.keys(boards).find((color) => contains(boards[color], { x, z })) ?? "middle";
    const journeys = async () => {
      const seen = new Map();
      for (let frame = 0; frame < 45; frame++) {
        await driver.send({ do: "wait", frames: 1 });
        for (const { guid, mesh, image, movingTo, movingFrom } of await things())
          if (movingTo && !seen.has(guid) && where(movingFrom) !== where(movingTo))
            seen.set(
              guid,
              `${mesh ? "coin" : image ? "card" : "marker"} ${where(movingFrom)} to ${where(movingTo)}`,
            );
      }
      return [...seen.values()].sort();
    };
    const journeysOf = async (move) => {
      const [before, gesture] = [
        await tableStateOf(driver),
        driver.controlToward(await driver.tableState(), { seat: 0, move }),
      ];
      await driver.send(await driver.requestFor("White", gesture));
      expect((await tableStateOf(driver)).match.movesMade).toBe(before.match.movesMade + 1);
      return journeys();
    };
    expect(await journeysOf({ move: "accept" })).toEqual(["coin White to Red", "coin middle to White"]);
    const saved = await driver.save();
    for (const card of ["ranch", "bakery"]) {
      await driver.load(saved);
      expect(await journeys()).toEqual([]);
      await heardAfter(driver, { do: "wait", frames: 60 });
      expect(await journeysOf({ move: "buy", card })).toEqual([
        "card middle to White",
        "coin White to middle",
        "marker White to Red",
      ]);
    }
  }),
);

test(
  "a die tumbles from a tilt to its face",
  inLua(async () => {
    await begin(2);
    await setPosition(driver, { cities: [], dice: [5] });
    await driver.send({ do: "hotkey", color: "White", label: "Roll one die" });
    await driver.send({ do: "wait", frames: 8 });
    const die = async () => (await things()).find(({ kind }) => kind === "Die_6");
    expect(await die()).toMatchObject({
      moving: true,
      turningTo: expect.anything(),
      movingTo: expect.anything(),
    });
    await driver.settle();
    expect(await die()).toMatchObject({ moving: false, value: 5 });
  }),
);
