// A hand stays secret through all that people and TTS can do to its cards.
import { isDeepStrictEqual } from "node:util";
import { disagreements, pictureOf } from "../../testing/agreement";
import { heardAfter, mishap, startedDriver } from "../../testing/suite/night";
import { adapterTables } from "../../testing/suite/tables";
import { handBox } from "../ui/private-areas";
import { contains } from "../ui/widgets";

describe.each(adapterTables("secrets"))("%s", (_id, tooling) => {
  const colors = tooling.table.places.map(({ color }) => color);
  const [ann, bo, cy] = colors;
  const { refusals, seats, trouble } = tooling.table.words.table;
  let driver;
  afterEach(() => driver.close());

  const isFaceUp = ({ kind, movable, name }) => kind === "Card" && movable && name !== "";
  /** The cards that lie open on the table from the start. */
  let open;
  async function start() {
    driver = await startedDriver(tooling);
    const hands = driver.places(await driver.tableState()).map(handBox);
    const isHeld = ({ position: [x, , z] }) => hands.some((hand) => contains(hand, { x, z }));
    open = (await pictureOf(driver)).things.filter((thing) => !isHeld(thing)).map(({ guid }) => guid);
  }

  /** The faces of hand cards and the panels that a colour sees. */
  async function privateSight(color) {
    const { things, screen } = await pictureOf(driver, color);
    const faces = things.filter((thing) => isFaceUp(thing) && !open.includes(thing.guid));
    return [
      ...faces.map(({ name }) => name),
      ...screen.map(({ attributes }) => attributes.id).filter((id) => id.startsWith("desk")),
    ];
  }

  test("whoever takes a player's colour sees nothing of theirs, not even for a frame, and the host is no exception", async () => {
    await start();
    const secrets = await privateSight(bo);
    expect(secrets.length).toBeGreaterThan(1);
    await driver.send({ do: "sit", color: "Grey", name: "Bo" });
    await driver.send({ do: "sit", color: bo, name: "Spy" });
    for (let frame = 0; frame < 12; frame++) {
      expect(await privateSight(bo)).toEqual([]);
      await driver.send({ do: "wait", frames: 1 });
    }

    const own = (await privateSight(ann)).filter((name) => !name.startsWith("desk"));
    await heardAfter(
      driver,
      { do: "leave", color: bo },
      { do: "leave", color: "Grey", name: "Bo" },
      { do: "sit", color: bo, name: "Ann" },
    );
    expect((await privateSight(bo)).filter((name) => !name.startsWith("desk")).sort()).toEqual(own.sort());
    expect(await disagreements(driver)).toEqual([]);
  });

  /** The names and faces of hand cards that these colours see in any of the next frames. */
  async function glimpses(viewers, frames, hand) {
    const seen = new Set();
    for (let frame = 0; frame < frames; frame++) {
      for (const color of viewers)
        for (const { guid, name, image } of (await pictureOf(driver, color)).things)
          if (
            !open.includes(guid) &&
            hand.some((card) => card.name === name || isDeepStrictEqual(card.image, image))
          )
            seen.add(`${color} ${name}`);
      await driver.send({ do: "wait", frames: 1 });
    }
    return [...seen];
  }
  const handOf = async (color) =>
    (await pictureOf(driver, color)).things.filter((thing) => isFaceUp(thing) && !open.includes(thing.guid));
  const outsiders = ["Grey", "Black"];

  test("Black sees no card while it is dealt, nor anyone a dragged one after a load, even of a damaged game", async () => {
    await start();
    const hand = await handOf(bo);
    await driver.send({ do: "delete", color: ann, guid: hand[1].guid });
    expect(await glimpses(outsiders, 20, hand)).toEqual([]);
    await driver.settle();
    await driver.send({ do: "hold", color: bo, guid: hand[0].guid, position: [0, 3, 0] });
    const save = await driver.save();
    for (const LuaScriptState of ["damaged", save.LuaScriptState]) {
      await driver.load({ ...save, LuaScriptState });
      expect(await glimpses(outsiders, 8, hand)).toEqual([]);
    }
    await driver.calm();
    expect(await handOf(bo)).toHaveLength(hand.length);
    expect(await disagreements(driver)).toEqual([]);
  });

  test("a hand card cannot be copied, and if TTS does not ask, the copy goes and everyone is told", async () => {
    await start();
    const hand = await handOf(bo);
    const copy = { do: "copy", color: cy, guid: hand[0].guid, position: [0, 2, 0] };
    expect((await driver.send(copy)).messages).toMatchObject([{ to: cy, text: refusals.handStaysSecret }]);
    expect(await glimpses(outsiders, 5, hand)).toEqual([]);
    expect(await heardAfter(driver, mishap("lose-event", { name: "onPlayerAction" }), copy)).toMatchObject([
      { text: trouble.handCardCopied },
    ]);
    expect(await disagreements(driver)).toEqual([]);
  });

  test("a hand card that is grouped, or put into a bag, shows to nobody and goes back", async () => {
    await start();
    const save = await driver.save();
    const bag = { Name: "Bag", GUID: "ba9ba9", Transform: { posX: 90, scaleX: 1, scaleY: 1, scaleZ: 1 } };
    await driver.load({ ...save, ObjectStates: [...save.ObjectStates, bag] });
    await driver.settle();
    for (const into of ["deck", "bag"]) {
      const hand = await handOf(bo);
      await driver.send({
        do: "stack",
        color: cy,
        guid: hand[0].guid,
        onto: into === "bag" ? bag.GUID : hand[1].guid,
      });
      expect(await glimpses(outsiders, 16, hand)).toEqual([]);
      await driver.calm();
      expect(await handOf(bo)).toHaveLength(hand.length);
    }
    const holders = (await driver.save()).ObjectStates.filter(({ Name }) => ["Bag", "Deck"].includes(Name));
    expect(holders.map(({ Name, ContainedObjects = [] }) => [Name, ContainedObjects])).toEqual([["Bag", []]]);
  });

  test("no GM note tells two hand cards apart, and a move to Black is announced", async () => {
    await start();
    const held = (await driver.save()).ObjectStates.filter(({ Hands }) => Hands);
    expect(new Set(held.map(({ GMNotes }) => GMNotes.replace(/\d+/g, "N")))).toEqual(
      new Set(["tablewright held.N.N held"]),
    );
    expect(await heardAfter(driver, { do: "sit", color: "Black", name: "Bo" })).toContainEqual(
      expect.objectContaining({ text: seats.gameMaster({ name: "Bo" }), broadcast: true }),
    );
  });

  test("a card stays hidden when it is dragged out of its hand, or into another's", async () => {
    await start();
    const { things } = await pictureOf(driver, bo);
    const { guid } = things.find((thing) => isFaceUp(thing) && !open.includes(thing.guid));
    const others = [cy, "Grey", "Black"];
    const sights = () => Promise.all(others.map(async (color) => (await privateSight(color)).sort()));
    const seen = await sights();
    const before = await driver.state();
    for (const position of [[0, 2, 0], things.find(({ hand }) => hand === cy).position]) {
      const { messages } = await driver.send({ do: "drop", color: cy, guid, position });
      expect(messages).toMatchObject([{ to: cy, text: "That card is not in your hand." }]);
      expect(await sights()).toEqual(seen);
    }
    await heardAfter(driver);
    expect([await driver.state(), await disagreements(driver)]).toEqual([before, []]);
  });
});
