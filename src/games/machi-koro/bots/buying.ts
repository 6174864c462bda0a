// Describes the table to the network, and what each purchase would change. The network picks one.
import { type Advice, at, best, type Inputs, type Picker, type Seat, spend, without } from "tablewright";
import { cardInputs, changeFrom, meanOf } from "../../machi-koro-common/bots/inputs";
import type { Reason } from "../../machi-koro-common/bots/reasons";
import { hasBuilt, rollerOf, seatsFromRoller } from "../../machi-koro-common/rules/towns";
import type { Move } from "../rules";
import { CARD, CARD_IDS } from "../rules/cards";
import { canRollSeveral } from "../rules/city";
import { AIRPORT_COINS, LANDMARK, type LandmarkId, landmarksWorth } from "../rules/landmarks";
import { landmarksInPlay } from "../rules/options";
import type { City, View } from "../rules/state";
import { Earner, ownedBy } from "./income";
import { unbuiltIn } from "./prospects";
import {
  leadOf,
  numbersOf,
  ownTurn,
  type Prospect,
  type Rollers,
  type Standing,
  standingOf,
} from "./standing";

const GROUP_COST = 100;

/** @noSelf */
interface Survey {
  seat: Seat;
  now: Earner;
  later: Earner;
  prospect: Prospect;
  rollsTwo: boolean;
  /** The city as it would be with these landmarks. */
  earnerWith: (landmarks: LandmarkId[]) => Earner;
}

function surveyOf(view: View, seat: Seat, payer: City): Survey {
  const city = at(view.cities, seat);
  const owned = ownedBy(city);
  const all = landmarksInPlay(view.options).slice();
  const earnerWith = (landmarks: LandmarkId[]): Earner => new Earner(view, seat, landmarks, owned, payer);
  const now = earnerWith(city.landmarks);
  const later = new Earner(view, seat, all, owned, { ...payer, landmarks: all });
  const unbuilt = unbuiltIn(view, city);
  const prospect = { city, coins: city.coins, unbuilt, income: now.income, later: later.income };
  const [one, two] = ownTurn(prospect);
  return { seat, now, later, prospect, earnerWith, rollsTwo: two > one && canRollSeveral(city) };
}

function rollersAgainst(seat: Seat, surveys: readonly Survey[]): Rollers {
  const two = surveys.filter((other) => other.seat !== seat && other.rollsTwo).length;
  return { one: surveys.length - 1 - two, two };
}

function tableNumbers({ cities, options, rows, turn }: View, rollers: Rollers): number[] {
  const flags = [
    cities.length === 2,
    cities.length === 3,
    cities.length === 4,
    cities.length === 5,
    options.sets === "basic",
    options.sets === "harbor",
    options.sets === "millionaires-row",
    at(rows, 0).id === "basic",
    at(rows, 0).id === "main",
    options.mallFlowerShop === "per-shop",
    turn.dice.length === 2 &&
      turn.dice[0] === turn.dice[1] &&
      hasBuilt(at(cities, turn.roller), "amusement-park"),
  ];
  return flags.map((flag): number => (flag ? 1 : 0)).concat([rollers.one / 2, rollers.two / 2]);
}

/** The base game is a short race that plays quite differently, so the network has separate rows for it. */
function inRowsForSet({ options }: View, inputs: Inputs): Inputs {
  if (options.sets !== "basic") return inputs;
  spend(GROUP_COST * inputs.length);
  return inputs.map(([group, values]) => [`base ${group}`, values]);
}

/** A city that can afford all its landmarks builds, and one that can afford the most expensive never waits. */
function sensible(view: View, moves: readonly Move[]): Move[] {
  const city = rollerOf(view);
  const unbuilt = unbuiltIn(view, city);
  const mustBuild = city.coins >= landmarksWorth(unbuilt);
  const mayWait = city.coins < LANDMARK[at(unbuilt, unbuilt.length - 1)].cost;
  return moves.filter(
    ({ move }) => move === "build" || (move === "buy" && !mustBuild) || (move === "pass" && mayWait),
  );
}

export function buying(view: View, offered: readonly Move[], pick: Picker): Advice<Move, Reason> {
  const { cities, turn } = view;
  const city = rollerOf(view);
  const moves = sensible(view, offered);
  const first = at(moves, 0);
  if (first.move === "build" && unbuiltIn(view, city).length === 1)
    return { move: first, reason: { key: "wins" } };

  const rivalSeats = seatsFromRoller(view).slice(1);
  const mostBuilt = at(cities, best(rivalSeats, (seat) => landmarksWorth(at(cities, seat).landmarks)) ?? 0);
  const mine = surveyOf(view, turn.roller, mostBuilt);
  const theirs = rivalSeats.map((seat) => surveyOf(view, seat, city));
  const surveys = theirs.concat([mine]);
  const rivals = theirs.map(({ seat, prospect }) => standingOf(prospect, rollersAgainst(seat, surveys)));
  const leader = best(rivals, ({ turnsToWin }) => -turnsToWin) ?? at(rivals, 0);
  const rollers = rollersAgainst(turn.roller, surveys);

  const cards = { ...city.cards };
  const hasAirport = hasBuilt(city, "airport");
  const after = (move: Move): Prospect => {
    const { unbuilt, income, later } = mine.prospect;
    if (move.move === "buy") {
      const card = CARD[move.card];
      const coins = city.coins - card.cost + (card.effect.kind === "loan" ? card.effect.advance : 0);
      return {
        city,
        coins,
        unbuilt,
        income: mine.now.incomeWith(card, cards),
        later: mine.later.incomeWith(card, cards),
      };
    }
    if (move.move !== "build")
      return { city, coins: city.coins + (hasAirport ? AIRPORT_COINS : 0), unbuilt, income, later };
    const built = mine.earnerWith(city.landmarks.concat([move.landmark]));
    const coins = city.coins - LANDMARK[move.landmark].cost;
    return { city: built.city, coins, unbuilt: without(unbuilt, move.landmark), income: built.income, later };
  };
  const numbersFor = (standing: Standing): number[] =>
    [3 * leadOf(standing, leader)].concat(numbersOf(standing));

  const now = standingOf(mine.prospect, rollers);
  const before = numbersFor(now);
  const standings = moves.map((move) => standingOf(after(move), rollers));
  const changes = moves.map((move, index): Inputs => {
    const mineChanged = changeFrom(before, numbersFor(at(standings, index)));
    return move.move === "buy"
      ? [
          ["mine", mineChanged],
          [move.card, [1 / 2]],
        ]
      : [["mine", mineChanged]];
  });
  const position: Inputs = [
    ["mine", before],
    ["leader", numbersOf(leader)],
    ["rivals", rivals.length > 1 ? meanOf(rivals.map((rival) => numbersOf(rival))) : []],
    ["table", tableNumbers(view, rollers)],
  ];
  const picked = pick(
    inRowsForSet(view, position.concat(cardInputs(CARD_IDS, cities, turn.roller))),
    changes.map((change) => inRowsForSet(view, change)),
  );
  const move = at(moves, picked);
  if (move.move === "buy")
    return { move, reason: { key: "income", coins: at(standings, picked).perRound - now.perRound } };
  if (move.move === "build") return { move, reason: { key: "nearer" } };
  return { move, reason: hasAirport ? { key: "airport", coins: AIRPORT_COINS } : { key: "saving" } };
}
