import { existsSync, writeFileSync } from "node:fs";
import { at } from "../../engine/lists";
import { BadInput } from "../../input/bad-input";
import { checkedSave, isSave } from "../../input/save";
import { onUserPath, readJson } from "../input/files";
import { recordFrom, recordText } from "../play/records";
import { type Replayed, replayRecord, replaySavedGame } from "../play/replay";
import { savedGameIn } from "../play/saved-game";

function replayFile(path: string): Replayed {
  const value = readJson(path);
  if (isSave(value)) return replaySavedGame(savedGameIn(checkedSave(value, path), path), path);
  const [kit, record] = recordFrom(value, path);
  return replayRecord(kit, record);
}

export function replay(path: string, flags: { json?: boolean; record?: string }): void {
  const { kit, record, names, log, match, notes, fault } = replayFile(path);
  const out = flags.record;
  if (out !== undefined && existsSync(out)) throw new BadInput(`--record ${out}: it already exists`);
  if (out !== undefined) onUserPath(out, () => writeFileSync(out, recordText(record)));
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
        ...record.start,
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
