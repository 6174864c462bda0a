// An action turn: what each action brings for each cube that it takes. Cubes that are not spent are lost.
import { at, type Seat, spend } from "tablewright";
import { type Colour, type Cubes, type Good, type QuarterId, ROUNDS, type SpaceId } from "../data/types";
import type { Action } from "../rules";
import { cardOf, distance, portFor, quarterOf } from "../rules/components";
import { countOf, lacking, minus, plus } from "../rules/cubes";
import { perksOf } from "../rules/perks";
import { cardPrice, deliveryPoints, exchangeOf, jokerGain, tributePrice } from "../rules/prices";
import { largestGroup } from "../rules/scoring";
import { type Choice, GROUP_POINTS, JOKER_GOLD, type Player, type View } from "../rules/state";
import type { Tastes } from "./tastes";
import { bundleWorth, cardWorth, goldWorth, worthFrom } from "./worth";

/** This score beats that of any action with a cost. */
const AT_ONCE = 100;
const NEVER = -1;
const CARD_COST = 2500;

/** @noSelf */
export interface Spending {
  tastes: Tastes;
  view: View;
  seat: Seat;
  player: Player;
  /** Gives the worth of the best tableau card that these cubes pay for and the present supply does not. */
  unlocked: (supply: Cubes) => number;
}

function cargoWorth({ view, player }: Spending, good: Good): number {
  return deliveryPoints(view, player, portFor(good), good);
}

export function quarterWorth(turn: Spending, id: QuarterId, paid: number): number {
  const { tastes, view, player } = turn;
  spend(2 * CARD_COST);
  const tile = at(view.tiles, quarterOf(id).index);
  const growth = largestGroup(player.quarters.concat([id])) - largestGroup(player.quarters);
  const city = GROUP_POINTS * (growth + (view.round < ROUNDS - 3 ? tastes.cityHope : 0));
  if (tile === "joker") return city + JOKER_GOLD * goldWorth(tastes, view.round);
  const way = player.cargo.includes(tile) ? 1 : distance(player.ship, portFor(tile));
  const reach = countOf(player.supply) - paid + tastes.reachEachRound * (ROUNDS - view.round);
  return (
    city + (way > reach ? 0 : Math.max(0, cargoWorth(turn, tile) - tastes.cargoWay * tastes.shipStep * way))
  );
}

/** Gives the worth of sailing to a space, for the good in the hold that gains most by it. */
function voyageWorth(turn: Spending, to: SpaceId): number {
  const { tastes, view, player } = turn;
  let worth = 0;
  for (const good of player.cargo) {
    spend(CARD_COST);
    const port = portFor(good);
    const [way, rest] = [distance(port, player.ship), distance(port, to)];
    const tiles = player.cargo.filter((each) => each === good).length;
    const points = cargoWorth(turn, good) * (0.4 + 0.6 * tiles);
    // A voyage that stops short of the port counts for less, and for nothing in the last round.
    const share =
      rest === 0 ? 1 : view.round === ROUNDS ? 0 : (tastes.partWay * (way - rest)) / Math.max(1, way);
    worth = Math.max(worth, points * share);
  }
  return worth;
}

/** Passing a rival gives the earlier pick of cards and quarters. Otherwise the wall takes only what is left over. */
function wallWorth({ tastes, view, seat, player }: Spending, steps: number, paid: number): number {
  const ahead = view.wallOrder.slice(0, view.wallOrder.indexOf(seat));
  const passed = ahead.filter((other) => at(view.players, other).wall <= player.wall + steps).length;
  const lead = (Math.min(tastes.leadRounds, ROUNDS - view.round) * passed) / (view.players.length - 1);
  const leftOver = (tastes.wallStep * steps + 0.5 * passed) * (view.round === ROUNDS ? 0.01 : 0.08);
  return Math.max(lead / (paid + 0.5), Math.min(0.3, leftOver));
}

function exchangeWorth(turn: Spending, card: string, pay: Colour[], colours: Colour[]): number {
  const { tastes, view, player, unlocked } = turn;
  const exchange = exchangeOf(card);
  if (exchange === undefined) return NEVER;
  const { gain } = exchange;
  const gold = goldWorth(tastes, view.round);
  const cubes = gain.cubes.concat(colours);
  const isFree = pay.length + exchange.pay.gold === 0;
  if (isFree) return AT_ONCE;
  if (cubes.length > 0)
    return unlocked(plus(minus(player.supply, pay), cubes)) - exchange.pay.gold * gold - 0.01;
  const idle = player.cargo.length === 0 ? tastes.shipStep * gain.shipSteps : 0;
  return (bundleWorth(tastes, gain, gold) - idle - exchange.pay.gold * gold) / Math.max(1, pay.length);
}

function jokerWorth({ view, player, unlocked }: Spending, choices: readonly Choice[]): number {
  const { gold, cubes } = jokerGain(choices);
  if (cubes.length > 0) return unlocked(plus(player.supply, cubes)) / 2 - 1;
  const price = tributePrice(view, player);
  const buysTribute =
    view.turn.payTribute === 0 && player.gold < price && player.gold + gold * player.jokers >= price;
  return buysTribute && view.tribute.prestige > price + 1 ? 0.5 : view.round === ROUNDS ? 0.001 : NEVER;
}

/** Early in the game, the bot saves its gold for a good rate, unless it has plenty. */
function tributeWorth({ tastes, view, player }: Spending): number {
  const price = tributePrice(view, player);
  const rate =
    view.round === ROUNDS
      ? 0
      : view.round >= ROUNDS - 2 || player.gold > 9
        ? tastes.lateTribute
        : tastes.earlyTribute;
  return view.tribute.prestige > 0 && view.tribute.prestige >= rate * price ? AT_ONCE / 2 : NEVER;
}

function activationWorth({ tastes, view, seat }: Omit<Spending, "unlocked">, id: string): number {
  spend(CARD_COST);
  return worthFrom(cardWorth(tastes, view, seat, cardOf(id)), view.round);
}

export function spendingOf(tastes: Tastes, view: View, seat: Seat): Spending {
  const player = at(view.players, seat);
  const unlocked = (supply: Cubes): number => {
    let worth = 0;
    spend(CARD_COST);
    for (const id of player.tableau) {
      const price = cardPrice(player, cardOf(id));
      if (lacking(price, supply) === 0 && lacking(price, player.supply) > 0)
        worth = Math.max(worth, activationWorth({ tastes, view, seat, player }, id));
    }
    return worth;
  };
  return { tastes, view, seat, player, unlocked };
}

/** Counts half a cube more than is paid, so that a free action does not outweigh everything else. */
export function outlay(pay: readonly Colour[]): number {
  return pay.length + 0.5;
}

export function spender(turn: Spending): (move: Action) => number {
  const { tastes, player } = turn;
  const perCube = (worth: number, pay: readonly Colour[]): number => worth / outlay(pay);
  return (move) => {
    switch (move.move) {
      case "activate":
        return tastes.activating + perCube(activationWorth(turn, move.card), move.pay);
      case "takeQuarter":
        return perCube(tastes.quarter * quarterWorth(turn, move.quarter, move.pay.length), move.pay);
      case "advanceWall":
        return wallWorth(turn, move.steps, move.pay.length);
      case "sail":
        return perCube(tastes.voyage * voyageWorth(turn, move.to), move.pay) - 0.01;
      case "deliver":
        return AT_ONCE;
      case "payTribute":
        return tributeWorth(turn);
      case "useJoker":
        return jokerWorth(turn, move.choices);
      case "useCard":
        return exchangeWorth(turn, move.card, move.pay, move.colours);
      case "pass":
        return move.keep.length > 0 && countOf(player.supply) <= perksOf(player).keeps ? 0.35 : 0;
    }
  };
}
