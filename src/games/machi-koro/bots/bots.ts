import type { NamedBot } from "../../../engine/game";
import { randomBot } from "../../../engine/match";
import type { MachiKoro } from "../rules/types";
import { greedy } from "./greedy";

/** From the weakest up. Saves store a bot by its place here. */
export const BOTS: readonly NamedBot<MachiKoro>[] = [
  { name: "random", play: randomBot() },
  { name: "greedy", play: greedy },
];
