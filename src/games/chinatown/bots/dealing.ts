// How `strong` judges offers, and puts together trades of several things.
import { at, best, most, type Seat, spend, topScoring } from "tablewright";
import { CASH_STEP, FULL_SIZE, STARTING_CASH } from "../rules/data";
import { estateOf, survey } from "../rules/groups";
import { siteOf } from "../rules/map";
import { partiesTo } from "../rules/offers";
import type { Transfer } from "../rules/packed";
import type { View } from "../rules/state";
import { type Appraisal, appraiser, wishesOf } from "./haggling";
import type { Hopes } from "./prospects";

/** The bot's valuations are rough, so a smaller gain than this may be no gain at all. */
const LEAST_GAIN = 10;
/** The bot leaves its partner this share of a trade's combined gain. */
const PARTNER_SHARE = 0.35;
/** Valuations may take about this many instructions, so that the whole move fits in two seconds. */
const EFFORT = 600000;
const MOST_WISHES = 14;
const MOST_ADDED = 6;
/** An offer of more things than this would be hard for a person to judge. */
const MOST_THINGS = 5;
const WISH_COST = 700;

/** @noSelf */
interface Dealer {
  view: View;
  seat: Seat;
  own: Appraisal;
  /** This values a trade for the other players, with the default weights. */
  theirs: Appraisal;
  meter: { effort: number };
}

export function dealerOf(view: View, seat: Seat, hopes: Hopes): Dealer {
  const meter = { effort: 0 };
  return { view, seat, meter, own: appraiser(view, hopes, meter), theirs: appraiser(view, undefined, meter) };
}

export type Flaw = "tooLittle" | "helpsThemMore";

export interface Verdict {
  gain: number;
  rivalGain: number;
  flaw: Flaw | undefined;
}

/**
 * The bot accepts only trades that raise one fixed valuation of its position, so no series of trades can
 * return to the start and leave it poorer. It also refuses a trade that helps a rival far more.
 */
export function judge({ view, seat, own, theirs }: Dealer, transfers: readonly Transfer[]): Verdict {
  const gain = own(transfers, seat);
  const rivalGain = most(
    partiesTo(transfers)
      .filter((party) => party !== seat)
      .map((rival) => theirs(transfers, rival)),
  );
  const isLopsided = gain * Math.min(2, view.players.length - 1) < rivalGain;
  const flaw = gain < LEAST_GAIN ? "tooLittle" : isLopsided ? "helpsThemMore" : undefined;
  return { gain, rivalGain, flaw };
}

/** Cheaply estimates how well a thing fits the receiver's holdings, minus how well it fits the giver's. */
function promise({ board, players }: View, wish: Transfer): number {
  spend(WISH_COST);
  const { groupAt } = survey(board);
  const fitFor = (seat: Seat): number => {
    let fit = 0;
    if (wish.kind === "lot") {
      for (const next of siteOf(wish.lot).neighbours) {
        const group = groupAt[next];
        const isSame = group !== undefined && group.business === board.shops[wish.lot];
        if (board.owners[next] === seat)
          fit +=
            group === undefined ? 2 : (isSame ? 2 : 0.7) * (group.lots.length % FULL_SIZE[group.business]);
      }
    } else if (wish.kind === "tile") {
      fit = 1.5 * (at(players, seat).tiles[wish.business] - (seat === wish.from ? wish.count : 0));
      for (const { business, lots } of estateOf(board, seat).groups)
        if (business === wish.business) fit += 1.5 * (lots.length % FULL_SIZE[business]);
    }
    return fit;
  };
  return fitFor(wish.to) - 0.7 * fitFor(wish.from);
}

function likeliest(view: View, wishes: readonly Transfer[], count: number): Transfer[] {
  const ranked = wishes.map((wish) => ({ wish, score: promise(view, wish) }));
  return topScoring(ranked, count).map(({ wish }) => wish);
}

interface Bundle {
  things: Transfer[];
  mine: number;
  theirs: number;
}

function bundleOf({ seat, own, theirs }: Dealer, other: Seat, things: Transfer[]): Bundle {
  return { things, mine: own(things, seat), theirs: theirs(things, other) };
}

/** Adds the payment that leaves the partner their share, or returns undefined if the bot would gain too little. */
function priced(dealer: Dealer, other: Seat, { things, mine, theirs }: Bundle): Transfer[] | undefined {
  const { view, seat } = dealer;
  const due = Math.max(1, PARTNER_SHARE * (mine + theirs)) - theirs;
  // The partner's cash is secret, so it is estimated as the starting cash plus one year's income.
  const purse = STARTING_CASH + estateOf(view.board, other).income;
  const price = Math.max(-purse, Math.ceil(due / CASH_STEP) * CASH_STEP);
  if (
    price > (at(view.players, seat).cash ?? 0) ||
    mine - price < Math.max(LEAST_GAIN, (theirs + price) / Math.min(2, view.players.length - 1))
  )
    return undefined;
  const [from, to] = price > 0 ? [seat, other] : [other, seat];
  return price === 0 ? things : things.concat([{ from, to, kind: "cash", amount: Math.abs(price) }]);
}

const surplusOf = ({ mine, theirs }: Bundle): number => mine + theirs;

/** Finds the best single thing to get from one of `others`, then adds things on either side that raise the gain. */
export function findDeal(dealer: Dealer, others: readonly Seat[]): Transfer[] | undefined {
  const { view, seat, meter } = dealer;
  const wishes = likeliest(view, wishesOf(view, seat, others), MOST_WISHES);
  const singles: Bundle[] = [];
  for (const wish of wishes) if (meter.effort < EFFORT / 2) singles.push(bundleOf(dealer, wish.from, [wish]));
  let bundle = best(singles, (each) => surplusOf(each));
  if (bundle === undefined) return undefined;
  const first = at(bundle.things, 0);
  const other = first.from;
  const more = wishes.filter((wish) => wish !== first && wish.from === other).slice(0, MOST_ADDED);
  let offer = priced(dealer, other, bundle);
  for (const thing of likeliest(view, wishesOf(view, other, [seat]), MOST_ADDED).concat(more)) {
    if (meter.effort > EFFORT || bundle.things.length === MOST_THINGS) break;
    const isTwice =
      thing.kind === "tile" &&
      bundle.things.some((each) => each.kind === "tile" && each.business === thing.business);
    const larger: Bundle = isTwice ? bundle : bundleOf(dealer, other, bundle.things.concat([thing]));
    if (surplusOf(larger) >= surplusOf(bundle) + LEAST_GAIN / 2) {
      bundle = larger;
      offer = priced(dealer, other, bundle) ?? offer;
    }
  }
  return offer;
}
