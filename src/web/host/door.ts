// The server of a hosted table. Every path begins with one of the two links' secrets.
import { timingSafeEqual } from "node:crypto";
import {
  createServer,
  type IncomingMessage,
  type Server,
  type ServerResponse,
  STATUS_CODES,
} from "node:http";
import { isIP } from "node:net";
import { hostname } from "node:os";
import type { Duplex } from "node:stream";
import { WebSocketServer } from "ws";
import { LIMITS, SAVE_PATH, SOCKET_PATH } from "../../simulator/client/hosting";
import { pathOf, respond, sendFile } from "../server";
import type { Site } from "../site";
import { Allowance } from "./allowance";
import type { Room } from "./room";
import type { StoredRoom } from "./room-file";

/** Each browser opens about six for the page's files. */
const MAX_CONNECTIONS = 400;
const REQUEST_MS = 10_000;
/** A refused socket is cut after this long, if the browser has not closed it. */
const CLOSING_MS = 1000;

type Link = keyof StoredRoom["links"];

export interface DoorSetup {
  room: Room;
  site: Site;
  links: StoredRoom["links"];
  /** The address that a tunnel or a proxy gives the table. */
  publicUrl?: string;
  /** The text of the save that the host downloads. */
  download: () => Promise<string>;
}

function isSecret(given: string, secret: string): boolean {
  const [a, b] = [Buffer.from(given), Buffer.from(secret)];
  return a.length === b.length && timingSafeEqual(a, b);
}

/** A proxy may leave its own folders in front of the secret. `rest` is the parts of the path after it. */
function entryOf(
  request: IncomingMessage,
  links: DoorSetup["links"],
): { link: Link; rest: string[] } | undefined {
  const parts = pathOf(request)?.split("/") ?? [];
  for (const link of ["host", "guest"] as const) {
    const index = parts.findIndex((part) => isSecret(part, links[link]));
    if (index >= 0) return { link, rest: parts.slice(index + 1) };
  }
  return undefined;
}

/** A page of another site must not open a socket, even under a name that it has pointed at this computer. */
function isOwnOrigin({ headers: { origin, host } }: IncomingMessage, publicUrl: string | undefined): boolean {
  if (origin === undefined || (publicUrl !== undefined && origin === new URL(publicUrl).origin)) return true;
  if (origin !== `http://${host ?? ""}` || !URL.canParse(origin)) return false;
  const name = new URL(origin).hostname.replace(/^\[|\]$|\.local$/g, "");
  return (
    isIP(name) !== 0 ||
    name === "localhost" ||
    name ===
      hostname()
        .toLowerCase()
        .replace(/\.local$/, "")
  );
}

async function answer(setup: DoorSetup, request: IncomingMessage, response: ServerResponse): Promise<void> {
  const entry = entryOf(request, setup.links);
  const path = entry?.rest.join("/");
  if (entry === undefined)
    respond(response, 403, "text/plain", "This link is not the table's. Ask the host for the whole link.");
  else if (entry.rest.length === 0)
    response.writeHead(302, { Location: `${setup.links[entry.link]}/` }).end();
  else if (path !== SAVE_PATH) sendFile(setup.site, request, response, path);
  else if (entry.link === "host") respond(response, 200, "application/json", await setup.download());
  else
    respond(response, 403, "text/plain", "Only the host can download the game, since it holds every secret.");
}

export function createDoor(setup: DoorSetup): Server {
  const server = createServer(
    { headersTimeout: REQUEST_MS, requestTimeout: REQUEST_MS, connectionsCheckingInterval: REQUEST_MS },
    (request, response) => void answer(setup, request, response),
  );
  server.maxConnections = MAX_CONNECTIONS;
  // The types of `ws` do not have `closeTimeout` yet, so the options are not written in place.
  const options = { noServer: true, maxPayload: LIMITS.messageBytes, closeTimeout: CLOSING_MS };
  const sockets = { host: new WebSocketServer(options), guest: new WebSocketServer(options) };
  const arrivals = { host: new Allowance(LIMITS.arrivals), guest: new Allowance(LIMITS.arrivals) };
  server.on("upgrade", (request: IncomingMessage, socket: Duplex, head: Buffer) => {
    const refuse = (status: number): void => {
      socket.on("error", () => undefined);
      socket.end(`HTTP/1.1 ${status} ${STATUS_CODES[status] ?? ""}\r\nConnection: close\r\n\r\n`, () =>
        socket.destroy(),
      );
    };
    const { link, rest } = entryOf(request, setup.links) ?? {};
    if (link === undefined || rest?.join("/") !== SOCKET_PATH || !isOwnOrigin(request, setup.publicUrl))
      refuse(403);
    else if (!arrivals[link].take()) refuse(429);
    else if (sockets[link].clients.size >= LIMITS.connections[link]) refuse(503);
    else
      sockets[link].handleUpgrade(request, socket, head, (client) =>
        setup.room.accept(client, link === "host"),
      );
  });
  return server;
}
