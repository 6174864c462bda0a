// `host` as a process, with sockets in place of browsers.
import { once } from "node:events";
import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { localPath } from "../../builder/save/addresses";
import { LIMITS } from "../../simulator/client/hosting";
import { imagesOf } from "../../simulator/client/images";
import { tablewright } from "../../testing/suite/command";
import { isOver } from "../page/scene/forms";
import { socketTo, startGame, startHost, Visitor } from "./visitor";

const cwd = mkdtempSync(join(tmpdir(), "tablewright-"));
const ROOM = join(cwd, "tablewright-hosted", "macao-cards.json");
let host, ann, bo, cy;

const cardsAt = ({ scene }, color) => {
  const zone = scene.things.find(({ hand }) => hand === color);
  return scene.things.filter((thing) => thing.usesHands && isOver(zone, thing.position));
};
const handOf = (visitor, color = visitor.viewer) =>
  cardsAt(visitor, color)
    .map(({ name }) => name)
    .filter((name) => name !== "")
    .sort();
async function dealt(visitor) {
  await visitor.until(() => handOf(visitor).length >= 5);
  await sleep(500);
  return handOf(visitor);
}
async function kill() {
  host.process.kill("SIGKILL");
  await once(host.process, "exit");
}
async function refusalOf(visitor, message) {
  const before = visitor.refusals.length;
  visitor.send(message);
  await visitor.until(() => visitor.refusals.length > before);
  return visitor.refusals.at(-1);
}
/** The HTTP status with which a socket is refused, or "open". */
const statusOf = (socket) =>
  new Promise((resolve) => {
    socket.on("open", () => resolve("open"));
    socket.on("error", ({ message }) => resolve(Number(/\d{3}/.exec(message)[0])));
  });

beforeAll(async () => {
  host = await startHost(["macao-cards"], cwd);
  [ann, bo, cy] = await startGame(host, ["White", "Red", "Yellow"]);
}, 300_000);
afterAll(async () => {
  await kill();
  rmSync(cwd, { recursive: true });
});

test("it listens on loopback, and only the host's link gives the save and the guests' link", async () => {
  const { links } = host;
  const status = async (address) => (await fetch(address)).status;
  for (const link of Object.values(links)) expect(link).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/[\da-f]{32}\/$/);
  const paths = ["", "game.json", "saves/macao-cards.json", "../", "../tables.json", "%2e%2e%2fgame.json"];
  expect(await Promise.all(paths.map((path) => status(links.guest + path)))).toEqual([
    200, 403, 404, 403, 403, 404,
  ]);
  expect([await status(`${links.host}game.json`), await status(links.guest.slice(0, -1))]).toEqual([
    200, 200,
  ]);
  expect([ann, bo].map(({ received }) => received[0].includes(links.guest))).toEqual([true, false]);
  const told = (await (await fetch(`${links.guest}tables.json`)).text()) + bo.received.join();
  for (const secret of [links.host.split("/")[3], ann.token, cy.token, "7656119", "file:", "tablewright:2"])
    expect(told).not.toContain(secret);
  if (process.platform !== "win32") expect(statSync(ROOM).mode & 0o77).toBe(0);
});

test("a guest can use only what their own seat is shown", async () => {
  const hand = await dealt(ann);
  const [card] = cardsAt(bo, "White");
  const act = (visitor, action) => refusalOf(visitor, { kind: "act", action });
  const spectator = await Visitor.arrive(host.links.guest, ann.token);
  expect([
    await act(bo, { do: "click", id: `${card.guid}/onLoad` }),
    await act(bo, { do: "click", id: ann.options().find((id) => id.startsWith("screen/")) }),
    await act(bo, { do: "drop", guid: card.guid, position: [0, 2, 0] }),
    await act(spectator, { do: "hotkey", label: "Hint" }),
    await refusalOf(spectator, { kind: "sit", color: "White", name: "Ann" }),
    await refusalOf(spectator, { kind: "sit", color: "Black", name: "Ann" }),
    await refusalOf(spectator, { kind: "sit", color: "Green", name: " \u200b" }),
  ]).toEqual(["gone", "gone", "gone", "watching", "seatTaken", "seatTaken", "needsName"]);
  expect([handOf(ann), handOf(bo, "White"), spectator.viewer, handOf(spectator, "White")]).toEqual([
    hand,
    [],
    "Grey",
    [],
  ]);
  spectator.socket.close();
});

test.each([
  ["not JSON", (socket) => socket.send("{"), 1008],
  ["binary", (socket) => socket.send(Buffer.from('{"kind":"say","text":"a"}')), 1008],
  [
    "another colour's click",
    (socket) => socket.send('{"kind":"act","action":{"do":"click","id":"x","color":"Red"}}'),
    1008,
  ],
  ["a call of the simulator", (socket) => socket.send('{"kind":"act","action":{"do":"save"}}'), 1008],
  ["a second hello", (socket) => socket.send('{"kind":"hello"}'), 1008],
  [
    "the host's answer",
    (socket) => socket.send('{"kind":"answer","asker":1,"color":"Red","isAllowed":true}'),
    1008,
  ],
  ["too large", (socket) => socket.send("x".repeat(LIMITS.messageBytes + 1)), 1009],
  [
    "too frequent",
    (socket) => Array.from({ length: 200 }, () => socket.send('{"kind":"say","text":"a"}')),
    1008,
  ],
])("a guest's message that is %s closes that socket alone", async (_name, send, code) => {
  const { socket } = await Visitor.arrive(host.links.guest);
  send(socket);
  expect([(await once(socket, "close"))[0], bo.socket.readyState]).toEqual([code, bo.socket.OPEN]);
});

test("a wrong secret, a foreign Origin and one guest too many are refused, and the host still gets in", async () => {
  const { guest } = host.links;
  const { port } = new URL(guest);
  const rebound = { origin: `http://example.org:${port}`, headers: { Host: `example.org:${port}` } };
  expect([
    await statusOf(socketTo(guest.replace(/\w{4}\/$/, "zzzz/"))),
    await statusOf(socketTo(guest, { origin: "https://example.org" })),
    await statusOf(socketTo(guest, rebound)),
  ]).toEqual([403, 403, 403]);
  const sockets = Array.from({ length: LIMITS.connections.guest }, () => socketTo(guest));
  const statuses = await Promise.all(sockets.map(statusOf));
  sockets.push(socketTo(host.links.host));
  // Two guests are playing already.
  expect([statuses.filter((status) => status !== "open"), await statusOf(sockets.at(-1))]).toEqual([
    [503, 503],
    "open",
  ]);
  // None of them says hello.
  expect((await once(sockets.at(-1), "close"))[0]).toBe(1008);
});

test("chat is passed on as text, at a limited rate, past a guest who has stopped reading", async () => {
  const deaf = await Visitor.arrive(host.links.guest);
  deaf.socket.pause();
  for (let line = 0; line <= LIMITS.chatLines.burst; line++)
    bo.send({ kind: "say", text: `<b>"]]${line}\n\u202e!` });
  await bo.until(() => bo.refusals.includes("tooFast"));
  await ann.until(() => ann.chat.filter(({ from }) => from !== undefined).length === LIMITS.chatLines.burst);
  expect(ann.chat.at(-1)).toMatchObject({ text: '<b>"]]4  !', from: { name: "Player 2", color: "Red" } });
  deaf.socket.terminate();
});

test("a seat whose player is away goes to another only by the host's word", async () => {
  const hand = await dealt(cy);
  cy.socket.close();
  const guest = await Visitor.arrive(host.links.guest);
  await guest.until(() => guest.people.some(({ name, isHere }) => name === "Player 3" && !isHere));
  for (const isAllowed of [false, true]) {
    expect(await refusalOf(guest, { kind: "sit", color: "Yellow", name: "Cy again" })).toBe("seatAsked");
    await ann.until(() => ann.people.some(({ wants }) => wants === "Yellow"));
    expect(hand.filter((card) => guest.received.join().includes(card))).toEqual([]);
    ann.send({ kind: "answer", asker: ann.people.find(({ wants }) => wants).id, color: "Yellow", isAllowed });
    await guest.until(() => guest.refusals.at(-1) === "seatDenied" || guest.viewer === "Yellow");
    await ann.until(() => ann.people.every(({ wants }) => wants === undefined));
  }
  const former = await Visitor.arrive(host.links.guest, cy.token);
  expect([await dealt(guest), former.viewer]).toEqual([hand, "Grey"]);
  await ann.until(() => ann.scene.buttons.some(({ label }) => label.includes("Cy again")));
});

test("a second host of the game is refused, and a killed one resumes with its links, seats and chat", async () => {
  await expect(startHost(["macao-cards"], cwd)).rejects.toThrow("is hosting this game already");
  const [hand, { links }] = [await dealt(bo), host];
  await kill();
  const kept = readFileSync(ROOM, "utf8");
  writeFileSync(ROOM, kept.replace(":match=", ":match=x"));
  await expect(startHost(["macao-cards"], cwd)).rejects.toThrow(/macao-cards\.json: LuaScriptState/);
  writeFileSync(ROOM, kept);
  host = await startHost(["macao-cards", "--port", new URL(links.host).port], cwd);
  const back = await Visitor.arrive(links.guest, bo.token);
  expect([host.links, back.viewer, await dealt(back)]).toEqual([links, "Red", hand]);
  expect(back.chat.slice(0, bo.chat.length)).toEqual(bo.chat);
});

test("the download is a save for TTS, and such a save is hosted with its seats held", async () => {
  const hand = await dealt(await Visitor.arrive(host.links.host, ann.token));
  const text = await (await fetch(`${host.links.host}game.json`)).text();
  writeFileSync(join(cwd, "night.json"), text);
  expect(
    imagesOf(JSON.parse(text).ObjectStates).every((address) => statSync(localPath(address)).isFile()),
  ).toBe(true);
  expect(JSON.parse(tablewright(["replay", "night.json", "--json"], { cwd }).stdout).players).toBe(3);
  await kill();
  host = await startHost(["night.json", "--listen", "127.0.0.1", "--url", "https://example.org/night"], cwd);
  const secret = /^https:\/\/example\.org\/night\/(\w{32})\/$/.exec(host.links.guest)[1];
  const proxied = new URL(`/night/${secret}/`, host.links.host).href;
  const [owner, guest] = [await Visitor.arrive(host.links.host), await Visitor.arrive(proxied)];
  expect(await refusalOf(guest, { kind: "sit", color: "White", name: "Bo" })).toBe("seatAsked");
  // The host is asked too, so that a slip of the finger shows no hand.
  expect(await refusalOf(owner, { kind: "sit", color: "White", name: "Ann" })).toBe("seatAsked");
  await owner.until(() => owner.people.some(({ isHost, wants }) => isHost && wants));
  owner.send({
    kind: "answer",
    asker: owner.people.find(({ isHost }) => isHost).id,
    color: "White",
    isAllowed: true,
  });
  expect([await dealt(owner), await statusOf(socketTo(proxied, { origin: "https://example.org" }))]).toEqual([
    hand,
    "open",
  ]);
  expect([host.notes().includes("█"), readFileSync(join(cwd, "night.json"), "utf8")]).toEqual([true, text]);
  expect(readdirSync(join(cwd, "tablewright-hosted")).filter((name) => name.endsWith(".json"))).toHaveLength(
    2,
  );
});
