// From the contents of board.json to a board, or to the first fault with its place and cause.
import { BadInput } from "../../../input/bad-input";
import { checked } from "../../../input/schema";
import { drawingFaults } from "./drawing";
import { plateOf } from "./plates";
import { referenceFaults } from "./references";
import { boardFile } from "./schema";
import type { Board } from "./types";

export function boardFrom(value: unknown, source: string): Board {
  const file = checked(boardFile, value, source);
  for (const faultsOf of [referenceFaults, drawingFaults])
    for (const [place, cause] of faultsOf(file)) throw new BadInput(`${source}: ${place}: ${cause}`);

  const { layout, regions, alliances, ...rest } = file;
  return {
    ...rest,
    isOurOwn: layout === "original",
    regions: regions.map((region) => {
      const { id, name, colour, seat, outline } = region;
      const spaces = file.spaces.filter((space) => space.region === id).map((space) => space.id);
      return { id, name, colour, seat, outline, spaces, plate: plateOf(file, region) };
    }),
    alliances: alliances.toSorted((a, b) => a.number - b.number),
  };
}
