// How the state and the moves are stored.
import {
  between,
  type Codec,
  counts,
  flag,
  list,
  oneOf,
  optional,
  struct,
  upTo,
  variants,
  whole,
} from "../../../engine/codec";
import type { Seat } from "../../../engine/game";
import {
  fieldsLayout,
  type Layout,
  type LayoutField,
  nameLayout,
  numberLayout,
  rowLayout,
} from "../../../engine/layout";
import { range, recordOf } from "../../../engine/lists";
import { optionsCodec } from "../../../engine/options";
import { spend } from "../../../engine/pace";
import { type Business, BUSINESSES, FIRST_YEAR, LAST_YEAR, MAX_PLAYERS } from "./data";
import { type Lot, LOT_COUNT, LOTS } from "./map";
import { MAX_OFFERS } from "./offers";
import {
  type Board,
  type Chinatown,
  type Move,
  type Offer,
  OPTIONS,
  PHASES,
  type Player,
  type State,
  type Transfer,
} from "./types";

/** Above what is legal, so that an offer that is too long can be stored and refused. */
export const MAX_LISTED = 100;
const BOARD_COST = 4500;
const TRANSFER_COST = 90;

export const seatCodec = upTo(MAX_PLAYERS - 1);
const lotCodec = between(1, LOT_COUNT);
export const lotsCodec = list(lotCodec, LOT_COUNT);
export const businessCodec = oneOf(BUSINESSES);
export const tilesCodec = counts(BUSINESSES);
export const yearCodec = between(FIRST_YEAR, LAST_YEAR);
export const chinatownOptionsCodec = optionsCodec<Chinatown>({ options: OPTIONS });
const seatsCodec = list(seatCodec, MAX_PLAYERS);

const SHOP_NUMBERS = recordOf(BUSINESSES, (_business, index) => index + 1);
const SHOP_STATES = BUSINESSES.length + 1;

/** One number for each lot: its owner and its shop, each counted from 1. */
export const boardCodec: Codec<Board> = {
  write: ({ owners, shops }, write) => {
    spend(BOARD_COST);
    for (const lot of LOTS) {
      const shop = shops[lot];
      write(((owners[lot] ?? -1) + 1) * SHOP_STATES + (shop === undefined ? 0 : SHOP_NUMBERS[shop]));
    }
  },
  read: ({ next }) => {
    spend(BOARD_COST);
    const owners: Partial<Record<Lot, Seat>> = {};
    const shops: Partial<Record<Lot, Business>> = {};
    for (const lot of LOTS) {
      const number = next((MAX_PLAYERS + 1) * SHOP_STATES - 1);
      const shop = number % SHOP_STATES;
      if (number > shop) owners[lot] = (number - shop) / SHOP_STATES - 1;
      if (shop > 0) shops[lot] = BUSINESSES[shop - 1];
    }
    return { owners, shops };
  },
  layout: () =>
    rowLayout(
      LOT_COUNT,
      fieldsLayout("packed", [
        ["shop", nameLayout(["none", ...BUSINESSES])],
        ["owner", nameLayout(["none", ...range(MAX_PLAYERS)])],
      ]),
    ),
};

const PAIRS = MAX_PLAYERS * MAX_PLAYERS;
const CASH = LOT_COUNT + BUSINESSES.length + 1;

function transferLayout(): Layout {
  const seat = nameLayout(range(MAX_PLAYERS));
  const lots = LOTS.map((lot): LayoutField => [`${lot}`, fieldsLayout("record", [])]);
  const amounts = (BUSINESSES as readonly string[])
    .concat(["cash"])
    .map((name): LayoutField => [name, numberLayout()]);
  return fieldsLayout("record", [
    [
      "between",
      fieldsLayout("packed", [
        ["to", seat],
        ["from", seat],
      ]),
    ],
    ["what", fieldsLayout("variant", lots.concat(amounts))],
  ]);
}

/** Who gives to whom; then a lot, a business or cash, as one number; then how much, unless it is a lot. */
export const transferCodec: Codec<Transfer> = {
  write: (transfer, write) => {
    write(transfer.from * MAX_PLAYERS + transfer.to);
    if (transfer.kind === "lot") {
      write(transfer.lot - 1);
    } else if (transfer.kind === "tile") {
      write(LOT_COUNT + SHOP_NUMBERS[transfer.business] - 1);
      write(transfer.count);
    } else {
      write(CASH - 1);
      write(transfer.amount);
    }
  },
  read: (reader) => {
    spend(TRANSFER_COST);
    const pair = reader.next(PAIRS - 1);
    const to = pair % MAX_PLAYERS;
    const from = Math.floor(pair / MAX_PLAYERS);
    const what = reader.next(CASH - 1) + 1;
    if (what <= LOT_COUNT) return { from, to, kind: "lot", lot: what };
    const business = BUSINESSES[what - LOT_COUNT - 1];
    const amount = whole.read(reader);
    return business === undefined
      ? { from, to, kind: "cash", amount }
      : { from, to, kind: "tile", business, count: amount };
  },
  layout: transferLayout,
};

export const transfersCodec = list(transferCodec, MAX_LISTED);

const offerCodec = struct<Offer>()([
  ["id", whole],
  ["proposer", seatCodec],
  ["transfers", transfersCodec],
  ["accepted", seatsCodec],
]);

const playerCodec = struct<Player>()([
  ["cash", whole],
  ["tiles", tilesCodec],
  ["dealt", lotsCodec],
  ["kept", optional(lotsCodec)],
  ["ready", flag],
  ["approached", seatsCodec],
]);

export const stateCodec = struct<State>()([
  ["options", chinatownOptionsCodec],
  ["year", yearCodec],
  ["phase", oneOf(PHASES)],
  ["startPlayer", seatCodec],
  ["builder", seatCodec],
  ["board", boardCodec],
  ["players", list(playerCodec, MAX_PLAYERS)],
  ["bag", tilesCodec],
  ["issued", whole],
  ["offers", list(offerCodec, MAX_OFFERS)],
  ["nextOffer", whole],
  ["placed", lotsCodec],
]);

// prettier-ignore
export const moveCodec = variants<"move", Move>(
  "move",
  ["keep", "propose", "accept", "cancel", "ready", "place", "take-back", "done"],
  {
    keep: [["lots", lotsCodec]],
    propose: [["transfers", transfersCodec], ["replaces", optional(whole)]],
    accept: [["offer", whole]],
    cancel: [["offer", whole]],
    ready: [["ready", flag]],
    place: [["business", businessCodec], ["lot", lotCodec]],
    "take-back": [["lot", lotCodec]],
  },
);
