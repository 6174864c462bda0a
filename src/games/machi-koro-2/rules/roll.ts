// What a roll pays: first the cards, colour by colour, and after any swaps the lasting landmarks.
import { at, type Seat } from "tablewright";
import { COLOURS } from "../../machi-koro-common/data/types";
import { earn, pay } from "../../machi-koro-common/rules/payments";
import { halfOf, opponents, rollerOf, seatsFromRoller } from "../../machi-koro-common/rules/towns";
import type { Card } from "../data/types";
import { CARDS_ON, countIcon } from "./cards";
import { BOOSTERS, coinsInForce, isInForce, LANDMARK, RENOVATION_TOTAL, STARTUP_TOTAL } from "./landmarks";
import type { Play } from "./play";
import type { City, ThingId, Towns, Turn } from "./state";

/** Gives what one copy pays its owner, or 0 for a card with no printed income. */
export function incomeOf(towns: Towns, { effect, icon }: Card, owner: City): number {
  if (effect.kind !== "income") return 0;
  const booster = BOOSTERS[icon];
  const boost = booster === undefined ? 0 : coinsInForce(towns, booster);
  return effect.coins * (effect.per === undefined ? 1 : countIcon(owner, effect.per.icon)) + boost;
}

/** Gives what one opponent owes for one copy of a card that charges them all, or 0 for any other card. */
export function levyOf({ effect }: Card, opponent: City): number {
  return effect.kind === "stadium" ? effect.coins : effect.kind === "tax" ? halfOf(opponent, effect.from) : 0;
}

export function isDoubles({ dice }: Turn): boolean {
  return dice.length === 2 && dice[0] === dice[1];
}

function receive(play: Play, source: ThingId, seat: Seat, coins: number): void {
  const { turn } = play.state;
  if (coins === 0) return;
  earn(play, source, seat, coins);
  if (seat === turn.roller) turn.hasEarned = true;
}

/** Each opponent pays the roller what they owe, starting with the one before the roller (R21). */
export function levy(play: Play, source: ThingId, owedBy: (opponent: City) => number): void {
  const { turn, cities } = play.state;
  const loggedBefore = play.events.length;
  for (const seat of opponents(play.state)) {
    const owed = owedBy(at(cities, seat));
    if (owed > 0 && pay(play, source, seat, turn.roller, owed) > 0) turn.hasEarned = true;
  }
  if (play.events.length === loggedBefore) play.log("yieldedNothing", { card: source, player: turn.roller });
}

function activate(play: Play, card: Card, seat: Seat): void {
  const { state } = play;
  const owner = at(state.cities, seat);
  const copies = owner.cards[card.id];
  if (card.effect.kind !== "income") {
    const owedBy = (opponent: City): number => levyOf(card, opponent);
    for (let copy = 0; copy < copies; copy++) {
      if (card.effect.kind === "trade") state.turn.trades.push(card.id);
      else levy(play, card.id, owedBy);
    }
    return;
  }
  const coins = copies * incomeOf(state, card, owner);
  if (coins === 0 && seat === state.turn.roller) play.log("yieldedNothing", { card: card.id, player: seat });
  else if (coins > 0 && card.colour === "red") pay(play, card.id, state.turn.roller, seat, coins);
  else receive(play, card.id, seat, coins);
}

/** For each total, its cards in groups of one colour, in the order in which they act. */
const GROUPS_ON: Partial<Record<number, Card[][]>> = {};

function groupsOn(total: number): Card[][] {
  return (GROUPS_ON[total] ??= COLOURS.map((colour) =>
    at(CARDS_ON, total).filter((card) => card.colour === colour),
  ).filter((cards) => cards.length > 0));
}

export function payCards(play: Play): void {
  const { state } = play;
  for (const cards of groupsOn(state.turn.total)) {
    const { colour } = at(cards, 0);
    const owners =
      colour === "red" ? opponents(state) : colour === "blue" ? seatsFromRoller(state) : [state.turn.roller];
    for (const seat of owners)
      for (const card of cards) if (at(state.cities, seat).cards[card.id] > 0) activate(play, card, seat);
  }
}

export function payLandmarks(play: Play): void {
  const { state } = play;
  const { turn } = state;
  const { roller, total } = turn;
  if (total === STARTUP_TOTAL) receive(play, "tech-startup", roller, coinsInForce(state, "tech-startup"));
  if (total === RENOVATION_TOTAL)
    receive(
      play,
      "renovation-company",
      roller,
      coinsInForce(state, "renovation-company") * countIcon(rollerOf(state), "cup"),
    );
  if (isDoubles(turn) && isInForce(state, "temple")) levy(play, "temple", () => LANDMARK.temple.coins);
  if (isDoubles(turn) && isInForce(state, "amusement-park")) turn.extraTurn = "amusement-park";
  const consolation = turn.dice.length === 2 ? "charterhouse" : "city-hall";
  if (!turn.hasEarned) receive(play, consolation, roller, coinsInForce(state, consolation));
}
