// The moves of the buy phase, and of the investment that can follow it.

import { best, type Finality, flag } from "tablewright";
import type { CardId } from "../../machi-koro-common/data/types";
import { earn } from "../../machi-koro-common/rules/payments";
import { pileOf, takeFromMarket, turnsUpACard } from "../../machi-koro-common/rules/piles";
import { hasBuilt, rollerOf } from "../../machi-koro-common/rules/towns";
import { CARD, idsOfKind, isMajor, kindOf } from "./cards";
import { copies, hasStartup, regularCopies } from "./city";
import { activate, payBank, reopen } from "./income";
import { AIRPORT_COINS, CITY_HALL_COINS, LANDMARK, type LandmarkId } from "./landmarks";
import { returnToMarket, rowFor } from "./market";
import { landmarksInPlay } from "./options";
import { inPhase, move, needsRegularCopy, type Verdict, whilePending } from "./play";
import { CardName, LandmarkName, type State, type Towns } from "./state";
import { carryOn, endBuying, endTurn, useUp, win } from "./turn";

/** A purchase ends the turn, unless the printed timing lets an investment follow. `change` is the coins gained. */
function undoOfPurchase(state: State, change: number, buysStartup = false): Finality {
  const city = rollerOf(state);
  const canInvest = (buysStartup || hasStartup(city)) && city.coins + change > 0;
  return canInvest && state.options.timing === "printed" ? "undoable" : "final";
}

function needsCoins(towns: Towns, card: CardId | LandmarkId, cost: number): Verdict {
  const { coins } = rollerOf(towns);
  return coins < cost ? { key: "cannotAfford", card, cost, coins } : undefined;
}

function airportCoins(towns: Towns): number {
  return hasBuilt(rollerOf(towns), "airport") ? AIRPORT_COINS : 0;
}

/** If every copy acts, the closed ones reopen with the open ones, so there is one move for them all (R44). */
function activationFault(towns: Towns, card: CardId, closed: boolean): Verdict {
  if (CARD[card].colour === "red") return closed ? undefined : { key: "redCannotActivate" };
  const hasOpen = copies(rollerOf(towns), card, false) > 0;
  return closed && hasOpen && towns.options.conventionCenter === "every-copy"
    ? { key: "everyCopyActs" }
    : undefined;
}

export const BUY_MOVES = [
  move("pass", [], {
    when: inPhase("buy", "invest"),
    undo: (state) => (state.turn.phase === "invest" ? "final" : undoOfPurchase(state, airportCoins(state))),
    apply: (play) => {
      if (play.state.turn.phase === "invest") {
        endTurn(play);
        return;
      }
      play.log("passed", { player: play.seat });
      if (airportCoins(play.state) > 0) earn(play, "airport", play.seat, AIRPORT_COINS);
      endBuying(play);
    },
  }),

  move("buy", [["card", CardName]], {
    when: inPhase("buy"),
    check: (view, { card }) => {
      if (pileOf(view.rows, card) === undefined) return { key: "notInMarket", card };
      if (isMajor(card) && rollerOf(view).cards[card] > 0) return { key: "alreadyOwned", card };
      return needsCoins(view, card, CARD[card].cost);
    },
    choices: ({ rows }, offer) => {
      for (const { piles } of rows) for (const { card, count } of piles) if (count > 0) offer({ card });
    },
    undo: (state, { card }) => {
      if (turnsUpACard(rowFor(state.rows, card), card)) return "revealing";
      const { cost, effect } = CARD[card];
      const advance = effect.kind === "loan" ? effect.advance : 0;
      return undoOfPurchase(state, advance - cost, effect.kind === "tech-startup");
    },
    apply: (play, { card }) => {
      const { cost, effect } = CARD[card];
      const city = rollerOf(play.state);
      city.coins -= cost;
      city.cards[card] += 1;
      takeFromMarket(play.state.rows, card);
      play.log("bought", { player: play.seat, card, coins: cost });
      if (effect.kind === "loan") earn(play, card, play.seat, effect.advance);
      endBuying(play);
    },
  }),

  move("build", [["landmark", LandmarkName]], {
    when: inPhase("buy"),
    check: (view, { landmark }) => {
      if (!landmarksInPlay(view.options).includes(landmark)) return { key: "notInPlay", card: landmark };
      if (hasBuilt(rollerOf(view), landmark)) return { key: "alreadyBuilt", landmark };
      return needsCoins(view, landmark, LANDMARK[landmark].cost);
    },
    undo: (state, { landmark }) => {
      const wins = rollerOf(state).landmarks.length + 1 === landmarksInPlay(state.options).length;
      return wins ? "final" : undoOfPurchase(state, -LANDMARK[landmark].cost);
    },
    apply: (play, { landmark }) => {
      const { turn, options } = play.state;
      const city = rollerOf(play.state);
      city.coins -= LANDMARK[landmark].cost;
      city.landmarks.push(landmark);
      turn.builtAmusementPark = landmark === "amusement-park";
      play.log("built", { player: play.seat, landmark, coins: LANDMARK[landmark].cost });
      if (landmarksInPlay(options).every((id) => hasBuilt(city, id))) win(play);
      else endBuying(play);
    },
  }),

  move("invest", [], {
    when: inPhase("buy", "invest"),
    check: (view) => {
      const city = rollerOf(view);
      if (!hasStartup(city)) return { key: "noTechStartup" };
      if (view.options.timing === "printed" && view.turn.phase === "buy") return { key: "investAfterBuying" };
      if (view.turn.invested) return { key: "alreadyInvested" };
      return city.coins === 0 ? { key: "nothingToInvest" } : undefined;
    },
    undo: ({ turn }) => (turn.phase === "invest" ? "final" : "undoable"),
    apply: (play) => {
      const { turn } = play.state;
      const city = rollerOf(play.state);
      city.coins -= 1;
      city.invested += 1;
      turn.invested = true;
      turn.pending = [];
      const source = best(idsOfKind("tech-startup"), (id) => city.cards[id]) as CardId;
      play.log("invested", { source, player: play.seat, total: city.invested });
      if (turn.phase === "invest") endTurn(play);
    },
  }),

  move(
    "activate",
    [
      ["card", CardName],
      ["closed", flag],
    ],
    {
      when: whilePending("activate", "buy"),
      check: (view, { card, closed }, seat) =>
        needsRegularCopy(view, seat, card, closed) ?? activationFault(view, card, closed),
      choices: (view, offer) => regularCopies(rollerOf(view)).forEach((copy) => offer(copy)),
      undo: (state, { card, closed }) =>
        kindOf(card) === "tuna" && !closed && hasBuilt(rollerOf(state), "harbor") ? "random" : "undoable",
      apply: (play, { card, closed }) => {
        const { state, seat, log } = play;
        const source = useUp(play, "activate");
        const city = rollerOf(state);
        city.cards[source] -= 1;
        returnToMarket(state.rows, source);
        log("activated", { source, player: seat, card });
        // City Hall's coin is taken back, and is paid again if the roller has none after the chosen card acts (R37).
        if (state.turn.cityHallPaid) payBank(play, "city-hall", seat, CITY_HALL_COINS);
        state.turn.cityHallPaid = false;
        const isEveryCopy = state.options.conventionCenter === "every-copy";
        const reopening = isEveryCopy ? city.closed[card] : closed ? 1 : 0;
        if (!closed) activate(play, CARD[card], seat, isEveryCopy ? copies(city, card, false) : 1);
        if (reopening > 0) reopen(play, card, seat, reopening);
        carryOn(play);
      },
    },
  ),
];
