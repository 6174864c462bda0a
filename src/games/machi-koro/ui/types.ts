import type * as tablewright from "tablewright";
import { type Infer, list, oneOf, optional, record, type TableOf } from "tablewright";
import { SeatNumber } from "../../machi-koro-common/rules/towns";
import type { MachiKoro } from "../rules";
import { LANDMARK_CARDS } from "../rules/landmarks";
import { CardCounts, CardName } from "../rules/state";
import type { FullRecap } from "./recap";

export const COPY_KINDS = ["open", "closed", "waiting"] as const;
/** Which copy of a card is meant. `waiting` is a Moving Company that is itself pending (R26). */
export type CopyKind = (typeof COPY_KINDS)[number];

/** A draft is filled in this order: the pending card, the roller's own card and copy, then an opponent's card. */
export const Draft = record(
  ["using", CardName],
  ["card", optional(CardName)],
  ["copy", optional(oneOf(COPY_KINDS))],
  ["target", optional(SeatNumber)],
  ["take", optional(CardName)],
);
export type Draft = Infer<typeof Draft>;

export const Arrangement = record(
  // This lists the row from left to right. Landmarks that are not listed follow, in order of cost.
  ["landmarks", list(oneOf(LANDMARK_CARDS), LANDMARK_CARDS.length)],
  // This gives each card's cell in the city's grid, from 1. A card with 0 takes the first free cell.
  ["cells", CardCounts],
);
export type Arrangement = Infer<typeof Arrangement>;

export type UiTypes = { draft: Draft; arrangement: Arrangement; recap: FullRecap };
export type MachiKoroTable = TableOf<MachiKoro, UiTypes>;

export type Ui = tablewright.Ui<MachiKoroTable>;
export type LobbyUi = tablewright.LobbyUi<MachiKoroTable>;
export type PublicView = tablewright.PublicView<MachiKoroTable>;
export type InPlay = tablewright.InPlay<MachiKoroTable>;
export type Intent = tablewright.Intent<MachiKoroTable>;
export type GestureResult = tablewright.GestureResult<MachiKoroTable>;
