// The moves that end a turn: buying, building and passing.
import type { Finality } from "tablewright";
import { earn, shareOut } from "../../machi-koro-common/rules/payments";
import { pileOf, takeFromMarket, turnsUpACard } from "../../machi-koro-common/rules/piles";
import { halfOf, rollerOf } from "../../machi-koro-common/rules/towns";
import type { LandmarkId } from "../data/types";
import { CARD, countIcon } from "./cards";
import { coinsInForce, hasWon, isLandmark, LANDMARK, LANDMARKS_TO_WIN, priceOf } from "./landmarks";
import { rowFor } from "./market";
import { inPhase, move, type Play, type Verdict } from "./play";
import { levy } from "./roll";
import { CardName, type City, LandmarkName, type State, type ThingId, type View } from "./state";
import { endTurn } from "./turn";

/** Gives what an opponent owes when a landmark is built. */
function feeFor(id: LandmarkId, opponent: City): number {
  const { coins, icon } = LANDMARK[id];
  if (icon !== undefined) return coins * countIcon(opponent, icon);
  if (id === "museum") return coins * opponent.landmarks.length;
  if (id === "exhibit-hall") return halfOf(opponent, coins);
  return id === "private-club" && opponent.landmarks.length !== LANDMARKS_TO_WIN - 1 ? 0 : coins;
}

/** Builds a landmark for the roller, and lets it act unless it wins (R22). */
export function build(play: Play, landmark: LandmarkId): void {
  const { state, seat, log } = play;
  const city = rollerOf(state);
  const coins = priceOf(state, city, landmark) ?? 0;
  city.coins -= coins;
  city.landmarks.push(landmark);
  log("built", { player: seat, card: landmark, landmark, coins });
  if (hasWon(city.landmarks)) state.turn.phase = "over";
  else if (LANDMARK[landmark].acts === "everyone") log("inForce", { rule: landmark });
  else if (landmark === "park") shareOut(play, landmark);
  else if (landmark === "radio-tower") state.turn.extraTurn = landmark;
  else if (LANDMARK[landmark].acts === "once") levy(play, landmark, (opponent) => feeFor(landmark, opponent));
}

function needsOnOffer(view: View, card: ThingId, cost: number | undefined): Verdict {
  const { coins } = rollerOf(view);
  if (pileOf(view.rows, card) === undefined) return { key: "notInMarket", card };
  if (cost === undefined) return { key: "notTheLast" };
  return coins < cost ? { key: "cannotAfford", card, cost, coins } : undefined;
}

function undoOfTaking({ rows }: State, card: ThingId): Finality {
  return turnsUpACard(rowFor(rows, card), card) ? "revealing" : "final";
}

export const BUILD_MOVES = [
  move("pass", [], {
    when: inPhase("opening", "build"),
    apply: (play) => {
      const coins = coinsInForce(play.state, "airport");
      play.log("passed", { player: play.seat });
      if (coins > 0) earn(play, "airport", play.seat, coins);
      endTurn(play);
    },
  }),

  move("buy", [["card", CardName]], {
    when: inPhase("opening", "build"),
    check: (view, { card }) => needsOnOffer(view, card, CARD[card].cost),
    choices: ({ rows }, offer) => {
      for (const { piles } of rows)
        for (const { card, count } of piles) if (count > 0 && !isLandmark(card)) offer({ card });
    },
    undo: (state, { card }) => undoOfTaking(state, card),
    apply: (play, { card }) => {
      const city = rollerOf(play.state);
      city.coins -= CARD[card].cost;
      city.cards[card] += 1;
      takeFromMarket(play.state.rows, card);
      play.log("bought", { player: play.seat, card, coins: CARD[card].cost });
      endTurn(play);
    },
  }),

  move("build", [["landmark", LandmarkName]], {
    name: ({ landmark }) => ({ key: "build", card: landmark }),
    when: inPhase("build"),
    check: (view, { landmark }) => needsOnOffer(view, landmark, priceOf(view, rollerOf(view), landmark)),
    choices: ({ rows }, offer) => {
      for (const { piles } of rows)
        for (const { card, count } of piles) if (count > 0 && isLandmark(card)) offer({ landmark: card });
    },
    undo: (state, { landmark }) => undoOfTaking(state, landmark),
    apply: (play, { landmark }) => {
      takeFromMarket(play.state.rows, landmark);
      build(play, landmark);
      if (play.state.turn.phase === "over") play.log("won", { player: play.seat });
      else endTurn(play);
    },
  }),
];
