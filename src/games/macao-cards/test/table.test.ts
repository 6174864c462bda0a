import { botNamed } from "../../../builder/bot-games";
import { gameNamed } from "../../../builder/games";
import { range } from "../../../engine/lists";
import { defaultOptions } from "../../../engine/options";
import { recordFrom, recordText } from "../../../formats/records";
import { replayRecord, replaySavedGame } from "../../../formats/replay";
import { disagreements, pictureOf } from "../../../testing/agreement";
import { testsOf } from "../../../testing/game-tests";
import { layoutFaults } from "../../../testing/layout";
import { playBots, startGame } from "../../../testing/quick-play";
import { stagePosition, typedState } from "../../../testing/staging";
import { gameText, heardAfter, sightOf } from "../../../testing/suite/night";
import { inLua, openTable } from "../../../testing/suite/tables";
import { playGameAt } from "../../../testing/table-games";
import { playOf } from "../rules/playable";
import { STOCK, TOP } from "../ui/layout";

const tooling = gameNamed("macao-cards");
const TRADITIONAL = { ruleSet: "traditional" };
const HOUSE_RULES = { ...TRADITIONAL, sets: true, jokers: true, kingsCancel: true };
const LAST_TWO = { players: [{ hand: ["5H", "9C"] }, { hand: ["6H", "8H", "2C"] }, {}], pile: ["7H"] };
let driver;

afterEach(async () => {
  if (driver === undefined) return;
  await driver.settle();
  expect([...(await disagreements(driver)), ...layoutFaults(await pictureOf(driver))]).toEqual([]);
  driver.close();
  driver = undefined;
});

async function publicView(position, options = {}) {
  driver = await openTable(tooling);
  await startGame(driver, { players: position.players.length, options });
  await stagePosition(driver, position);
}
const look = (color) => driver.send({ do: "look", color });
const controlsOf = async (color, isOnScreen) =>
  (await look(color)).controls.filter(({ id }) => id.startsWith("screen/") === isOnScreen);
const find = async (color, label, isOnScreen) =>
  (await controlsOf(color, isOnScreen)).find((control) => control.label === label);
const press = async (color, label) => driver.click(color, (await find(color, label, false)).id);
const tap = async (color, label) => driver.click(color, (await find(color, label, true)).id);
const drop = async (color, name, { x, z } = TOP) => {
  const { guid } = (await look(color)).pieces.find((piece) => piece.name === name);
  return driver.act({ do: "drop", color, guid, position: [x, 2, z] });
};
const wait = (frames) => driver.send({ do: "wait", frames });
const counts = async () => (await typedState(driver)).hands.map((hand) => hand.length);
const movesMade = async () => (await driver.tableState()).match.movesMade;
async function toBot(place, level = "A normal bot") {
  await driver.press("White", (intent) => intent.kind === "handOver" && intent.place === place);
  await driver.answer("White", level);
}
/** Sends only the click, so that a test can count the frames after it. */
const playAtOnce = async (label) =>
  driver.send({ do: "click", color: "White", id: (await find("White", label, true)).id });

test.each([
  [2, "cards", { ...TRADITIONAL, announce: "manual" }],
  [2, "panel", { ...TRADITIONAL, announce: "manual" }],
  [8, "cards", {}],
  [8, "panel", TRADITIONAL],
  [3, "cards", { ...HOUSE_RULES, announce: "manual" }],
  [5, "panel", HOUSE_RULES],
])("%i players finish a game with their %s, under %j", async (players, inputMethod, options) => {
  const start = { players, options: { ...defaultOptions(tooling.table.rules), ...options }, seed: 4 };
  const bots = range(players).map(() => botNamed(tooling, "greedy"));
  const pressed = [];
  const atRest = async (playing) => void pressed.push(playing.pressed);
  const game = await playGameAt(() => openTable(tooling, start.seed), start, bots, { inputMethod, atRest });
  expect([game.error, game.ranking]).toEqual([undefined, expect.arrayContaining([1])]);
  expect(pressed.filter((control) => control?.label === "Play…")).toEqual([]);
});

describe("playing", () => {
  test("a card that does not fit, or is out of turn, goes back, and only its owner hears why", async () => {
    await publicView(LAST_TWO);
    const before = [await driver.state(), await sightOf(driver, "White"), await sightOf(driver, "Grey")];
    const unfit = [{ to: "White", text: "9♣ does not fit. The pile takes a 7 or a ♥." }];
    expect(await drop("White", "Nine of Clubs")).toMatchObject(unfit);
    expect(await tap("White", "9♣")).toMatchObject(unfit);
    expect(await drop("Red", "Six of Hearts")).toMatchObject([{ to: "Red", text: "It is Ann's turn." }]);
    expect(await drop("White", "Five of Hearts", { x: 30, z: 0 })).toMatchObject([{ to: "White" }]);
    expect(await press("White", "Draw")).toMatchObject([
      { to: "White", text: expect.stringContaining("must play") },
    ]);
    expect([await driver.state(), await sightOf(driver, "White"), await sightOf(driver, "Grey")]).toEqual(
      before,
    );
  });

  test.each([
    ["the button", () => press("White", "Draw")],
    ["the panel", () => tap("White", "Draw")],
    ["a drag from the stock", () => drop("White", "Stock", { x: STOCK.x, z: -14 })],
  ])("%s draws until a card matches, and the log gives only the number", async (_how, draw) => {
    await publicView({
      players: [{ hand: ["2C", "9S"] }, {}],
      pile: ["7H"],
      stock: ["KD", "3S", "7C", "5H"],
    });
    expect(await draw()).toMatchObject([{ text: "Ann draws 3 cards." }]);
    expect((await typedState(driver)).hands[0]).toEqual(["3S", "9S", "2C", "7C", "KD"]);
  });

  test(
    "a double click in the panel plays one card, also when the next slides under it",
    inLua(async () => {
      await publicView({ players: [{ hand: ["4H", "5H", "9C", "10C"] }, {}], pile: ["7H"] });
      const { id } = await find("White", "4♥", true);
      await driver.send({ do: "click", color: "White", id });
      await wait(15);
      expect((await find("White", "5♥", true)).id).toBe(id);
      await driver.click("White", id);
      expect(await counts()).toEqual([3, 5]);
    }),
  );

  test(
    "each of 30 cards has its button, and the hand lies sorted in its zone",
    inLua(async () => {
      // A card that was dealt would keep its place at the left, so the hand first gets one that must go.
      await publicView({ players: [{ hand: ["AD"] }, {}], pile: ["7D"] });
      await stagePosition(driver, { players: [{ more: 30 }, {}], pile: ["7D"] });
      const { pieces } = await look("White");
      const held = pieces
        .filter(({ name, locked }) => !locked && name.includes(" of "))
        .sort((a, b) => a.position[0] - b.position[0]);
      expect(held.map(({ name }) => name).slice(11, 15)).toEqual([
        "King of Spades",
        "Ace of Spades",
        "Two of Hearts",
        "Three of Hearts",
      ]);
      expect(held[1].position[0] - held[0].position[0]).toBeGreaterThan(0.5);
      expect((await controlsOf("White", true)).filter(({ label }) => /[♠♥♣♦]/.test(label))).toHaveLength(30);
    }),
  );

  test("a picked ace shows to nobody else, and the choice can be cancelled or reloaded", async () => {
    await publicView({ players: [{ hand: ["AH", "5C", "6C"] }, {}], pile: ["7H"] }, TRADITIONAL);
    const seen = async () => ({ ...(await sightOf(driver, "Red")), controls: undefined });
    const before = await seen();
    expect([await tap("White", "A♥"), await seen()]).toEqual([[], before]);
    await tap("White", "Cancel");
    await tap("White", "A♥");
    await driver.reload();
    await tap("White", "♣");
    expect((await typedState(driver)).pending).toEqual({ kind: "suit", suit: "clubs" });
  });

  /** Ann's cards from left to right, as a colour sees them. */
  const annsHand = async (color) =>
    (await look(color)).pieces
      .filter(({ locked, position }) => !locked && position[2] < -17)
      .sort((a, b) => a.position[0] - b.position[0]);
  const guidsOf = (pieces) => pieces.map(({ guid }) => guid);

  test.each([
    ["7C", "Seven of Clubs"],
    ["4H", "Four of Hearts"],
    ["7D", "Seven of Diamonds"],
  ])(
    "a drawn %s goes to the right end, so no other card blinks or tells where it belongs",
    inLua(async (card, name) => {
      await publicView({ players: [{ hand: ["2S", "5C", "9D"] }, {}], pile: ["7H"], stock: [card] });
      const before = guidsOf(await annsHand("Red"));
      await press("White", "Draw");
      expect(guidsOf(await annsHand("Red")).slice(0, 3)).toEqual(before);
      const names = (await annsHand("White")).map((piece) => piece.name);
      expect(names[3]).toBe(name);
      await driver.reload();
      expect((await annsHand("White")).map((piece) => piece.name)).toEqual(names);
    }),
  );

  test(
    "no card outlasts a play from the panel, since its gap would tell how many are lower",
    inLua(async () => {
      await publicView({ players: [{ hand: ["2S", "5H", "9C", "9D"] }, {}], pile: ["7H"] });
      const before = guidsOf(await annsHand("Red"));
      await tap("White", "5♥");
      expect(guidsOf(await annsHand("Red")).map((guid) => before.includes(guid))).toEqual([
        false,
        false,
        false,
      ]);
    }),
  );

  test(
    "the others stay when a card is dragged out and played, since everyone has seen its gap",
    inLua(async () => {
      await publicView({ players: [{ hand: ["2S", "5H", "9C", "9D"] }, {}], pile: ["7H"] });
      const others = (await annsHand("White")).filter(({ name }) => name !== "Five of Hearts");
      await drop("White", "Five of Hearts");
      expect(guidsOf(await annsHand("Red"))).toEqual(guidsOf(others));
    }),
  );

  test("a value that the player picks wrongly costs a card", async () => {
    await publicView({ players: [{ hand: ["7S"] }, {}], pile: ["7H"] }, { announce: "manual" });
    await drop("White", "Seven of Spades");
    expect((await driver.answer("White", "Eight")).map(({ text }) => text).slice(0, 2)).toEqual([
      'Ann plays 7♠: "Eight!"',
      "Ann did not announce the right value, and draws 1 card.",
    ]);
  });

  test("quick play never makes a move that would tell what a hand lacks", async () => {
    await publicView(
      { players: [{ hand: ["5C", "6C"] }, {}], pile: ["2H"], pending: { kind: "attack", cards: 2 } },
      TRADITIONAL,
    );
    await driver.press("White", ({ kind }) => kind === "quickPlay");
    await wait(300);
    expect(await movesMade()).toBe(0);
  });
});

describe("house rules", () => {
  test("a set is played card by card, holds through a reload, and Undo takes a card back unasked", async () => {
    await publicView({ players: [{ hand: ["2H", "2C", "2S", "9D", "9C"] }, {}], pile: ["7H"] }, HOUSE_RULES);
    await tap("White", "2♥");
    await tap("White", "Add another");
    await driver.reload();
    expect(await press("White", "Draw")).toMatchObject([
      { to: "White", text: expect.stringContaining("begun a set") },
    ]);
    expect(await tap("White", "9♦")).toMatchObject([{ text: "9♦ does not fit. The pile takes a 2." }]);
    await tap("White", "2♠");
    await tap("White", "Add another");
    await heardAfter(driver, { do: "hotkey", color: "White", label: "Undo" });
    await drop("White", "Two of Clubs");
    await driver.answer("White", "Just this one");
    expect(await typedState(driver)).toMatchObject({ current: 1, pending: { kind: "attack", cards: 4 } });
  });

  test("a joker is named in secret, and then shows what it stands for", async () => {
    await publicView({ players: [{ hand: ["JOKER", "5C", "6C"] }, {}], pile: ["7H"] }, HOUSE_RULES);
    const seen = async () => ({ ...(await sightOf(driver, "Red")), controls: undefined });
    const before = await seen();
    await tap("White", "Joker");
    expect(await find("White", "8♣", true)).toBeUndefined();
    await tap("White", "A♥");
    expect(await seen()).toEqual(before);
    await tap("White", "♣");
    expect((await look("Red")).texts).toContain("A♥");
    expect(driver.chat.map(({ text }) => text)).toContain('Ann plays Joker: "Ace!" It stands for A♥.');
  });
});

describe("the table", () => {
  test("a card that is clicked, and so put back in its hand, tells how to play it", async () => {
    await publicView(LAST_TWO);
    const [x, , z] = (await look("White")).pieces.find(({ name }) => name === "Five of Hearts").position;
    expect(await drop("White", "Five of Hearts", { x, z })).toMatchObject([
      { to: "White", text: expect.stringContaining("click it in your panel") },
    ]);
  });

  test("each hand's size stands once, beside what its player did last", async () => {
    await publicView({
      players: [{ hand: ["5H", "9C", "9D", "2C"] }, { hand: ["KC"], more: 0 }, { more: 13 }],
      pile: ["7H"],
      stock: ["8S", "6H"],
    });
    await tap("White", "5♥");
    await press("Red", "Draw");
    const { texts, controls } = await look("Yellow");
    expect([...texts, ...controls.map(({ label }) => label)].filter((text) => /\b13\b/.test(text))).toEqual([
      "13 cards",
    ]);
    expect(texts).toEqual(expect.arrayContaining(["played 5♥", "drew 2"]));
  });
});

describe("speaking", () => {
  test.each([
    [
      "before",
      async () => [
        await press("White", "Macao!"),
        await driver.reload(),
        await drop("White", "Five of Hearts"),
      ],
    ],
    ["after", async () => [await tap("White", "5♥"), await driver.reload(), await press("White", "Macao!")]],
  ])("Macao! %s the play survives a reload, and nobody can catch", async (_when, play) => {
    await publicView(LAST_TWO);
    await play();
    await wait(300);
    expect(driver.chat.filter(({ text }) => text === 'Ann: "Macao!"')).toHaveLength(1);
    expect([(await typedState(driver)).exposed, await find("Red", "Catch", false)]).toEqual([
      undefined,
      undefined,
    ]);
  });

  test(
    "Catch comes 2 seconds after the play, whatever is clicked meanwhile, and stays through a reload",
    inLua(async () => {
      await publicView(LAST_TWO);
      await playAtOnce("5♥");
      await wait(60);
      await driver.send({ do: "menu", color: "White", label: "Repair" });
      await driver.send({ do: "mishap", kind: "lose-callbacks" });
      await driver.send({ do: "menu", color: "Red", label: "Repair" });
      await wait(59);
      expect((await driver.send({ do: "hotkey", color: "Yellow", label: "Catch" })).messages).toMatchObject([
        { to: "Yellow", text: expect.stringContaining("2 seconds") },
      ]);
      expect(await find("Yellow", "Catch", false)).toBeUndefined();
      await wait(40);
      expect(await find("Yellow", "Catch", false)).toBeDefined();
      await driver.reload();
      expect(await press("White", "Catch")).toMatchObject([
        { to: "White", text: expect.stringContaining("yourself") },
      ]);
      await press("Yellow", "Catch");
      expect([await counts(), (await typedState(driver)).current]).toEqual([[6, 3, 5], 1]);
    }),
  );

  test("a reload in the first 2 seconds does not bring Catch early, or lose it", async () => {
    await publicView(LAST_TWO);
    await playAtOnce("5♥");
    await driver.load(await driver.save());
    await wait(115);
    expect(await find("Red", "Catch", false)).toBeUndefined();
    await wait(30);
    expect(await find("Red", "Catch", false)).toBeDefined();
  });

  test("a late click on Catch does not hit the next player who forgets", async () => {
    await publicView({ ...LAST_TWO, players: [LAST_TWO.players[0], { hand: ["6H", "2C"] }, {}] });
    await tap("White", "5♥");
    await wait(150);
    const { id } = await find("Yellow", "Catch", false);
    await tap("Red", "6♥");
    await wait(150);
    await driver.act({ do: "click", color: "Yellow", id, late: true });
    expect(await counts()).toEqual([1, 1, 5]);
  });

  test.each([false, true])(
    "a bot holds its turn for 4 seconds while a person is exposed (reload: %s)",
    async (reloads) => {
      await publicView(LAST_TWO);
      await toBot(1);
      await playAtOnce("5♥");
      await wait(130);
      if (reloads) await driver.load(await driver.save());
      await wait(110);
      expect(await movesMade()).toBe(1);
      await wait(reloads ? 60 : 30);
      expect(await counts()).toEqual([6, 3, 5]);
    },
  );

  test("a bot catches out of turn, but leaves people the first chance", async () => {
    await publicView(LAST_TWO);
    await toBot(2);
    await playAtOnce("5♥");
    await wait(175);
    expect(await counts()).toEqual([1, 3, 5]);
    await wait(50);
    expect([await counts(), (await typedState(driver)).current]).toEqual([[6, 3, 5], 1]);
  });

  test("a Catch that is confirmed late does not hit the next player who forgets", async () => {
    await publicView({ ...LAST_TWO, players: [LAST_TWO.players[0], { hand: ["6H", "2C"] }, {}] });
    await driver.press("Yellow", ({ kind }) => kind === "confirming");
    await tap("White", "5♥");
    await wait(150);
    await press("Yellow", "Catch");
    await tap("Red", "6♥");
    await driver.answer("Yellow", "OK");
    expect(await counts()).toEqual([1, 1, 5]);
  });

  test("the one Macao! button serves the player to move while another is exposed, and an open dialog stays valid", async () => {
    await publicView(
      { ...LAST_TWO, players: [LAST_TWO.players[0], { hand: ["AH", "2C"] }, {}] },
      TRADITIONAL,
    );
    await tap("White", "5♥");
    await drop("Red", "Ace of Hearts");
    await press("Red", "Macao!");
    expect((await driver.answer("Red", "♣")).map(({ text }) => text)).toContain('Bo: "Macao!"');
  });

  test("a person with two seats calls for the exposed one from the other's panel", async () => {
    await publicView(LAST_TWO);
    await driver.press("White", (intent) => intent.kind === "handOver" && intent.place === 1);
    await driver.answer("White", "Ann");
    await tap("White", "5♥");
    await tap("White", "Macao!");
    expect([await movesMade(), (await typedState(driver)).exposed]).toEqual([2, undefined]);
  });

  test(
    "a card that is dropped just after its hand has changed is not taken for another",
    inLua(async () => {
      await publicView({
        players: [{ hand: ["4H", "9H"] }, { hand: ["2C", "3C", "5C", "6C", "8C"] }],
        pile: ["7H"],
        stock: ["4S", "4C", "4D", "AS", "AC"],
      });
      await tap("White", "4♥");
      await wait(150);
      await driver.send({ do: "hotkey", color: "Red", label: "Catch" });
      expect((await drop("White", "Nine of Hearts"))[0].text).toBe('Ann plays 9♥: "Nine!"');
      expect(await counts()).toEqual([5, 5]);
    }),
  );

  test(
    "a card that is dropped just after it has left the hand plays nothing",
    inLua(async () => {
      await publicView({ players: [{ hand: ["4H", "9H", "KC"] }, {}], pile: ["7H"] });
      await playAtOnce("4♥");
      expect((await drop("White", "Four of Hearts"))[0]).toMatchObject({
        to: "White",
        text: expect.stringContaining("hand changed"),
      });
      expect((await counts())[0]).toBe(2);
    }),
  );

  test("a late call is undone at once, and Catch then waits again", async () => {
    await publicView(LAST_TWO);
    await driver.make({ seat: 0, move: playOf("5H") });
    await wait(150);
    const before = await gameText(driver);
    await press("White", "Macao!");
    await heardAfter(driver, { do: "hotkey", color: "White", label: "Undo" });
    expect([await gameText(driver), await find("Red", "Catch", false)]).toEqual([before, undefined]);
  });
});

describe("rematches", () => {
  const again = async () => {
    await press("White", "Rematch");
    await driver.reload();
    await press("White", "Start");
  };
  const places = async () => (await driver.tableState()).seats.map(({ place }) => place);

  test("play runs clockwise from player 1, the deal moves on, and the wins add up", async () => {
    driver = await openTable(tooling);
    for (const [place, name] of [
      [0, "Ann"],
      [5, "Bo"],
      [2, "Cy"],
    ])
      await driver.join(place, name);
    await press("White", "Start");
    expect(await places()).toEqual([0, 2, 5]);
    const wins = Array(8).fill(0);
    for (let game = 0; game < 4; game++) {
      const { dealer } = await typedState(driver);
      await playBots(driver, () => false);
      wins[(await places())[(await typedState(driver)).hands.findIndex((hand) => hand.length === 0)]] += 1;
      const { record, fault } = replaySavedGame(
        { tooling, tableState: await driver.tableState() },
        "the save",
      );
      const replayed = replayRecord(...recordFrom(JSON.parse(recordText(tooling, record)), "the record"));
      expect([fault, replayed.match.state]).toEqual([undefined, await typedState(driver)]);
      await again();
      expect(await typedState(driver)).toMatchObject({ dealer: (dealer + 1) % 3, current: (dealer + 2) % 3 });
      expect((await driver.tableState()).series.wins).toEqual(wins);
    }
  });

  test("a game that is given up counts for nothing, and wins leave with their player", async () => {
    await publicView({ players: [{}, { hand: ["5H"] }], pile: ["7H"], current: 1 });
    await tap("Red", "5♥");
    await again();
    await driver.press("White", ({ kind }) => kind === "restart");
    await driver.answer("White", "OK");
    expect((await driver.tableState()).series).toEqual({ wins: [0, 1, 0, 0, 0, 0, 0, 0], dealtAt: 1 });
    await driver.press("Red", (intent) => intent.kind === "leave" && intent.place === 1);
    expect((await driver.tableState()).series.wins).toEqual(Array(8).fill(0));
  });
});

test("a jack that was picked in the panel can still be played with the call, by buttons alone", async () => {
  driver = await openTable(tooling);
  await testsOf(tooling).positions.demand(driver);
  await driver.make({ seat: 0, move: { ...playOf("JC"), choice: "8", call: true } });
  const { exposed, pending } = await typedState(driver);
  expect([(await counts())[0], exposed, pending.rank]).toEqual([1, undefined, "8"]);
});
