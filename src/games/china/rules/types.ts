import type { OptionSpec, Ranking, Seat } from "../../../engine/game";
import {
  type Colour,
  type RegionId,
  type SideName,
  SIDES,
  type SpaceId,
  type TileColour,
} from "../data/types";

export const OPTIONS: readonly OptionSpec[] = [
  { key: "bonusTiles", values: [true, false] },
  { key: "fortifications", values: [false, true] },
  { key: "side", values: SIDES },
];

export type Options = { bonusTiles: boolean; fortifications: boolean; side: SideName };

export const PHASES = ["first", "opening", "second", "draw", "final", "over"] as const;
export type Phase = (typeof PHASES)[number];

export const PIECES = ["house", "emissary", "fortification"] as const;
export type Piece = (typeof PIECES)[number];

/** What scores, in the order of the final scoring. */
export const CATEGORIES = ["houses", "alliances", "roads", "tiles"] as const;
export type Category = (typeof CATEGORIES)[number];

/** The deck has run out this often when the last round begins. */
export const LAST_EXHAUSTION = 2;

/** How a bonus tile on the board looks. */
export const TILE_FACES = ["yellow", "orange", "green", "hidden"] as const;
export type TileFace = (typeof TILE_FACES)[number];

/** One card of the region's colour, or a pair. */
export type Payment = Colour[];

/** A region's pieces, by seat. */
export interface Presence {
  houses: number[];
  emissaries: number[];
}

/** All that lies on the board, as everyone sees it. */
export interface Land {
  side: SideName;
  houses: Partial<Record<SpaceId, Seat>>;
  fortified: Partial<Record<SpaceId, true>>;
  tiles: Partial<Record<SpaceId, TileFace>>;
  /** Its houses are counted from `houses`, and kept here since nearly every rule asks for them. */
  regions: Partial<Record<RegionId, Presence>>;
}

export interface Standing {
  supply: Record<Piece, number>;
  points: Record<Category, number>;
}

export interface Player extends Standing {
  /** In the order of the colours. */
  hand: Colour[];
  tiles: Record<TileColour, number>;
}

/** What the state and a view have in common. */
export interface Open {
  options: Options;
  phase: Phase;
  startPlayer: Seat;
  current: Seat;
  /** Where the first house or the second piece must go. */
  region: RegionId | undefined;
  /** How many steps of the final scoring are behind. */
  step: number;
  exhaustions: number;
  /** By slot. A card that is taken leaves a gap until the hand is full. */
  display: Partial<Record<number, Colour>>;
  /** The top card is last. */
  discards: Colour[];
  land: Land;
}

export interface State extends Open {
  /** The top card is last. */
  deck: Colour[];
  /** The colours of the tiles that lie face down on the board. */
  hidden: Partial<Record<SpaceId, TileColour>>;
  players: Player[];
}

export interface SeenPlayer extends Standing {
  cardCount: number;
  tileCount: number;
  hand: Colour[] | undefined;
  tiles: Record<TileColour, number> | undefined;
}

export interface View extends Open {
  deckSize: number;
  players: SeenPlayer[];
}

export interface Placement {
  move: "place";
  piece: Piece;
  /** A space, or for an emissary a region. */
  target: string;
  payment: Payment;
}

export type Move =
  | Placement
  | { move: "open"; region: RegionId; payment: Payment }
  | { move: "placeHouse"; space: SpaceId }
  | { move: "exchange"; card: Colour }
  | { move: "take"; slot: number }
  | { move: "done" | "pass" | "drawDeck" | "score" };

export interface Chain {
  spaces: SpaceId[];
  fortified: boolean;
  points: number;
}

/** A region's house points, by seat. */
export interface HouseScore {
  points: number[];
  doubled: boolean[];
}

export type Event =
  | { key: "opened"; seat: Seat; region: RegionId; payment: Payment }
  /** The first house of a region was paid for when it was opened. */
  | { key: "placed"; seat: Seat; piece: Piece; target: string; payment: Payment; tookTile: boolean }
  | { key: "yourTile"; colour: TileColour; audience: Seat[] }
  | { key: "done"; seat: Seat }
  | { key: "exchanged"; seat: Seat; card: Colour }
  | { key: "passed"; seat: Seat }
  | { key: "took"; seat: Seat; card: Colour }
  | { key: "drew"; seat: Seat }
  | { key: "reshuffled" }
  | { key: "lastRound"; last: Seat }
  | { key: "finalScoring"; boardIsFull: boolean }
  | { key: "regionScored"; region: RegionId; isFull: boolean; houses: number[]; score: HouseScore }
  | { key: "allianceScored"; alliance: number; winners: Seat[]; points: number }
  | { key: "roadsScored"; seat: Seat; chains: Chain[] }
  | { key: "tilesScored"; colour: TileColour; held: number[]; winners: Seat[] }
  | { key: "won"; ranking: Ranking; totals: number[]; spare: number[] };

export type Refusal =
  | { key: "notYourTurn"; current: Seat }
  | { key: "firstHouseDue"; region: RegionId }
  | { key: "otherRegion"; region: RegionId }
  | { key: "placeOrDone"; region: RegionId }
  | { key: "regionEmpty"; region: RegionId }
  | { key: "regionOpen"; region: RegionId }
  | { key: "emissaryLimit"; region: RegionId; limit: number }
  | { key: "cannotPay"; region: RegionId }
  | { key: "noneLeft"; piece: Piece }
  | { key: "over" }
  | { key: "scoring" }
  | { key: "notScoring" }
  | { key: "drawDue" }
  | { key: "placeFirst" }
  | { key: "wrongTarget" }
  | { key: "spaceTaken" }
  | { key: "alreadyFortified" }
  | { key: "noFortifications" }
  | { key: "notInHand" }
  | { key: "noExchange" }
  | { key: "noPass" }
  | { key: "noDrawing" }
  | { key: "emptySlot" };

export interface China {
  state: State;
  move: Move;
  options: Options;
  view: View;
  event: Event;
  refusal: Refusal;
}
