// The moves of an action turn.

import { at, list, oneOf, spend, without } from "tablewright";
import { COLOURS, type Exchange, type Port, type SpaceId } from "../data/types";
import { action } from "./action";
import { limitRefusal } from "./action-terms";
import {
  cardOf,
  distance,
  isOpenSea,
  nextToward,
  portFor,
  QUARTER_IDS,
  quarterOf,
  spaceOf,
  WALL_END,
} from "./components";
import { anyCubes, countOf, lacking, NO_CUBES, plus, shortfall } from "./cubes";
import { advance, gain } from "./gains";
import { ForgoSchema } from "./packed";
import { perksOf } from "./perks";
import type { Verdict } from "./play";
import {
  cardPrice,
  deliveryPoints,
  exchangeOf,
  exchangePrice,
  hasUseLeft,
  holds,
  jokerGain,
  quarterPrice,
  sailingCubes,
  tributePrice,
  wallCubes,
} from "./prices";
import { endTurn, newTurn } from "./rounds";
import {
  CardName,
  CHOICES,
  ColourList,
  Count,
  MAX_CUBES,
  type Player,
  QuarterName,
  SpaceName,
  type View,
} from "./state";

const QUARTER_COST = 300;
const VOYAGE_COST = 8000;

const CARD = ["card", CardName] as const;
const PAY = ["pay", ColourList] as const;
const FORGO = ["forgo", ForgoSchema] as const;

function goldRefusal({ gold }: Player, cost: number): Verdict {
  return gold < cost ? { key: "lacksGold", cost, gold } : undefined;
}

/** Gives the port if the whole supply pays for the voyage, or else the furthest space on the way. */
function toward({ turn }: View, player: Player, port: SpaceId): SpaceId {
  spend(VOYAGE_COST);
  const reach = turn.shipSteps + countOf(player.supply) * perksOf(player).shipRange;
  let space = player.ship;
  for (let step = 0; step < reach && space !== port; step++) space = nextToward(space, port);
  return space;
}

export const ACTION_MOVES = [
  action("activate", [CARD, PAY, FORGO], {
    candidates: (_view, offer, { tableau }) => tableau.forEach((card) => offer({ card, pay: [] })),
    obstacle: (_view, { card }, { tableau }) =>
      tableau.includes(card) ? undefined : { key: "notOnTableau" },
    price: (_view, { card }, player) => cardPrice(player, cardOf(card)),
    perform: ({ seat, log }, { card, pay }, player) => {
      player.tableau = without(player.tableau, card);
      player.active = player.active.concat([card]);
      log("activated", { player: seat, card, cubes: pay });
    },
  }),

  action("useCard", [CARD, PAY, ["colours", ColourList], FORGO], {
    candidates: (_view, offer, player) =>
      perksOf(player).exchanges.forEach(({ id }) => offer({ card: id, pay: [], colours: [] })),
    obstacle: (view, { card }, player, seat) => {
      const exchange = exchangeOf(card);
      if (exchange === undefined || !player.active.includes(card)) return { key: "notUsable" };
      if (!hasUseLeft(view, card, exchange.uses)) return { key: "usedUp", card };
      if (exchange.if !== undefined && !holds(view, seat, exchange.if))
        return { key: "unmet", card, condition: exchange.if };
      return goldRefusal(player, exchange.pay.gold);
    },
    price: (_view, { card }) => exchangePrice(card),
    gains: ({ card }) => exchangeOf(card)?.gain.anyCubes ?? 0,
    perform: ({ state, seat, log }, { card, pay, colours }, player) => {
      const exchange = exchangeOf(card) as Exchange;
      const { gold } = exchange.pay;
      const gained = { ...exchange.gain, cubes: exchange.gain.cubes.concat(colours) };
      state.turn.used = state.turn.used.concat([card]);
      player.gold -= gold;
      gain(state, seat, gained);
      log(gold + pay.length === 0 ? "usedCard" : "traded", {
        player: seat,
        card,
        gain: gained,
        paid: { gold, cubes: pay },
      });
    },
  }),

  action("takeQuarter", [["quarter", QuarterName], PAY, FORGO], {
    name: ({ quarter }) => ({ key: "takeQuarter", number: quarterOf(quarter).index + 1 }),
    candidates: (view, offer, player) => {
      for (const quarter of limitRefusal(view, player, "takeQuarter") === undefined ? QUARTER_IDS : []) {
        spend(QUARTER_COST);
        if (lacking(quarterPrice(player, quarterOf(quarter)), player.supply) <= 0)
          offer({ quarter, pay: [] });
      }
    },
    obstacle: (view, { quarter }, player) =>
      view.players.some(({ quarters }) => quarters.includes(quarter))
        ? { key: "quarterTaken" }
        : limitRefusal(view, player, "takeQuarter"),
    price: (_view, { quarter }, player) => quarterPrice(player, quarterOf(quarter)),
    perform: ({ state, seat, log }, { quarter, pay }, player) => {
      const { index } = quarterOf(quarter);
      const tile = at(state.tiles, index);
      state.turn.takeQuarter += 1;
      player.quarters = player.quarters.concat([quarter]);
      if (tile === "joker") player.jokers += 1;
      else player.cargo = player.cargo.concat([tile]);
      const taken = { player: seat, number: index + 1, cubes: pay };
      if (tile === "joker") log("tookJoker", taken);
      else log("tookGood", { ...taken, good: tile });
    },
  }),

  action("advanceWall", [["steps", Count], PAY, FORGO], {
    candidates: (_view, offer, player) => {
      const cubes = countOf(player.supply);
      for (let steps = 1; steps <= WALL_END - player.wall && wallCubes(player, steps) <= cubes; steps++)
        offer({ steps, pay: [] });
    },
    obstacle: (view, { steps }, player) => {
      if (player.wall === WALL_END) return { key: "wallEnd" };
      return steps < 1 ? { key: "noSteps" } : limitRefusal(view, player, "advanceWall");
    },
    price: (_view, { steps }, player) => anyCubes(wallCubes(player, steps)),
    perform: ({ state, seat, log }, { steps, pay }, player) => {
      state.turn.advanceWall += 1;
      advance(state, seat, steps);
      log("advanced", { player: seat, space: player.wall, cubes: pay });
    },
  }),

  // The ship goes by the shortest way.
  action("sail", [["to", SpaceName], PAY], {
    name: ({ to }) => (isOpenSea(to) ? { key: "sailToSea" } : { key: "sailToPort", port: to }),
    // Bots try only the neighbouring spaces, and a voyage toward the port of each good in the hold.
    candidates: (view, offer, player) => {
      const spaces = spaceOf(player.ship).neighbours.slice();
      for (const space of player.cargo.map((good) => toward(view, player, portFor(good))))
        if (!spaces.includes(space)) spaces.push(space);
      for (const to of spaces) offer({ to, pay: [] });
    },
    obstacle: (_view, { to }, { ship }) => (to === ship ? { key: "alreadyThere" } : undefined),
    price: (view, { to }, player) => anyCubes(sailingCubes(view, player, to)),
    perform: ({ state, seat, log }, { to, pay }, player) => {
      const spaces = distance(player.ship, to);
      state.turn.shipSteps += pay.length * perksOf(player).shipRange - spaces;
      player.ship = to;
      log(isOpenSea(to) ? "toSea" : "toPort", {
        player: seat,
        spaces,
        port: to,
        cubes: pay,
        how: pay.length === 0 ? "free" : "paid",
      });
    },
  }),

  action("useJoker", [["choices", list(oneOf(CHOICES), MAX_CUBES)]], {
    candidates: (_view, offer, { jokers }) => {
      for (const colour of jokers > 0 ? COLOURS : []) offer({ choices: [colour] });
      offer({ choices: [] });
    },
    obstacle: (_view, _move, { jokers }) => (jokers === 0 ? { key: "noJoker" } : undefined),
    gains: (_move, player) => perksOf(player).jokerChoices,
    perform: ({ seat, log }, { choices }, player) => {
      const gained = jokerGain(choices);
      player.jokers -= 1;
      player.gold += gained.gold;
      player.supply = plus(player.supply, gained.cubes);
      log("usedJoker", { player: seat, gain: gained });
    },
  }),

  action("deliver", [FORGO], {
    candidates: (_view, offer) => offer({}),
    obstacle: (_view, _move, { ship, cargo }) => {
      const good = spaceOf(ship).port?.good;
      if (good === undefined) return { key: "notInPort" };
      return cargo.includes(good) ? undefined : { key: "noCargo", good };
    },
    perform: ({ state, seat, log }, _move, player) => {
      const { good } = spaceOf(player.ship).port as Port;
      const prestige = deliveryPoints(state, player, player.ship, good);
      player.cargo = without(player.cargo, good);
      player.prestige += prestige;
      state.deliveries = state.deliveries.concat([{ seat, good }]);
      log("delivered", { player: seat, good, port: player.ship, prestige });
    },
  }),

  action("payTribute", [FORGO], {
    candidates: (_view, offer) => offer({}),
    obstacle: (view, _move, player) =>
      limitRefusal(view, player, "payTribute") ?? goldRefusal(player, tributePrice(view, player)),
    perform: ({ state, seat, log }, _move, player) => {
      const [gold, { prestige }] = [tributePrice(state, player), state.tribute];
      state.turn.payTribute += 1;
      player.gold -= gold;
      player.prestige += prestige;
      log("paidTribute", { player: seat, gold, prestige });
    },
  }),

  action("pass", [["keep", ColourList]], {
    candidates: (_view, offer) => offer({ keep: [] }),
    check: ({ keep }, player) => {
      const { keeps } = perksOf(player);
      if (keep.length <= keeps && shortfall(plus(NO_CUBES, keep), player.supply) === 0) return undefined;
      return keeps === 0 ? { key: "keepNone" } : { key: "keepAtMost", count: keeps };
    },
    undo: "final",
    perform: (play, { keep }, player) => {
      const count = countOf(player.supply) - keep.length;
      const values = { player: play.seat, count, cubes: keep };
      if (keep.length > 0) player.rose = [plus(at(player.rose, 0), keep)].concat(player.rose.slice(1));
      player.supply = NO_CUBES;
      play.state.turn = newTurn();
      if (keep.length === 0) play.log(count === 0 ? "passed" : "passedLosing", values);
      else play.log(count === 0 ? "passedKeeping" : "passedBoth", values);
      endTurn(play);
    },
  }),
];
