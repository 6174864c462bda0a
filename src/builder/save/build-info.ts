// Facts about a game's data and save format, computed at build time. The script gets them as
// TABLEWRIGHT_BUILD.
import { hashOf } from "../../files/hash";
import { VERSION } from "../../files/project";
import { isObject } from "../../files/schema";
import type { Build, Built, Format1Data } from "../../table/state/built";
import { checksumOf } from "../../table/state/checksum";
import { format1Layout } from "../../table/state/format-1/layouts";
import { type Ids, idsIn, RELEASED } from "../../table/state/format-1/released";
import { Store } from "../../table/state/store";
import type { TableState } from "../../table/state/table-state";
import type { TableTypes } from "../../table/ui/controls";
import type { GameTooling } from "../game-tooling";
import { layoutText, savedLayout } from "./layouts";

function shortHash(text: string): number {
  return parseInt(hashOf(text).slice(0, 7), 16);
}

/** Serialises a value so that the order of keys and of Set members does not affect the result. */
function canonical(value: unknown): string {
  if (value instanceof Set) return `[${[...value].map(canonical).sort().join()}]`;
  if (Array.isArray(value)) return `[${value.map(canonical).join()}]`;
  if (!isObject(value)) return JSON.stringify(value ?? null);
  return canonical(new Set(Object.entries(value).filter(([, item]) => item !== undefined)));
}

/**
 * A format 1 game was saved with either the released data or the user's edited data, so both are candidates.
 */
function format1Of({ table: { rules }, data, dataForLua }: GameTooling, dataHashNow: number): Format1Data[] {
  const released = RELEASED[rules.id];
  if (released === undefined) return [];
  const inFileOrder = (_key: string, value: unknown): unknown => (value instanceof Set ? [...value] : value);
  const dataHash = shortHash(JSON.stringify(data, inFileOrder));
  const own: { ids: Ids } & Omit<Format1Data, "layout"> = {
    dataHash,
    dataHashNow,
    ids: idsIn(dataForLua, rules.dealOrder),
  };
  const isAsReleased = dataHash === released.dataHash || dataHashNow === released.dataHashNow;
  return (isAsReleased ? [released] : [released, own]).flatMap(({ ids, ...hashes }) => {
    const layout = format1Layout(rules.id, ids);
    return layout === undefined ? [] : [{ ...hashes, layout: layoutText(layout) }];
  });
}

const builds = new WeakMap<GameTooling, Build>();

export function buildOf(tooling: GameTooling): Build {
  const known = builds.get(tooling);
  if (known !== undefined) return known;
  const [dataHash, layout] = [shortHash(canonical(tooling.data)), layoutText(savedLayout(tooling.table))];
  const build = {
    version: VERSION,
    dataHash,
    layout,
    layoutSum: checksumOf(layout),
    format1: format1Of(tooling, dataHash),
  };
  builds.set(tooling, build);
  return build;
}

export function builtOf(tooling: GameTooling): Built<TableTypes> {
  return { game: tooling.table, build: buildOf(tooling) };
}

export function storeOf(tooling: GameTooling, tableState: TableState<TableTypes>): Store<TableTypes> {
  return new Store(builtOf(tooling), { tableState, texts: {} });
}
