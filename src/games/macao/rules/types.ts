import type { OptionSpec, Ranking, Seat } from "../../../engine/game";
import type {
  CardId,
  Cause,
  Colour,
  Condition,
  Cubes,
  Good,
  LimitedAction,
  QuarterId,
  SpaceId,
  Tribute,
} from "../data/types";

export const DICE_ORDERS = ["wall", "simultaneous", "seat"] as const;
export const OPTIONS: readonly OptionSpec[] = [{ key: "diceOrder", values: DICE_ORDERS }];
export type Options = { diceOrder: (typeof DICE_ORDERS)[number] };

// prettier-ignore
export const PHASES = [
  "openingDraft", "openingCubes", "reveal", "draft", "overflow", "roll", "dice", "actions", "scoring", "over",
] as const;
export type Phase = (typeof PHASES)[number];

export const STARTING_GOLD = 5;
export const TABLEAU_SIZE = 5;
export const JOKER_GOLD = 3;
export const PUNISH_POINTS = 3;
export const GROUP_POINTS = 2;

export type Tile = Good | "joker";
/** What a joker can give. */
export type Choice = Colour | "gold";

/** What the final scoring adds. */
export interface Ending {
  cards: number;
  city: number;
}

// Lists and cubes are replaced and never changed, so whatever is worked out from one can be kept with it.
export interface Player {
  gold: number;
  /** Gained in play. */
  prestige: number;
  punish: number;
  jokers: number;
  ship: SpaceId;
  wall: number;
  cargo: readonly Good[];
  quarters: readonly QuarterId[];
  tableau: readonly CardId[];
  active: readonly CardId[];
  supply: Cubes;
  /** Slot 1 is first. */
  rose: readonly Cubes[];
  ending: Ending | undefined;
}

export interface Delivery {
  seat: Seat;
  good: Good;
}

/** What the player has done in this action turn. */
export interface Turn extends Record<LimitedAction, number> {
  shipSteps: number;
  /** A card is here once for each use. */
  used: readonly CardId[];
}

/** All but the deck, which is the game's one secret. */
export interface View {
  options: Options;
  /** It is 0 in the opening. */
  round: number;
  phase: Phase;
  /** Who has still to move in this phase, in order. */
  queue: readonly Seat[];
  wallOrder: readonly Seat[];
  players: Player[];
  /** What each quarter had at the start, in their order. */
  tiles: readonly Tile[];
  deliveries: readonly Delivery[];
  /** The pairs of the rounds to come. */
  offices: readonly CardId[];
  row: readonly CardId[];
  discards: readonly CardId[];
  tribute: Tribute;
  /** As rolled, in the order of the colours. There are none before this round's roll. */
  dice: readonly number[];
  turn: Turn;
}

export interface State extends View {
  /** The top card is last. */
  deck: CardId[];
}

export interface Adjustment {
  colour: Colour;
  by: number;
}

export interface DiceChoice {
  move: "chooseDice";
  colours: Colour[];
  adjust?: Adjustment;
}

/** A move that triggers can fire on. `forgo` names those whose wall steps are not wanted. */
export type Deed = { forgo?: CardId[] } & (
  | { move: "activate"; card: CardId; pay: Colour[] }
  | { move: "takeQuarter"; quarter: QuarterId; pay: Colour[] }
  | { move: "advanceWall"; steps: number; pay: Colour[] }
  | { move: "useCard"; card: CardId; pay: Colour[]; colours: Colour[] }
  | { move: "deliver" }
  | { move: "payTribute" }
);

export type Action =
  | Deed
  /** By the shortest way. */
  | { move: "sail"; to: SpaceId; pay: Colour[] }
  | { move: "useJoker"; choices: Choice[] }
  | { move: "pass"; keep: Colour[] };

export type Purchase = Extract<Action, { pay: Colour[] }>;

export type Move =
  | Action
  | DiceChoice
  | { move: "takeCard"; card: CardId }
  | { move: "discardCard"; card: CardId }
  /** One cube of the first for slot 1, and two of the second for slot 2. */
  | { move: "startCubes"; colours: Colour[] }
  | { move: "decline" | "reveal" | "roll" | "score" };

/** `count` cubes, with at least and at most so many of each colour. */
export interface Price {
  count: number;
  least: Cubes;
  most: Cubes | undefined;
}

/** A chosen die, as it counts for its player. */
export interface Die {
  colour: Colour;
  value: number;
  cubes: number;
}

export interface CardScore {
  card: CardId;
  points: number;
}

export type Event =
  | { key: "revealed"; round: number; tribute: Tribute; dropped: readonly CardId[] }
  | { key: "tookCard"; seat: Seat; card: CardId }
  | { key: "discarded"; seat: Seat; card: CardId }
  | { key: "declined"; seat: Seat }
  | { key: "started"; seat: Seat; colours: Colour[] }
  | { key: "rolled"; dice: readonly number[]; round: number }
  | { key: "choseDice"; seat: Seat; dice: Die[] }
  | { key: "rosesTurned" }
  | { key: "punished"; seat: Seat; cause: Cause; count: number }
  | { key: "triggered"; seat: Seat; card: CardId }
  | { key: "activated"; seat: Seat; card: CardId; pay: Colour[] }
  | { key: "tookQuarter"; seat: Seat; quarter: QuarterId; tile: Tile; pay: Colour[] }
  | { key: "advanced"; seat: Seat; space: number; pay: Colour[] }
  | { key: "sailed"; seat: Seat; to: SpaceId; spaces: number; pay: Colour[] }
  | { key: "delivered"; seat: Seat; port: SpaceId; points: number }
  | { key: "paidTribute"; seat: Seat; gold: number; prestige: number }
  | { key: "usedJoker"; seat: Seat; choices: Choice[] }
  | { key: "usedCard"; seat: Seat; card: CardId; pay: Colour[]; colours: Colour[] }
  | { key: "passed"; seat: Seat; keep: Colour[]; lost: number }
  | {
      key: "scored";
      seat: Seat;
      prestige: number;
      punish: number;
      cards: CardScore[];
      group: number;
      total: number;
    }
  | { key: "won"; ranking: Ranking; totals: number[] };

type Plain =
  | "over"
  | "notInRow"
  | "mustTake"
  | "notOnTableau"
  | "twoColours"
  | "twoDice"
  | "badAdjustment"
  | "quarterTaken"
  | "noSteps"
  | "wallEnd"
  | "alreadyThere"
  | "notInPort"
  | "noJoker"
  | "notUsable"
  | "badForgo";

export type Refusal =
  | { [Key in Plain]: { key: Key } }[Plain]
  | { key: "notYourTurn"; current: Seat }
  | { key: "hasChosen" }
  | { key: "notNow"; phase: Phase }
  | { key: "limit"; action: LimitedAction; limit: number }
  | { key: "cannotAfford"; price: Price; supply: Cubes }
  | { key: "wrongPayment"; price: Price }
  | { key: "lacksGold"; price: number; gold: number }
  | { key: "noCargo"; good: Good }
  | { key: "choiceCount"; count: number }
  | { key: "cannotKeep"; most: number }
  | { key: "usedUp"; card: CardId }
  | { key: "unmet"; card: CardId; condition: Condition };

export interface Macao {
  state: State;
  move: Move;
  options: Options;
  view: View;
  event: Event;
  refusal: Refusal;
}
