import type * as tablewright from "tablewright";
import { type Infer, list, optional, type Seat, type TableOf, variants, whole } from "tablewright";
import type { Chinatown } from "../rules";
import type { Business } from "../rules/data";
import type { Lot } from "../rules/map";
import { MAX_TRANSFERS } from "../rules/offers";
import { BusinessName, SeatNumber, TransferSchema } from "../rules/packed";
import { Lots } from "../rules/state";
import type { Answer } from "./layout";
import type { Recap } from "./recap";

export const Draft = variants(
  "kind",
  [
    "offer",
    ["transfers", list(TransferSchema, MAX_TRANSFERS)], // A thing with no receiver yet has `to` equal to `from`.
    ["replaces", optional(whole)], // The offer that this one counters.
    ["partner", optional(SeatNumber)], // Who gets the player's own things, unless they say otherwise.
  ],
  ["keep", ["returned", Lots]], // The cards that are not picked to keep. This draft is secret.
  ["build", ["business", BusinessName]],
);
export type Draft = Infer<typeof Draft>;
export type OfferDraft = Extract<Draft, { kind: "offer" }>;

export type Target =
  | { kind: "lot"; lot: Lot }
  | { kind: "tile"; owner: Seat; business: Business }
  | { kind: "note"; owner: Seat; amount: number }
  | { kind: "name"; owner: Seat }
  | { kind: "build"; lot: Lot }
  | { kind: "offer"; offer: number; answer: Answer | "read" }
  | { kind: "keep" | "cash" | "ready" | "done" | "takeBack" };

export type UiTypes = { draft: Draft; recap: Recap; target: Target };
export type ChinatownTable = TableOf<Chinatown, UiTypes>;

export type Ui = tablewright.Ui<ChinatownTable>;
export type LobbyUi = tablewright.LobbyUi<ChinatownTable>;
export type PublicView = tablewright.PublicView<ChinatownTable>;
export type InPlay = tablewright.InPlay<ChinatownTable>;
export type SeatView = tablewright.SeatView<ChinatownTable>;
export type Intent = tablewright.Intent<ChinatownTable>;
export type GestureResult = tablewright.GestureResult<ChinatownTable>;
