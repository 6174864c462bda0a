// The strong bot counts cards, keeps a hand that can go out, and saves its action cards for whoever is nearly out.
import { type Advice, at, best, least, recordOf, spend, sum, type Turn } from "tablewright";
import type { MacaoCards, Move } from "../rules";
import {
  aimsBack,
  DEMANDED_RANKS,
  FACES,
  matches,
  PACK,
  packsFor,
  type Power,
  powerOf,
  type Rank,
  strengthOf,
  SUITS,
  type SuitCard,
  withoutJokers,
} from "../rules/cards";
import { handOf, isPlayable, playedAs } from "../rules/playable";
import type { Open, Options, Play, View } from "../rules/state";
import { effectOf, seatAfter, targetOf } from "../rules/turn";
import { greedy } from "./greedy";
import { ranksIn, type Run, runOf } from "./runs";
import { WEIGHTS, type Weights } from "./weights";

export type Reason = "hinders" | "keeps";

type Scored = Advice<Move, Reason> & { score: number };

const CARD_COST = 130;
const PLAY_COST = 1200;
/** With more plays than this to choose from, counting cards is too expensive. */
const MOST_COUNTED = 16;
/** With more cards than this, rating them all is too expensive, and the bot is unlikely to win anyway. */
const MOST_WEIGHED = 24;

/** Counts the copies of each card that are in the stock or in another player's hand. */
function unseenIn(view: View): Record<SuitCard, number> {
  spend(CARD_COST * PACK.length);
  const copies = recordOf(PACK, () => packsFor(view.counts.length));
  for (const card of withoutJokers(view.pile.concat(handOf(view, view.current)))) copies[card] -= 1;
  return copies;
}

/** Gives the chance that a hand of `held` unseen cards has nothing to play. */
function stuckChance(after: Open, unseen: Record<SuitCard, number>, held: number): number {
  let [all, fitting, chance] = [0, 0, 1];
  for (const card of PACK) {
    if (unseen[card] > 0) {
      spend(2 * CARD_COST);
      all += unseen[card];
      if (isPlayable(after, card)) fitting += unseen[card];
    }
  }
  for (let drawn = 0; drawn < Math.min(held, all); drawn++)
    chance *= Math.max(0, 1 - fitting / (all - drawn));
  return chance;
}

function keptWorth(weights: Weights, power: Power, isLate: boolean, { counts }: View): number {
  if (power === "plain") return 0;
  const forTwo = counts.length === 2 ? weights[`${power}ForTwo`] : 0;
  return weights[power] + (isLate ? weights[`${power}Late`] : 0) + forTwo;
}

/** Gives the worth of the only card that is left after a play. */
function lastWorth(weights: Weights, power: Power): number {
  return power === "plain" ? 0 : weights[`${power}Last`];
}

/** Values answers to an attack or a wait, and a jack with a rank to demand, which is almost a free round. */
function reserveWorth(rest: readonly SuitCard[], options: Options, weights: Weights): number {
  const ranks: Partial<Record<Rank, boolean>> = {};
  let hasAttack = false;
  for (const card of rest) {
    ranks[FACES[card].rank] = true;
    hasAttack ||= powerOf(card, options) === "attack";
  }
  const demandable = DEMANDED_RANKS.filter((rank) => ranks[rank] === true).length;
  const jack =
    ranks.J === true && demandable > 0 ? weights.jackReady + (rest.length === 2 ? weights.jackLast : 0) : 0;
  const answers = (hasAttack ? weights.anAttack : 0) + (ranks["4"] === true ? weights.aFour : 0);
  const early = rest.length > 2 && hasAttack ? weights.anAttackEarly : 0;
  return jack + answers + early + weights.demandable * demandable;
}

/** Rates how well the rest of the hand can follow the play. */
function handWorth(play: Play, rest: readonly SuitCard[], weights: Weights): number {
  const { choice } = play;
  const { rank, suit } = FACES[playedAs(play)];
  const held = recordOf(SUITS, () => 0);
  let [sameRank, wished] = [0, 0];
  for (const other of rest) {
    const face = FACES[other];
    held[face.suit] += 1;
    if (face.rank === rank) sameRank += 1;
    if (face.rank === choice || face.suit === choice) wished += 1;
  }
  const spread = weights.suits * SUITS.filter((each) => held[each] > 0).length;
  if (choice === undefined || choice === "none") {
    const isLastFit = rest.length === 1 && held[suit] + sameRank > 0;
    const following =
      weights.sameSuit * Math.min(3, held[suit]) +
      weights.sameRank * Math.min(2, sameRank) +
      (held[suit] === 0 ? weights.suitGone : 0);
    return (
      spread + following + (isLastFit ? weights.lastFollows : 0) + (choice === "none" ? weights.noDemand : 0)
    );
  }
  if (rank !== "J")
    return spread + weights.namedSuit * Math.min(3, wished) + (wished === rest.length ? weights.namedAll : 0);
  return (
    spread +
    (wished === 0
      ? weights.demandedUnheld
      : weights.demanded + (rest.length === 1 ? weights.demandedLast : 0))
  );
}

function dangerOf(count: number): number {
  return count === 1 ? 1 : count === 2 ? 0.5 : count === 3 ? 0.15 : 0;
}

/** A demand affects every opponent, while other action cards affect only one neighbour. */
function holdsUpALeader(view: View, card: SuitCard): boolean {
  const { current, counts, options } = view;
  const target = targetOf(view, current, card);
  const isDemand = powerOf(card, options) === "demand";
  return counts.some((count, seat) => count <= 2 && (isDemand ? seat !== current : seat === target));
}

/** What the play does to the others, whatever they hold. */
function hindrance(view: View, play: Play, weights: Weights): number {
  const [card, { choice }] = [playedAs(play), play];
  const { current, counts, options } = view;
  const power = powerOf(card, options);
  const target = at(counts, targetOf(view, current, card));
  const danger = dangerOf(target);
  const anyDanger = dangerOf(least(counts.filter((_count, seat) => seat !== current)));
  switch (power) {
    case "attack":
      return (
        (weights.attackDanger + weights.strength * strengthOf(card)) * danger +
        (target === 1 ? weights.attackLastCard : 0) +
        weights.attackNear / target +
        weights.leaderDanger * (anyDanger - danger)
      );
    case "wait":
    case "skip":
      return (
        weights.waitDanger * danger +
        weights.waitNear / target +
        (counts.length === 2 ? weights.twoPlayerTurn : 0)
      );
    case "reverse":
      return weights.waitDanger * (danger - dangerOf(at(counts, seatAfter(view, current, -1))));
    case "demand":
      return choice === "none" ? 0 : weights.demandDanger * anyDanger;
    case "wild":
      return -weights.wildDanger * danger;
    default:
      return 0;
  }
}

function scored(view: View, { first, last: play, shed, left }: Run, weights: Weights): Scored {
  const hand = handOf(view, view.current);
  spend(PLAY_COST + 2 * CARD_COST * hand.length);
  const card = playedAs(play);
  const power = powerOf(play.card, view.options);
  const kept =
    sum(shed.map((each) => keptWorth(weights, powerOf(each, view.options), left.length <= 2, view))) +
    (power === "attack" && FACES[card].rank === "K" ? weights.king : 0);
  const goingOut = left.length === 0 ? weights.goingOut : 0;
  const rest = withoutJokers(left);
  const reserve = view.options.ruleSet === "traditional" ? reserveWorth(rest, view.options, weights) : 0;
  const last = left.length === 1 ? lastWorth(weights, powerOf(at(left, 0), view.options)) : 0;
  // After the target of a backward attack has drawn, the attacker moves again.
  const again = aimsBack(card, view.options)
    ? weights.kingBack + (rest.some((other) => matches(other, card)) ? weights.kingFollowed : 0)
    : 0;
  // With sets, a hand takes one turn for each of its ranks, however many cards it has.
  const turnsLeft = view.options.sets ? weights.rankLeft * ranksIn(rest) : 0;
  const following = handWorth(play, rest, weights) + reserve + again + last + goingOut - turnsLeft;
  const hindering = hindrance(view, play, weights);
  const reason =
    hindering > 0 && holdsUpALeader(view, card)
      ? "hinders"
      : power === "plain" &&
          hand.some((other) => powerOf(other, view.options) !== "plain" && isPlayable(view, other))
        ? "keeps"
        : undefined;
  return { move: first, score: following + hindering - kept, reason };
}

function blocking(view: View, play: Play, unseen: Record<SuitCard, number>, weights: Weights): number {
  const pending =
    effectOf(view, play) ??
    (view.pending?.kind === "demand" && play.choice === undefined ? view.pending : undefined);
  const held = at(view.counts, targetOf(view, view.current, playedAs(play)));
  const after: Open = { ...view, standsFor: playedAs(play), inSet: 0 };
  after.pending = pending;
  if (pending?.kind === "demand" && play.choice !== undefined)
    return weights.scarceDemand * stuckChance(after, unseen, sum(view.counts) / 2);
  const isThreat = pending?.kind === "attack" || pending?.kind === "wait";
  return (
    stuckChance(after, unseen, held) *
    ((isThreat ? weights.unanswered : weights.blocking + weights.blockingDanger * dangerOf(held)) +
      (isThreat ? weights.unansweredShare : weights.blockingShare) / (view.counts.length - 1))
  );
}

/** Rates the plays that are worth considering. Each score is a sum of weights, which lets `tune` fit them directly. */
export function ratePlays(turn: Turn<MacaoCards>, weights = WEIGHTS): Scored[] {
  const view = turn.view();
  const count = at(view.counts, turn.seat);
  if (count > MOST_WEIGHED || count === 1 || view.exposed !== undefined) return [];
  const plays = turn.moves
    .filter((move) => move.move === "play")
    .filter(({ call }) => call === (count === 2));
  const unseen = plays.length > 1 && plays.length <= MOST_COUNTED ? unseenIn(view) : undefined;
  return plays.map((play) => {
    const run = runOf(play, handOf(view, turn.seat));
    const choice = scored(view, run, weights);
    if (unseen !== undefined) choice.score += blocking(view, run.last, unseen, weights);
    return choice;
  });
}

export function advise(turn: Turn<MacaoCards>, weights = WEIGHTS): Advice<Move, Reason> {
  return best(ratePlays(turn, weights), ({ score }) => score) ?? { move: greedy(turn) };
}
