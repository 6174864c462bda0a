// The board and the cards, as they are once their files have been checked.
export const MIN_PLAYERS = 2;
export const MAX_PLAYERS = 4;
export const ROUNDS = 12;
export const TILES_PER_GOOD = 3;
export const JOKERS = 6;
export const ROSE_SLOTS = 6;

export const COLOURS = ["red", "blue", "green", "black", "gray", "violet"] as const;
export type Colour = (typeof COLOURS)[number];
export type Cubes = Readonly<Record<Colour, number>>;

export const GOODS = ["lacquerware", "rice", "tea", "jade", "silk", "paper", "porcelain", "spices"] as const;
export type Good = (typeof GOODS)[number];

export const CARD_TYPES = ["office", "building", "person"] as const;
export type CardType = (typeof CARD_TYPES)[number];

export type CardId = string;
export type QuarterId = string;
export type SpaceId = string;

export interface Bundle {
  cubes: readonly Colour[];
  /** The player chooses the colours of this many cubes. */
  anyCubes: number;
  gold: number;
  prestige: number;
  shipSteps: number;
  wallSteps: number;
}

export type Condition = "firstOnWall" | "lastOnWall" | "shipInPort";
export type LimitedAction = "takeQuarter" | "advanceWall" | "payTribute";
export type Occasion = LimitedAction | "activate" | "deliver" | "useCard";
export type Cause = "overflow" | "emptySupply" | "endTableau";
export type Counted =
  "quarters" | "largestGroup" | "offices" | "buildings" | "persons" | "gold" | "delivered" | "deliveredKinds";

export interface Exchange {
  kind: "exchange";
  pay: Bundle;
  gain: Bundle;
  uses: number;
  if?: Condition;
}

interface Trigger {
  kind: "trigger";
  on: Occasion;
  cardType?: CardType;
  gain: Bundle;
  uses: number | "each";
}

export type Effect =
  | Exchange
  | Trigger
  | { kind: "skipDraft" }
  | { kind: "dieBonus"; colour: Colour; cubes: number }
  | { kind: "dieValueGain"; value: number; gain: Bundle; uses: number | "each" }
  | { kind: "dieAdjust"; by: number }
  | { kind: "activationDiscount"; cardType: CardType; cubes: number }
  | { kind: "quarterDiscount"; cubes: number }
  | { kind: "quarterAnyColour" }
  | { kind: "extraAction"; action: LimitedAction; times: number }
  | { kind: "jokerMultiplier"; factor: number }
  | { kind: "wallStepCost"; further: number }
  | { kind: "shipRange"; steps: number }
  | { kind: "deliveryMultiplier"; good: Good; factor: number }
  | { kind: "tributeDiscount"; gold: number }
  | { kind: "keepCubes"; cubes: number }
  | { kind: "waivePunish"; cause: Cause }
  | { kind: "endFixed"; points: number; if?: Condition }
  | { kind: "endPer"; count: Counted; per: number; points: number; max?: number }
  | { kind: "endSet"; set: string; points: number[] };

interface Tribute {
  gold: number;
  prestige: number;
}

export interface Priced {
  cost: Cubes;
  /** The number of cubes in the cost. */
  size: number;
}

export interface Card extends Priced {
  id: CardId;
  /** Its place in the file, from 0. */
  index: number;
  name: string;
  type: CardType;
  tribute: Tribute;
  phase: "cards" | "dice" | "actions" | "end";
  effect: Effect;
  text: string;
}

/** A point on the board's canvas, where y runs downwards. */
export interface Spot {
  x: number;
  y: number;
}

/** A rectangle's x and y are those of its middle. */
export interface Rectangle extends Spot {
  w: number;
  h: number;
}

export interface Quarter extends Priced, Rectangle {
  id: QuarterId;
  /** Its place in the file, from 0. */
  index: number;
  isDark: boolean;
  adjacent: QuarterId[];
}

export interface Port {
  name: string;
  good: Good;
  slots: number[];
}

export interface Space extends Spot {
  id: SpaceId;
  index: number;
  neighbours: SpaceId[];
  port?: Port;
}

export interface Board {
  size: { w: number; h: number };
  quarters: Quarter[];
  spaces: Space[];
  start: SpaceId;
  /** Where each ship lies on the start space. */
  slips: Spot[];
  wall: Spot[];
  /** The highest die that counts in each round, with round 1 first. */
  maxDice: number[];
  /** A row's index is its value on the track. */
  tributeRows: { goldX: number; prestigeX: number; y: number }[];
  prestigeCell: number;
  prestigeSpaces: Spot[];
  isOurOwn: boolean;
}

export interface CardSet {
  cards: Card[];
  /** How many cards have a name, a cost or an effect of our own design. */
  ourOwn: number;
}

/** The sizes of what the table draws at the board's coordinates, in the same units. */
export const SIZES = {
  sea: 44,
  port: { w: 150, h: 112 },
  wall: { w: 84, h: 52 },
  tribute: 46,
  smallestQuarter: { w: 80, h: 120 },
};
