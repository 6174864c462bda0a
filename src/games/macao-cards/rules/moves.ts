// The moves of the game.

import { at, flag, movesOf, type Seat, without } from "tablewright";
import type { Messages } from "../messages";
import { type Card, FACES, matches, powerOf } from "./cards";
import {
  canDraw,
  checkCard,
  choicesDue,
  drawIn,
  isMisannounced,
  isPlayable,
  onTurn,
  playableCards,
  playOf,
  threatIn,
  topOf,
  type Verdict,
  whileInPlay,
} from "./playable";
import { type Play, PLAY_FIELDS, type State, type View } from "./state";
import { type Doing, drawCards, drawUntil } from "./stock";
import { applyCard, endTurn, finish, miss, suffer, targetOf } from "./turn";

const move = movesOf<State, Messages, View>();

/** Every legal move ends the chance to catch a player, and any move can end the game. */
function wholeMove<Move>(
  apply: (doing: Doing, move: Move, exposed: Seat | undefined) => void,
): (doing: Doing, move: Move) => void {
  return (doing, made) => {
    const { exposed } = doing.state;
    doing.state.exposed = undefined;
    apply(doing, made, exposed);
    if (doing.state.phase === "over") finish(doing);
  };
}

/** Why the player cannot go without playing a card, by drawing or by passing. */
function whyNotInstead(view: View, isPass: boolean): Verdict {
  const threat = threatIn(view);
  if (threat !== undefined) return { key: threat.kind === "attack" ? "answerAttack" : "answerWait" };
  if (view.drawn !== undefined) return isPass ? undefined : { key: "onlyDrawn", card: view.drawn };
  const mayDecline = view.options.ruleSet === "traditional" && canDraw(view);
  if (!mayDecline && playableCards(view).length > 0) return { key: "mustPlay" };
  if (isPass) return canDraw(view) ? { key: "mustDraw" } : undefined;
  return canDraw(view) ? undefined : { key: "nothingToDraw" };
}

/** Offers each choice that a card allows, correctly announced. The second-last card is also offered with the call. */
function offerPlays(view: View, card: Card, offer: (play: Play) => void): void {
  const play = playOf(card);
  if (view.options.announce === "manual") play.announced = FACES[card].rank;
  const choices = choicesDue(view, play);
  const plays = choices.length === 0 ? [play] : choices.map((choice) => ({ ...play, choice }));
  for (const each of plays) offer(each);
  if (view.counts[view.current] === 2) for (const each of plays) offer({ ...each, call: true });
}

export const MOVES = [
  move("call", [], {
    when: (view, seat) =>
      whileInPlay(view, seat) ?? (seat === view.exposed ? undefined : { key: "notExposed" }),
    undo: "undoable",
    apply: wholeMove(({ seat, log }) => log("called", { player: seat })),
  }),

  move("catch", [], {
    when: whileInPlay,
    check: ({ exposed }, _move, seat) => {
      if (exposed === undefined) return { key: "nobodyExposed" };
      return seat === exposed ? { key: "catchSelf" } : undefined;
    },
    undo: "revealing",
    apply: wholeMove((doing, _move, exposed = doing.seat) => {
      const due = doing.state.options.callPenalty;
      const count = drawCards(doing, exposed, due);
      doing.log(count === due ? "caught" : "caughtTooFew", {
        player: doing.seat,
        other: exposed,
        count,
        due,
      });
    }),
  }),

  move("accept", [], {
    when: onTurn,
    check: (view) => (threatIn(view) === undefined ? { key: "nothingToAccept" } : undefined),
    undo: ({ pending }) => (pending?.kind === "wait" ? "final" : "revealing"),
    apply: wholeMove((doing) => {
      const { state, seat } = doing;
      const { pending } = state;
      state.pending = undefined;
      if (pending?.kind === "attack") suffer(doing, pending.cards, "attack");
      if (pending?.kind === "wait") miss(doing, seat, pending.turns - 1);
      endTurn(doing);
    }),
  }),

  move("pass", [], {
    when: onTurn,
    check: (view) => whyNotInstead(view, true),
    apply: wholeMove((doing) => {
      doing.log("passed", { player: doing.seat });
      endTurn(doing);
    }),
  }),

  // In the basic rules, `untilMatch` repeats the draw for as long as it is legal.
  move("draw", [["untilMatch", flag]], {
    when: onTurn,
    check: (view) => whyNotInstead(view, false),
    choices: (view, offer) => offer(drawIn(view)),
    undo: "revealing",
    apply: wholeMove((doing, { untilMatch }) => {
      const { state, seat, log } = doing;
      const [top, isBasic] = [topOf(state), state.options.ruleSet === "basic"];
      const cards = drawUntil(doing, seat, (card) => !isBasic || !untilMatch || matches(card, top));
      const [card] = cards;
      if (card !== undefined) log("drew", { player: seat, count: cards.length, reason: "turn" });
      if (isBasic || card === undefined) return;
      if (isPlayable(state, card)) Object.assign(state, { phase: "drawn", drawn: card });
      else endTurn(doing);
    }),
  }),

  move("play", PLAY_FIELDS, {
    when: onTurn,
    check: (view, play, seat) => {
      const choices = choicesDue(view, play);
      const isChosen = choices.length === 0 || (play.choice !== undefined && choices.includes(play.choice));
      const missing: Verdict = { key: FACES[play.card].rank === "J" ? "needsRank" : "needsSuit" };
      return checkCard(view, seat, play.card) ?? (isChosen ? undefined : missing);
    },
    choices: (view, offer) => playableCards(view).forEach((card) => offerPlays(view, card, offer)),
    choicesAreLegal: true,
    // A play reveals something if it makes anyone draw, or if it ends the game and so shows the hands.
    undo: (state, play, seat) => {
      const target = targetOf(state, seat, play.card);
      const hitsAtOnce =
        powerOf(play.card, state.options.ruleSet) === "attack" && at(state.waits, target) > 0;
      return hitsAtOnce || isMisannounced(state, play) || at(state.hands, seat).length === 1
        ? "revealing"
        : "final";
    },
    apply: wholeMove((doing, play) => {
      const { state, seat, log } = doing;
      const { card } = play;
      state.hands[seat] = without(at(state.hands, seat), card);
      state.pile.push(card);
      const value = state.options.announce === "auto" ? FACES[card].rank : play.announced;
      if (value === undefined) log("playedSilently", { player: seat, card });
      else log("played", { player: seat, card, value });
      if (isMisannounced(state, play)) suffer(doing, 1, "slip");
      const left = at(state.hands, seat).length;
      if (left === 0) state.phase = "over";
      if (state.phase === "over") return;
      if (left === 1 && play.call) log("called", { player: seat });
      else if (left === 1) state.exposed = seat;
      applyCard(doing, play);
    }),
  }),
];
