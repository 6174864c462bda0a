// `watch` on a copy of the project, against a mock of TTS on ports that the system hands out.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { ROOT } from "../../files/project";
import { ProjectCopy } from "../../testing/suite/project-copy";
import { builtSave } from "../../testing/suite/saves";
import { TableDriver } from "../../testing/table-driver";
import { gameNamed } from "../games";
import { traced } from "./traces";

const tooling = gameNamed("macao-cards");
const LOBBY = join(ROOT, "src/table/commands/lobby.ts");
const source = readFileSync(LOBBY, "utf8");
const JOINING = "  if (hasJoined(table, person)) return words.refusals.alreadyJoined;";
const joiningLine = source.split("\n").indexOf(JOINING) + 1;

async function listening(server, port) {
  await once(server.listen(port, "127.0.0.1"), "listening");
  return server.address().port;
}

async function freePorts(count) {
  const servers = Array.from({ length: count }, () => createServer());
  const ports = await Promise.all(servers.map((server) => listening(server, 0)));
  await Promise.all(servers.map((server) => once(server.close(), "close")));
  return ports;
}

test("it waits for TTS, spares another table, sends each change, and names the line of an error", async () => {
  const [ttsPort, editorPort] = await freePorts(2);
  const copy = new ProjectCopy();
  const words = ["watch", "macao-cards", "--tts-port", `${ttsPort}`, "--editor-port", `${editorPort}`];
  const child = spawn(process.execPath, [join(copy.folder, "bin/tablewright.js"), ...words]);
  let said = "";
  child.stdout.on("data", (chunk) => (said += chunk));
  const until = async (done) => {
    for (let tries = 0; !done(); tries++) {
      if (tries > 1800 || child.exitCode !== null) throw new Error(`watch said only: ${said}`);
      await new Promise((resolve) => setTimeout(resolve, 50));
    }
  };
  const says = async (words) => {
    await until(() => said.includes(words));
    said = said.slice(said.indexOf(words) + words.length);
  };

  let loaded = "print('another mod')";
  const received = [];
  const tell = (message) => connect(editorPort, "127.0.0.1").end(JSON.stringify(message));
  const announce = () =>
    tell({ messageID: 1, scriptStates: [{ name: "Global", guid: "-1", script: loaded }] });
  const tts = createServer(async (socket) => {
    const { messageID, scriptStates } = JSON.parse(await text(socket));
    if (messageID === 1) received.push(scriptStates);
    if (messageID === 1) loaded = scriptStates[0].script.replaceAll("\n", "\r\n");
    announce();
  });

  try {
    await says("Tabletop Simulator is not running");
    await listening(tts, ttsPort);
    await says("another table loaded");
    expect(received).toEqual([]);

    const save = builtSave(tooling);
    loaded = save.LuaScript;
    announce();
    await says("Sent the script");
    await until(() => received.length === 1);
    expect(received[0]).toMatchObject([{ guid: "-1", ui: save.XmlUI }]);
    expect(received[0][0].script.endsWith(save.LuaScript)).toBe(true);

    copy.write(LOBBY, source.replace(JOINING, `${JOINING} nonsense(;`));
    await says(`src/table/commands/lobby.ts:${joiningLine}:`);
    await says("Nothing was sent");

    copy.write(LOBBY, source.replace(JOINING, "  if (table.askers!.length > 0) return undefined;"));
    await until(() => received.length === 2);
    const driver = await TableDriver.open(tooling, { ...save, LuaScript: received[1][0].script }, 1);
    driver.expectsErrors = true;
    await driver.join(0, "Ann");
    driver.close();
    const printed = driver.chat.find(({ to, text }) => to && text.startsWith("script Global:")).text;
    tell({ messageID: 2, message: printed });
    await says(`TTS: src/table/commands/lobby.ts:${joiningLine}: attempt to`);

    connect(editorPort, "127.0.0.1").end("{");
    await says("cannot be read");
    const error = `chunk_4:(${/\d+/.exec(printed)[0]},4-19): attempt to index a nil value`;
    tell({ messageID: 3, guid: "-1", errorMessagePrefix: "Error in Global Script: ", error });
    await says(
      `Error in Global Script: src/table/commands/lobby.ts:${joiningLine}: attempt to index a nil value`,
    );
    tell({ messageID: 3, guid: "abc123", errorMessagePrefix: "Error in Script (Bag): ", error });
    await says(`Error in Script (Bag): ${error}`);
    expect(received).toHaveLength(2);
  } finally {
    child.kill();
    tts.close();
    await once(child, "close");
    copy.remove();
  }
});

test.each([
  ["Global:(2,3-4,5): boom", "src/a.ts:7: boom"],
  ["in a task: chunk_0:(2,3): boom", "in a task: src/a.ts:7: boom"],
  ["chunk_0:(1,3-9): boom", "chunk_0:(1,3-9) (in the compiler's own code): boom"],
  ["Ann rolls at 12:30", "Ann rolls at 12:30"],
])("%s", (error, expected) => {
  expect(traced(error, ["", "src/a.ts:7"])).toBe(expected);
});
