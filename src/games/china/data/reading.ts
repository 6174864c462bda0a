// Turns the contents of board.json into a board, or reports the first fault with its place and cause.
import { BadInput, checked, refuseFaults } from "tablewright/tooling";
import { drawingFaults } from "./drawing";
import { plateOf } from "./plates";
import { referenceFaults } from "./references";
import { boardFile } from "./schema";
import type { Board } from "./types";

export function boardFrom(value: unknown, source: string): Board {
  const file = checked(boardFile, value, source);
  refuseFaults(source, referenceFaults(file), drawingFaults(file));

  const { layout, regions, alliances, ...rest } = file;
  return {
    ...rest,
    isOurOwn: layout === "original",
    regions: regions.map((region, index) => {
      const { id, name, colour, seat, outline } = region;
      const spaces = file.spaces.filter((space) => space.region === id).map((space) => space.id);
      const plate = plateOf(file, region);
      if (plate === undefined)
        throw new BadInput(`${source}: regions[${index}].name: the region has no room for it`);
      return { id, name, colour, seat, outline, spaces, plate };
    }),
    alliances: alliances.toSorted((a, b) => a.number - b.number),
  };
}
