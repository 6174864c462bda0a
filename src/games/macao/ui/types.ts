import type * as tablewright from "tablewright";
import { type Infer, record, type TableOf } from "tablewright";
import type { CardId, Colour } from "../data/types";
import type { Macao, Move } from "../rules";
import { CardList, type Choice } from "../rules/state";
import type { Recap } from "./recap";

/** `forgone` has the cards whose free wall steps their owner does not want. */
export const Arrangement = record(["forgone", CardList]);

export type Target =
  /** A move with none of its cubes chosen yet. */
  | { kind: "begin"; move: Move }
  | { kind: "pick"; choice: Choice }
  | { kind: "die"; colour: Colour }
  | { kind: "forgo"; card: CardId }
  | { kind: "adjust" | "confirm" | "wall" | "discards" };

/** A draft is a move whose cubes or dice are not all chosen. */
export type UiTypes = { draft: Move; arrangement: Infer<typeof Arrangement>; recap: Recap; target: Target };
export type MacaoTable = TableOf<Macao, UiTypes>;

export type Ui = tablewright.Ui<MacaoTable>;
export type LobbyUi = tablewright.LobbyUi<MacaoTable>;
export type PublicView = tablewright.PublicView<MacaoTable>;
export type InPlay = tablewright.InPlay<MacaoTable>;
export type SeatView = tablewright.SeatView<MacaoTable>;
export type Control = tablewright.Control<MacaoTable>;
export type Intent = tablewright.Intent<MacaoTable>;
export type GestureResult = tablewright.GestureResult<MacaoTable>;
