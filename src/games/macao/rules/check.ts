// Why a move is illegal. It reads nothing secret, so the table asks it too.
import type { Seat } from "../../../engine/game";
import { at } from "../../../engine/lists";
import type { CardId, LimitedAction, QuarterId } from "../data/types";
import { spaceOf, WALL_END } from "./components";
import { lacking, NO_CUBES, pays, plus, shortfall } from "./cubes";
import { adjustmentsOf } from "./dice";
import { perksOf } from "./perks";
import { exchangeOf, hasUseLeft, holds, priceOf, tributePrice } from "./prices";
import type { Action, DiceChoice, Move, Phase, Player, Refusal, View } from "./types";

const PHASE_OF: Partial<Record<Move["move"], Phase>> = {
  takeCard: "draft",
  decline: "draft",
  discardCard: "overflow",
  startCubes: "openingCubes",
  chooseDice: "dice",
  reveal: "reveal",
  roll: "roll",
  score: "scoring",
};

export function actors({ phase, queue, options }: View): Seat[] {
  return phase === "dice" && options.diceOrder === "simultaneous" ? queue.slice() : queue.slice(0, 1);
}

export function ownerOf({ players }: View, quarter: QuarterId): Seat | undefined {
  const seat = players.findIndex(({ quarters }) => quarters.includes(quarter));
  return seat < 0 ? undefined : seat;
}

export function turnRefusal(view: View, seat: Seat, { move }: Pick<Move, "move">): Refusal | undefined {
  const { phase, queue } = view;
  if (phase === "over") return { key: "over" };
  const isDue = phase === (PHASE_OF[move] ?? "actions") || (move === "takeCard" && phase === "openingDraft");
  if (!isDue) return { key: "notNow", phase };
  if (queue[0] === seat || actors(view).includes(seat)) return undefined;
  return phase === "dice" && !queue.includes(seat)
    ? { key: "hasChosen" }
    : { key: "notYourTurn", current: at(queue, 0) };
}

export function limitRefusal({ turn }: View, player: Player, action: LimitedAction): Refusal | undefined {
  const limit = perksOf(player).limits[action];
  return turn[action] < limit ? undefined : { key: "limit", action, limit };
}

function goldRefusal({ gold }: Player, price: number): Refusal | undefined {
  return gold < price ? { key: "lacksGold", price, gold } : undefined;
}

function useRefusal(view: View, seat: Seat, card: CardId): Refusal | undefined {
  const player = at(view.players, seat);
  const exchange = exchangeOf(card);
  if (exchange === undefined || !player.active.includes(card)) return { key: "notUsable" };
  if (!hasUseLeft(view, card, exchange.uses)) return { key: "usedUp", card };
  if (exchange.if !== undefined && !holds(view, seat, exchange.if))
    return { key: "unmet", card, condition: exchange.if };
  return goldRefusal(player, exchange.pay.gold);
}

function subjectRefusal(view: View, seat: Seat, move: Action): Refusal | undefined {
  const player = at(view.players, seat);
  switch (move.move) {
    case "activate":
      return player.tableau.includes(move.card) ? undefined : { key: "notOnTableau" };
    case "takeQuarter":
      return ownerOf(view, move.quarter) === undefined
        ? limitRefusal(view, player, move.move)
        : { key: "quarterTaken" };
    case "advanceWall":
      if (player.wall === WALL_END) return { key: "wallEnd" };
      return move.steps < 1 ? { key: "noSteps" } : limitRefusal(view, player, move.move);
    case "sail":
      return move.to === player.ship ? { key: "alreadyThere" } : undefined;
    case "deliver": {
      const good = spaceOf(player.ship).port?.good;
      if (good === undefined) return { key: "notInPort" };
      return player.cargo.includes(good) ? undefined : { key: "noCargo", good };
    }
    case "payTribute":
      return limitRefusal(view, player, move.move) ?? goldRefusal(player, tributePrice(view, player));
    case "useJoker":
      return player.jokers === 0 ? { key: "noJoker" } : undefined;
    case "useCard":
      return useRefusal(view, seat, move.card);
    case "pass":
      return undefined;
  }
}

/** Why an action cannot be made, whatever cubes are chosen for it. */
export function obstacle(view: View, seat: Seat, move: Action): Refusal | undefined {
  const refusal = turnRefusal(view, seat, move) ?? subjectRefusal(view, seat, move);
  if (refusal !== undefined || !("pay" in move)) return refusal;
  const player = at(view.players, seat);
  const price = priceOf(view, player, move);
  return lacking(price, player.supply) > 0
    ? { key: "cannotAfford", price, supply: player.supply }
    : undefined;
}

/** The triggers that a move may name in `forgo`. */
export function forgoable(player: Player): CardId[] {
  return perksOf(player).triggers.flatMap(({ id, effect }) => (effect.gain.wallSteps > 0 ? [id] : []));
}

function choiceRefusal(view: View, player: Player, move: Action): Refusal | undefined {
  const { keeps, jokerChoices } = perksOf(player);
  if (move.move === "pass") {
    const isHeld = shortfall(plus(NO_CUBES, move.keep), player.supply) === 0;
    return move.keep.length <= keeps && isHeld ? undefined : { key: "cannotKeep", most: keeps };
  }
  if (move.move === "useJoker")
    return move.choices.length === jokerChoices ? undefined : { key: "choiceCount", count: jokerChoices };
  if (move.move !== "sail" && move.forgo?.some((card) => !forgoable(player).includes(card)) === true)
    return { key: "badForgo" };
  if (!("pay" in move)) return undefined;
  const price = priceOf(view, player, move);
  if (!pays(price, player.supply, move.pay)) return { key: "wrongPayment", price };
  if (move.move !== "useCard") return undefined;
  const count = exchangeOf(move.card)?.gain.anyCubes ?? 0;
  return move.colours.length === count ? undefined : { key: "choiceCount", count };
}

export function adjustmentRefusal(
  view: View,
  player: Player,
  { colours, adjust }: DiceChoice,
): Refusal | undefined {
  if (adjust === undefined) return undefined;
  const isLegal =
    colours.includes(adjust.colour) && adjustmentsOf(view, player, adjust.colour).includes(adjust.by);
  return isLegal ? undefined : { key: "badAdjustment" };
}

export function isAction(move: Move): move is Action {
  return PHASE_OF[move.move] === undefined;
}

export function check(view: View, seat: Seat, move: Move): Refusal | undefined {
  if (isAction(move)) return obstacle(view, seat, move) ?? choiceRefusal(view, at(view.players, seat), move);
  const refusal = turnRefusal(view, seat, move);
  if (refusal !== undefined) return refusal;
  const player = at(view.players, seat);
  switch (move.move) {
    case "takeCard":
      return view.row.includes(move.card) ? undefined : { key: "notInRow" };
    case "decline":
      return perksOf(player).skipsDraft ? undefined : { key: "mustTake" };
    case "discardCard":
      return player.tableau.includes(move.card) ? undefined : { key: "notOnTableau" };
    case "startCubes":
      return move.colours.length === 2 ? undefined : { key: "twoColours" };
    case "chooseDice":
      if (move.colours.length !== 2 || move.colours[0] === move.colours[1]) return { key: "twoDice" };
      return adjustmentRefusal(view, player, move);
    default:
      return undefined;
  }
}
