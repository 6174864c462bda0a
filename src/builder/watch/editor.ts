// TTS's External Editor API: one JSON message on each TCP connection, on this computer alone.
import { connect, createServer } from "node:net";
import { z } from "zod";
import { MAX_BYTES, parseJsonFile } from "../../files/json";

export const TTS_PORT = 39999;
export const EDITOR_PORT = 39998;
export const GLOBAL_GUID = "-1";
const LOOPBACK = "127.0.0.1";
const PATIENCE_MS = 5000;

export const MESSAGE = { askForScripts: 0, scripts: 1, printed: 2, error: 3 };

const fromTts = z.object({
  messageID: z.int(),
  scriptStates: z.array(z.object({ guid: z.coerce.string(), script: z.string().nullish() })).nullish(),
  message: z.string().nullish(),
  error: z.string().nullish(),
  errorMessagePrefix: z.string().nullish(),
  guid: z.coerce.string().nullish(),
});

export type FromTts = z.infer<typeof fromTts>;

/** False if nothing listens there. */
export function sendToTts(port: number, message: object): Promise<boolean> {
  return new Promise((resolve) => {
    const socket = connect(port, LOOPBACK, () => {
      socket.end(JSON.stringify(message), () => {
        resolve(socket.errored === null);
      });
    });
    socket.resume().setTimeout(PATIENCE_MS, () => socket.destroy());
    socket.on("error", () => undefined);
    socket.on("close", () => {
      resolve(false);
    });
  });
}

function read(bytes: Buffer): FromTts | undefined {
  try {
    return fromTts.parse(parseJsonFile(bytes, "the message"));
  } catch {
    return undefined;
  }
}

/** `hear` gets nothing for a message that cannot be read. It gives the cause if the port cannot be had. */
export function listenToTts(
  port: number,
  hear: (message: FromTts | undefined) => void,
): Promise<string | undefined> {
  const server = createServer((socket) => {
    const chunks: Buffer[] = [];
    socket.on("data", (chunk) => (socket.bytesRead > MAX_BYTES ? socket.destroy() : chunks.push(chunk)));
    socket.on("error", () => undefined);
    socket.on("close", () => {
      if (chunks.length > 0) hear(read(Buffer.concat(chunks)));
    });
  });
  return new Promise((resolve) => {
    server.once("error", ({ code, message }: NodeJS.ErrnoException) => {
      resolve(code === "EADDRINUSE" ? "another editor has it" : message);
    });
    server.listen(port, LOOPBACK, () => {
      resolve(undefined);
    });
  });
}
