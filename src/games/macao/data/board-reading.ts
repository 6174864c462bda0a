// Turns the contents of board.json into a board, or reports the first fault with its place and cause.
import { checked, refuseFaults } from "tablewright/tooling";
import { cityFaults, drawingFaults, neighboursOf, seaFaults, trackFaults } from "./board-faults";
import { boardFile } from "./board-schema";
import type { Board, Space } from "./types";

export function boardFrom(value: unknown, source: string): Board {
  const file = checked(boardFile, value, source);
  refuseFaults(source, cityFaults(file), seaFaults(file), trackFaults(file), drawingFaults(file));

  const { size, city, sea, wall, rounds, tributeTrack, prestigeTrack } = file;
  return {
    size,
    quarters: city.quarters.map(({ shade, cost, ...rest }, index) => {
      return { ...rest, ...cost, index, isDark: shade === "dark" };
    }),
    spaces: sea.spaces.map((space, index): Space => {
      const plain = { id: space.id, index, x: space.x, y: space.y, neighbours: neighboursOf(file, space.id) };
      return space.kind === "port"
        ? { ...plain, port: { name: space.name, good: space.good, slots: space.slots } }
        : plain;
    }),
    start: sea.start,
    slips: sea.spaces.flatMap((space) =>
      space.kind === "start" ? space.slips.map(([x, y]) => ({ x, y })) : [],
    ),
    wall: wall.spaces.map(({ x, y }) => ({ x, y })),
    maxDice: rounds.slots.map(({ maxDie }) => maxDie),
    tributeRows: tributeTrack.rows.map(({ goldX, prestigeX, y }) => ({ goldX, prestigeX, y })),
    prestigeCell: prestigeTrack.cell,
    prestigeSpaces: prestigeTrack.spaces.map(({ x, y }) => ({ x, y })),
    isOurOwn: city.provenance || sea.provenance,
  };
}
