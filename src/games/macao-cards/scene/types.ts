import { flag, optional, struct } from "../../../engine/codec";
import type { Seat } from "../../../engine/game";
import type * as scene from "../../../table/scene";
import type { Card, Rank } from "../rules/cards";
import { cardCodec, rankCodec } from "../rules/stored";
import type { MacaoCards, Move, Play } from "../rules/types";

/** A play that is not yet whole. It is secret. */
export interface Draft {
  /** Macao! was pressed ahead of the card. */
  call: boolean;
  card: Card | undefined;
  announced: Rank | undefined;
}

export type Target =
  /** What the play still lacks is asked in the panel, or else in a dialog. */
  | { kind: "card"; play: Play; inPanel: boolean }
  | { kind: "move"; move: Move }
  | { kind: "catch"; exposed: Seat }
  | { kind: "hand" | "draw" | "macao" };

export interface MacaoCardsTable extends MacaoCards {
  draft: Draft;
  arrangement: object;
  recap: object;
  target: Target;
}

export type Stage = scene.Stage<MacaoCardsTable>;
export type Desk = scene.Desk<MacaoCardsTable>;
export type Drawing = scene.Drawing<MacaoCardsTable>;
export type Intent = scene.Intent<MacaoCardsTable>;
export type Meaning = scene.Meaning<MacaoCardsTable>;

export const draftCodec = struct<Draft>()([
  ["call", flag],
  ["card", optional(cardCodec)],
  ["announced", optional(rankCodec)],
]);
