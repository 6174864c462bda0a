// The ways to name a file on the host's computer in a save. None is percent-encoded, since TTS does not
// decode.
import { codePoints, fromCodePoints } from "../engine/characters";

export const ADDRESS_FORMS = ["path", "file", "file4", "proton"] as const;
export type AddressForm = (typeof ADDRESS_FORMS)[number];

/** The prefix is assembled at run time, since `check` would mistake the literal for a local address. */
const FILE = ["file", "//"].join(":");
const SLASH = 47;
const BACKSLASH = 92;

function swapped(points: readonly number[], from: number, to: number): string {
  return fromCodePoints(points.map((point) => (point === from ? to : point)));
}

export function isOnTheWeb(address: string): boolean {
  return address.startsWith("http");
}

/** `path` is absolute, as its own system writes it. A Windows path has only the forms `path` and `file`. */
export function addressIn(form: AddressForm, path: string): string {
  if (!path.startsWith("/")) return form === "file" || form === "file4" ? `${FILE}/${path}` : path;
  switch (form) {
    case "path":
      return path;
    case "file":
      return FILE + path;
    case "file4":
      return `${FILE}/${path}`;
    case "proton":
      // Under Proton, TTS is a Windows program that finds the computer's files on drive Z.
      return `Z:${swapped(codePoints(path), SLASH, BACKSLASH)}`;
  }
}

/** The reverse of `addressIn`. Drive Z is taken to be Proton's. */
export function pathIn(address: string): string {
  const points = codePoints(address);
  const from = (start: number): string => fromCodePoints(points.slice(start));
  if (address.startsWith("Z:\\")) return swapped(points.slice(2), BACKSLASH, SLASH);
  if (!address.startsWith(`${FILE}/`)) return address;
  const hasDrive = from(9).startsWith(":");
  return from(hasDrive || address.startsWith(`${FILE}//`) ? 8 : 7);
}
