import { variants } from "../../../engine/codec";
import type * as scene from "../../../table/scene";
import type { RegionId, SpaceId } from "../data/types";
import type { China, Piece } from "../rules/types";
import type { Recap } from "./recap";

/** The next space gets a fortification. */
export interface Draft {
  kind: "fortify";
}

export type Target =
  /** A piece is named when it was dragged there. */
  | { kind: "space"; space: SpaceId; piece?: Piece }
  | { kind: "seat" | "region"; region: RegionId }
  | { kind: "alliance"; index: number }
  | { kind: "take"; slot: number }
  | { kind: "deck" | "exchange" | "fortify" | "tiles" };

export interface ChinaTable extends China {
  draft: Draft;
  arrangement: object;
  recap: Recap;
  target: Target;
}

export type Stage = scene.Stage<ChinaTable>;
export type Desk = scene.Desk<ChinaTable>;
export type Drawing = scene.Drawing<ChinaTable>;
export type Intent = scene.Intent<ChinaTable>;
export type Meaning = scene.Meaning<ChinaTable>;

export const draftCodec = variants<"kind", Draft>("kind", ["fortify"], {});
