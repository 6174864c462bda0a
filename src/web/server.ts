import { createServer, type IncomingMessage, type Server, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { BadInput, messageOf } from "../files/bad-input";
import type { Site } from "./site";

const LOOPBACK = "127.0.0.1";

const HEADERS = {
  // Whatever a save's script puts on the table, the page can load nothing from elsewhere.
  "Content-Security-Policy":
    "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; font-src 'self'; img-src 'self' data:; connect-src 'self'; frame-ancestors 'none'",
  "Cross-Origin-Resource-Policy": "same-origin",
  "X-Content-Type-Options": "nosniff",
  "Cache-Control": "no-cache",
};

function pathOf({ url = "" }: IncomingMessage): string | undefined {
  try {
    return decodeURIComponent(url.replace(/\?.*$/s, "").replace(/^\//, ""));
  } catch {
    return undefined;
  }
}

/** Builds the files for a path on demand, the first time that it is requested. */
type Prepare = (path: string) => Promise<void>;

async function answer(
  site: Site,
  request: IncomingMessage,
  response: ServerResponse,
  prepare?: Prepare,
): Promise<void> {
  const send = (status: number, type: string, body: Buffer | string): void => {
    response
      .writeHead(status, { ...HEADERS, "Content-Type": type, "Content-Length": Buffer.byteLength(body) })
      .end(body);
  };
  const sendFile = async (path = "?"): Promise<void> => {
    await prepare?.(path);
    // An image can also be requested by its file name alone.
    const resource = site.get(path === "" ? "index.html" : path) ?? site.get(`images/${path}`);
    if (resource === undefined) send(404, "text/plain", "There is no such file.");
    else send(200, resource.type, resource.body);
  };
  // The Host header is checked to prevent DNS rebinding, which would let another site read what we serve.
  if (!/^(127\.0\.0\.1|localhost)(:\d+)?$/i.test(request.headers.host ?? ""))
    send(403, "text/plain", "This table answers only at localhost.");
  else if (request.method !== "GET" && request.method !== "HEAD")
    send(405, "text/plain", "This table only serves files.");
  else await sendFile(pathOf(request)).catch((error: unknown) => send(500, "text/plain", messageOf(error)));
}

export function serve(
  site: Site,
  port: number,
  prepare?: Prepare,
): Promise<{ server: Server; address: string }> {
  const server = createServer((request, response) => {
    void answer(site, request, response, prepare);
  });
  return new Promise((resolve, reject) => {
    server.once("error", ({ code, message }: NodeJS.ErrnoException) => {
      const cause =
        code === "EADDRINUSE" ? "it is already in use" : code === "EACCES" ? "permission is denied" : message;
      reject(new BadInput(`port ${port}: ${cause}; choose another with --port`));
    });
    server.listen(port, LOOPBACK, () => {
      resolve({ server, address: `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/` });
    });
  });
}
