// What the chat says: events for everyone, and refusals for one player. An empty line is not shown.
import type { Catalogue } from "../../../engine/catalogue";
import type { Seat } from "../../../engine/game";
import { at, sum } from "../../../engine/lists";
import type { Cast } from "../../../table/scene";
import { CARD, type CardId } from "../rules/cards";
import { HARBOR_BONUS, HARBOR_FROM, LANDMARK, type LandmarkId } from "../rules/landmarks";
import type { Options } from "../rules/options";
import type { Event, Move, Phase, Refusal, Source } from "../rules/types";
import { titleOf } from "../scene/looks";
import type { MachiKoroTable } from "../scene/types";
import { cards, coins, landmarks } from "./en-cards";

type Context = Cast<MachiKoroTable>;

export function nameOf(source: Source, options: Options): string {
  return source === "city-hall" || source === "airport"
    ? landmarks[source].name
    : cards[titleOf(source, options)];
}

const who = (cast: Context, seat: Seat): string => at(cast.names, seat);
const what = (cast: Context, source: Source): string => nameOf(source, cast.options);
const landmark = (id: LandmarkId): string => landmarks[id].name;
const several = (cast: Context, card: CardId, copies: number): string =>
  copies === 1 ? what(cast, card) : `${what(cast, card)} ×${copies}`;
const short = (paid: number, owed: number): string => (paid < owed ? ` of the ${owed} owed` : "");
const faces = (dice: readonly number[]): string =>
  dice.length === 1 ? `${sum(dice)}` : `${dice.join(" + ")} = ${sum(dice)}`;

export const events: Catalogue<Event, Context> = {
  turnBegan: ({ seat, extra }, cast) =>
    extra
      ? `Amusement Park: ${who(cast, seat)} rolled doubles and plays again.`
      : `It is ${who(cast, seat)}'s turn.`,
  rolled: ({ seat, dice, reroll }, cast) =>
    `${who(cast, seat)} ${reroll ? "rerolled" : "rolled"} ${faces(dice)}.`,
  accepted: ({ seat, total, raised, acted }, cast) => {
    const nothing = `No card acts on ${total}.`;
    if (!raised) return acted ? "" : nothing;
    return `Harbor: ${who(cast, seat)} added ${HARBOR_BONUS}, which makes ${total}.${acted ? "" : ` ${nothing}`}`;
  },
  tunaRolled: ({ dice }) => `Tuna Boat: the catch is ${faces(dice)}.`,
  earned: (event, cast) =>
    `${what(cast, event.source)}: ${who(cast, event.seat)} gets ${coins(event.coins)} from the bank.`,
  paid: (event, cast) =>
    event.coins === 0
      ? `${what(cast, event.source)}: ${who(cast, event.from)} has no coins to pay ${who(cast, event.to)}.`
      : `${what(cast, event.source)}: ${who(cast, event.from)} pays ${who(cast, event.to)} ${coins(event.coins)}${short(event.coins, event.owed)}.`,
  paidBank: (event, cast) =>
    `${what(cast, event.source)}: ${who(cast, event.seat)} pays the bank ${coins(event.coins)}${short(event.coins, event.owed)}.`,
  yieldedNothing: ({ card, seat }, cast) => `${what(cast, card)}: nothing for ${who(cast, seat)} this time.`,
  shared: ({ share }) => `Park: all coins are shared out, and everyone now has ${coins(share)}.`,
  closed: ({ card, seat, copies }, cast) =>
    `${who(cast, seat)}'s ${several(cast, card, copies)} closed for renovation.`,
  reopened: ({ card, seat, copies }, cast) => `${who(cast, seat)}'s ${several(cast, card, copies)} reopened.`,
  dropped: ({ card, seat }, cast) => `${what(cast, card)}: ${who(cast, seat)} has nothing to use it on.`,
  demolished: (event, cast) =>
    `Demolition Company: ${who(cast, event.seat)} demolished ${landmark(event.landmark)}.`,
  gave: ({ seat, card, target }, cast) =>
    `Moving Company: ${who(cast, seat)} gave ${what(cast, card)} to ${who(cast, target)}.`,
  traded: ({ seat, give, take, target }, cast) =>
    `Business Center: ${who(cast, seat)} swapped ${what(cast, give)} for ${who(cast, target)}'s ${what(cast, take)}.`,
  renovated: ({ seat, card }, cast) => `Renovation Company: ${who(cast, seat)} named ${what(cast, card)}.`,
  activated: ({ seat, card }, cast) =>
    `Convention Center: ${who(cast, seat)} used it on ${what(cast, card)}, and it returns to the market.`,
  invested: ({ seat, total }, cast) =>
    `Tech Startup: ${who(cast, seat)} invested 1 coin, and it now holds ${total}.`,
  bought: ({ seat, card }, cast) =>
    `${who(cast, seat)} bought ${what(cast, card)} for ${coins(CARD[card].cost)}.`,
  built: (event, cast) =>
    `${who(cast, event.seat)} built ${landmark(event.landmark)} for ${coins(LANDMARK[event.landmark].cost)}.`,
  passed: ({ seat }, cast) => `${who(cast, seat)} passed.`,
  won: ({ seat }, cast) => `${who(cast, seat)} has built every landmark and wins!`,
};

const FIRST: Record<Phase, string> = {
  roll: "Roll first.",
  accept: "Accept the roll first.",
  choose: "Use the cards with a yellow border first.",
  buy: "The roll is settled. Buy a card, build a landmark or pass.",
  invest: "The purchase is made. Invest a coin or pass.",
  over: "The game is over.",
};

export const refusals: Catalogue<Refusal, Context> = {
  notYourTurn: ({ roller }, cast) => `It is ${who(cast, roller)}'s turn.`,
  wrongPhase: ({ phase }) => FIRST[phase],
  needsLandmark: (refusal) => `You have not built ${landmark(refusal.landmark)}.`,
  oneOrTwoDice: () => "Roll one die or two.",
  alreadyRerolled: () => "Radio Tower allows one reroll a turn.",
  totalTooLow: () => `Harbor adds ${HARBOR_BONUS} only to a roll of ${HARBOR_FROM} or more.`,
  notPending: ({ card }, cast) => `${what(cast, card)} is not waiting for a choice.`,
  notAnOpponent: () => "Pick another player.",
  notRegular: ({ card }, cast) => `${what(cast, card)} is a major card. Pick a red, blue or green one.`,
  noSuchCopy: ({ card, seat, closed }, cast) =>
    `${who(cast, seat)} has no ${closed ? "closed" : "open"} ${what(cast, card)}.`,
  nobodyOwns: ({ card }, cast) => `Nobody owns ${what(cast, card)}.`,
  noneWaiting: () => "No other Moving Company is waiting.",
  redCannotActivate: () => "An open red card cannot be activated on your own turn.",
  noTechStartup: () => "You have no Tech Startup to invest in.",
  alreadyInvested: () => "You have already invested this turn.",
  investAfterBuying: () => "With the printed timing you invest after you buy, build or pass.",
  nothingToInvest: () => "You have no coin to invest.",
  notInMarket: ({ card }, cast) => `${what(cast, card)} is not in the market.`,
  alreadyOwned: ({ card }, cast) =>
    `You already own ${what(cast, card)}, and one of each major card is the limit.`,
  cannotAffordCard: (refusal, cast) =>
    `${what(cast, refusal.card)} costs ${CARD[refusal.card].cost}; you have ${refusal.coins}.`,
  notInPlay: (refusal) => `${landmark(refusal.landmark)} is not in this game.`,
  alreadyBuilt: (refusal) => `You have already built ${landmark(refusal.landmark)}.`,
  cannotAffordLandmark: (refusal) =>
    `${landmark(refusal.landmark)} costs ${LANDMARK[refusal.landmark].cost}; you have ${refusal.coins}.`,
};

/** A move's short name, for hotkeys, confirmations and take-backs. */
export function move(made: Move, options: Options): string {
  switch (made.move) {
    case "roll":
      return made.dice === 1 ? "Roll one die" : "Roll two dice";
    case "reroll":
      return "Reroll";
    case "accept":
      return "Accept the roll";
    case "plus-two":
      return `Add ${HARBOR_BONUS} to the roll`;
    case "invest":
      return "Invest a coin";
    case "pass":
      return "Pass";
    case "buy":
      return `Buy ${nameOf(made.card, options)}`;
    case "build":
      return `Build ${landmark(made.landmark)}`;
    case "demolish":
      return `Demolish ${landmark(made.landmark)}`;
    case "give":
      return `Give away ${nameOf(made.card, options)}`;
    case "trade":
      return `Swap ${nameOf(made.give, options)} for ${nameOf(made.take, options)}`;
    case "charge":
      return "Use TV Station";
    case "renovate":
      return `Close every ${nameOf(made.card, options)}`;
    case "activate":
      return `Activate ${nameOf(made.card, options)}`;
  }
}
