// The types of this game's messages, and how the values of an event, a refusal or a move become words.

import type { Card, Rank } from "../rules/cards";
import type { Options } from "../rules/state";
import type { messages } from "./en";
import { type GameText, shortCard, type Wanted, wantedOn } from "./things";

type Context = { text: GameText; options: Options };

export const formatters = {
  card: (card: Card, { text }: Context): string => shortCard(text, card),
  value: (rank: Rank, { text }: Context): string => text.ranks[rank],
  wanted: (wanted: Wanted, { text, options }: Context): string => wantedOn(text, wanted, options),
};

export type Messages = typeof messages & { formatters: typeof formatters };
