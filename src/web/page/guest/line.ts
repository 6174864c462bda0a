// The socket to a hosted table. It comes back by itself, as the same person.
import { type FromHost, LIMITS, SOCKET_PATH, type ToHost } from "../../../simulator/client/hosting";
import { attempt } from "../keeping";

const RETRY_MS = 1000;
/** A connection that has gone quiet for this long is dead, although the browser may not know it for minutes. */
const SILENCE_MS = 2.5 * LIMITS.keepAliveMs;
/** Each link has its own, so that a host can try the guests' link in the same browser. */
const TOKEN_KEY = `tablewright-guest:${location.pathname}`;

export class Line {
  private socket: WebSocket | undefined;
  private token = attempt(() => localStorage.getItem(TOKEN_KEY)) ?? undefined;
  private silence = 0;

  constructor(
    private readonly heard: (message: FromHost) => void,
    private readonly lost: () => void,
  ) {
    this.connect();
    addEventListener("offline", () => this.drop());
  }

  /** Returns false if there is no connection. Nothing is kept for later, since the game may have moved on by then. */
  send(message: ToHost): boolean {
    const isOpen = this.socket?.readyState === WebSocket.OPEN;
    if (isOpen) this.socket?.send(JSON.stringify(message));
    return isOpen;
  }

  private connect(): void {
    const address = new URL(SOCKET_PATH, location.href);
    address.protocol = address.protocol.replace("http", "ws");
    const socket = (this.socket = new WebSocket(address));
    socket.onopen = (): void => void this.send({ kind: "hello", token: this.token });
    socket.onmessage = ({ data }: MessageEvent<string>): void => this.receive(JSON.parse(data) as FromHost);
    socket.onclose = (): void => this.drop();
    this.listen();
  }

  private listen(): void {
    clearTimeout(this.silence);
    this.silence = setTimeout(() => this.drop(), SILENCE_MS);
  }

  private receive(message: FromHost): void {
    this.listen();
    if (message.kind === "welcome") {
      this.token = message.token;
      attempt(() => localStorage.setItem(TOKEN_KEY, message.token));
    }
    this.heard(message);
  }

  private drop(): void {
    const { socket } = this;
    if (socket === undefined) return;
    this.socket = undefined;
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close();
    clearTimeout(this.silence);
    this.lost();
    setTimeout(() => this.connect(), RETRY_MS);
  }
}
