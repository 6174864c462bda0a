// The board and an offer's transfers. They have compact custom encodings, since they fill most of a saved game.

import {
  between,
  custom,
  fieldsLayout,
  type Infer,
  type Layout,
  type LayoutField,
  nameLayout,
  numberLayout,
  oneOf,
  range,
  recordOf,
  rowLayout,
  type Seat,
  spend,
  upTo,
  variants,
  whole,
  withDefault,
} from "tablewright";
import { type Business, BUSINESSES, MAX_PLAYERS } from "./data";
import { type Lot, LOT_COUNT, LOTS } from "./map";

const BOARD_COST = 4500;
const TRANSFER_COST = 90;

export const SeatNumber = upTo(MAX_PLAYERS - 1);
export const LotNumber = between(1, LOT_COUNT);
export const BusinessName = oneOf(BUSINESSES, "a business");

/** A board is replaced and never changed, so anything worked out from one stays true. */
export interface Board {
  readonly owners: Readonly<Partial<Record<Lot, Seat>>>;
  readonly shops: Readonly<Partial<Record<Lot, Business>>>;
}

const FROM = ["from", SeatNumber] as const;
const TO = ["to", SeatNumber] as const;
const Transfer = variants(
  "kind",
  ["lot", FROM, TO, ["lot", LotNumber]],
  ["tile", FROM, TO, ["business", BusinessName], ["count", withDefault(whole, 1)]],
  ["cash", FROM, TO, ["amount", whole]],
);
export type Transfer = Infer<typeof Transfer>;

/** What a transfer moves. */
export type Asset<Each = Transfer> = Each extends Transfer ? Omit<Each, "from" | "to"> : never;

const SHOP_NUMBERS = recordOf(BUSINESSES, (_business, index) => index + 1);
const SHOP_STATES = BUSINESSES.length + 1;

/** Each lot is stored as one number, which packs its owner and its shop. Both count from 1, and 0 means none. */
export const BoardSchema = custom<Board>({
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
});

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

/** A transfer is stored as its two seats, then its lot, business or cash, and then an amount unless it is a lot. */
export const TransferSchema = custom<Transfer>({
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
  json: Transfer,
});
