import { join } from "node:path";
import { savedGameIn } from "../../formats/saved-game";
import { peopleIn } from "../../simulator/client/saved-people";
import { linesFor } from "./chat";
import { withOwnIds } from "./hotseat";
import { readRoom } from "./room-file";

test("a room of format 1 opens with its game, its people, and each one's own chat", () => {
  const { state, people, chat } = readRoom(join(__dirname, "fixtures", "room-1.json"));
  const { seats, match } = savedGameIn({ LuaScriptState: state, ObjectStates: [] }, "room").tableState;
  expect([match.movesMade, seats.map(({ owner }) => owner.steamId)]).toEqual([
    0,
    people.slice(0, 3).map(({ steamId }) => steamId),
  ]);
  const hearsOfRed = (person) => linesFor(person, chat).some(({ text }) => text.includes("on the Red board"));
  expect(people.map(hearsOfRed)).toEqual([false, true, false, false]);
  // Dee gets none of Bo's private lines by sitting at his colour.
  expect(hearsOfRed({ ...people[3], color: "Red" })).toBe(false);
});

test("each person of a hotseat game gets an id of their own, and one with two seats keeps both", () => {
  const { state } = readRoom(join(__dirname, "fixtures", "room-1.json"));
  const saved = savedGameIn({ LuaScriptState: state, ObjectStates: [] }, "room");
  saved.tableState.seats.forEach(({ owner }, seat) =>
    Object.assign(owner, { steamId: "1", name: seat === 1 ? "Bo" : "Ann" }),
  );
  expect(peopleIn(withOwnIds(saved)).map(({ name, color }) => `${name} ${color}`)).toEqual([
    "Ann White",
    "Bo Red",
  ]);
});
