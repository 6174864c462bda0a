// The types of this game's messages, and how the values of an event, a refusal or a move become words.

import type { Business } from "../rules/data";
import type { Lot } from "../rules/map";
import type { Asset, Transfer } from "../rules/packed";
import type { Group } from "../rules/state";
import type { messages } from "./en";
import { change, type GameText, money } from "./money";
import { breakdown, deal, lotList, things } from "./things";

type Context = { text: GameText; names: readonly string[] };

const amount = (thousands: number, { text }: Context): string => money(text, thousands);
const assets = (given: readonly Asset[], { text }: Context): string[] => things(text, given);

export const formatters = {
  amount,
  cash: amount,
  needed: amount,
  step: amount,
  most: amount,
  change: (thousands: number, { text }: Context): string => change(text, thousands),
  gives: assets,
  gets: assets,
  lots: (lots: readonly Lot[], { text }: Context): string => lotList(text, lots),
  tile: (business: Business, { text }: Context): string => text.businesses[business],
  businesses: (drawn: readonly Business[], { text }: Context): string =>
    text.join.commas(drawn.map((business) => text.businesses[business])),
  deal: (transfers: readonly Transfer[], { text, names }: Context): string => deal(text, transfers, names),
  earnings: (groups: readonly Group[], { text }: Context): string =>
    text.join.commas(breakdown(text, groups)),
};

export type Messages = typeof messages & { formatters: typeof formatters };
