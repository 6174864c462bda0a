// What a build knows of its game's data and saved text. The script gets it as TABLEWRIGHT_BUILD.
import { isObject } from "../../input/schema";
import { checksumOf } from "../../table/checksum";
import { format1Layout } from "../../table/format-1/layouts";
import { type Ids, idsIn, RELEASED } from "../../table/format-1/released";
import type { TableTypes } from "../../table/scene";
import type { Sitting } from "../../table/sitting";
import { Store } from "../../table/store";
import type { Build, Built, Format1Data } from "../../table/table";
import { hashOf } from "../cache";
import type { Kit } from "../kit";
import { VERSION } from "../project";
import { layoutOf, layoutText } from "./layouts";

function shortHash(text: string): number {
  return parseInt(hashOf(text).slice(0, 7), 16);
}

/** The same text, whatever the order of the keys and of what is in a Set. */
function canonical(value: unknown): string {
  if (value instanceof Set) return `[${[...value].map(canonical).sort().join()}]`;
  if (Array.isArray(value)) return `[${value.map(canonical).join()}]`;
  if (!isObject(value)) return JSON.stringify(value ?? null);
  return canonical(new Set(Object.entries(value).filter(([, item]) => item !== undefined)));
}

/** A game of format 1 was saved with the released data, or else with the user's own, which they may still have. */
function format1Of({ table: { rules }, data, dataForLua }: Kit, dataHashNow: number): Format1Data[] {
  const released = RELEASED[rules.id];
  if (released === undefined) return [];
  const inFileOrder = (_key: string, value: unknown): unknown => (value instanceof Set ? [...value] : value);
  const dataHash = shortHash(JSON.stringify(data, inFileOrder));
  const own: { ids: Ids } & Omit<Format1Data, "layout"> = {
    dataHash,
    dataHashNow,
    ids: idsIn(dataForLua, rules.dealOrder),
  };
  return (dataHash === released.dataHash ? [released] : [released, own]).flatMap(({ ids, ...hashes }) => {
    const layout = format1Layout(rules.id, ids);
    return layout === undefined ? [] : [{ ...hashes, layout: layoutText(layout) }];
  });
}

const builds = new WeakMap<Kit, Build>();

export function buildOf(kit: Kit): Build {
  const known = builds.get(kit);
  if (known !== undefined) return known;
  const [dataHash, layout] = [shortHash(canonical(kit.data)), layoutText(layoutOf(kit.table))];
  const build = {
    version: VERSION,
    dataHash,
    layout,
    layoutSum: checksumOf(layout),
    format1: format1Of(kit, dataHash),
  };
  builds.set(kit, build);
  return build;
}

export function builtOf(kit: Kit): Built<TableTypes> {
  return { game: kit.table, build: buildOf(kit) };
}

export function storeOf(kit: Kit, sitting: Sitting<TableTypes>): Store<TableTypes> {
  return new Store(builtOf(kit), { sitting, texts: {} });
}
