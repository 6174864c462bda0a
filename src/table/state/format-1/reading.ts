// Reads a saved state of format 1. It has neither a layout nor a checksum, so the build supplies the layout.
import { asciiStart } from "../../../engine/characters";
import { decode, decodeAll, encode } from "../../../engine/codec";
import { layoutNodes } from "../../../engine/layout-text";
import { faultIn, play } from "../../../engine/match";
import { whole } from "../../../engine/schema";
import { treeCodec } from "../../../engine/translation";
import type { TableGame } from "../../table-game";
import type { TableTypes } from "../../ui/controls";
import { MAX_NAME_LENGTH, plainText } from "../../ui/player-text";
import type { Built } from "../built";
import { migrate, type Migrated } from "../migration";
import { partsOf, type PartTexts } from "../save-sections";
import { type Checkpoint, newTableState, type TableState } from "../table-state";
import { DAMAGED, type Unreadable } from "../unreadable";

const PARTS = "seats,lobby,turn,match,recap,cards,history,log,moves";

export function migrateFormat1<T extends TableTypes>(
  built: Built<T>,
  names: readonly string[],
  texts: PartTexts,
): Migrated | Unreadable {
  const { seats = "", lobby = "", log = "" } = texts;
  const [rulesVersion, dataHash, count] = decodeAll(whole, log) ?? [];
  const players = decode(whole, asciiStart(seats, 1));
  if (names.join() !== PARTS || rulesVersion === undefined || count === undefined || players === undefined)
    return DAMAGED;
  // Only the hash tells which card each position meant. Before the deal it is 0, and no card is stored.
  const data = built.build.format1.find((each) => each.dataHash === dataHash || dataHash === 0);
  if (data === undefined) return { cause: "otherData" };

  const nodes = layoutNodes(data.layout) ?? [];
  // A row with no length has an item for each player.
  for (const node of nodes) if (node.kind === "row" && node.size === 0) node.size = players;
  const root = nodes[nodes.length - 1];
  const lobbyLayout = root?.items[root.names.indexOf("lobby")];
  if (lobbyLayout === undefined) return DAMAGED;
  // The lobby's last number was left out while it was 0.
  const isShort = decode(treeCodec(lobbyLayout), lobby) === undefined;
  const numbers = [rulesVersion, dataHash === 0 ? 0 : data.dataHashNow, count];
  const completed = {
    ...texts,
    lobby: isShort ? lobby + encode(whole, 0) : lobby,
    log: numbers.map((number) => encode(whole, number)).join(""),
  };
  return migrate(built, completed, nodes, true);
}

function hasReveal<T extends TableTypes>(game: TableGame<T>, point: Checkpoint<T>): boolean {
  const past = newTableState(game);
  for (const { name, read } of partsOf(game)) if (name === "match") read(past, point.match);
  const { match } = past;
  const { rules } = game;
  // A checkpoint that cannot be replayed is useless, so it is dropped too.
  if (match === undefined || faultIn(rules, match) !== undefined) return true;
  for (const { seat, move } of point.moves) {
    if (rules.check(match.state, seat, move) !== undefined) return true;
    if (rules.finality(match.state, seat, move) === "revealing") return true;
    play(rules, match, { seat, move });
  }
  return false;
}

/**
 * Drops the checkpoints that would undo a reveal, and removes invisible characters from names. A format 1
 * save can contain both.
 */
export function mendFormat1<T extends TableTypes>(game: TableGame<T>, tableState: TableState<T>): void {
  for (const point of tableState.history.slice())
    if (hasReveal(game, point))
      tableState.history = tableState.history.slice(tableState.history.indexOf(point) + 1);
  for (const { owner, standIn = owner } of tableState.seats)
    for (const controller of [owner, standIn]) controller.name = plainText(controller.name, MAX_NAME_LENGTH);
}
