// The legal moves of a seat.
import type { Seat } from "../../../engine/game";
import { spend } from "../../../engine/pace";
import { type Card, FACES } from "./cards";
import { checkIn, choicesDue, handOf, playableCards } from "./check";
import type { Move, Open, Play, View } from "./types";

const CARD_COST = 350;

export const PASS: Move = { move: "pass" };
export const ACCEPT: Move = { move: "accept" };
export const CALL: Move = { move: "call" };
export const CATCH: Move = { move: "catch" };

/** As a click or a bot makes it. */
export function drawIn({ options }: Open): Move {
  return { move: "draw", untilMatch: options.ruleSet === "basic" };
}

/** With nothing chosen and nothing said. */
export function playOf(card: Card): Play {
  return { move: "play", card, choice: undefined, announced: undefined, call: false };
}

function playsOf(view: View, card: Card): Play[] {
  const play = playOf(card);
  if (view.options.announce === "manual") play.announced = FACES[card].rank;
  const choices = choicesDue(view, play);
  const plays = choices.length === 0 ? [play] : choices.map((choice) => ({ ...play, choice }));
  spend(CARD_COST * plays.length);
  return view.counts[view.current] === 2
    ? plays.concat(plays.map((each) => ({ ...each, call: true })))
    : plays;
}

/** All but those that announce a wrong value, or draw card by card in `basic`. */
export function legalMoves(view: View, seat: Seat): Move[] {
  spend(CARD_COST * handOf(view, seat).length);
  const mayPlay = view.phase !== "over" && seat === view.current && seat !== view.exposed;
  const plays: Move[] = mayPlay ? playableCards(view).flatMap((card) => playsOf(view, card)) : [];
  const others = [CALL, CATCH, ACCEPT, PASS, drawIn(view)].filter((move) => {
    spend(CARD_COST * handOf(view, seat).length);
    return checkIn(view, seat, move) === undefined;
  });
  return others.concat(plays);
}
