// The text that TTS saves: "tablewright:2:<game>:layout=…:<name>=<section>:…:sum=…:end". docs/formats.md
// describes it.
import { asciiLength, fields } from "../../engine/characters";
import { encode } from "../../engine/codec";
import { layoutNodes } from "../../engine/layout-text";
import { at } from "../../engine/lists";
import { faultIn } from "../../engine/match";
import { whole } from "../../engine/schema";
import type { TableTypes } from "../ui/controls";
import type { Built } from "./built";
import { checksumOf, extended } from "./checksum";
import { mendFormat1, migrateFormat1 } from "./format-1/reading";
import { migrate, type Migrated } from "./migration";
import { DEAL_ORDER, partsOf, type PartTexts } from "./save-sections";
import { newTableState, type TableState } from "./table-state";
import { DAMAGED, type Unreadable } from "./unreadable";

const MAGIC = "tablewright";
const FORMAT_VERSION = "2";
const MAX_LENGTH = 40000;

/** `entries` are the sections, each as "name=text", and `sums` their checksums. The layout is the first. */
export function joinEntries(gameId: string, entries: readonly string[], sums: readonly number[]): string {
  let sum = 0;
  for (const next of sums) sum = extended(sum, next);
  return `${MAGIC}:${FORMAT_VERSION}:${gameId}:${entries.join(":")}:sum=${encode(whole, sum)}:end`;
}

function isSound<T extends TableTypes>({ seats, match, vote, history }: TableState<T>): boolean {
  if (seats.some((seat, index) => seats.findIndex(({ place }) => place === seat.place) !== index))
    return false;
  if (vote !== undefined && [vote.seat, ...vote.waiting].some((seat) => seat >= seats.length)) return false;
  return match === undefined
    ? vote === undefined && history.length === 0
    : match.start.players === seats.length;
}

export type PartSums = Partial<Record<string, number>>;

export interface Loaded<T extends TableTypes> {
  tableState: TableState<T>;
  /** The stored text of each section. */
  texts: PartTexts;
  /** The whole text, if it needed no migration. */
  text?: string;
  /** The checksum of each section, if it needed no migration. */
  sums?: PartSums;
  isMigrated?: boolean;
}

/**
 * Returns the sections in this build's layout. `entries` is everything between the game's id and the end
 * marker.
 */
function partsIn<T extends TableTypes>(
  built: Built<T>,
  stored: string,
  version: string | undefined,
  entries: string[],
): (Migrated & { sums?: PartSums }) | Unreadable {
  const { game, build } = built;
  const texts: PartTexts = {};
  const names = entries.map((entry) => {
    const [name = "", text = ""] = fields(entry, "=");
    texts[name] = text;
    return name;
  });
  const rejoined = names.map((name) => `${name}=${texts[name] ?? ""}`);
  // `fields` ignores a doubled separator, so the text is rebuilt and compared to detect one.
  if (version === "1")
    return stored === `${MAGIC}:1:${game.rules.id}:${rejoined.join(":")}:end`
      ? migrateFormat1(built, names, texts)
      : DAMAGED;

  const isCurrent = texts.layout === build.layout;
  // The build knows the checksum of its own layout, which saves a load much work.
  const sums = names
    .slice(0, -1)
    .map((name) => (isCurrent && name === "layout" ? build.layoutSum : checksumOf(texts[name] ?? "")));
  if (stored !== joinEntries(game.rules.id, rejoined.slice(0, -1), sums)) return DAMAGED;
  // The names are not in the checksum, since the layout lists them.
  const hasParts = (wanted: readonly string[]): boolean => names.join() === `layout,${wanted.join()},sum`;
  if (isCurrent) {
    const byName: PartSums = {};
    sums.forEach((sum, index) => (byName[at(names, index)] = sum));
    return hasParts(partsOf(game).map(({ name }) => name)) ? { texts, added: [], sums: byName } : DAMAGED;
  }
  const nodes = layoutNodes(texts.layout ?? "") ?? [];
  const listed = nodes[nodes.length - 1]?.names.filter((name) => name !== DEAL_ORDER);
  return listed !== undefined && hasParts(listed) ? migrate(built, texts, nodes, false) : DAMAGED;
}

export function readTableState<T extends TableTypes>(
  built: Built<T>,
  stored: string,
): Loaded<T> | Unreadable {
  const { game, build } = built;
  if (!stored.startsWith(`${MAGIC}:`)) return { cause: "foreign" };
  if (asciiLength(stored) > MAX_LENGTH) return { cause: "tooLong" };
  const pieces = fields(stored, ":");
  const [, version, id] = pieces;
  if (pieces.length < 4 || pieces.pop() !== "end") return DAMAGED;
  if (version !== "1" && version !== FORMAT_VERSION) return { cause: "newer" };
  if (id !== game.rules.id) return { cause: "otherGame" };
  const parts = partsIn(built, stored, version, pieces.slice(3));
  if ("cause" in parts) return parts;

  const { texts, added } = parts;
  const tableState = newTableState(game);
  if (!partsOf(game).every(({ name, read }) => read(tableState, texts[name] ?? "")) || !isSound(tableState))
    return added.length > 0 ? { cause: "misfit", names: added } : DAMAGED;
  const { match, log } = tableState;
  const isCurrent = texts.layout === build.layout;
  // Checking the invariants is expensive, so it is skipped for an intact save from the same rules and data.
  const isVouchedFor =
    isCurrent && log.dataHash === build.dataHash && log.rulesVersion === game.rules.rulesVersion;
  const fault = match === undefined || isVouchedFor ? undefined : faultIn(game.rules, match);
  // Format 1 has no checksum, so a fault there counts as corruption unless the game's data has changed.
  if (fault !== undefined)
    return version === "1" && added.length === 0 && log.dataHash === build.dataHash
      ? DAMAGED
      : { cause: "misfit", names: added.concat([fault]) };
  if (isCurrent) return { tableState, texts, text: stored, sums: parts.sums };
  if (parts.hadQuickPlay === true) for (const seat of tableState.seats) seat.quickPlay = true;
  if (version === "1") mendFormat1(game, tableState);
  return { tableState, texts: {}, isMigrated: true };
}
