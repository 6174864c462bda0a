// The state of a game, and what a viewer sees of it.
// Lists and cubes are replaced and never changed in place, so a cache can use them as keys.

import {
  between,
  type Infer,
  list,
  oneOf,
  optional,
  type OptionsOf,
  optionsOf,
  readonlyList,
  record,
  upTo,
  whole,
  withDefault,
} from "tablewright";
import { BOARD } from "../data/files";
import { type Colour, COLOURS, GOODS, MAX_PLAYERS, ROSE_SLOTS, ROUNDS } from "../data/types";
import { CARD_IDS, QUARTER_IDS, SPACE_IDS, WALL_END } from "./components";
import { CubesSchema, TilesSchema } from "./packed";

export const OPTIONS = [{ key: "diceOrder", values: ["wall", "simultaneous", "seat"] }] as const;
export type Options = OptionsOf<typeof OPTIONS>;

export const STARTING_GOLD = 5;
export const TABLEAU_SIZE = 5;
export const JOKER_GOLD = 3;
export const PUNISH_POINTS = 3;
export const GROUP_POINTS = 2;
/** No payment or wall move comes near this. */
export const MAX_CUBES = 999;

// prettier-ignore
const PHASES = [
  "openingDraft", "openingCubes", "reveal", "draft", "overflow", "roll", "dice", "actions", "scoring", "over",
] as const;
export type Phase = (typeof PHASES)[number];

/** What a joker can give. */
export type Choice = Colour | "gold";
export const CHOICES = (COLOURS as readonly Choice[]).concat(["gold"]);

export const CardName = oneOf(CARD_IDS, "a card");
export const QuarterName = oneOf(QUARTER_IDS, "a quarter");
export const SpaceName = oneOf(SPACE_IDS, "a sea space");
export const ColourName = oneOf(COLOURS);
export const Count = upTo(MAX_CUBES);
export const CardList = readonlyList(CardName, CARD_IDS.length);
export const ColourList = withDefault(list(ColourName, MAX_CUBES), []);
const SeatNumber = upTo(MAX_PLAYERS - 1);
const GoodName = oneOf(GOODS);
const TributeValue = upTo(BOARD.tributeRows.length - 1);

const Player = record(
  ["gold", whole],
  ["prestige", whole], // What was gained in play, before the final scoring.
  ["punish", whole],
  ["jokers", Count],
  ["ship", SpaceName],
  ["wall", upTo(WALL_END)],
  ["cargo", readonlyList(GoodName, QUARTER_IDS.length)],
  ["quarters", readonlyList(QuarterName, QUARTER_IDS.length)],
  ["tableau", CardList],
  ["active", CardList],
  ["supply", CubesSchema],
  ["rose", readonlyList(CubesSchema, ROSE_SLOTS)], // Slot 1 is first.
  ["ending", optional(record(["cards", whole], ["city", whole]))], // What the final scoring adds.
);
export type Player = Infer<typeof Player>;

/** What the player has done in this action turn. A card is in `used` once for each use. */
const Turn = record(
  ["takeQuarter", Count],
  ["advanceWall", Count],
  ["payTribute", Count],
  ["shipSteps", whole],
  ["used", CardList],
);
export type Turn = Infer<typeof Turn>;

export const State = record(
  ["options", optionsOf(OPTIONS)],
  ["round", upTo(ROUNDS)], // It is 0 in the opening.
  ["phase", oneOf(PHASES)],
  ["queue", readonlyList(SeatNumber, MAX_PLAYERS)], // Who has still to move in this phase, in order.
  ["wallOrder", readonlyList(SeatNumber, MAX_PLAYERS)],
  ["players", list(Player, MAX_PLAYERS)],
  ["tiles", TilesSchema], // What each quarter had at the start.
  ["deliveries", readonlyList(record(["seat", SeatNumber], ["good", GoodName]), QUARTER_IDS.length)],
  ["offices", CardList], // The pairs of the rounds to come.
  ["row", CardList],
  ["discards", CardList],
  ["deck", list(CardName, CARD_IDS.length)], // The top card is last.
  ["tribute", record(["gold", TributeValue], ["prestige", TributeValue])],
  ["dice", readonlyList(between(1, 6), COLOURS.length)], // By colour. There are none before this round's roll.
  ["turn", Turn],
);
export type State = Infer<typeof State>;

/** The deck is the game's one secret. */
export type View = Omit<State, "deck">;
