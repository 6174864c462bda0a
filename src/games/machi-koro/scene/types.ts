import { counts, list, oneOf, optional, struct } from "../../../engine/codec";
import type { Seat } from "../../../engine/game";
import type * as scene from "../../../table/scene";
import { CARD_IDS, type CardId } from "../rules/cards";
import { LANDMARK_IDS, type LandmarkId } from "../rules/landmarks";
import { cardCodec, seatCodec } from "../rules/stored";
import type { Counts, MachiKoro } from "../rules/types";
import type { Recap } from "./recap";

export const COPY_KINDS = ["open", "closed", "waiting"] as const;

/** Which copy of a card is meant. `waiting` is a Moving Company that is itself pending (R26). */
export type CopyKind = (typeof COPY_KINDS)[number];

/** A choice so far: the pending card, then one's own card and which copy, then an opponent's card. */
export interface Draft {
  using: CardId;
  card?: CardId;
  copy?: CopyKind;
  target?: Seat;
  take?: CardId;
}

export type LandmarkCard = LandmarkId | "city-hall";

export interface Arrangement {
  /** The row from left to right. Any that are not listed follow, in order of cost. */
  landmarks: LandmarkCard[];
  /** Each card's cell in the city, from 1. A card with none takes the first free cell. */
  cells: Counts;
}

export interface MachiKoroTable extends MachiKoro {
  draft: Draft;
  arrangement: Arrangement;
  recap: Recap;
  target: never;
}

export type Stage = scene.Stage<MachiKoroTable>;
export type Drawing = scene.Drawing<MachiKoroTable>;
export type Intent = scene.Intent<MachiKoroTable>;

export const LANDMARK_CARDS: readonly LandmarkCard[] = ["city-hall", ...LANDMARK_IDS];

export const draftCodec = struct<Draft>()([
  ["using", cardCodec],
  ["card", optional(cardCodec)],
  ["copy", optional(oneOf(COPY_KINDS))],
  ["target", optional(seatCodec)],
  ["take", optional(cardCodec)],
]);

export const arrangementCodec = struct<Arrangement>()([
  ["landmarks", list(oneOf(LANDMARK_CARDS), LANDMARK_CARDS.length)],
  ["cells", counts(CARD_IDS)],
]);
