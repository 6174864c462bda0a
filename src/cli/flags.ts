import { isIP } from "node:net";
import { InvalidArgumentError } from "commander";
import { findLanguage, type Language, LANGUAGES } from "../builder/messages/languages";
import { MAX_SEED } from "../engine/luck";
import { ADDRESS_FORMS, type AddressForm } from "../table/addresses";

export function wholeNumber(min: number, max: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
    throw new InvalidArgumentError(`It must be a whole number from ${min} to ${max}.`);
  };
}

export const seedNumber = wholeNumber(0, Number.MAX_SAFE_INTEGER);

/** Reduces a user's seed to the range in which Lua and Node give the same results. */
export function smallSeed(seed: number): number {
  return seed % MAX_SEED;
}

export function language(text: string): Language {
  const found = findLanguage(text);
  if (found !== undefined) return found;
  throw new InvalidArgumentError(`The languages are: ${LANGUAGES.join(", ")}.`);
}

export function languages(text: string, earlier: readonly Language[] = []): Language[] {
  return [...earlier, ...text.split(",").map(language)];
}

export function addressForm(text: string): AddressForm {
  const found = ADDRESS_FORMS.find((form) => form === text.toLowerCase());
  if (found !== undefined) return found;
  throw new InvalidArgumentError(`The forms are: ${ADDRESS_FORMS.join(", ")}.`);
}

export function webAddress(text: string): string {
  if (URL.canParse(text) && /^(https?|file):\/\/[^\s?#]+$/i.test(text)) return text;
  throw new InvalidArgumentError("It must be the address of a folder, such as https://example.org/images.");
}

export function publicAddress(text: string): string {
  if (/^https?:/i.test(webAddress(text))) return text.replace(/^https?/i, (scheme) => scheme.toLowerCase());
  throw new InvalidArgumentError("It must be on the web, such as https://example.org/images.");
}

export function ipAddress(text: string): string {
  if (isIP(text) !== 0) return text;
  if (text.toLowerCase() === "localhost") return "127.0.0.1";
  throw new InvalidArgumentError("It must be an IP address of this computer, or 0.0.0.0 for all of them.");
}

export function siteAddress(text: string): string {
  if (/^https?:\/\/[^\s?#@]+$/i.test(text) && URL.canParse(text)) return new URL(text).href;
  throw new InvalidArgumentError(
    "It must be a web address with no ?, # or @, such as https://games.example.org.",
  );
}

const LONGEST_PAGE_ADDRESS = 200;

/** Brackets are markup on Steam and in TTS's chat, so they are percent-encoded. */
export function pageAddress(text: string): string {
  if (!/^https?:\/\/\S+$/i.test(text) || !URL.canParse(text))
    throw new InvalidArgumentError(
      "It must be the address of a web page, such as https://example.org/issues.",
    );
  const { href, username, password } = new URL(text);
  if (username !== "" || password !== "")
    throw new InvalidArgumentError("It is shown to everyone, so it must hold no user name or password.");
  const address = href.replace(/[[\]\\]/g, encodeURIComponent);
  if (address.length <= LONGEST_PAGE_ADDRESS) return address;
  throw new InvalidArgumentError(`It must have at most ${LONGEST_PAGE_ADDRESS} characters.`);
}

export function collect(value: string, earlier: readonly string[] = []): string[] {
  return [...earlier, value];
}

/** Writes a path as it must be typed in a command. */
export function quotedPath(path: string): string {
  return /^[\w./:-]+$/.test(path) ? path : `"${path}"`;
}
