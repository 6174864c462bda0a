import { createServer, type IncomingMessage, type Server, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { BadInput, messageOf } from "../files/bad-input";
import type { Site } from "./site";

export const LOOPBACK = "127.0.0.1";

const HEADERS = {
  // Whatever a save's script puts on the table, the page can load nothing from elsewhere.
  "Content-Security-Policy":
    "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; font-src 'self'; img-src 'self' data:; connect-src 'self'; frame-ancestors 'none'",
  "Cross-Origin-Resource-Policy": "same-origin",
  "X-Content-Type-Options": "nosniff",
  // A hosted table's address holds its secret.
  "Referrer-Policy": "no-referrer",
  "Cache-Control": "no-cache",
};

export function pathOf({ url = "" }: IncomingMessage): string | undefined {
  try {
    return decodeURIComponent(url.replace(/\?.*$/s, "").replace(/^\//, ""));
  } catch {
    return undefined;
  }
}

export function respond(response: ServerResponse, status: number, type: string, body: Buffer | string): void {
  response
    .writeHead(status, { ...HEADERS, "Content-Type": type, "Content-Length": Buffer.byteLength(body) })
    .end(body);
}

export function sendFile(
  site: Site,
  { method }: IncomingMessage,
  response: ServerResponse,
  path = "?",
): void {
  // An image can also be requested by its file name alone.
  const resource = site.get(path === "" ? "index.html" : path) ?? site.get(`images/${path}`);
  if (method !== "GET" && method !== "HEAD")
    respond(response, 405, "text/plain", "This table only serves files.");
  else if (resource === undefined) respond(response, 404, "text/plain", "There is no such file.");
  else respond(response, 200, resource.type, resource.body);
}

/** Builds the files for a path on demand, the first time that it is requested. */
type Prepare = (path: string) => Promise<void>;

async function answer(
  site: Site,
  request: IncomingMessage,
  response: ServerResponse,
  prepare?: Prepare,
): Promise<void> {
  // The Host header is checked to prevent DNS rebinding, which would let another site read what we serve.
  if (!/^(127\.0\.0\.1|localhost)(:\d+)?$/i.test(request.headers.host ?? "")) {
    respond(response, 403, "text/plain", "This table answers only at localhost.");
    return;
  }
  const path = pathOf(request);
  await prepare?.(path ?? "?");
  sendFile(site, request, response, path);
}

export function listen(server: Server, port: number, address = LOOPBACK): Promise<void> {
  return new Promise((resolve, reject) => {
    server.once("error", ({ code, message }: NodeJS.ErrnoException) => {
      const cause =
        code === "EADDRINUSE" ? "it is already in use" : code === "EACCES" ? "permission is denied" : message;
      reject(
        new BadInput(
          code === "EADDRNOTAVAIL"
            ? `--listen ${address}: this computer has no such address; 0.0.0.0 stands for all that it has`
            : `port ${port}: ${cause}; choose another with --port`,
        ),
      );
    });
    server.listen(port, address, resolve);
  });
}

export async function serve(
  site: Site,
  port: number,
  prepare?: Prepare,
): Promise<{ server: Server; address: string }> {
  const server = createServer((request, response) => {
    answer(site, request, response, prepare).catch((error: unknown) =>
      respond(response, 500, "text/plain", messageOf(error)),
    );
  });
  await listen(server, port);
  return { server, address: `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/` };
}
