// The types of this game's messages, and how the values of an event, a refusal or a move become words.

import type { Seat } from "tablewright";
import type { Alliance, SpaceId } from "../data/types";
import type { messages } from "./en";
import { allianceName, type GameText, regionName, spaceName, tally } from "./things";

type Context = { text: GameText; names: readonly string[] };

const space = (id: SpaceId, { text }: Context): string => spaceName(text, id);

export const formatters = {
  region: (id: string, { text }: Context): string => regionName(text, id),
  space,
  from: space,
  to: space,
  alliance: (alliance: Alliance, { text }: Context): string => allianceName(text, alliance),
  tally: (counts: readonly number[], { text, names }: Context): string => tally(text, counts, names),
};

export type Messages = typeof messages & {
  formatters: typeof formatters;
  details: { placed: { player: Seat; target: string }; roadsScored: { player: Seat; spaces: SpaceId[] } };
};
