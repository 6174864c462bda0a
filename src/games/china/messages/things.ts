// The names of things, which the other texts put into sentences.
import type { PrintedTextOf, TextOf } from "tablewright";
import type { Alliance, Colour, Region, SpaceId, TileColour } from "../data/types";
import { regionOf, REGIONS } from "../rules/map";
import type { messages } from "./en";

export type GameText = TextOf<typeof messages>;
/** This adds the texts for the images and the notebook, which exist only on Node. */
export type PrintedText = PrintedTextOf<typeof messages>;

/** These counts stand in for tiles that the viewer cannot see. */
export const NO_TILES: Record<TileColour, number> = { yellow: 0, orange: 0, green: 0 };

/** Gives a region's name, from its own id or from the id of one of its spaces. */
export function regionName(say: GameText, id: string): string {
  return say.data(regionOf(id).name);
}

export function regionNames(say: GameText, colour: Colour): string[] {
  return REGIONS.filter((region) => region.colour === colour).map(({ name }) => say.data(name));
}

/** Spaces are numbered within their region, as on the map. */
export function spaceName(say: GameText, space: SpaceId, { name, spaces }: Region = regionOf(space)): string {
  return say.map.space({ region: say.data(name), number: spaces.indexOf(space) + 1 });
}

/** Gives a list such as "Ann 2, Bo 1". Players with a count of zero are left out. */
export function tally(say: GameText, counts: readonly number[], names: readonly string[]): string {
  const items: string[] = [];
  counts.forEach((count, seat) => {
    if (count > 0) items.push(say.tallied({ name: names[seat] ?? "", count }));
  });
  return say.join.commas(items);
}

export function allianceName(say: GameText, { number, regions }: Alliance): string {
  return say.alliance.name({
    number,
    first: regionName(say, regions[0]),
    second: regionName(say, regions[1]),
  });
}
