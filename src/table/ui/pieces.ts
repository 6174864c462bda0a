// What lies on a table: pieces and labels, and the places where players sit.
// Positions are in world units of about an inch, with +x to the reader's right and +z away from the reader.

import type { PlayerColor } from "../../tts/colors";
import type { Rgba } from "../../tts/save";

export interface Point {
  x: number;
  z: number;
}

/** A rectangle, by its middle. */
export interface Box extends Point {
  width: number;
  depth: number;
}

export interface Sheet {
  /** TTS's key for it, from 1. */
  key: number;
  image: string;
  back: string;
  columns: number;
  rows: number;
  /** A card's width over its depth, if its art is not 5:7. */
  aspect?: number;
}

/** A solid that the game's art makes. The build fits it to this size, and stands it on its origin. */
export interface Model {
  name: string;
  width: number;
  height: number;
  depth: number;
  /** It sets the shine, and the sound of a knock. */
  material: "plastic" | "wood" | "metal" | "cardboard";
}

/**
 * What a piece looks like. A piece is respawned when its appearance's `id` changes, and is otherwise updated
 * in place.
 */
export type Appearance = { id: string } & (
  | { form: "card"; sheet: Sheet; slot: number; scale: number }
  | {
      form: "tile";
      image: string;
      width: number;
      depth: number;
      round: boolean;
      thickness?: number;
      edge?: Rgba;
    }
  | { form: "model"; model: Model; scale: number; tint: Rgba }
  | { form: "die"; size: number; tint: Rgba }
  | { form: "block"; width: number; height: number; depth: number; tint: Rgba }
  | { form: "hand"; color: PlayerColor; width: number }
);

export interface Piece extends Point {
  /** The key must be stable between drawings, unique on the table, and free of spaces and secrets. */
  key: string;
  appearance: Appearance;
  /** The height of its underside above the table. */
  lift: number;
  name: string;
  tooltip: string;
  /** Scenery cannot be pointed at, a fixed piece is locked, and a loose one can be picked up. */
  grip: "scenery" | "fixed" | "loose";
  border?: Rgba;
  /** Degrees clockwise from upright. */
  turn?: number;
  /** The face that a die shows. */
  face?: number;
  /** A die tumbles whenever this changes, so that a repeated face still looks rolled. */
  toss?: number;
  /**
   * It lies in this colour's hand, where TTS chooses its place, and is hidden from all others wherever it is
   * dragged.
   */
  heldBy?: PlayerColor;
  /** The key of a piece that it travels from when it first appears. With its own key it drops into place. */
  from?: string;
  /** Nobody but this colour sees it. */
  seenBy?: PlayerColor;
}

export interface Label extends Box {
  text: string;
  /** The height of a line of text. A text too long for the box gets less. */
  size: number;
  color: Rgba;
  /** The label's height above the table, for one that must lie over cards. */
  lift?: number;
}

/** Where one player can sit. */
export interface Place {
  color: PlayerColor;
  /** The middle of its hand zone, off the table's edge. */
  hand: Point;
  /** The way its player looks: 0 from the −z side, 90 from −x, 270 from +x. */
  facing: number;
  /** The width of the hand zone, for games with large hands. */
  handWidth?: number;
}
