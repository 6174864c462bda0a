// TTS's External Editor API, which sends one JSON message per TCP connection, on localhost only.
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

/** Resolves to false if nothing is listening on the port. */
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

/**
 * `hear` gets undefined for an unreadable message. Resolves to an error message if the port is unavailable.
 */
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
