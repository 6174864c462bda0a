import type * as tablewright from "tablewright";
import { type Infer, type TableOf, variants } from "tablewright";
import type { RegionId, SpaceId } from "../data/types";
import type { China } from "../rules";
import type { PieceKind } from "../rules/land";
import type { Recap } from "./recap";

/** The next space that the player clicks gets a fortification. */
export const Draft = variants("kind", ["fortify"]);

export type Target =
  /** `piece` is given when a piece was dragged there. */
  | { kind: "space"; space: SpaceId; piece?: PieceKind }
  | { kind: "seat"; region: RegionId }
  | { kind: "take"; slot: number }
  | { kind: "deck" | "exchange" | "fortify" | "tiles" | "pass" | "done" };

export type UiTypes = { draft: Infer<typeof Draft>; recap: Recap; target: Target };
export type ChinaTable = TableOf<China, UiTypes>;

export type Ui = tablewright.Ui<ChinaTable>;
export type LobbyUi = tablewright.LobbyUi<ChinaTable>;
export type PublicView = tablewright.PublicView<ChinaTable>;
export type InPlay = tablewright.InPlay<ChinaTable>;
export type SeatView = tablewright.SeatView<ChinaTable>;
export type Intent = tablewright.Intent<ChinaTable>;
export type GestureResult = tablewright.GestureResult<ChinaTable>;
