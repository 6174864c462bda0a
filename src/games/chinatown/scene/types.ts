import { list, optional, variants, whole } from "../../../engine/codec";
import type { Seat } from "../../../engine/game";
import type * as scene from "../../../table/scene";
import type { Business } from "../rules/data";
import type { Lot } from "../rules/map";
import { MAX_TRANSFERS } from "../rules/offers";
import { businessCodec, lotsCodec, seatCodec, transferCodec } from "../rules/stored";
import type { Chinatown, Transfer } from "../rules/types";
import type { Recap } from "./recap";

/** An offer that is being put together. A thing that has no receiver yet goes to its own giver. */
export interface OfferDraft {
  kind: "offer";
  transfers: Transfer[];
  /** The offer that it counters. */
  replaces: number | undefined;
  /** Who gets the player's own things, unless they say otherwise. */
  partner: Seat | undefined;
}

export type Draft =
  | OfferDraft
  /** The cards that go back, in the order of picking. It is secret. */
  | { kind: "keep"; returned: Lot[] }
  | { kind: "build"; business: Business };

export type Target =
  | { kind: "lot"; lot: Lot }
  | { kind: "tile"; owner: Seat; business: Business }
  | { kind: "note"; owner: Seat; amount: number }
  | { kind: "name"; owner: Seat }
  | { kind: "build"; lot: Lot }
  | { kind: "keep" | "cash" };

export interface ChinatownTable extends Chinatown {
  draft: Draft;
  /** Nothing can be arranged. */
  arrangement: object;
  recap: Recap;
  target: Target;
}

export type Stage = scene.Stage<ChinatownTable>;
export type Desk = scene.Desk<ChinatownTable>;
export type Drawing = scene.Drawing<ChinatownTable>;
export type Intent = scene.Intent<ChinatownTable>;
export type Meaning = scene.Meaning<ChinatownTable>;

export const draftCodec = variants<"kind", Draft>("kind", ["offer", "keep", "build"], {
  offer: [
    ["transfers", list(transferCodec, MAX_TRANSFERS)],
    ["replaces", optional(whole)],
    ["partner", optional(seatCodec)],
  ],
  keep: [["returned", lotsCodec]],
  build: [["business", businessCodec]],
});
