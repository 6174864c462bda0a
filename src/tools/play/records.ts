// A record: all that is needed to play a game again. It is the bug report.
import { z } from "zod";
import { MAX_NUMBER } from "../../engine/codec";
import type { Played, Start } from "../../engine/match";
import { among, checked, having } from "../../input/schema";
import type { TableTypes } from "../../table/scene";
import { GAME_IDS, gameNamed } from "../games";
import { optionsSchema } from "../input/options";
import type { Kit } from "../kit";
import { buildOf } from "../save/build";

export const RECORD_FORMAT = 1;

export interface GameRecord {
  game: string;
  rulesVersion: number;
  dataHash: number;
  start: Start<TableTypes>;
  moves: Played<TableTypes>[];
}

export function recordOf(kit: Kit, start: Start<TableTypes>, moves: Played<TableTypes>[]): GameRecord {
  const { id, rulesVersion } = kit.table.rules;
  return { game: id, rulesVersion, dataHash: buildOf(kit).dataHash, start, moves };
}

/** One move a line, in the form that scenarios use. */
export function recordText({ game, rulesVersion, dataHash, start, moves }: GameRecord): string {
  const head = JSON.stringify({ format: RECORD_FORMAT, game, rulesVersion, dataHash, ...start }, null, 2);
  const lines = moves.map(({ seat, move }) => `    ${JSON.stringify({ seat, ...move })}`);
  return `${head.slice(0, -2)},\n  "moves": [\n${lines.join(",\n")}\n  ]\n}\n`;
}

const outline = having({
  format: z.literal(RECORD_FORMAT, {
    error: ({ input }) =>
      typeof input === "number" && input > RECORD_FORMAT
        ? "it was made by a newer release"
        : "it is neither a record nor a save",
  }),
  game: among(GAME_IDS),
  rulesVersion: z.int().min(0),
  dataHash: z.int().min(0),
  players: z.int(),
  options: z.unknown().optional(),
  seed: z.int().min(0).max(MAX_NUMBER),
  dealer: z.unknown().optional(),
  moves: z.array(z.unknown()),
});

export function recordFrom(value: unknown, source: string): [Kit, GameRecord] {
  const { game, rulesVersion, dataHash, seed, ...rest } = checked(outline, value, source);
  const kit = gameNamed(game);
  const { rules } = kit.table;
  const players = checked(
    z.int().min(rules.minPlayers).max(rules.maxPlayers),
    rest.players,
    source,
    "players",
  );
  const options = checked(optionsSchema(rules), rest.options, source, "options");
  const seat = z
    .int()
    .min(0)
    .max(players - 1);
  const dealer = checked(seat.optional(), rest.dealer, source, "dealer");
  const seated = having({ seat });
  const moves = rest.moves.map((move, index) => ({
    seat: checked(seated, move, source, `moves[${index}]`).seat,
    move: checked(kit.scenarios.move, move, source, `moves[${index}]`),
  }));
  return [kit, { game, rulesVersion, dataHash, start: { players, options, seed, dealer }, moves }];
}
