// Finds the paths in a save that would work only on the computer that made it.
import { isHosted } from "../save/addresses";

/** A file address, a drive, a network share or a home folder. */
const LOCAL_PATH =
  /\bfile:[\\/][^\s"']*|(?<![\w%])[a-z]:[\\/]+[\w .-]+[\\/][^\s"']*|(?<![\w./:-])\/(?:home|Users|root|tmp)\/[^\s"']*/i;
const THIS_COMPUTER = /^https?:\/\/(localhost|127(\.\d+){3}|\[::1\])([:/]|$)/i;

export interface LocalPath {
  /** The location in the save, such as ObjectStates[3].CustomImage.ImageURL. */
  place: string;
  path: string;
}

function pathIn(text: string, place: string): string | undefined {
  if (!/URL$/i.test(place)) return LOCAL_PATH.exec(text)?.[0];
  return text === "" || (isHosted(text) && !THIS_COMPUTER.test(text)) ? undefined : text;
}

/** Every address that is not on the web, and any path in other text, such as a script or a note. */
export function localPathsIn(value: unknown, place = ""): LocalPath[] {
  if (typeof value === "string") {
    const path = pathIn(value, place);
    return path === undefined ? [] : [{ place, path }];
  }
  if (Array.isArray(value)) return value.flatMap((item, index) => localPathsIn(item, `${place}[${index}]`));
  if (typeof value !== "object" || value === null) return [];
  return Object.entries(value).flatMap(([key, item]) =>
    localPathsIn(item, place === "" ? key : `${place}.${key}`),
  );
}
