// A hand stays secret through all that people and TTS can do to its cards.
import { isDeepStrictEqual } from "node:util";
import { disagreements, pictureOf } from "../../tools/play/agreement";
import { heardAfter, mishap, startedParty } from "../../tools/testing/night";
import { adapterTables } from "../../tools/testing/tables";
import { handBox } from "../private-areas";
import { contains } from "../widgets";

describe.each(adapterTables("secrets"))("%s", (_id, kit) => {
  const colors = kit.table.places.map(({ color }) => color);
  const [ann, bo, cy] = colors;
  const { refusals, seats, trouble } = kit.table.words.table;
  let party;
  afterEach(() => party.close());

  const isFaceUp = ({ kind, movable, name }) => kind === "Card" && movable && name !== "";
  /** The cards that lie open on the table from the start. */
  let open;
  async function start() {
    party = await startedParty(kit);
    const hands = kit.table.places.map(handBox);
    const isHeld = ({ position: [x, , z] }) => hands.some((hand) => contains(hand, { x, z }));
    open = (await pictureOf(party)).things.filter((thing) => !isHeld(thing)).map(({ guid }) => guid);
  }

  /** The faces of hand cards and the panels that a colour sees. */
  async function privateSight(color) {
    const { things, screen } = await pictureOf(party, color);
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
    await party.send({ do: "sit", color: "Grey", name: "Bo" });
    await party.send({ do: "sit", color: bo, name: "Spy" });
    for (let frame = 0; frame < 12; frame++) {
      expect(await privateSight(bo)).toEqual([]);
      await party.send({ do: "wait", frames: 1 });
    }

    const own = (await privateSight(ann)).filter((name) => !name.startsWith("desk"));
    await heardAfter(
      party,
      { do: "leave", color: bo },
      { do: "leave", color: "Grey", name: "Bo" },
      { do: "sit", color: bo, name: "Ann" },
    );
    expect((await privateSight(bo)).filter((name) => !name.startsWith("desk")).sort()).toEqual(own.sort());
    expect(await disagreements(party)).toEqual([]);
  });

  /** The names and faces of hand cards that these colours see in any of the next frames. */
  async function glimpses(viewers, frames, hand) {
    const seen = new Set();
    for (let frame = 0; frame < frames; frame++) {
      for (const color of viewers)
        for (const { guid, name, image } of (await pictureOf(party, color)).things)
          if (
            !open.includes(guid) &&
            hand.some((card) => card.name === name || isDeepStrictEqual(card.image, image))
          )
            seen.add(`${color} ${name}`);
      await party.send({ do: "wait", frames: 1 });
    }
    return [...seen];
  }
  const handOf = async (color) =>
    (await pictureOf(party, color)).things.filter((thing) => isFaceUp(thing) && !open.includes(thing.guid));
  const outsiders = ["Grey", "Black"];

  test("Black sees no card while it is dealt, nor anyone a dragged one after a load, even of a damaged game", async () => {
    await start();
    const hand = await handOf(bo);
    await party.send({ do: "delete", color: ann, guid: hand[1].guid });
    expect(await glimpses(outsiders, 20, hand)).toEqual([]);
    await party.settle();
    await party.send({ do: "hold", color: bo, guid: hand[0].guid, position: [0, 3, 0] });
    const save = await party.save();
    for (const LuaScriptState of ["damaged", save.LuaScriptState]) {
      await party.load({ ...save, LuaScriptState });
      expect(await glimpses(outsiders, 8, hand)).toEqual([]);
    }
    await party.calm();
    expect(await handOf(bo)).toHaveLength(hand.length);
    expect(await disagreements(party)).toEqual([]);
  });

  test("a hand card cannot be copied, and if TTS does not ask, the copy goes and everyone is told", async () => {
    await start();
    const hand = await handOf(bo);
    const copy = { do: "copy", color: cy, guid: hand[0].guid, position: [0, 2, 0] };
    expect((await party.send(copy)).messages).toMatchObject([{ to: cy, text: refusals.handStaysSecret }]);
    expect(await glimpses(outsiders, 5, hand)).toEqual([]);
    expect(await heardAfter(party, mishap("lose-event", { name: "onPlayerAction" }), copy)).toMatchObject([
      { text: trouble.handCardCopied },
    ]);
    expect(await disagreements(party)).toEqual([]);
  });

  test("a hand card that is grouped, or put into a bag, shows to nobody and goes back", async () => {
    await start();
    const save = await party.save();
    const bag = { Name: "Bag", GUID: "ba9ba9", Transform: { posX: 90, scaleX: 1, scaleY: 1, scaleZ: 1 } };
    await party.load({ ...save, ObjectStates: [...save.ObjectStates, bag] });
    await party.settle();
    for (const into of ["deck", "bag"]) {
      const hand = await handOf(bo);
      await party.send({
        do: "stack",
        color: cy,
        guid: hand[0].guid,
        onto: into === "bag" ? bag.GUID : hand[1].guid,
      });
      expect(await glimpses(outsiders, 16, hand)).toEqual([]);
      await party.calm();
      expect(await handOf(bo)).toHaveLength(hand.length);
    }
    const holders = (await party.save()).ObjectStates.filter(({ Name }) => ["Bag", "Deck"].includes(Name));
    expect(holders.map(({ Name, ContainedObjects = [] }) => [Name, ContainedObjects])).toEqual([["Bag", []]]);
  });

  test("no GM note tells two hand cards apart, and a move to Black is announced", async () => {
    await start();
    const held = (await party.save()).ObjectStates.filter(({ Hands }) => Hands);
    expect(new Set(held.map(({ GMNotes }) => GMNotes.replace(/\d+/g, "N")))).toEqual(
      new Set(["tablewright held.N.N held"]),
    );
    expect(await heardAfter(party, { do: "sit", color: "Black", name: "Bo" })).toContainEqual(
      expect.objectContaining({ text: seats.gameMaster({ name: "Bo" }), broadcast: true }),
    );
  });

  test("a card stays hidden when it is dragged out of its hand, or into another's", async () => {
    await start();
    const { things } = await pictureOf(party, bo);
    const { guid } = things.find((thing) => isFaceUp(thing) && !open.includes(thing.guid));
    const others = [cy, "Grey", "Black"];
    const sights = () => Promise.all(others.map(async (color) => (await privateSight(color)).sort()));
    const seen = await sights();
    const before = await party.state();
    for (const position of [[0, 2, 0], things.find(({ hand }) => hand === cy).position]) {
      const { messages } = await party.send({ do: "drop", color: cy, guid, position });
      expect(messages).toMatchObject([{ to: cy, text: "That card is not in your hand." }]);
      expect(await sights()).toEqual(seen);
    }
    await heardAfter(party);
    expect([await party.state(), await disagreements(party)]).toEqual([before, []]);
  });
});
