// What `watch` sends to a mock of TTS that does not answer.
import { once } from "node:events";
import { createServer } from "node:net";
import { text } from "node:stream/consumers";
import { setTimeout as pause } from "node:timers/promises";
import { Link } from "./link";

const BUILD = { script: "new script", ui: "", origins: [], images: "" };

test.each([
  [false, [0, 0], "has not said which table is loaded"],
  [true, [0, 1], "Sent the script"],
])("with force %s, a silent TTS gets the messages %j", async (force, expected, words) => {
  const received = [];
  const tts = createServer(async (socket) => received.push(JSON.parse(await text(socket)).messageID));
  await once(tts.listen(0, "127.0.0.1"), "listening");
  const said = [];
  const link = new Link("china", tts.address().port, (line) => said.push(line), force);
  link.offer(BUILD);
  for (let tries = 0; tries < 600 && (received.length < 2 || said.length === 0); tries++) await pause(50);
  // An answer that names another table ends the asking.
  link.hear({ messageID: 1, scriptStates: [] });
  tts.close();
  expect([received, said[0]]).toEqual([expected, expect.stringContaining(words)]);
});
