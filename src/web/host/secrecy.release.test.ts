// Every byte that a hosted table sends. The clock is a fake one, so that two runs differ only in their secrets.
import { EventEmitter } from "node:events";
import { buildTable } from "../../builder/save/build";
import { storeOf } from "../../builder/save/build-info";
import { allGames } from "../../builder/games";
import { LIMITS } from "../../simulator/client/hosting";
import { peopleIn } from "../../simulator/client/saved-people";
import { testsOf } from "../../testing/game-tests";
import { openTable } from "../../testing/suite/tables";
import { isOver } from "../page/scene/forms";
import { hostedSave, loadHosted } from "./hosted-table";
import { Room } from "./room";
import { newRoom } from "./room-file";
import { Visitor } from "./visitor";

const OWNER = 1;
const pass = (ms) => jest.advanceTimersByTimeAsync(ms);

class FakeSocket extends EventEmitter {
  OPEN = 1;
  readyState = 1;
  bufferedAmount = 0;
  other;

  send(text) {
    this.other.emit("message", Buffer.from(text), false);
  }
  ping() {
    this.emit("pong");
  }
  terminate() {
    this.readyState = 3;
    this.emit("close");
  }
}

/** Everyone comes back to a game in this state, with one spectator after them. */
async function visit(table, state) {
  const people = peopleIn(state).map(({ color, name, steamId }, id) => ({
    id,
    token: `token ${id}`,
    color,
    name,
    steamId,
    isHost: id === 0,
  }));
  people.push({ id: 99, token: "token 99", color: "Grey", name: "Watcher", steamId: "9", isHost: false });
  const tokens = people.map(({ token, isHost }) => ({ token, isHost }));
  const save = { ...hostedSave(table), LuaScriptState: state };
  const room = await Room.open({
    stored: { ...newRoom(state), people },
    store: () => true,
    load: () => loadHosted(table, save, { seed: 1 }),
    about: { colors: people.map(({ color }) => color), build: "" },
    failed: (error) => {
      throw error;
    },
  });
  const visitors = tokens.map(({ token, isHost }) => {
    const [near, far] = [new FakeSocket(), new FakeSocket()];
    [near.other, far.other] = [far, near];
    room.accept(far, isHost);
    const visitor = new Visitor(near);
    visitor.send({ kind: "hello", token });
    return visitor;
  });
  await pass(2000);
  return { room, visitors };
}

beforeEach(() => jest.useFakeTimers({ doNotFake: ["nextTick", "setImmediate"] }));
afterEach(() => jest.useRealTimers());

describe.each(
  allGames()
    .filter((game) => testsOf(game).changeSecrets)
    .map((game) => [game.table.rules.id, game]),
)("%s", (id, tooling) => {
  const tests = testsOf(tooling);
  let table, states;

  beforeAll(async () => {
    table = await buildTable(tooling);
    const driver = await openTable(tooling);
    await tests.positions[id === "chinatown" ? "keep" : "mid-game"](driver);
    const changed = await driver.tableState();
    tests.changeUnseen?.(changed.match.state);
    tests.changeSecrets(changed, OWNER);
    states = [await driver.state(), storeOf(tooling, changed).text()];
    driver.close();
  }, 300_000);

  test("with one seat's secrets and the decks changed, every other socket gets the same bytes", async () => {
    const runs = [];
    for (const state of states) {
      const { room, visitors } = await visit(table, state);
      const { color } = peopleIn(state)[OWNER];
      const owner = visitors.find(({ viewer }) => viewer === color);
      const [card] = owner.scene.things.filter(({ usesHands, name }) => usesHands && name !== "");
      for (const { viewer } of visitors.filter((visitor) => visitor !== owner).slice(0, 2)) {
        const visitor = visitors.find((each) => each.viewer === viewer);
        visitor.send({ kind: "act", action: { do: "hotkey", label: "Hint" } });
        visitor.send({ kind: "act", action: { do: "drop", guid: card.guid, position: [0, 2, 0] } });
        await pass(2500);
      }
      owner.socket.other.terminate();
      await pass(LIMITS.awayMs + 500);
      visitors.at(-1).send({ kind: "sit", color, name: "Watcher" });
      await pass(500);
      runs.push(visitors.map(({ received }) => received.join("\n")));
      await room.close();
    }
    const [before, after] = runs;
    expect(before.map((bytes, seat) => bytes === after[seat])).toEqual(
      before.map((_bytes, seat) => seat !== OWNER),
    );
  }, 300_000);

  test("through many moves, no socket gets another seat's cards, panel or private lines", async () => {
    const { room, visitors } = await visit(table, states[0]);
    const heard = visitors.at(-1).chat.length;
    for (let step = 0; step < 30; step++) {
      const player = visitors.filter(({ isAwaited }) => isAwaited).at(0) ?? visitors[0];
      const options = player.options();
      player.click(options[(101 * step) % options.length] ?? "");
      await pass(400);
    }
    const places = tooling.table.places.map(({ color }) => color);
    for (const { viewer, received, scene } of visitors) {
      const messages = received.map((text) => JSON.parse(text));
      const others = scene.things.filter(({ hand }) => hand !== undefined && hand !== viewer);
      const held = messages
        .flatMap(({ changes }) => Object.values(changes?.set ?? {}))
        .filter(({ usesHands, position }) => usesHands && others.some((zone) => isOver(zone, position)));
      expect([
        held.length > 0,
        held.filter(({ name, description, image }) => name + description !== "" || image.columns > 1),
      ]).toEqual([true, []]);
      expect(messages.flatMap(({ lines = [] }) => lines).filter(({ to = viewer }) => to !== viewer)).toEqual(
        [],
      );
      const panels = received.join().match(/(?<="id":"desk)\d+/g) ?? [];
      expect(panels.filter((place) => places[place] !== viewer)).toEqual([]);
    }
    expect(visitors.at(-1).chat.length).toBeGreaterThan(heard);

    // Once it rests, it sends only keep-alives, and drops a browser that has stopped reading.
    await pass(12_000);
    const [deaf, reader] = visitors.slice(-2).reverse();
    const from = reader.received.length;
    await pass(LIMITS.keepAliveMs);
    expect(reader.received.slice(from)).toEqual(['{"kind":"alive"}']);
    deaf.socket.other.bufferedAmount = LIMITS.unreadBytes + 1;
    reader.send({ kind: "say", text: "Hello" });
    await pass(100);
    expect([deaf.socket.other.readyState, reader.chat.at(-1).text]).toEqual([3, "Hello"]);
    await room.close();
  }, 300_000);
});
