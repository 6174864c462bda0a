// A record holds everything needed to replay a game, so it also serves as a bug report.
import { z } from "zod";
import type { GameTooling } from "../builder/game-tooling";
import { findGame, unknownGame } from "../builder/games";
import { buildOf } from "../builder/save/build-info";
import { KEY_LENGTH } from "../engine/chacha";
import { MAX_NUMBER } from "../engine/codec";
import type { Played, Start } from "../engine/match";
import { BadInput } from "../files/bad-input";
import { refuseFaults, repeats } from "../files/faults";
import { optionsReader } from "../files/read/options";
import { among, checked, having, spelled } from "../files/schema";
import { RELEASED } from "../table/state/format-1/released";
import { whyUnreadable } from "../table/state/unreadable";
import type { TableTypes } from "../table/ui/controls";
import { refuseWithoutMod } from "./mods";
import { moveReader } from "./moves";

export const RECORD_FORMAT = 2;
const GENERATORS = ["chacha8", "lehmer"] as const;
const WORD_DIGITS = 8;

export interface GameRecord {
  game: string;
  mod?: string;
  rulesVersion: number;
  dataHash: number;
  start: Start<TableTypes>;
  moves: Played<TableTypes>[];
}

export function recordOf(
  tooling: GameTooling,
  start: Start<TableTypes>,
  moves: Played<TableTypes>[],
): GameRecord {
  const { id, rulesVersion } = tooling.table.rules;
  return {
    game: id,
    mod: tooling.mod?.name,
    rulesVersion,
    dataHash: buildOf(tooling).dataHash,
    start,
    moves,
  };
}

/** How a game began, as a record and `replay --json` state it. */
export function startAsJson({ players, options, seed, key, isFormat1, dealer }: Start<TableTypes>): object {
  const generator: (typeof GENERATORS)[number] = isFormat1 === true ? "lehmer" : "chacha8";
  const digits = key?.map((word) => word.toString(16).padStart(WORD_DIGITS, "0")).join("");
  return { players, options, generator, seed, key: digits, dealer };
}

/** Writes one move per line, in the format that scenarios use. */
export function recordText(
  tooling: GameTooling,
  { game, mod, rulesVersion, dataHash, start, moves }: GameRecord,
): string {
  const dealOrder = (start.dealOrder ?? tooling.table.rules.dealOrder)?.join(" ");
  const head = { format: RECORD_FORMAT, game, mod, rulesVersion, dataHash, ...startAsJson(start), dealOrder };
  const lines = moves.map(({ seat, move }) => `    ${JSON.stringify({ seat, ...move })}`);
  return `${JSON.stringify(head, null, 2).slice(0, -2)},\n  "moves": [\n${lines.join(",\n")}\n  ]\n}\n`;
}

const keySchema = z
  .string()
  .regex(new RegExp(`^[0-9a-f]{${KEY_LENGTH * WORD_DIGITS}}$`, "i"), "a key is 64 hexadecimal digits")
  .transform((digits) => (digits.match(/.{8}/g) ?? []).map((word) => parseInt(word, 16)));

const outline = having({
  format: z.literal([1, RECORD_FORMAT], {
    error: ({ input }) =>
      typeof input === "number" && input > RECORD_FORMAT
        ? "it was made by a newer release"
        : "it is neither a record nor a save",
  }),
  game: z.string(),
  mod: z.string().optional(),
  rulesVersion: z.int().min(0),
  dataHash: z.int().min(0),
  players: z.int(),
  options: z.unknown().optional(),
  generator: among(GENERATORS).default("chacha8"),
  seed: z.int().min(0).max(MAX_NUMBER),
  key: keySchema.optional(),
  dealer: z.unknown().optional(),
  dealOrder: z.string().optional(),
  moves: z.array(z.unknown()),
});

type Outline = z.output<typeof outline>;

/** Format 1 had only one random generator, and identified the game's data only by its hash. */
function fromFormat1(tooling: GameTooling, old: Outline): Outline {
  const known = buildOf(tooling).format1.find(({ dataHash }) => dataHash === old.dataHash);
  const released = RELEASED[tooling.table.rules.id];
  return {
    ...old,
    generator: "lehmer",
    dataHash: known?.dataHashNow ?? old.dataHash,
    dealOrder: released?.dataHash === old.dataHash ? released.ids.dealOrder?.join(" ") : undefined,
  };
}

/** Returns undefined if no order is given, or if it matches the game's current deal order. */
function dealOrderFrom(
  given: string | undefined,
  { table }: GameTooling,
  source: string,
): string[] | undefined {
  const now = table.rules.dealOrder ?? [];
  const ids = given?.match(/\S+/g)?.map((id) => spelled(id, now));
  const gone = ids?.filter((id) => !now.includes(id)) ?? [];
  if (gone.length > 0)
    throw new BadInput(`${source}: ${whyUnreadable(table.words.table, { cause: "gone", names: gone })}`);
  refuseFaults(
    source,
    repeats(ids ?? [], () => "dealOrder"),
  );
  return ids?.join() === now.join() ? undefined : ids;
}

export function recordFrom(
  value: unknown,
  source: string,
  folders?: readonly string[],
): [GameTooling, GameRecord] {
  const read = checked(outline, value, source);
  const tooling = findGame(read.game, folders);
  if (tooling === undefined) throw new BadInput(`${source}: game: ${unknownGame(read.game)}`);
  refuseWithoutMod(tooling, read, source);
  const { mod, rulesVersion, dataHash, seed, key, ...rest } =
    read.format === 1 ? fromFormat1(tooling, read) : read;
  const { rules } = tooling.table;
  const players = checked(
    z.int().min(rules.minPlayers).max(rules.maxPlayers),
    rest.players,
    source,
    "players",
  );
  const options = checked(optionsReader(rules), rest.options, source, "options");
  const seat = z
    .int()
    .min(0)
    .max(players - 1);
  const dealer = checked(seat.optional(), rest.dealer, source, "dealer");
  const dealOrder = dealOrderFrom(rest.dealOrder, tooling, source);
  const seated = having({ seat });
  const moves = rest.moves.map((move, index) => ({
    seat: checked(seated, move, source, `moves[${index}]`).seat,
    move: checked(moveReader(tooling), move, source, `moves[${index}]`),
  }));
  const isFormat1 = rest.generator === "lehmer" ? true : undefined;
  const start = { players, options, seed, key, isFormat1, dealer, dealOrder };
  return [tooling, { game: rules.id, mod, rulesVersion, dataHash, start, moves }];
}
