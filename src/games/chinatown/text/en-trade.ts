// Offers: the one that a player is putting together, and those that are open.
import { asciiLength } from "../../../engine/characters";
import type { Seat } from "../../../engine/game";
import { at } from "../../../engine/lists";
import type { ButtonWords } from "../../../table/widgets";
import type { Business } from "../rules/data";
import type { Lot } from "../rules/map";
import type { Asset, Board, Terms, Transfer } from "../rules/types";
import type { Outcome } from "../scene/recap";
import { businesses, change, deal, money, thing } from "./en-things";

const FEW = 3;

/** In about this many characters. To fit, it drops the shops' names and then things, with cash the last to go. */
function brief(assets: readonly Asset[], board: Board, room: number): string {
  if (assets.length === 0) return "nothing";
  const whole = assets.length > FEW ? "" : assets.map((asset) => thing(asset, board)).join(", ");
  if (whole !== "" && asciiLength(whole) <= room) return whole;

  const ordered = assets
    .filter(({ kind }) => kind === "cash")
    .concat(assets.filter(({ kind }) => kind !== "cash"));
  let text = thing(at(ordered, 0));
  for (let shown = 1; shown < ordered.length; shown++) {
    const longer = `${text}, ${thing(at(ordered, shown))}`;
    if (asciiLength(longer) > room) return `${text} +${ordered.length - shown} more`;
    text = longer;
  }
  return text;
}

const OUTCOMES: Record<Exclude<Outcome, "open">, (name: string) => string> = {
  traded: () => "a deal",
  withdrawn: (name) => `withdrawn by ${name}`,
  declined: (name) => `declined by ${name}`,
  countered: (name) => `replaced by ${name}`,
  voided: () => "off, since something in it changed hands",
};

export const tradeWords = {
  unowned: (lot: Lot): string => `Nobody owns lot ${lot}, so it cannot be traded.`,
  alreadyGoes: (name: string): string => `That already goes to ${name}.`,
  ownThing: (name: string): string => `${name} gives that. Click the name of the player who is to get it.`,
  pickFirst: "Click a lot, a tile or a banknote first, and then the name of the player who is to get it.",
  begun: "Click the lots, tiles and banknotes that are to change hands, on any board, and then Send.",
  offerStands: (offer: number): string =>
    `Others have moved since. To back out, press Decline or Withdraw on offer ${offer}.`,
  nothingToUndo: "You are not ready and have no open offer, so there is nothing to undo.",

  name: (name: string): ButtonWords => ({
    label: name,
    tooltip: `In your offer, the last thing that you clicked goes to ${name}.`,
  }),
  note: (name: string, amount: number): ButtonWords => ({
    label: money(amount),
    tooltip: `In your offer, ${name} pays ${money(amount)} more. It does not show what anyone has.`,
  }),
  tileTooltip: (name: string, business: Business): string =>
    `Click to put one of ${name}'s ${businesses[business]} tiles in your offer. Click again for more, or for none.`,
  lotTooltip: "Click to put it in your offer, or to take it out.",
  inOffer: (offer: number): string => `It is in offer ${offer}.`,

  buttons: {
    begin: {
      label: "New offer",
      tooltip: "Begin an offer for this board. Clicking any lot, tile or banknote does too.",
    },
    less: { label: `-${money(10)}`, tooltip: "Lower the last payment in your offer." },
    prune: { label: "Update", tooltip: "Take out of your offer what has changed hands since." },
    clear: { label: "Clear", tooltip: "Throw away the offer that you are putting together." },
    send: { label: "Send", tooltip: "Make this offer. It counts as your acceptance." },
    ready: {
      label: "Ready",
      tooltip: "Building begins when everyone is ready. Any deal makes everyone unready again.",
    },
    notReady: { label: "Not ready", tooltip: "Keep trading open." },
  },

  composer: {
    hint: ["To make an offer, click lots, tiles and", "banknotes: yours to give, others' to get."],
    partner: (name: string): string => `Your things go to ${name}.`,
    counters: (offer: number): string => `In place of offer ${offer}:`,
    /** Of things that go from one player to one other. */
    line: (
      transfers: readonly Transfer[],
      seat: Seat,
      nameOf: (seat: Seat) => string,
      board: Board,
    ): string => {
      const { from, to } = at(transfers, 0);
      const what = transfers
        .map((each) => thing(each, transfers.length === 1 ? board : undefined))
        .join(", ");
      if (from === to) return `Give ${what} to …?`;
      if (from === seat) return `Give ${what} to ${nameOf(to)}`;
      return to === seat
        ? `Get ${what} from ${nameOf(from)}`
        : `${nameOf(from)} gives ${what} to ${nameOf(to)}`;
    },
    outdated: "Some of this has changed hands. Press Update.",
    whoGetsIt: "Click a name, or something that you want.",
    income: (own: number): string => `Yearly income: ${change(own)} for you`,
    incomes: (own: number, name: string, theirs: number): string =>
      `Income: you ${change(own)}, ${name} ${change(theirs)}`,
  },

  offer: {
    title: (offer: number, name: string): string => `Offer ${offer} from ${name}`,
    closed: (offer: number, outcome: Exclude<Outcome, "open">, name: string): string =>
      `Offer ${offer}: ${OUTCOMES[outcome](name)}`,
    none: ["No offers yet.", "Open offers show here, for everyone to read."],
    income: (income: number): string => (income === 0 ? "same income" : `${change(income)} a year`),
    gives: ({ gives }: Terms, board: Board): string => `gives ${brief(gives, board, 36)}`,
    gets: ({ gets }: Terms, board: Board): string => `gets ${brief(gets, board, 36)}`,
    shortParty: (name: string, { income }: Terms): string =>
      income === 0 ? name : `${name} ${change(income)}`,
    shortTerms: ({ gives, gets }: Terms, board: Board): string =>
      `gives ${brief(gives, board, 20)}; gets ${brief(gets, board, 20)}`,
    whole: (offer: number, transfers: readonly Transfer[], names: readonly string[], board: Board): string =>
      `Offer ${offer}: ${deal(transfers, names, board)}.`,
    accepted: "Accepted",
    deciding: "Deciding",
    accept: (whole: string): ButtonWords => ({ label: "Accept", tooltip: whole }),
    counter: (whole: string, own: boolean): ButtonWords => ({
      label: own ? "Change" : "Counter",
      tooltip: `Copy it to your board, to change it there and send it in its place.\n${whole}`,
    }),
    cancel: (whole: string, own: boolean): ButtonWords => ({
      label: own ? "Withdraw" : "Decline",
      tooltip: whole,
    }),
  },
};
