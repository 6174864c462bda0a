// An action turn: what each action brings for each cube that it takes. Cubes that are not spent are lost.
import type { Seat } from "../../../engine/game";
import { at } from "../../../engine/lists";
import { spend } from "../../../engine/pace";
import { type Colour, type Cubes, type Good, type QuarterId, ROUNDS, type SpaceId } from "../data/types";
import { cardOf, distance, portFor, quarterOf } from "../rules/components";
import { countOf, lacking, minus, plus } from "../rules/cubes";
import { perksOf } from "../rules/perks";
import { cardPrice, deliveryPoints, exchangeOf, tributePrice } from "../rules/prices";
import { largestGroup } from "../rules/scoring";
import { type Action, GROUP_POINTS, JOKER_GOLD, type Player, type View } from "../rules/types";
import { bundleWorth, cardWorth, goldWorth, SHIP_STEP, WALL_STEP, worthFrom } from "./worth";

/** Above any action that has a cost. */
const AT_ONCE = 100;
const NEVER = -1;
/** Being ahead of everyone is worth about a point a round, and lasts about so long. */
const LEAD_ROUNDS = 6;
const CARD_COST = 2500;

/** @noSelf */
interface Turn {
  view: View;
  seat: Seat;
  player: Player;
  /** What the tableau's cards would bring that these cubes pay for, and the supply does not. */
  unlocked: (supply: Cubes) => number;
}

function cargoWorth({ view, player }: Turn, good: Good): number {
  return deliveryPoints(view, player, portFor(good), good);
}

function quarterWorth(turn: Turn, id: QuarterId, paid: number): number {
  const { view, player } = turn;
  spend(2 * CARD_COST);
  const tile = at(view.tiles, quarterOf(id).index);
  const growth = largestGroup(player.quarters.concat([id])) - largestGroup(player.quarters);
  const city = GROUP_POINTS * (growth + (view.round < ROUNDS - 3 ? 0.3 : 0));
  if (tile === "joker") return city + JOKER_GOLD * goldWorth(view.round);
  const way = player.cargo.includes(tile) ? 1 : distance(player.ship, portFor(tile));
  const reach = countOf(player.supply) - paid + 3 * (ROUNDS - view.round);
  return city + (way > reach ? 0 : Math.max(0, cargoWorth(turn, tile) - 0.5 * SHIP_STEP * way));
}

/** The best that a space further on the way to a port is worth. */
function voyageWorth(turn: Turn, to: SpaceId): number {
  const { view, player } = turn;
  let worth = 0;
  for (const good of player.cargo) {
    spend(CARD_COST);
    const port = portFor(good);
    const [way, rest] = [distance(port, player.ship), distance(port, to)];
    const tiles = player.cargo.filter((each) => each === good).length;
    const points = cargoWorth(turn, good) * (0.4 + 0.6 * tiles);
    // Part of a way counts for less, and for nothing in the last round.
    const share = rest === 0 ? 1 : view.round === ROUNDS ? 0 : (0.7 * (way - rest)) / Math.max(1, way);
    worth = Math.max(worth, points * share);
  }
  return worth;
}

/** Passing a rival gives the earlier pick of cards and quarters. Otherwise the wall takes only what is left over. */
function wallWorth({ view, seat, player }: Turn, steps: number, paid: number): number {
  const ahead = view.wallOrder.slice(0, view.wallOrder.indexOf(seat));
  const passed = ahead.filter((other) => at(view.players, other).wall <= player.wall + steps).length;
  const lead = (Math.min(LEAD_ROUNDS, ROUNDS - view.round) * passed) / (view.players.length - 1);
  const leftOver = (WALL_STEP * steps + 0.5 * passed) * (view.round === ROUNDS ? 0.01 : 0.08);
  return Math.max(lead / (paid + 0.5), Math.min(0.3, leftOver));
}

function exchangeWorth(turn: Turn, card: string, pay: Colour[], colours: Colour[]): number {
  const { view, player, unlocked } = turn;
  const exchange = exchangeOf(card);
  if (exchange === undefined) return NEVER;
  const { gain } = exchange;
  const gold = goldWorth(view.round);
  const cubes = gain.cubes.concat(colours);
  const isFree = pay.length + exchange.pay.gold === 0;
  if (isFree) return AT_ONCE;
  if (cubes.length > 0)
    return unlocked(plus(minus(player.supply, pay), cubes)) - exchange.pay.gold * gold - 0.01;
  const idle = player.cargo.length === 0 ? SHIP_STEP * gain.shipSteps : 0;
  return (bundleWorth(gain, gold) - idle - exchange.pay.gold * gold) / Math.max(1, pay.length);
}

function jokerWorth({ view, player, unlocked }: Turn, choices: readonly string[], cubes: Colour[]): number {
  const gold = JOKER_GOLD * (choices.length - cubes.length);
  if (cubes.length > 0) return unlocked(plus(player.supply, cubes)) / 2 - 1;
  const price = tributePrice(view, player);
  const buysTribute =
    view.turn.payTribute === 0 && player.gold < price && player.gold + gold * player.jokers >= price;
  return buysTribute && view.tribute.prestige > price + 1 ? 0.5 : view.round === ROUNDS ? 0.001 : NEVER;
}

/** Early gold waits for a good rate, unless there is plenty. */
function tributeWorth({ view, player }: Turn): number {
  const price = tributePrice(view, player);
  const rate = view.round === ROUNDS ? 0 : view.round >= ROUNDS - 2 || player.gold > 9 ? 1.05 : 1.45;
  return view.tribute.prestige > 0 && view.tribute.prestige >= rate * price ? AT_ONCE / 2 : NEVER;
}

export function spender(view: View, seat: Seat): (move: Action) => number {
  const player = at(view.players, seat);
  const activation = (id: string): number => {
    spend(CARD_COST);
    return worthFrom(cardWorth(view, seat, cardOf(id)), view.round);
  };
  const unlocked = (supply: Cubes): number => {
    let worth = 0;
    spend(CARD_COST);
    for (const id of player.tableau) {
      const price = cardPrice(player, cardOf(id));
      if (lacking(price, supply) === 0 && lacking(price, player.supply) > 0)
        worth = Math.max(worth, activation(id));
    }
    return worth;
  };
  const turn: Turn = { view, seat, player, unlocked };
  const perCube = (worth: number, pay: readonly Colour[]): number => worth / (pay.length + 0.5);

  return (move) => {
    switch (move.move) {
      case "activate":
        return 1 + perCube(activation(move.card), move.pay);
      case "takeQuarter":
        return perCube(quarterWorth(turn, move.quarter, move.pay.length), move.pay);
      case "advanceWall":
        return wallWorth(turn, move.steps, move.pay.length);
      case "sail":
        return perCube(voyageWorth(turn, move.to), move.pay) - 0.01;
      case "deliver":
        return AT_ONCE;
      case "payTribute":
        return tributeWorth(turn);
      case "useJoker":
        return jokerWorth(
          turn,
          move.choices,
          move.choices.filter((choice) => choice !== "gold"),
        );
      case "useCard":
        return exchangeWorth(turn, move.card, move.pay, move.colours);
      case "pass":
        return move.keep.length > 0 && countOf(player.supply) <= perksOf(player).keeps ? 0.35 : 0;
    }
  };
}
