// The links of a hosted table, and the guests' one as a QR code.
import type { AddressInfo } from "node:net";
import { networkInterfaces } from "node:os";
import qrcode from "qrcode-generator";
import { LOOPBACK } from "../server";
import type { StoredRoom } from "./room-file";

const EVERY_ADDRESS = ["0.0.0.0", "::"];
const [WHITE_ON_BLACK, PLAIN] = ["\x1b[97;40m", "\x1b[0m"];

/** A home network's address comes first, since a computer can also have those of containers and VPNs. */
function networkAddress(): string {
  const addresses = Object.values(networkInterfaces())
    .flatMap((each) => each ?? [])
    .filter(({ family, internal }) => family === "IPv4" && !internal)
    .map(({ address }) => address);
  return addresses.find((address) => address.startsWith("192.168.")) ?? addresses[0] ?? LOOPBACK;
}

export function linksOf(
  { address, port }: AddressInfo,
  secrets: StoredRoom["links"],
  publicUrl: string | undefined,
): StoredRoom["links"] {
  const base = (name: string): string => `http://${name.includes(":") ? `[${name}]` : name}:${port}`;
  const [own, others] = EVERY_ADDRESS.includes(address) ? [LOOPBACK, networkAddress()] : [address, address];
  return {
    host: `${base(own)}/${secrets.host}/`,
    guest: `${publicUrl?.replace(/\/+$/, "") ?? base(others)}/${secrets.guest}/`,
  };
}

/** Its blocks are the light squares, so a terminal is told to draw them white. */
export function qrCodeOf(link: string, isTerminal: boolean): string {
  const code = qrcode(0, "L");
  code.addData(link);
  code.make();
  const lines = code.createASCII(1, 3).split("\n");
  return lines.map((line) => (isTerminal ? WHITE_ON_BLACK + line + PLAIN : line)).join("\n");
}
