import { struct } from "../../../engine/codec";
import type * as scene from "../../../table/scene";
import type { CardId, Colour } from "../data/types";
import { cardsCodec } from "../rules/stored";
import type { Choice, Macao, Move } from "../rules/types";

export interface Arrangement {
  /** Cards whose free wall steps their owner does not want. */
  forgone: readonly CardId[];
}

/** A die shows 1, a die can be adjusted to 1, or neither. */
export type Rescue = "choose" | "adjust" | "none";

export type Target =
  /** A move with none of its cubes chosen yet. */
  | { kind: "begin"; move: Move }
  | { kind: "wall"; space: number }
  | { kind: "pick"; choice: Choice }
  | { kind: "die"; colour: Colour }
  | { kind: "forgo"; card: CardId }
  | { kind: "adjust" | "confirm" };

export interface MacaoTable extends Macao {
  /** A move whose cubes or dice are not all chosen. */
  draft: Move;
  arrangement: Arrangement;
  recap: object;
  target: Target;
}

export type Stage = scene.Stage<MacaoTable>;
export type Desk = scene.Desk<MacaoTable>;
export type Drawing = scene.Drawing<MacaoTable>;
export type Control = scene.Control<MacaoTable>;
export type Intent = scene.Intent<MacaoTable>;
export type Meaning = scene.Meaning<MacaoTable>;

export const arrangementCodec = struct<Arrangement>()([["forgone", cardsCodec]]);
