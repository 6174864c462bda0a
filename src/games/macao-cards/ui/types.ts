import type * as tablewright from "tablewright";
import { flag, type Infer, optional, record, type Seat, type TableOf } from "tablewright";
import type { MacaoCards, Move } from "../rules";
import { CardName, type Play, RankName, SuitCardName } from "../rules/state";
import type { Recap } from "./recap";

/** A draft is an unfinished play, and is secret. `call` means that Macao! was pressed before the card was played. */
export const Draft = record(
  ["call", flag],
  ["card", optional(CardName)],
  ["announced", optional(RankName)],
  ["as", optional(SuitCardName)],
);
export type Draft = Infer<typeof Draft>;

export type Target =
  /** The player is asked for what the play still lacks, either in the panel or in a dialog. */
  | { kind: "card"; play: Play; inPanel: boolean; isLast: boolean }
  | { kind: "move"; move: Move }
  | { kind: "catch"; exposed: Seat }
  | { kind: "hand" | "draw" | "macao" };

export type UiTypes = { draft: Draft; target: Target; recap: Recap };
export type MacaoCardsTable = TableOf<MacaoCards, UiTypes>;

export type Ui = tablewright.Ui<MacaoCardsTable>;
export type LobbyUi = tablewright.LobbyUi<MacaoCardsTable>;
export type PublicView = tablewright.PublicView<MacaoCardsTable>;
export type InPlay = tablewright.InPlay<MacaoCardsTable>;
export type SeatView = tablewright.SeatView<MacaoCardsTable>;
export type Intent = tablewright.Intent<MacaoCardsTable>;
export type GestureResult = tablewright.GestureResult<MacaoCardsTable>;
