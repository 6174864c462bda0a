import { resolve } from "node:path";
import { at } from "../../engine/lists";
import { BadInput } from "../../input/bad-input";
import { checkedSave, isSave } from "../../input/save";
import { isSameFile, readJson } from "../input/files";
import { writeUserFile } from "../output/files";
import { receiptsFor } from "../output/receipts";
import { recordFrom, recordText, startAsJson } from "../play/records";
import { type Replayed, replayRecord, replaySavedGame } from "../play/replay";
import { savedGameIn } from "../play/saved-game";

function replayFile(path: string): Replayed {
  const value = readJson(path);
  if (isSave(value)) return replaySavedGame(savedGameIn(checkedSave(value, path), path), path);
  const [kit, record] = recordFrom(value, path);
  return replayRecord(kit, record);
}

export function replay(path: string, flags: { json?: boolean; record?: string; force?: boolean }): void {
  const { kit, record, names, log, match, notes, fault } = replayFile(path);
  const out = flags.record;
  if (out !== undefined) {
    if (isSameFile(path, out))
      throw new BadInput(`--record ${out}: that is the file to replay, which is always kept`);
    const permission = { receipts: receiptsFor(`replay ${resolve(path)}`, out), force: flags.force };
    writeUserFile({ path: out, content: recordText(record) }, permission);
  }
  const ranking = kit.table.rules.result(match.state);
  if (fault !== undefined) process.exitCode = 1;

  if (flags.json === true) {
    const counts = { moves: match.movesMade, recordedMoves: record.moves.length };
    const result = {
      finished: ranking !== undefined,
      ranking: ranking ?? null,
      summary: kit.scenarios.summary(match.state),
    };
    console.log(
      JSON.stringify({
        game: record.game,
        ...startAsJson(record.start),
        names,
        ...counts,
        ...result,
        log,
        notes,
        fault: fault ?? null,
      }),
    );
    return;
  }
  const places = ranking
    ?.map((place, seat) => ({ place, name: at(names, seat) }))
    .sort((a, b) => a.place - b.place);
  const result = places?.map(({ place, name }) => `${place}. ${name}`) ?? [
    `The game is not over after ${match.movesMade} moves.`,
  ];
  console.log([...log, "", ...notes, ...(fault === undefined ? [] : [fault]), ...result].join("\n"));
}
