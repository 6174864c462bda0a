// Chinatown on the built save, as players use it.
import { gameNamed } from "../../../builder/games";
import { range } from "../../../engine/lists";
import { disagreements, pictureOf } from "../../../testing/agreement";
import { playOnNode, seatPlayers } from "../../../testing/quick-play";
import { stagePosition } from "../../../testing/staging";
import {
  gameText,
  heardAfter,
  nextMove,
  sightOf,
  skipUntil,
  startedDriver,
} from "../../../testing/suite/night";
import { builtSave } from "../../../testing/suite/saves";
import { inLua, openTable } from "../../../testing/suite/tables";
import { TableDriver } from "../../../testing/table-driver";
import { boardAt } from "../ui/board-layout";
import { lotAt } from "../ui/layout";

const tooling = gameNamed("chinatown");
const [ann, bo, cy] = ["White", "Red", "Yellow"];
let driver;
afterEach(async () => {
  expect(await disagreements(driver)).toEqual([]);
  driver.close();
  players = 3;
});

const state = async () => (await driver.tableState()).match.state;
const controls = async (color) => (await driver.send({ do: "controls", color })).controls;
const texts = async (color = "Grey") => (await driver.send({ do: "look", color })).texts;
const isAt = ({ position }, box) =>
  position !== undefined &&
  Math.abs(position[0] - box.x) < box.width / 2 &&
  Math.abs(position[2] - box.z) < box.depth / 2;
const find = async (color, wanted) => (await controls(color)).find(wanted);
const click = async (color, wanted) => driver.click(color, (await find(color, wanted)).id);
let players = 3;
const isBefore = (control, place) => {
  const { board } = boardAt({ view: {}, seats: range(players).map((each) => ({ place: each })) }, place);
  return isAt(control, { ...board, z: board.z - 1, depth: board.depth + 2 });
};
const onBoard = (place, text) => (control) =>
  (control.label === text || control.tooltip.includes(`pays ${text} more`)) && isBefore(control, place);
const onLot = (lot) => (control) => isAt(control, lotAt(lot).lot);
const onTile = (place, business) => (control) =>
  isBefore(control, place) && control.tooltip.includes(`${tooling.table.text.businesses[business]} tiles`);
const onPanel =
  (text) =>
  ({ id, label }) =>
    id.startsWith("screen/") && label === text;
const inOffer =
  (offer, key) =>
  ({ id }) =>
    id.includes(`_${key}_${offer}_`);
const undo = (color) => click(color, ({ label }) => label === "Undo");

async function at(position, ...moves) {
  driver = await startedDriver(tooling);
  await stagePosition(driver, position, ...moves);
}

async function drag(color, name, { x, z }) {
  const { things } = await pictureOf(driver, color);
  const { guid } = things.find((thing) => thing.name === name && thing.movable);
  return heardAfter(driver, { do: "drop", color, guid, position: [x, 2, z] });
}

test("the lobby says that 2 and 6 players are house rules, and 3 to 5 are not", async () => {
  const note = "The published game is for 3 to 5 players.";
  await seatPlayers((driver = await openTable(tooling)), 2, {});
  expect(await texts()).toContain(note);
  await driver.join(2, "Cy");
  expect(await texts()).not.toContain(note);
  for (const [place, name] of [
    [3, "Dee"],
    [4, "Eli"],
  ]) {
    await driver.join(place, name);
    expect(await texts()).not.toContain(note);
  }
  await driver.join(5, "Fay");
  expect(await texts()).toContain(note);
});

test("turns go along the table, whatever the order of joining", async () => {
  driver = await openTable(tooling);
  for (const place of [0, 4, 2]) await driver.join(place, `Player ${place}`);
  await driver.press(ann, ({ kind }) => kind === "start");
  expect((await driver.tableState()).seats.map(({ place }) => place)).toEqual([0, 2, 4]);
});

describe("keeping lots", () => {
  const DEALT = {
    phase: "keep",
    year: 1966,
    players: [0, 10, 20].map((first) => ({ dealt: range(6).map((index) => first + index + 1) })),
  };

  test("on the panel, all at once; others hear only that a player has chosen", async () => {
    await at(DEALT);
    expect(await click(bo, onPanel("12"))).toMatchObject([{ to: bo, text: "You pick lot 12. Pick 3 more." }]);
    for (const lot of ["11", "13", "14"]) await click(bo, onPanel(lot));
    expect(await click(bo, onPanel("15"))).toMatchObject([
      { to: bo, text: expect.stringContaining("put it back") },
    ]);
    await click(bo, onPanel("13\nkeep"));
    await click(bo, onPanel("15"));
    const { id } = await find(bo, onPanel("Keep"));
    for (const lot of ["3", "4", "5", "6"]) await click(ann, onPanel(lot));
    await click(ann, onPanel("Keep"));
    expect(await driver.click(bo, id)).toMatchObject([{ text: "Bo has chosen." }, { to: bo }]);
    expect((await state()).players.map(({ kept }) => kept)).toEqual([
      [3, 4, 5, 6],
      [11, 12, 14, 15],
      undefined,
    ]);
    expect(driver.chat.filter(({ to, text }) => to === undefined && /lots? \d/.test(text))).toEqual([]);
  });

  test(
    "a click on a panel that has not caught up never keeps other lots than it showed",
    inLua(async () => {
      await at(DEALT);
      for (const lot of ["11", "12", "13", "14"]) await click(bo, onPanel(lot));
      const [third, keep] = [await find(bo, onPanel("13\nkeep")), await find(bo, onPanel("Keep"))];
      await driver.send({ do: "click", color: bo, id: third.id });
      expect(await driver.click(bo, keep.id)).toMatchObject([
        { to: bo, text: tooling.table.words.table.refusals.stale },
      ]);
    }),
  );

  test("the host can move on for an absent player, and never accepts for them", async () => {
    await at(DEALT);
    await heardAfter(driver, { do: "leave", color: bo });
    expect(await click(cy, onBoard(1, "Move on"))).toMatchObject([
      { to: cy, text: "Only the host can do that." },
    ]);
    await click(ann, onBoard(1, "Move on"));
    expect((await state()).players[1].kept).toEqual([11, 12, 13, 14]);

    const gift = { move: "propose", transfers: [{ from: 1, to: 0, kind: "cash", amount: 10 }] };
    await stagePosition(
      driver,
      { players: [{}, { lots: [1], tiles: { photo: 1 } }, {}] },
      { seat: 0, move: gift },
    );
    await click(ann, onBoard(1, "Move on"));
    expect(await state()).toMatchObject({ offers: [{ accepted: [0] }], players: [{}, { ready: true }, {}] });
    expect(await find(ann, onBoard(1, "Move on"))).toBeUndefined();
    for (const [place, color] of [
      [0, ann],
      [2, cy],
    ])
      await click(color, onBoard(place, "Ready"));
    await click(ann, onBoard(1, "Move on"));
    expect(await state()).toMatchObject({ year: 1966, players: [{ cash: 50 }, { cash: 50 }, {}] });
  });
});

describe("trading", () => {
  const TOWN = {
    players: [
      { lots: [1, 2], shops: { "tea-house": [18] }, tiles: { photo: 2 } },
      { lots: [20], shops: { "tea-house": [16, 17] }, tiles: { "dim-sum": 2 } },
      { lots: [30], tiles: { laundry: 1 } },
    ],
  };
  const lot = (from, to, number) => ({ from, to, kind: "lot", lot: number });
  const cash = (from, to, amount) => ({ from, to, kind: "cash", amount });
  const offer = (seat, ...transfers) => ({ seat, move: { move: "propose", transfers } });
  const open = async () => (await state()).offers.map(({ transfers }) => transfers);
  async function clicks(color, ...wanted) {
    for (const each of wanted) await click(color, each);
  }

  test.each([
    ["buying", [onLot(20), onBoard(0, "$20k"), onBoard(0, "$10k")], [lot(1, 0, 20), cash(0, 1, 30)]],
    [
      "selling",
      [onLot(1), onBoard(1, "$50k"), onBoard(1, "$20k"), onBoard(1, "$20k")],
      [lot(0, 1, 1), cash(1, 0, 90)],
    ],
    ["a gift", [onLot(1), onBoard(2, "Cy")], [lot(0, 2, 1)]],
    [
      "haggling down",
      [onLot(20), onBoard(0, "$50k"), onBoard(1, "$20k"), onBoard(1, "$10k")],
      [lot(1, 0, 20), cash(0, 1, 20)],
    ],
  ])("%s takes at most 5 clicks, with Send", async (_name, wanted, transfers) => {
    await at(TOWN);
    await clicks(ann, ...wanted, onBoard(0, "Send"));
    expect(await open()).toEqual([transfers]);
  });

  test("each party sees what they give, what they get and how their income changes", async () => {
    await at(TOWN);
    await clicks(ann, onLot(18), onLot(20), onTile(1, "dim-sum"), onTile(1, "dim-sum"), onBoard(0, "$10k"));
    expect(await texts()).toEqual(
      expect.arrayContaining(["Ann gets (-$10k)", "20", "×2", "Bo gets (+$30k)", "18", "$10k"]),
    );
    expect((await click(ann, onBoard(0, "Send"))).filter(({ to }) => to === bo)).toMatchObject([
      {
        text: "Offer 1 from Ann: Bo, you give lot 20 and 2 Dim Sum, and get lot 18 (Tea House) and $10k. Your income: +$30k a year.",
      },
      { text: tooling.table.text.lessons.trade },
    ]);
    expect(await texts()).toEqual(
      expect.arrayContaining(["Ann gets", "Bo gets", "+$30k a year", "-$10k a year"]),
    );
    expect(await click(cy, inOffer(1, "accept"))).toMatchObject([
      { to: cy, text: "You are not part of that offer." },
    ]);
    await click(bo, inOffer(1, "accept"));
    expect((await find(cy, onLot(17))).tooltip).toContain(
      "Lot 17: Bo\nTea House on lots 16, 17, 18: complete, 3 tiles. Earns $50k a year.",
    );
    expect(await click(bo, onBoard(1, "My cash"))).toMatchObject([{ to: bo, text: "You have $60k." }]);
    expect(await click(ann, onBoard(1, "My cash"))).toMatchObject([
      { to: ann, text: "Only Bo can do that." },
    ]);
  });

  test("an offer that is too long for its row still shows the price, and all of it in a tooltip", async () => {
    await at(
      { players: [{ lots: range(8).map((index) => index + 1) }, {}, {}] },
      offer(0, ...range(8).map((index) => lot(0, 1, index + 1)), cash(0, 1, 40)),
    );
    expect(await texts()).toEqual(expect.arrayContaining(["$40k", "1", "+7"]));
    expect((await find(bo, inOffer(1, "accept"))).tooltip).toContain("lot 7, lot 8 and $40k.");
  });

  test("a deal among three is built with names, and a second click takes a thing out", async () => {
    await at(TOWN);
    await clicks(
      ann,
      onLot(2),
      onLot(2),
      onTile(2, "laundry"),
      onTile(2, "laundry"),
      onLot(1),
      onBoard(1, "Bo"),
    );
    await clicks(ann, onTile(1, "dim-sum"), onBoard(2, "Cy"), onBoard(2, "$20k"), onBoard(0, "Send"));
    expect(await open()).toEqual([
      [lot(0, 1, 1), { from: 1, to: 2, kind: "tile", business: "dim-sum", count: 1 }, cash(2, 0, 20)],
    ]);
  });

  test(
    "quick clicks on a banknote all count, and Send says what is missing",
    inLua(async () => {
      await at(TOWN);
      const { id } = await find(ann, onBoard(0, "$10k"));
      await heardAfter(driver, ...range(3).map(() => ({ do: "click", color: ann, id })));
      expect(await click(ann, onBoard(0, "Send"))).toMatchObject([
        { to: ann, text: expect.stringContaining("Say who gets it") },
      ]);
      await clicks(ann, onBoard(1, "Bo"), onBoard(0, "Send"));
      expect(await open()).toEqual([[cash(0, 1, 30)]]);
    }),
  );

  test("a counter-offer starts from the old one, and an acceptance on its way never lands on it", async () => {
    await at(TOWN, offer(0, lot(0, 1, 1), cash(1, 0, 20)));
    const accept = await find(bo, inOffer(1, "accept"));
    await clicks(ann, inOffer(1, "counter"), onBoard(1, "$20k"), onBoard(0, "Send"));
    expect(await open()).toEqual([[lot(0, 1, 1), cash(1, 0, 40)]]);
    const before = await driver.state();
    expect(await heardAfter(driver, { do: "click", color: bo, id: accept.id, late: true })).toMatchObject([
      { to: bo, text: "Offer 1 is no longer open. Nothing was changed." },
    ]);
    expect(await driver.state()).toBe(before);
  });

  test("an offer never moves, and none appears where one has just closed", async () => {
    await at(TOWN, ...range(3).map((index) => offer(2, cash(2, 1, 10 + 10 * index))));
    const placeOf = async (number) => (await find(bo, inOffer(number, "accept"))).position;
    const staying = await placeOf(2);
    for (let number = 4; number < 14; number++) {
      const closing = number === 4 ? 1 : number - 1;
      const closed = await placeOf(closing);
      await click(bo, inOffer(closing, "cancel"));
      await driver.make(offer(0, cash(0, 1, 10)));
      expect([await placeOf(2), await placeOf(number)]).toEqual([
        staying,
        expect.not.arrayContaining(closed),
      ]);
    }
  });

  test("my notes go to the player whose thing I clicked last", async () => {
    await at(TOWN);
    await clicks(ann, onLot(20), onBoard(0, "$10k"), onLot(30), onBoard(0, "$20k"), onBoard(1, "$10k"));
    await clicks(ann, onBoard(0, "$10k"), onBoard(0, "Send"));
    expect(await open()).toEqual([[lot(1, 0, 20), lot(2, 0, 30), cash(0, 2, 20), cash(0, 1, 10)]]);
  });

  test("one player may fill the table with offers, and the last of them are answered from a ticket", async () => {
    await at(TOWN, ...range(12).map((index) => offer(0, lot(0, 1, 1), cash(1, 0, 10 + 10 * (index % 5)))));
    await clicks(cy, onLot(20));
    expect(await click(cy, onBoard(2, "Send"))).toMatchObject([
      { to: cy, text: expect.stringContaining("is full") },
    ]);
    await click(bo, inOffer(12, "read"));
    await driver.answer(bo, "Accept");
    expect((await state()).players.map((player) => player.cash)).toEqual([70, 30, 50]);
  });

  test("Undo takes back one click of an offer, also Clear", async () => {
    await at(TOWN);
    await clicks(ann, onLot(20), onBoard(0, "$20k"), onBoard(0, "$50k"), onBoard(0, "Clear"));
    await undo(ann);
    await undo(ann);
    await click(ann, onBoard(0, "Send"));
    expect(await open()).toEqual([[lot(1, 0, 20), cash(0, 1, 20)]]);
  });

  test.each([
    [inOffer(1, "counter"), "Replace it", { drafts: { 1: { replaces: 1 } } }],
    [onBoard(1, "Ready"), "Ready", { match: { state: { players: [{}, { ready: true }, {}] } } }],
  ])("a click that could cost an unsent offer asks first (%#)", async (wanted, answer, after) => {
    await at(TOWN, offer(0, lot(0, 1, 1)));
    await click(bo, onLot(30));
    const before = await driver.state();
    await click(bo, wanted);
    expect(await driver.state()).toBe(before);
    await driver.answer(bo, answer);
    expect(await driver.tableState()).toMatchObject(after);
  });

  test("R11: asking for more than the payer has looks and sounds the same to everyone else", async () => {
    driver = await startedDriver(tooling);
    const save = await driver.save();
    const worlds = [];
    for (const held of [50, 500]) {
      await driver.load(save);
      await stagePosition(driver, { players: [TOWN.players[0], { cash: held }, {}] });
      const heard = driver.chat.length;
      await driver.make(offer(0, lot(0, 1, 1), cash(1, 0, 60)));
      if (held === 50)
        expect(await click(bo, inOffer(1, "accept"))).toMatchObject([
          { to: bo, text: "That costs you $60k, and you have $50k." },
        ]);
      worlds.push([
        driver.chat.slice(heard).filter(({ to }) => to !== bo),
        await sightOf(driver, ann),
        await sightOf(driver, "Grey"),
      ]);
    }
    expect(worlds[0]).toEqual(worlds[1]);
  });

  test("others' moves and undos leave an unfinished offer alone, and Undo withdraws one's own", async () => {
    await at(TOWN);
    await clicks(cy, onLot(20), onBoard(2, "$20k"));
    const { id } = await find(cy, onBoard(2, "Send"));
    await driver.make(offer(0, lot(0, 1, 1)));
    await click(bo, inOffer(1, "accept"));
    await driver.click(cy, id);
    await click(ann, onLot(2));
    await click(bo, onBoard(1, "Ready"));
    await undo(bo);
    expect((await driver.tableState()).drafts[0].transfers).toHaveLength(1);
    await click(bo, onBoard(1, "Ready"));
    expect(await undo(cy)).toMatchObject([{ text: "Cy withdraws offer 2." }]);
    expect(await state()).toMatchObject({ offers: [], players: [{}, { ready: true }, {}] });
  });

  test("a second Undo withdraws the offer, and never makes a player ready again", async () => {
    const ready = (seat) => ({ seat, move: { move: "ready", ready: true } });
    await at(TOWN, offer(0, lot(0, 1, 1)), ready(0), ready(1));
    await undo(ann);
    await driver.make(ready(2));
    expect(await undo(ann)).toMatchObject([{ text: "Ann withdraws offer 1." }]);
    expect((await state()).phase).toBe("trade");
  });

  test("a take-back says that later moves go with it, and an undone Ready never reverses a deal", async () => {
    const accept = { seat: 1, move: { move: "accept", offer: 1 } };
    await at(TOWN, { seat: 0, move: { move: "ready", ready: true } }, offer(2, lot(2, 1, 30)), accept);
    expect(await undo(ann)).toMatchObject([{ to: ann, text: expect.stringContaining("nothing to undo") }]);
    expect((await undo(cy))[0].text).toBe("Cy asks to take back: Make an offer, and with it 1 later move.");
  });

  test("a counter-offer to an offer that was undone does not replace the next one", async () => {
    await at(TOWN, offer(0, lot(0, 1, 1)));
    await click(bo, inOffer(1, "counter"));
    await undo(ann);
    await driver.make(offer(0, lot(0, 1, 2)));
    await click(bo, onBoard(1, "Send"));
    expect(await open()).toEqual([[lot(0, 1, 2)], [lot(0, 1, 1)]]);
  });

  test("what has changed hands can be taken out of an unfinished offer", async () => {
    await at(TOWN, offer(2, { from: 2, to: 1, kind: "tile", business: "laundry", count: 1 }));
    await clicks(ann, onTile(2, "laundry"), onLot(30), onBoard(0, "$20k"));
    await click(bo, inOffer(1, "accept"));
    await clicks(ann, ({ label }) => label.endsWith("Update"), onBoard(0, "Send"));
    expect(await open()).toEqual([[lot(2, 0, 30), cash(0, 2, 20)]]);
  });

  test("in hotseat a private line reaches one colour, and the Ready hotkey finds a seat that is not", async () => {
    driver = await openTable(tooling);
    for (const place of range(3)) await driver.join(place, `Player ${place}`, "1");
    await driver.press(ann, ({ kind }) => kind === "start");
    await stagePosition(
      driver,
      TOWN,
      { seat: 0, move: { move: "ready", ready: true } },
      offer(1, lot(0, 1, 1)),
    );
    const heard = await heardAfter(driver, { do: "hotkey", color: ann, label: "Ready to build" });
    expect(heard.filter(({ text }) => text !== tooling.table.text.lessons.trade)).toMatchObject([
      { to: bo, text: expect.stringContaining("Player 1, you are ready") },
    ]);
  });

  test("someone with no seat changes nothing, whatever they click", async () => {
    await at(TOWN, offer(0, lot(0, 1, 1)));
    await heardAfter(driver, { do: "sit", color: "Purple", name: "Rival" });
    const before = await driver.state();
    for (const { id } of (await controls("Purple")).filter(({ label }) => label !== "Menu"))
      expect((await driver.send({ do: "click", color: "Purple", id })).messages).toMatchObject([
        { to: "Purple" },
      ]);
    expect(await driver.state()).toBe(before);
  });

  test("a bot answers a person's offer", async () => {
    await at(TOWN, offer(0, lot(0, 1, 18), cash(1, 0, 50)));
    await driver.press(ann, (intent) => intent.kind === "handOver" && intent.place === 1);
    await driver.answer(ann, "A normal bot");
    await heardAfter(driver, { do: "wait", frames: 120 });
    expect((await state()).board.owners[18]).toBe(1);
  });
});

describe("building", () => {
  const SITE = {
    phase: "build",
    players: [
      { lots: [1, 18, 20], shops: { "tea-house": [16, 17] }, tiles: { "tea-house": 2, photo: 1 } },
      { lots: [30] },
      {},
    ],
  };
  const pick = (business) => (control) => control.tooltip.startsWith(`Pick ${business}`);
  const previews = () =>
    Promise.all([1, 18, 20].map(async (number) => (await find(ann, onLot(number)))?.label));

  test("by click, with a preview on each lot, a take-back, and income by business", async () => {
    await at(SITE);
    await click(ann, pick("Tea House"));
    expect(await previews()).toEqual(["+10", "+30", "+30"]);
    await click(ann, onLot(20));
    expect(await previews()).toEqual(["+10", "+10", undefined]);
    await click(ann, onBoard(0, "Take back"));
    await driver.answer(ann, "Take the tile back from lot 20");
    await click(ann, onLot(18));
    await click(ann, onLot(1));
    // The last kind of tile needs no picking.
    await click(ann, onLot(20));
    expect((await click(ann, onBoard(0, "Done"))).map(({ text }) => text)).toContain(
      "Ann earns $70k: Tea House (1+3) $60k, Photo $10k.",
    );
    expect((await pictureOf(driver, bo)).things.find(({ name }) => name === "Earns $70k").description).toBe(
      "Tea House (1+3) $60k\nPhoto $10k",
    );
    expect((await state()).players[0].cash).toBe(120);
  });

  test("Undo takes back the shops one by one, and then the pick", async () => {
    await at({ phase: "build", players: [{ lots: [1, 2, 3], tiles: { "dim-sum": 3, photo: 1 } }, {}, {}] });
    for (const wanted of [pick("Dim Sum"), onLot(1), onLot(2)]) await click(ann, wanted);
    const seen = [];
    for (let press = 0; press < 3; press++) {
      await undo(ann);
      seen.push([(await state()).placed, (await driver.tableState()).drafts[0]?.business]);
    }
    expect(seen).toEqual([
      [[1], "dim-sum"],
      [[], "dim-sum"],
      [[], undefined],
    ]);
  });

  test("in the last year, Done asks before a tile is wasted", async () => {
    await at({ ...SITE, year: 1970 });
    await click(ann, onBoard(0, "Done"));
    expect((await state()).phase).toBe("build");
    await driver.answer(ann, "Done");
    expect((await state()).phase).toBe("over");
  });

  test("a click on a lot that is not lit names the rule", async () => {
    await at(SITE);
    for (const [color, number, text] of [
      [ann, 30, "Ann does not own lot 30."],
      [ann, 16, "Lot 16 already has a shop."],
      [bo, 5, "It is Ann's turn to build."],
    ])
      expect(await click(color, onLot(number))).toMatchObject([{ to: color, text }]);
  });

  test("the Easy bot builds all that it can, and takes nothing back", async () => {
    await at(SITE);
    await driver.press(ann, (intent) => intent.kind === "handOver" && intent.place === 0);
    await driver.answer(ann, "An easy bot");
    await heardAfter(driver, { do: "wait", frames: 500 });
    const said = driver.chat.map(({ text }) => text);
    expect(
      [/ builds .* on lot/, / back from lot/].map((line) => said.filter((text) => line.test(text)).length),
    ).toEqual([3, 0]);
  });

  test("quick play ends a turn with nothing left to build, but not again after a take-back", async () => {
    await at({
      phase: "build",
      players: [{ lots: [1], tiles: { photo: 1 } }, { lots: [2], tiles: { photo: 1 } }, {}],
    });
    await driver.press(ann, ({ kind }) => kind === "quickPlay");
    await click(ann, onLot(1));
    await heardAfter(driver, { do: "wait", frames: 90 });
    expect((await state()).builder).toBe(1);
    await undo(ann);
    for (const color of [bo, cy]) await click(color, ({ label }) => label === "Allow");
    await heardAfter(driver, { do: "wait", frames: 200 });
    expect(await state()).toMatchObject({ builder: 0, placed: [1] });
  });

  test("a lot that is clicked first asks for the tile, the best first", async () => {
    await at(SITE);
    await click(ann, onLot(18));
    const answers = (await controls(ann))
      .filter(({ id }) => id.startsWith("dialog/"))
      .map(({ label }) => label);
    expect(answers.slice(0, 2)).toEqual(["Tea House: +$30k a year", "Photo: +$10k a year"]);
    await driver.answer(ann, "Photo");
    expect((await state()).board.shops[18]).toBe("photo");
  });

  test("by dragging; a wrong drop is explained to its player alone, and the tile goes back", async () => {
    await at(SITE);
    const before = await gameText(driver);
    for (const [color, box, text] of [
      [ann, lotAt(30).lot, "Ann does not own lot 30."],
      [ann, lotAt(16).lot, "Lot 16 already has a shop."],
      [ann, { x: 30, z: 10 }, "To build, drop the tile on one of your empty lots."],
      [bo, lotAt(1).lot, "Only Ann can do that."],
    ])
      expect(await drag(color, "Photo", box)).toMatchObject([{ to: color, text }]);
    expect(await gameText(driver)).toBe(before);
    await drag(ann, "Tea House", lotAt(18).lot);
    expect((await state()).board.shops[18]).toBe("tea-house");
  });
});

test("with the screen UI hidden, a whole game is played, and every secret can still be read", async () => {
  const save = builtSave(tooling);
  driver = await TableDriver.open(
    tooling,
    { ...save, XmlUI: `<Panel active="false">${save.XmlUI}</Panel>` },
    1,
  );
  await seatPlayers(driver, (players = 2), {});
  await driver.press(ann, ({ kind }) => kind === "start");
  for (let next = await nextMove(driver); next !== undefined; next = await nextMove(driver)) {
    const [color, { seat, move }] = [[ann, bo][next.seat], next];
    const { dealt, cash } = (await state()).players[seat];
    if (move.move !== "keep") {
      await driver.make(next);
      continue;
    }
    const { screen, things } = await pictureOf(driver, color);
    const cards = things.filter(({ kind, name }) => kind === "Card" && name !== "").map(({ name }) => name);
    expect([screen, cards.sort()]).toEqual([[], dealt.map((number) => `Lot ${number}`).sort()]);
    expect(await click(color, onBoard(seat, "My cash"))).toMatchObject([
      { to: color, text: `You have $${cash}k.` },
    ]);
    // Ann drags cards out of her hand, and Bo picks from the list.
    for (const number of move.lots) {
      if (seat === 0) await drag(ann, `Lot ${number}`, { x: 0, z: 0 });
      else {
        await click(bo, onBoard(1, "Keep"));
        await click(bo, ({ id, label }) => id.startsWith("dialog/") && label === `Lot ${number}`);
      }
    }
    await click(color, onBoard(seat, "Keep"));
    const { players: now, board } = await state();
    expect(now[seat].kept ?? move.lots.filter((number) => board.owners[number] === seat)).toEqual(move.lots);
  }
  expect([(await state()).phase, driver.chat.some(({ text }) => text.includes("is a deal"))]).toEqual([
    "over",
    true,
  ]);
  await driver.load({ ...(await driver.save()), XmlUI: save.XmlUI });
  await driver.settle();
});

test("bots that trade move about twice a second, and never two at once", async () => {
  driver = await startedDriver(tooling, 4);
  await skipUntil(
    driver,
    (_next, _finality, _count, { state }) => state.phase === "trade" && state.year === 1967,
  );
  await playOnNode(driver, ({ store }) => {
    for (const assignment of store.tableState.seats) assignment.standIn = { steamId: "", name: "", bot: 1 };
  });
  const gaps = [];
  let [last, { match }] = [0, await driver.tableState()];
  for (let frame = 5; frame < 3000 && match.state.phase === "trade"; frame += 5) {
    await driver.send({ do: "wait", frames: 5 });
    const now = (await driver.tableState()).match;
    expect(now.movesMade - match.movesMade).toBeLessThanOrEqual(1);
    if (now.movesMade > match.movesMade) gaps.push(frame - last);
    if (now.movesMade > match.movesMade) last = frame;
    match = now;
  }
  await driver.settle();
  expect([match.state.phase, gaps.length > 4]).toEqual(["build", true]);
  expect(gaps.slice(1).filter((frames) => frames < 25 || frames > 90)).toEqual([]);
});
