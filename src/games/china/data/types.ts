// The checked contents of board.json, as the rules and the UI use them. x grows to the right and y downwards.

export const COLOURS = ["red", "green", "orange", "yellow", "violet"] as const;
export type Colour = (typeof COLOURS)[number];

/** Tile colours are unrelated to the regions' colours. */
export const TILE_COLOURS = ["yellow", "orange", "green"] as const;
export type TileColour = (typeof TILE_COLOURS)[number];

export const SIDES = ["A", "B"] as const;
export type SideName = (typeof SIDES)[number];

export const MIN_PLAYERS = 3;
export const MAX_PLAYERS = 5;
export const HAND_SIZE = 3;
export const DISPLAY_SIZE = 4;
export const TILES_PER_REGION = 2;

export type RegionId = string;
export type SpaceId = string;

export interface Spot {
  x: number;
  y: number;
}

export interface Rectangle extends Spot {
  width: number;
  height: number;
}

export type Outline = [x: number, y: number][];

export interface Region {
  id: RegionId;
  name: string;
  colour: Colour;
  seat: Spot;
  outline: Outline;
  spaces: SpaceId[];
  /** The name is drawn in this rectangle, whose x and y give its middle. */
  plate: Rectangle;
}

export interface Space extends Spot {
  id: SpaceId;
  region: RegionId;
}

export interface Alliance extends Spot {
  number: number;
  regions: [RegionId, RegionId];
}

export interface Side {
  players: number[];
  roads: [SpaceId, SpaceId][];
  bonusSpaces: Partial<Record<RegionId, SpaceId[]>>;
}

export interface Board {
  /** This is true for the project's own layout, and the table then says so wherever it describes the map. */
  isOurOwn: boolean;
  size: { width: number; height: number };
  radius: { space: number; seat: number; allianceTag: number };
  cards: Record<Colour, number>;
  /** The key is the number of players. */
  cardsRemovedPerColour: Partial<Record<string, number>>;
  supply: { houses: number; emissaries: number; fortifications: number };
  bonusTiles: Record<TileColour, number>;
  regions: Region[];
  lake: Outline;
  spaces: Space[];
  /** The alliances are sorted by number. */
  alliances: Alliance[];
  sides: Record<SideName, Side>;
}
