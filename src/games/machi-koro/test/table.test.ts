// These tests play the built save using only what a person sees: labels, tooltips and places.
import { gameNamed } from "../../../builder/games";
import { LIGHT } from "../../../table/ui/lights";
import { disagreements } from "../../../testing/agreement";
import { builtSave } from "../../../testing/suite/saves";
import { openInLua, openTable } from "../../../testing/suite/tables";
import type { TableDriver } from "../../../testing/table-driver";
import { ONE_OF_EACH, setPosition, tableStateOf } from "./staging";

const tooling = gameNamed("machi-koro");
const STATION = ["train-station"];
const LESSONS = Object.values(tooling.table.text.lessons);
let driver: TableDriver;

beforeEach(async () => {
  driver = await openTable(tooling);
});
afterEach(async () => {
  expect(await disagreements(driver)).toEqual([]);
  driver.close();
});

/** Runs a test in Lua, for what depends on TTS itself, such as a throw or a double click. */
const inLua =
  (body) =>
  async (...values) => {
    driver.close();
    driver = await openInLua(tooling);
    await body(...values);
  };

const look = (color = "Red") => driver.send({ do: "look", color, picture: true });
const labels = async () => (await look()).controls.map(({ label }) => label);
const state = async () => (await tableStateOf(driver)).match.state;
const distance = (a, b) => Math.hypot(a[0] - b[0], a[2] - b[2]);
const nearest = (items, position) =>
  items.toSorted((a, b) => distance(a.position, position) - distance(b.position, position))[0];
const MOVE_BUTTONS = ["1D", "2D", "Accept Roll", "+2", "Reroll", "Pass", "Inv", "Rematch"];
const moveButtons = async () => (await labels()).filter((label) => MOVE_BUTTONS.includes(label));

/** The button with this label and tooltip that is nearest to the player's own seat. */
async function find(color, label, tooltip = "") {
  const { controls, seats } = await look(color);
  const matching = controls.filter(
    (control) => control.label === label && control.tooltip.split("\n")[0].includes(tooltip),
  );
  expect(matching.length).toBeGreaterThan(0);
  return nearest(matching, (seats.find((seat) => seat.color === color) ?? seats[0]).position);
}
const press = async (color, label, tooltip = "") =>
  driver.click(color, (await find(color, label, tooltip)).id);
/** Clicks the lit card or landmark whose tooltip begins with these words. */
const click = (color, words) => press(color, "", words);
const said = (lines) => lines.map(({ text }) => text);

async function sit(color, name) {
  await driver.send({ do: "sit", color, name });
  await driver.settle();
}
async function join(color, name) {
  await sit(color, name);
  return press(color, "Setup");
}
async function begin(...more) {
  await join("Red", "Ann");
  await join("Blue", "Bo");
  for (const [color, name] of more) await join(color, name);
  return press("Red", "1D");
}
async function rollTo(cities, dice) {
  await setPosition(driver, { cities, dice });
  await press("Red", `${Math.min(dice.length, 2)}D`);
  return press("Red", "Accept Roll");
}
async function annsCard(name) {
  const { picture, seats } = await look();
  return nearest(
    picture.things.filter((thing) => thing.name === name),
    seats.find(({ color }) => color === "Red").position,
  );
}
async function drop(color, piece, position) {
  const heard = driver.chat.length;
  await driver.send({ do: "drop", color, guid: piece.guid, position });
  await driver.settle();
  return driver.chat.slice(heard);
}

describe("the lobby", () => {
  test("every board reads 0 and 0, and 1D says what is missing", async () => {
    const { texts, pieces } = await look();
    expect(texts.filter((text) => text === "0")).toHaveLength(10);
    expect(texts).toEqual(expect.arrayContaining(["30 cards", "9 cards"]));
    expect(pieces.filter(({ name }) => name === "Coin")).toHaveLength(5);
    expect(await moveButtons()).toEqual(["1D"]);
    await join("Red", "Ann");
    expect(await press("Red", "1D")).toMatchObject([
      { to: "Red", text: expect.stringContaining("at least 2 players") },
    ]);
  });

  test.each(["White", "Red", "Yellow", "Green", "Blue"])(
    "Setup nearest to %s's seat is its own",
    async (color) => {
      expect(said(await join(color, "Ann"))).toEqual(["Ann is player 1."]);
    },
  );

  test("joining gives the next number, 3 coins and the starting cards; leaving takes them back", async () => {
    await join("Blue", "Bo");
    await join("Red", "Ann");
    const { texts, pieces } = await look();
    expect(
      texts
        .filter((text) => /^\d$/.test(text))
        .sort()
        .join(""),
    ).toBe("0000001233");
    expect(texts).toContain("18 cards");
    expect(pieces.filter(({ name }) => name === "Bakery")).toHaveLength(2);
    await press("Blue", "Leave");
    expect((await tableStateOf(driver)).seats.map(({ owner }) => owner.name)).toEqual(["Ann"]);
    expect((await look()).pieces.filter(({ name }) => name === "Bakery")).toHaveLength(1);
  });

  test("nobody joins at another's board, joins twice or removes another", async () => {
    await join("Red", "Ann");
    await sit("Blue", "Bo");
    const before = await driver.state();
    const greens = await find("Green", "Setup");
    expect(await driver.click("Blue", greens.id)).toMatchObject([
      { to: "Blue", text: expect.stringContaining("Green's board") },
    ]);
    expect(await driver.click("Red", greens.id)).toMatchObject([
      { to: "Red", text: "You are already in the game." },
    ]);
    expect(await press("Blue", "Leave")).toMatchObject([{ to: "Blue", text: "Only Ann can do that." }]);
    expect(await driver.state()).toBe(before);
  });

  test("player 1 or the host sets the options, and they are fixed at the deal", async () => {
    await sit("White", "Host");
    await join("Red", "Ann");
    await join("Blue", "Bo");
    expect(await press("Blue", "All options")).toMatchObject([{ to: "Blue" }]);
    await press("Red", "All options");
    expect(await press("Blue", "Ten piles")).toMatchObject([{ to: "Blue" }]);
    await press("Red", "Ten piles");
    await press("White", "Harbor");
    expect((await look("Grey")).controls.map(({ label }) => label)).toEqual(
      expect.arrayContaining(["• Ten piles", "• Harbor"]),
    );
    const late = await find("Red", "Basic");
    await press("Red", "1D");
    await press("Red", "1D");
    expect(
      (await driver.send({ do: "click", color: "Red", id: late.id, late: true })).messages,
    ).toMatchObject([{ to: "Red" }]);
    expect((await state()).options).toMatchObject({ sets: "harbor", market: "ten-piles" });
    expect(await press("Blue", "Own options")).toMatchObject([
      { to: "Blue", text: expect.stringContaining("Cards: Harbor\nMarket: Ten piles") },
    ]);
  });

  test(
    "1D asks again if someone has not joined, and a double click is not that second press",
    inLua(async () => {
      await join("Red", "Ann");
      await join("Blue", "Bo");
      await sit("Green", "Cy");
      expect(await press("Blue", "1D")).toMatchObject([
        { to: "Blue", text: "Player 1, Ann, starts the game." },
      ]);
      const { id } = await find("Red", "1D");
      await driver.send({ do: "click", color: "Red", id });
      await driver.click("Red", id);
      expect(driver.chat.at(-1).text).toContain("Cy has not pressed Setup");
      expect((await tableStateOf(driver)).match).toBeUndefined();
      await press("Red", "1D");
      expect((await state()).turn.phase).toBe("accept");
    }),
  );
});

describe("a turn", () => {
  test(
    "the first 1D deals and rolls within a sixth of a second, and the pieces follow",
    inLua(async () => {
      await join("Red", "Ann");
      await join("Blue", "Bo");
      const before = (await look()).pieces.length;
      await driver.send({ do: "click", color: "Red", id: (await find("Red", "1D")).id });
      expect((await look()).pieces).toHaveLength(before);
      // The random key depends on the time of this click, so the shuffle starts here and needs several frames.
      const { messages } = await driver.send({ do: "wait", frames: 10 });
      const { turn, rows } = await state();
      expect(said(messages)).toContain(`Ann rolled ${turn.total}.`);

      await driver.send({ do: "wait", frames: 60 });
      expect(await disagreements(driver)).toEqual([]);
      const { picture, texts } = await look();
      expect(picture.things.filter(({ kind }) => kind === "Die_6").map(({ value }) => value)).toEqual([
        turn.total,
      ]);
      expect(rows.map(({ piles }) => piles.length)).toEqual([4, 4, 2]);
      expect(texts).toEqual(
        expect.arrayContaining([
          expect.stringContaining("Ann's turn (player 1)"),
          ...rows.map(({ deck }) => `${deck.length} cards`),
        ]),
      );
    }),
  );

  test("two loads of the save deal differently", async () => {
    await begin();
    const first = (await state()).rows;
    driver.people = [];
    await driver.load(builtSave(tooling));
    await begin();
    expect((await state()).rows).not.toEqual(first);
  });

  test("each button shows only while its move is legal, and has a tooltip", async () => {
    await begin();
    expect(await moveButtons()).toEqual(["Accept Roll"]);
    await setPosition(driver, {
      cities: [{ coins: 3, cards: { "tech-startup": 1 }, landmarks: [...STATION, "harbor", "radio-tower"] }],
      dice: [5, 6, 6, 6],
    });
    expect(await moveButtons()).toEqual(["1D", "2D"]);
    await press("Red", "2D");
    expect(await moveButtons()).toEqual(["Accept Roll", "+2", "Reroll"]);
    await press("Red", "Reroll");
    expect(await moveButtons()).toEqual(["Accept Roll", "+2"]);
    await press("Red", "+2");
    expect(await moveButtons()).toEqual(["Pass", "Inv"]);
    expect((await look()).controls.filter(({ tooltip }) => tooltip === "")).toEqual([]);
    expect((await look()).texts).toContain("Roll: 14");
    await press("Red", "Inv");
    expect(await moveButtons()).toEqual(["Pass"]);
    await press("Red", "Pass");
    expect(await moveButtons()).toEqual(["1D"]);
  });

  test("the boards show gains and losses, and the chat says which card paid whom", async () => {
    await begin();
    const lines = await rollTo([{ coins: 3 }, { coins: 0, cards: { cafe: 2 } }], [3]);
    expect(said(lines.filter(({ to }) => !to))).toEqual([
      "Cafe: Ann pays Bo 2 coins.",
      "Bakery: Ann gets 1 coin from the bank.",
    ]);
    expect((await look()).texts).toEqual(expect.arrayContaining(["-1", "+2"]));
  });

  test(
    "a rival, a spectator, a double click and a stale click change nothing",
    inLua(async () => {
      await begin();
      await sit("Grey", "Cy");
      const { id } = await find("Red", "Accept Roll");
      const before = await driver.state();
      expect(await driver.click("Blue", id)).toMatchObject([{ to: "Blue", text: "Only Ann can do that." }]);
      expect(await driver.click("Grey", id)).toMatchObject([{ to: "Grey" }]);
      expect(await driver.state()).toBe(before);

      await driver.send({ do: "click", color: "Red", id });
      const after = await driver.state();
      expect(await driver.click("Red", id)).toEqual([]);
      const late = await driver.send({ do: "click", color: "Red", id, late: true });
      expect(late.messages).toMatchObject([{ to: "Red", text: expect.stringContaining("moved on") }]);
      expect(await driver.state()).toBe(after);
    }),
  );

  test("the last landmark wins, and Rematch keeps the players", async () => {
    await begin();
    await rollTo(
      [{ coins: 2, landmarks: [...STATION, "shopping-mall", "amusement-park", "radio-tower", "airport"] }],
      [6],
    );
    expect(said(await click("Red", "Build Harbor"))).toContain("Ann has built every landmark and wins!");
    expect(await moveButtons()).toEqual(["Rematch"]);
    await press("Blue", "Rematch");
    await press("Red", "1D");
    expect((await state()).cities.map(({ coins, landmarks }) => [coins, landmarks])).toEqual([
      [3, []],
      [3, []],
    ]);
  });
});

describe("choices", () => {
  /** Starts the choice and cancels it, then makes it with a save and a load before each step. */
  async function choose(card, ...steps) {
    expect((await annsCard(card)).highlight).toMatchObject({ r: 1, b: 0 });
    const before = await state();
    await click("Red", `Use ${card}`);
    for (const step of steps.slice(0, -1)) await press("Red", ...step);
    await press("Red", "Cancel");
    expect(await state()).toEqual(before);
    for (const step of [["", `Use ${card}`], ...steps]) {
      const { controls, texts } = await look();
      await driver.reload();
      expect(await look()).toMatchObject({ controls, texts });
      await press("Red", ...step);
    }
    return (await state()).cities;
  }

  test("Demolition Company", async () => {
    await begin();
    await rollTo([{ coins: 0, cards: { "demolition-company": 1 }, landmarks: ["harbor", ...STATION] }], [4]);
    expect((await choose("Demolition Company", ["", "Demolish Harbor"]))[0]).toMatchObject({
      coins: 8,
      landmarks: STATION,
    });
    // Lua prints a number with 14 digits.
    const { r, g, b } = (await annsCard("Demolition Company")).highlight;
    expect({ r, g, b }).toEqual({
      r: expect.closeTo(LIGHT.paid.r, 12),
      g: expect.closeTo(LIGHT.paid.g, 12),
      b: expect.closeTo(LIGHT.paid.b, 12),
    });
  });

  test("Moving Company, giving a copy that waits", async () => {
    await begin(["Green", "Cy"]);
    await rollTo([{ coins: 0, cards: { "moving-company": 2 }, landmarks: STATION }], [4, 5]);
    const cities = await choose(
      "Moving Company",
      ["", "Give away your Moving Company"],
      ["Waiting copy"],
      ["Pick", "to Cy"],
    );
    expect([cities[0].coins, cities[2].cards["moving-company"], (await state()).turn.phase]).toEqual([
      4,
      1,
      "buy",
    ]);
  });

  test("Business Center and TV Station, with open and closed copies", async () => {
    await begin();
    const mine = {
      coins: 0,
      cards: { "business-center": 1, "tv-station": 1, ranch: 2 },
      closed: { ranch: 1 },
    };
    await rollTo([mine, { coins: 9, cards: { forest: 2 }, closed: { forest: 1 } }], [6]);
    expect((await choose("TV Station", ["Pick", "from Bo"])).map(({ coins }) => coins)).toEqual([5, 4]);
    const cities = await choose(
      "Business Center",
      ["", "Give away your Ranch"],
      ["Closed copy"],
      ["", "Bo's Forest"],
      ["Open copy"],
    );
    expect(cities).toMatchObject([
      { cards: { ranch: 1, forest: 1 }, closed: { ranch: 0, forest: 0 } },
      { cards: { ranch: 1, forest: 1 }, closed: { ranch: 1, forest: 1 } },
    ]);
  });

  test("Renovation Company puts a bulldozer on every copy", async () => {
    await begin();
    await rollTo([{ cards: { "renovation-company": 1 }, landmarks: STATION }], [4, 4]);
    const bulldozers = async () => (await look()).picture.things.filter(({ name }) => name === "Bulldozer");
    expect(await bulldozers()).toEqual([]);
    expect(
      (await choose("Renovation Company", ["", "Close every Bakery in every city, and get 1 coin."])).map(
        ({ closed }) => closed.bakery,
      ),
    ).toEqual([1, 1]);
    const closed = await annsCard("Bakery");
    expect([await bulldozers(), closed.description]).toEqual([
      [expect.anything(), expect.anything()],
      expect.stringContaining("Bulldozer"),
    ]);
    expect(distance(nearest(await bulldozers(), closed.position).position, closed.position)).toBeLessThan(
      closed.size[2] / 2,
    );
  });

  test("Convention Center", async () => {
    await begin();
    await rollTo([{ coins: 1, cards: { "convention-center": 1, mine: 1 }, landmarks: STATION }], [4, 6]);
    expect(await moveButtons()).toEqual(["Pass"]);
    expect((await choose("Convention Center", ["", "Activate one Diamine"]))[0]).toMatchObject({
      coins: 6,
      cards: { "convention-center": 0 },
    });
  });
});

describe("a player's own cards", () => {
  test("stay as their owner arranges them, also through a save", async () => {
    await begin();
    const [airport, hall, wheat, bakery] = [
      await annsCard("Airport"),
      await annsCard("City Hall"),
      await annsCard("Wheat Field"),
      await annsCard("Bakery"),
    ];
    expect(hall.position[0]).toBeLessThan(airport.position[0]);
    const corner = [
      wheat.position[0] + 4 * (bakery.position[0] - wheat.position[0]),
      2,
      wheat.position[2] - 3,
    ];
    expect([await drop("Red", airport, hall.position), await drop("Red", wheat, corner)]).toEqual([[], []]);
    await drop("Red", bakery, corner);
    await driver.reload();
    expect(distance((await annsCard("Airport")).position, hall.position)).toBeCloseTo(0);
    expect(distance((await annsCard("Bakery")).position, corner)).toBeCloseTo(0);
    expect(distance((await annsCard("Wheat Field")).position, bakery.position)).toBeCloseTo(0);
  });

  test("go back when a rival moves them, or when they leave the board", async () => {
    await begin();
    const [wheat, bakery] = [await annsCard("Wheat Field"), await annsCard("Bakery")];
    expect(await drop("Blue", wheat, bakery.position)).toMatchObject([
      { to: "Blue", text: "Those pieces belong to Ann." },
    ]);
    expect(await drop("Red", wheat, [0, 2, 0])).toMatchObject([
      { to: "Red", text: "That card stays on Ann's board." },
    ]);
    expect((await annsCard("Wheat Field")).position).toEqual(wheat.position);
  });

  test(
    "fit the board in the largest city, with every header in sight",
    inLua(async () => {
      await begin();
      await setPosition(driver, { cities: [{ cards: ONE_OF_EACH }] });
      const { things } = (await look()).picture;
      const board = things.find(({ image, size }) => image?.url.includes("board-red-wide") && size[0] > 5);
      const within = (card, axis) =>
        Math.abs(card.position[axis] - board.position[axis]) + card.size[axis] / 2 <= board.size[axis] / 2;
      const cards = things.filter((thing) => thing.kind === "Card" && within(thing, 0) && within(thing, 2));
      expect(cards).toHaveLength(39 + 7);
      const gaps = cards.flatMap((a) =>
        cards.filter((b) => a !== b).map((b) => distance(a.position, b.position)),
      );
      expect(Math.min(...gaps)).toBeGreaterThan(1.15);
    }),
  );
});

describe("hands on", () => {
  const marketCard = async (name) =>
    (await look()).pieces.find((piece) => piece.name === name && piece.description.includes("Chance"));
  const dice = async () => (await look()).picture.things.filter(({ kind }) => kind === "Die_6");
  async function beginOpen() {
    await join("Red", "Ann");
    await press("Red", "All options");
    await press("Red", "Open");
    await join("Blue", "Bo");
    await press("Red", "1D");
  }

  test("dragging a market card to one's own board buys it, and an illegal drop goes back with the reason", async () => {
    await beginOpen();
    await rollTo([{ coins: 4 }], [6]);
    const [home, bos] = [(await annsCard("Bakery")).position, (await find("Blue", "Seat")).position];
    expect(await drop("Red", await marketCard("Diamine"), home)).toMatchObject([
      { to: "Red", text: "Diamine costs 6; you have 4." },
    ]);
    const clicked = async (piece) => said(await drop("Red", piece, piece.position));
    expect([await clicked(await marketCard("Stadium")), await clicked(await annsCard("Airport"))]).toEqual([
      ["Stadium costs 6; you have 4."],
      ["Airport costs 30; you have 4."],
    ]);
    expect(await drop("Red", await marketCard("Ranch"), bos)).toMatchObject([
      { to: "Red", text: "To buy a card, drop it on your own board." },
    ]);
    expect(await drop("Blue", await marketCard("Ranch"), bos)).toMatchObject([
      { to: "Blue", text: "It is Ann's turn." },
    ]);
    expect(said(await drop("Red", await marketCard("Ranch"), home))).toContain(
      "Ann bought Ranch for 1 coin.",
    );
  });

  test.each(["drop", "roll"])(
    "a %s of a die is the roll, and the die rests on no other face first",
    inLua(async (action) => {
      await begin();
      const [{ guid, value }] = await dice();
      const face = (value % 6) + 1;
      await setPosition(driver, { cities: [], dice: [face] });
      await driver.send({ do: action, color: "Red", guid, position: [3, 6, 3] });
      const resting = new Set();
      for (let frame = 0; frame < 100; frame++) {
        await driver.send({ do: "wait", frames: 1 });
        for (const die of await dice()) if (!die.moving) resting.add(die.value);
      }
      expect([[...resting], (await state()).turn.total]).toEqual([[face], face]);
    }),
  );

  async function withAChoiceOfDice(landmarks = STATION) {
    await begin();
    await setPosition(driver, { cities: [{ landmarks }], dice: [2, 3, 4, 4] });
    driver.chat.length = 0;
    return (await dice()).map(({ guid }) => guid);
  }
  const gesture = (action, guid) => driver.send({ do: action, color: "Red", guid, position: [0, 5, 0] });
  const wait = (frames) => driver.send({ do: "wait", frames });
  /** Gives the roll after everything has settled, and what Ann was told in private. */
  async function outcome() {
    await driver.calm();
    return [
      (await state()).turn.dice,
      said(driver.chat.filter(({ to, text }) => to && !LESSONS.includes(text))),
    ];
  }

  test.each(["drop", "roll"])(
    "the number of dice in a %s is the choice of 1D or 2D",
    inLua(async (action) => {
      const [first, second] = await withAChoiceOfDice();
      const saved = await driver.save();
      expect(
        saved.ObjectStates.filter(({ DragSelectable }) => DragSelectable)
          .map(({ GUID }) => GUID)
          .sort(),
      ).toEqual([first, second].sort());
      await gesture(action, second);
      expect(await outcome()).toEqual([[2], []]);

      await driver.load(saved);
      await driver.settle();
      await gesture(action, first);
      await wait(3);
      await gesture(action, second);
      expect(await outcome()).toEqual([[2, 3], []]);
    }),
  );

  test(
    "hold, shake, shake and release is one roll, on release, with no refusal",
    inLua(async () => {
      const guids = await withAChoiceOfDice();
      for (const action of ["hold", "shake", "shake"]) {
        for (const guid of guids) await gesture(action, guid);
        await wait(30);
      }
      await gesture("drop", guids[0]);
      await wait(60);
      expect((await state()).turn.phase).toBe("roll");
      await gesture("drop", guids[1]);
      expect(await outcome()).toEqual([[2, 3], []]);
    }),
  );

  test(
    "pressing R several times is one roll, with no refusal",
    inLua(async () => {
      const [guid] = await withAChoiceOfDice([]);
      for (let press = 0; press < 5; press++) {
        await gesture("roll", guid);
        await wait(25);
      }
      expect(await outcome()).toEqual([[2], []]);
    }),
  );

  test(
    "two dice are one die to a player with no Train Station",
    inLua(async () => {
      await begin();
      await rollTo([{ landmarks: STATION }], [5, 6]);
      await setPosition(driver, { cities: [{ landmarks: [] }], dice: [4] });
      driver.chat.length = 0;
      expect(await dice()).toHaveLength(2);
      for (const { guid } of await dice()) await gesture("drop", guid);
      expect(await outcome()).toEqual([[4], []]);
    }),
  );

  test(
    "a throw that would use the reroll is asked about",
    inLua(async () => {
      const guids = await withAChoiceOfDice([...STATION, "radio-tower"]);
      for (const guid of guids) await gesture("drop", guid);
      await driver.calm();
      await gesture("drop", guids[0]);
      expect(await outcome()).toEqual([[2, 3], []]);
      await press("Red", "Reroll", "Use Radio Tower's reroll?");
      expect((await state()).turn.dice).toEqual([4, 4]);
    }),
  );

  test(
    "a typed number never changes what a die shows",
    inLua(async () => {
      await begin();
      const [{ guid, value }] = await dice();
      const { messages } = await driver.send({ do: "type", color: "Red", guid, number: (value % 6) + 1 });
      await driver.calm();
      expect([messages, (await dice())[0].value]).toMatchObject([[{ to: "Red" }], value]);
    }),
  );

  test("after a take-back, a roll cannot be made with another number of dice", async () => {
    await begin();
    await rollTo([{}, { landmarks: STATION }], [6]);
    await press("Red", "Pass");
    const roll = said(await press("Blue", "1D")).slice(0, 1);
    await press("Red", "Undo");
    await press("Blue", "Allow");
    await click("Red", "Buy");
    expect(await press("Blue", "2D")).toMatchObject([
      { to: "Blue", text: expect.stringContaining("nobody a new roll") },
    ]);
    expect(said(await press("Blue", "1D"))).toEqual(roll);
  });

  test("an arrangement survives Repair, an undo and a change of controller", async () => {
    await begin();
    await press("Red", "Accept Roll");
    const { position } = await annsCard("Bakery");
    await drop("Red", await annsCard("Wheat Field"), position);
    await press("Red", "Undo");
    await driver.press("Blue", ({ kind }) => kind === "repair");
    await press("Red", "Seat");
    await press("Red", "Bo (Blue)");
    expect([(await state()).turn.phase, (await annsCard("Wheat Field")).position]).toEqual([
      "accept",
      position,
    ]);
  });

  test("a market card's tooltip gives its chances, and what it would pay the roller now", async () => {
    await beginOpen();
    await setPosition(driver, {
      cities: [{ cards: { ranch: 2 }, landmarks: ["shopping-mall"] }, { coins: 1 }],
    });
    const tooltips = await Promise.all(
      ["Bakery", "Cheese Factory", "Stadium", "Loan Office"].map(async (name) =>
        (await marketCard(name)).description.split("\n").slice(2, 4),
      ),
    );
    expect(tooltips).toEqual([
      ["Chance: 33% with one die, 8% with two.", "Now it would pay Ann 2 coins."],
      ["Chance: 0% with one die, 17% with two.", "Now it would pay Ann 6 coins."],
      ["Chance: 17% with one die, 14% with two.", "Now it would pay Ann 1 coin."],
      ["Chance: 33% with one die, 25% with two.", "Now it would cost Ann 2 coins."],
    ]);
  });
});

describe("house options", () => {
  test("5-5-2, starting coins and a random turn order", async () => {
    const firsts = new Set();
    await join("Red", "Ann");
    await join("Blue", "Bo");
    for (const label of ["All options", "5-5-2", "10", "Random"]) await press("Red", label);
    const lobby = await driver.save();
    for (let game = 0; game < 8; game++) {
      await driver.load(lobby);
      await driver.settle();
      await press("Red", "1D");
      firsts.add((await tableStateOf(driver)).seats[0].owner.name);
    }
    const { rows, cities } = await state();
    expect([rows.map(({ piles }) => piles.length), cities.map(({ coins }) => coins), firsts.size]).toEqual([
      [5, 5, 2],
      [10, 10],
      2,
    ]);
  });

  test("the end shows the ranking, the best cards and the rolls", async () => {
    await begin();
    await rollTo(
      [
        {
          coins: 0,
          cards: { forest: 2 },
          landmarks: [...STATION, "shopping-mall", "amusement-park", "radio-tower", "airport"],
        },
      ],
      [5],
    );
    await click("Red", "Build Harbor");
    const { texts, picture } = await look();
    expect(texts).toEqual(
      expect.arrayContaining([
        "1. Ann: landmarks worth 84, 0 coins",
        "Earned most: Forest 2",
        "2. Bo: landmarks worth 0, 3 coins",
        "The rolls of this game",
      ]),
    );
    expect(picture.things.filter(({ size }) => size[2] === 0.14)).toHaveLength(12);
  });
});

test(
  "the notebook has the rules and the statistics",
  inLua(async () => {
    const { notebook } = (await look("Grey")).picture;
    expect(notebook.map(({ title }) => title)).toEqual(["Rules", "This table", "Cards", "Card statistics"]);
    expect(notebook[3].body).toContain("Physical cards for five players: 270 (117 / 73 / 75 / 5)");
  }),
);
