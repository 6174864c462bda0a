import { resolve } from "node:path";
import { compiledFolders } from "../builder/compiled-game";
import { at } from "../engine/lists";
import { BadInput } from "../files/bad-input";
import { isSameFile, readJson } from "../files/read/files";
import { checkedSave, isSave } from "../files/save";
import { writeUserFile } from "../files/write/files";
import { receiptsFor } from "../files/write/receipts";
import { recordFrom, recordText, startAsJson } from "../formats/records";
import { type Replayed, replayRecord, replaySavedGame } from "../formats/replay";
import { savedGameIn } from "../formats/saved-game";

function replayFile(path: string, folders: readonly string[]): Replayed {
  const value = readJson(path);
  if (isSave(value)) return replaySavedGame(savedGameIn(checkedSave(value, path), path, folders), path);
  const [tooling, record] = recordFrom(value, path, folders);
  return replayRecord(tooling, record);
}

export async function replay(
  path: string,
  flags: { json?: boolean; record?: string; force?: boolean; game?: string[] },
): Promise<void> {
  const { tooling, record, names, log, match, notes, fault } = replayFile(
    path,
    await compiledFolders(flags.game),
  );
  const out = flags.record;
  if (out !== undefined) {
    if (isSameFile(path, out))
      throw new BadInput(`--record ${out}: that is the file to replay, which is always kept`);
    const permission = { receipts: receiptsFor(`replay ${resolve(path)}`, out), force: flags.force };
    writeUserFile({ path: out, content: recordText(tooling, record) }, permission);
  }
  const ranking = tooling.table.rules.result(match.state);
  if (fault !== undefined) process.exitCode = 1;

  if (flags.json === true) {
    const counts = { moves: match.movesMade, recordedMoves: record.moves.length };
    const result = {
      finished: ranking !== undefined,
      ranking: ranking ?? null,
      summary: tooling.scenarios.summary(match.state),
    };
    console.log(
      JSON.stringify({
        game: record.game,
        mod: record.mod,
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
