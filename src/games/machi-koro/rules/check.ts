// Why a move is illegal. Nothing here changes the state.
import type { Seat } from "../../../engine/game";
import { at } from "../../../engine/lists";
import { CARD, type CardId, isMajor } from "./cards";
import { pendingCount } from "./choices";
import { copies, hasBuilt, opponents, rollerOf } from "./city";
import { HARBOR_FROM, LANDMARK, type LandmarkId } from "./landmarks";
import { pileOf } from "./market";
import { landmarksInPlay } from "./options";
import type { Move, MoveOf, Phase, Refusal, Row, Towns } from "./types";

type Verdict = Refusal | undefined;

/** The state or a view: legality never depends on the order of a deck. */
export interface Position extends Towns {
  rows: readonly Pick<Row, "piles">[];
}

const PHASE_OF: Record<Move["move"], Phase> = {
  roll: "roll",
  reroll: "accept",
  "plus-two": "accept",
  accept: "accept",
  demolish: "choose",
  give: "choose",
  trade: "choose",
  charge: "choose",
  renovate: "choose",
  activate: "buy",
  invest: "buy",
  buy: "buy",
  build: "buy",
  pass: "buy",
};

function needs(towns: Towns, landmark: LandmarkId): Verdict {
  return hasBuilt(rollerOf(towns), landmark) ? undefined : { key: "needsLandmark", landmark };
}

function needsPending(towns: Towns, card: CardId): Verdict {
  return towns.turn.pending.includes(card) ? undefined : { key: "notPending", card };
}

function needsOpponent(towns: Towns, target: Seat): Verdict {
  return opponents(towns).includes(target) ? undefined : { key: "notAnOpponent" };
}

function needsRegularCopy(towns: Towns, seat: Seat, card: CardId, closed: boolean): Verdict {
  if (isMajor(card)) return { key: "notRegular", card };
  return copies(at(towns.cities, seat), card, closed) > 0
    ? undefined
    : { key: "noSuchCopy", card, seat, closed };
}

function checkWaiting(towns: Towns, { card, closed, waiting }: MoveOf<"give">): Verdict {
  const anotherWaits = card === "moving-company" && !closed && pendingCount(towns.turn, card) >= 2;
  return waiting && !anotherWaits ? { key: "noneWaiting" } : undefined;
}

function checkRenovate(towns: Towns, card: CardId): Verdict {
  if (isMajor(card)) return { key: "notRegular", card };
  return towns.cities.some((city) => city.cards[card] > 0) ? undefined : { key: "nobodyOwns", card };
}

function checkInvest(towns: Towns): Verdict {
  const city = rollerOf(towns);
  if (city.cards["tech-startup"] === 0) return { key: "noTechStartup" };
  if (towns.options.timing === "printed" && towns.turn.phase === "buy") return { key: "investAfterBuying" };
  if (towns.turn.invested) return { key: "alreadyInvested" };
  return city.coins === 0 ? { key: "nothingToInvest" } : undefined;
}

function checkBuy(position: Position, card: CardId): Verdict {
  const { coins, cards } = rollerOf(position);
  if (pileOf(position.rows, card) === undefined) return { key: "notInMarket", card };
  if (isMajor(card) && cards[card] > 0) return { key: "alreadyOwned", card };
  return coins < CARD[card].cost ? { key: "cannotAffordCard", card, coins } : undefined;
}

function checkBuild(towns: Towns, landmark: LandmarkId): Verdict {
  const city = rollerOf(towns);
  if (!landmarksInPlay(towns.options).includes(landmark)) return { key: "notInPlay", landmark };
  if (hasBuilt(city, landmark)) return { key: "alreadyBuilt", landmark };
  return city.coins < LANDMARK[landmark].cost
    ? { key: "cannotAffordLandmark", landmark, coins: city.coins }
    : undefined;
}

function checkInPhase(position: Position, move: Move): Verdict {
  const { turn } = position;
  switch (move.move) {
    case "roll":
      if (move.dice === 2) return needs(position, "train-station");
      return move.dice === 1 ? undefined : { key: "oneOrTwoDice" };
    case "reroll":
      return needs(position, "radio-tower") ?? (turn.rerolled ? { key: "alreadyRerolled" } : undefined);
    case "plus-two":
      return needs(position, "harbor") ?? (turn.total < HARBOR_FROM ? { key: "totalTooLow" } : undefined);
    case "demolish":
      return needsPending(position, "demolition-company") ?? needs(position, move.landmark);
    case "give":
      return (
        needsPending(position, "moving-company") ??
        needsOpponent(position, move.target) ??
        needsRegularCopy(position, turn.roller, move.card, move.closed) ??
        checkWaiting(position, move)
      );
    case "trade":
      return (
        needsPending(position, "business-center") ??
        needsOpponent(position, move.target) ??
        needsRegularCopy(position, turn.roller, move.give, move.giveClosed) ??
        needsRegularCopy(position, move.target, move.take, move.takeClosed)
      );
    case "charge":
      return needsPending(position, "tv-station") ?? needsOpponent(position, move.target);
    case "renovate":
      return needsPending(position, "renovation-company") ?? checkRenovate(position, move.card);
    case "activate":
      return (
        needsPending(position, "convention-center") ??
        needsRegularCopy(position, turn.roller, move.card, move.closed) ??
        (CARD[move.card].colour === "red" && !move.closed ? { key: "redCannotActivate" } : undefined)
      );
    case "invest":
      return checkInvest(position);
    case "buy":
      return checkBuy(position, move.card);
    case "build":
      return checkBuild(position, move.landmark);
    case "accept":
    case "pass":
      return undefined;
  }
}

export function check(position: Position, seat: Seat, move: Move): Verdict {
  const { phase, roller } = position.turn;
  if (seat !== roller && phase !== "over") return { key: "notYourTurn", roller };
  const inPhase =
    phase === "invest" ? move.move === "invest" || move.move === "pass" : PHASE_OF[move.move] === phase;
  return inPhase ? checkInPhase(position, move) : { key: "wrongPhase", phase };
}
