// Checks a catalogue against the English one.
import { shown } from "../../files/schema";
import { ENGLISH } from "./languages";
import { BadTemplate, signatureOf } from "./template";
import { isLeaf, type Leaf, linesOf } from "./tree";

function leafFaults(english: Leaf, given: Leaf, language: string): string[] {
  if (typeof english !== typeof given)
    return [typeof english === "string" ? "it must be one text" : "it must be a list of lines"];
  if ([given].flat().join("").trim() === "" && english !== "") return ["it is empty"];
  try {
    const wanted = signatureOf(linesOf(english, ENGLISH).flat());
    const found = signatureOf(linesOf(given, language).flat());
    return [
      ...found
        .filter((each) => !wanted.includes(each))
        .map((each) => `${each} is not one of its placeholders`),
      ...wanted.filter((each) => !found.includes(each)).map((each) => `the placeholder ${each} is missing`),
    ];
  } catch (error) {
    if (error instanceof BadTemplate) return [error.message];
    throw error;
  }
}

function keysOf(branch: unknown): string[] | undefined {
  return typeof branch === "object" && branch !== null && !isLeaf(branch) ? Object.keys(branch) : undefined;
}

/** A `partial` catalogue may leave keys out, as a game's own wording of the shared messages does. */
export function faultsOf(
  english: unknown,
  given: unknown,
  language: string,
  partial = false,
  path = "",
): string[] {
  const here = (faults: string[]): string[] => faults.map((fault) => `${path}: ${fault}`);
  if (isLeaf(english))
    return here(isLeaf(given) ? leafFaults(english, given, language) : ["it must be text"]);
  const [wanted = [], found] = [keysOf(english), keysOf(given)];
  if (found === undefined) return here(["it must hold keys, as the English one does"]);

  const childOf = (branch: unknown, key: string): unknown => (branch as Record<string, unknown>)[key];
  return [...new Set([...wanted, ...found])].flatMap((key) => {
    const place = /^[\w-]+$/.test(key) ? `${path}${path === "" ? "" : "."}${key}` : `${path}[${shown(key)}]`;
    if (!wanted.includes(key)) return [`${place}: English has no such key`];
    if (!found.includes(key)) return partial ? [] : [`${place}: it is missing`];
    return faultsOf(
      childOf(english, key),
      childOf(given, key),
      language,
      partial && !Array.isArray(english),
      place,
    );
  });
}
