// Describes the table to the network, and what each purchase would change. The network picks one.
import {
  type Advice,
  at,
  best,
  type Inputs,
  least,
  type Picker,
  type Seat,
  spend,
  sum,
  without,
} from "tablewright";
import { cardInputs, changeFrom, meanOf, squeezed } from "../../machi-koro-common/bots/inputs";
import type { Reason } from "../../machi-koro-common/bots/reasons";
import { hasBuilt, rollerOf, seatsFromRoller } from "../../machi-koro-common/rules/towns";
import type { LandmarkId } from "../data/types";
import type { Move } from "../rules";
import { CARD, CARD_IDS } from "../rules/cards";
import { afterBuilding } from "../rules/forecast";
import { coinsInForce, hasWon, isLandmark, LANDMARK, LANDMARKS_TO_WIN, priceOf } from "../rules/landmarks";
import { type City, OPENING_ROUNDS, openingRound, type Towns, type View } from "../rules/state";
import { type Economy, economyOf, perRound, rollersAgainst, withCard } from "./economy";

const NUMBERS_COST = 3200;
const MOST_COINS = 50;
/** A city that earns little will grow, so its time to win is reckoned with this many more coins a round. */
const GROWTH = 1;
/** With 0, 1 and 2 landmarks, those that follow the next cost about this much together. */
const AFTER_THE_NEXT = [37, 22, 0];

interface Standing {
  perRound: number;
  turnsToWin: number;
  /** The network's rows are in this order, so a new number goes at the end. */
  numbers: number[];
}

/** What a city faces, whatever it buys. Each list is for one die and for two. */
interface Setting {
  offered: readonly LandmarkId[];
  /** How many rivals roll that many dice. */
  rollers: number[];
  /** What the rivals' red cards take on its own roll, on average. */
  owed: number[];
}

function settingOf(economies: readonly Economy[], seat: Seat, offered: readonly LandmarkId[]): Setting {
  const owed = [0, 1].map((dice) =>
    sum(economies.map(({ red }, other) => (other === seat ? 0 : at(red, dice)))),
  );
  return { offered, rollers: rollersAgainst(economies, seat), owed };
}

function standingOf(
  towns: Towns,
  city: City,
  economy: Economy,
  { offered, rollers, owed }: Setting,
): Standing {
  spend(NUMBERS_COST);
  const [coins, built] = [Math.min(city.coins, MOST_COINS), city.landmarks.length];
  const kept = economy.own.map((mean, dice) => mean - at(owed, dice) / 2);
  const income = Math.max(0, perRound({ ...economy, own: kept }, rollers));
  const prices = offered.map((id) => priceOf(towns, city, id) ?? MOST_COINS);
  const cheapest = least(prices.concat([MOST_COINS]));
  const launchPad = offered.includes("launch-pad") ? at(prices, offered.indexOf("launch-pad")) : MOST_COINS;
  const toPay = Math.min(launchPad, cheapest + at(AFTER_THE_NEXT, built));
  const saving = Math.max(0, toPay - coins) / (income + GROWTH);
  const turnsToWin = Math.sqrt(saving * saving + (LANDMARKS_TO_WIN - built) ** 2);
  // This is near 1 if the next landmark will very likely be affordable on the next turn.
  const reach = 1 / (1 + (Math.max(0, cheapest - coins) / (income + GROWTH)) ** 2);
  const isLast = built === LANDMARKS_TO_WIN - 1 ? 1 : 0;
  const numbers = [
    coins / 15,
    squeezed(coins) / 2,
    built === 1 ? 1 : 0,
    isLast,
    squeezed(income),
    (income * Math.min(turnsToWin, 8)) / 25,
    squeezed(turnsToWin) / 2,
    2 / turnsToWin,
    reach,
    isLast * reach,
    hasBuilt(city, "loan-office") ? 1 : 0,
  ];
  const means = economy.own.concat(economy.blue, economy.red, owed).map((mean) => squeezed(mean));
  return { perRound: income, turnsToWin, numbers: numbers.concat(means) };
}

interface Survey {
  mine: Standing;
  leader: Standing;
  rivals: number[];
  setting: Setting;
}

function surveyOf(towns: Towns, offered: readonly LandmarkId[]): Survey {
  const economies = towns.cities.map((_city, seat) => economyOf(towns, seat));
  const standings = seatsFromRoller(towns).map((seat) =>
    standingOf(towns, at(towns.cities, seat), at(economies, seat), settingOf(economies, seat, offered)),
  );
  const theirs = standings.slice(1);
  return {
    mine: at(standings, 0),
    leader: best(theirs, ({ turnsToWin }) => -turnsToWin) ?? at(theirs, 0),
    rivals: theirs.length > 1 ? meanOf(theirs.map(({ numbers }) => numbers)) : [],
    setting: settingOf(economies, towns.turn.roller, offered),
  };
}

/** The first number runs from −3, for a city that is far behind the leading rival, to 3. */
function myNumbers(mine: Standing, leader: Standing): number[] {
  return [(3 * (leader.turnsToWin - mine.turnsToWin)) / (leader.turnsToWin + mine.turnsToWin)].concat(
    mine.numbers,
  );
}

function positionOf(view: View, { mine, leader, rivals, setting }: Survey): Inputs {
  const { cities, turn } = view;
  const players = [2, 3, 4, 5].map((count): number => (cities.length === count ? 1 : 0));
  const opening = turn.phase === "opening" ? OPENING_ROUNDS + 1 - openingRound(view) : 0;
  const table = players.concat(
    setting.rollers.map((count) => count / 2),
    [opening / 2, turn.extraTurn === undefined ? 0 : 1],
  );
  const lasting = cities.flatMap(({ landmarks }) =>
    landmarks.filter((id) => LANDMARK[id].acts === "everyone"),
  );
  const position: Inputs = [
    ["mine", myNumbers(mine, leader)],
    ["leader", leader.numbers],
    ["rivals", rivals],
    ["table", table],
  ];
  return position.concat(
    lasting.map((id) => [id, [1]] as const),
    cardInputs(CARD_IDS, cities, turn.roller),
  );
}

export function buying(view: View, moves: readonly Move[], pick: Picker): Advice<Move, Reason> {
  const city = rollerOf(view);
  const winning = moves.find(
    (move) => move.move === "build" && hasWon(city.landmarks.concat([move.landmark])),
  );
  if (winning !== undefined) return { move: winning, reason: { key: "wins" } };

  const { roller } = view.turn;
  const offered = at(view.rows, 2).piles.flatMap(({ card, count }) =>
    count > 0 && isLandmark(card) ? [card] : [],
  );
  const now = surveyOf(view, offered);
  const before = myNumbers(now.mine, now.leader);
  const airport = coinsInForce(view, "airport");
  const afterBuying = (move: Move): Standing => {
    const changed = move.move === "buy" ? withCard(view, move.card) : { ...city };
    changed.coins += move.move === "buy" ? -CARD[move.card].cost : airport;
    return standingOf(view, changed, economyOf(view, roller, changed), now.setting);
  };
  const changeBy = (move: Move): Inputs => {
    if (move.move !== "build") {
      const mine = ["mine", changeFrom(before, myNumbers(afterBuying(move), now.leader))] as const;
      return move.move === "buy" ? [mine, [move.card, [1 / 2]]] : [mine];
    }
    const { landmark } = move;
    const then = surveyOf(afterBuilding(view, landmark), without(offered, landmark));
    const isAnotherTurn = landmark === "radio-tower" && view.turn.extraTurn === undefined;
    return [
      ["mine", changeFrom(before, myNumbers(then.mine, then.leader))],
      ["leader", changeFrom(now.leader.numbers, then.leader.numbers)],
      ["rivals", changeFrom(now.rivals, then.rivals)],
      [landmark, [LANDMARK[landmark].acts === "everyone" || isAnotherTurn ? 1 : 0]],
    ];
  };
  const move = at(
    moves,
    pick(
      positionOf(view, now),
      moves.map((each) => changeBy(each)),
    ),
  );
  if (move.move === "buy")
    return { move, reason: { key: "income", coins: afterBuying(move).perRound - now.mine.perRound } };
  if (move.move === "build") return { move, reason: { key: "nearer" } };
  return { move, reason: airport > 0 ? { key: "airport", coins: airport } : { key: "saving" } };
}
