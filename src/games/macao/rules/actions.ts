// The moves of an action turn, and the triggers that they fire.
import type { Seat } from "../../../engine/game";
import { at, without } from "../../../engine/lists";
import type { Bundle, CardId, Colour } from "../data/types";
import { cardOf, distance, quarterOf, spaceOf, WALL_END } from "./components";
import { countOf, minus, NO_CUBES, plus } from "./cubes";
import { perksOf } from "./perks";
import { deliveryPoints, exchangeOf, hasUseLeft, tributePrice } from "./prices";
import { type Action, type Deed, type Event, JOKER_GOLD, type State, type Turn } from "./types";

export function newTurn(): Turn {
  return { takeQuarter: 0, advanceWall: 0, payTribute: 0, shipSteps: 0, used: [] };
}

/** A disc goes on top of a stack, but underneath on the last space. */
function advance(state: State, seat: Seat, steps: number): void {
  const player = at(state.players, seat);
  if (steps === 0 || player.wall === WALL_END) return;
  player.wall = Math.min(WALL_END, player.wall + steps);
  const others = without(state.wallOrder, seat);
  const ahead = others.filter((other) => {
    const { wall } = at(state.players, other);
    return wall > player.wall || wall === WALL_END;
  });
  state.wallOrder = ahead.concat([seat], others.slice(ahead.length));
}

/** `colours` are those named for its `anyCubes`. */
export function gain(state: State, seat: Seat, bundle: Bundle, colours: readonly Colour[] = []): void {
  const player = at(state.players, seat);
  player.supply = plus(plus(player.supply, bundle.cubes), colours);
  player.gold += bundle.gold;
  player.prestige += bundle.prestige;
  state.turn.shipSteps += bundle.shipSteps;
  advance(state, seat, bundle.wallSteps);
}

function markUsed({ turn }: State, card: CardId): void {
  turn.used = turn.used.concat([card]);
}

function perform(state: State, seat: Seat, move: Deed): Event {
  const player = at(state.players, seat);
  switch (move.move) {
    case "activate":
      player.tableau = without(player.tableau, move.card);
      player.active = player.active.concat([move.card]);
      return { key: "activated", seat, card: move.card, pay: move.pay };
    case "takeQuarter": {
      const tile = at(state.tiles, quarterOf(move.quarter).index);
      state.turn.takeQuarter += 1;
      player.quarters = player.quarters.concat([move.quarter]);
      if (tile === "joker") player.jokers += 1;
      else player.cargo = player.cargo.concat([tile]);
      return { key: "tookQuarter", seat, quarter: move.quarter, tile, pay: move.pay };
    }
    case "advanceWall":
      state.turn.advanceWall += 1;
      advance(state, seat, move.steps);
      return {
        key: "advanced",
        seat,
        space: player.wall,
        pay: move.pay,
      };
    case "deliver": {
      const good = spaceOf(player.ship).port?.good;
      if (good === undefined) throw "the ship is in no port";
      const points = deliveryPoints(state, player, player.ship, good);
      player.cargo = without(player.cargo, good);
      player.prestige += points;
      state.deliveries = state.deliveries.concat([{ seat, good }]);
      return { key: "delivered", seat, port: player.ship, points };
    }
    case "payTribute": {
      const gold = tributePrice(state, player);
      state.turn.payTribute += 1;
      player.gold -= gold;
      player.prestige += state.tribute.prestige;
      return { key: "paidTribute", seat, gold, prestige: state.tribute.prestige };
    }
    case "useCard": {
      const exchange = exchangeOf(move.card);
      if (exchange === undefined) throw "the card is no exchange";
      markUsed(state, move.card);
      player.gold -= exchange.pay.gold;
      gain(state, seat, exchange.gain, move.colours);
      return { key: "usedCard", seat, card: move.card, pay: move.pay, colours: move.colours };
    }
  }
}

function performWithTriggers(state: State, seat: Seat, move: Deed): Event[] {
  // Those from before the move, since a card does not fire on its own activation.
  const { triggers } = perksOf(at(state.players, seat));
  const events = [perform(state, seat, move)];
  const type = "card" in move ? cardOf(move.card).type : undefined;
  for (const { id, effect } of triggers) {
    const fits = effect.on === move.move && (effect.cardType ?? type) === type;
    if (fits && hasUseLeft(state, id, effect.uses) && move.forgo?.includes(id) !== true) {
      if (effect.uses !== "each") markUsed(state, id);
      gain(state, seat, effect.gain);
      events.push({ key: "triggered", seat, card: id });
    }
  }
  return events;
}

export function act(state: State, seat: Seat, move: Action): Event[] {
  const player = at(state.players, seat);
  if ("pay" in move) player.supply = minus(player.supply, move.pay);
  if (move.move === "sail") {
    const spaces = distance(player.ship, move.to);
    state.turn.shipSteps += move.pay.length * perksOf(player).shipRange - spaces;
    player.ship = move.to;
    return [{ key: "sailed", seat, to: move.to, spaces, pay: move.pay }];
  }
  if (move.move === "useJoker") {
    player.jokers -= 1;
    for (const choice of move.choices) {
      if (choice === "gold") player.gold += JOKER_GOLD;
      else player.supply = plus(player.supply, [choice]);
    }
    return [{ key: "usedJoker", seat, choices: move.choices }];
  }
  if (move.move !== "pass") return performWithTriggers(state, seat, move);

  const { keep } = move;
  const lost = countOf(player.supply) - keep.length;
  if (keep.length > 0) player.rose = [plus(at(player.rose, 0), keep)].concat(player.rose.slice(1));
  player.supply = NO_CUBES;
  state.turn = newTurn();
  return [{ key: "passed", seat, keep, lost }];
}
