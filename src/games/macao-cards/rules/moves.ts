// The moves of the game.

import { at, flag, movesOf, type Seat, spend, without } from "tablewright";
import type { Messages } from "../messages";
import { FACES, JOKER, powerOf } from "./cards";
import {
  canDraw,
  canAddTo,
  checkCard,
  checkPlay,
  jokerNames,
  playedAs,
  choicesDue,
  drawIn,
  isMisannounced,
  isPlayable,
  onTurn,
  playableCards,
  playOf,
  threatIn,
  type Verdict,
  whileInPlay,
} from "./playable";
import { type Play, PLAY_FIELDS, type State, type View } from "./state";
import { type Doing, drawCards, drawUntil } from "./stock";
import { applyCard, endTurn, finish, miss, suffer, targetOf } from "./turn";

const OFFER_COST = 600;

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
  if (view.inSet > 0) return { key: "finishSet" };
  const threat = threatIn(view);
  if (threat !== undefined) return { key: threat.kind === "attack" ? "answerAttack" : "answerWait" };
  if (view.drawn !== undefined) return isPass ? undefined : { key: "onlyDrawn", card: view.drawn };
  const mayDecline = view.options.ruleSet === "traditional" && canDraw(view);
  if (!mayDecline && playableCards(view).length > 0) return { key: "mustPlay" };
  if (isPass) return canDraw(view) ? { key: "mustDraw" } : undefined;
  return canDraw(view) ? undefined : { key: "nothingToDraw" };
}

/** Offers each choice that a card allows, correctly announced. The second-last card is also offered with the call. */
function offerChoices(view: View, play: Play, offer: (play: Play) => void): void {
  spend(OFFER_COST);
  if (view.options.announce === "manual") play.announced = FACES[playedAs(play)].rank;
  const choices = choicesDue(view, play);
  const plays = choices.length === 0 ? [play] : choices.map((choice) => ({ ...play, choice }));
  if (canAddTo(view, play)) plays.push({ ...play, more: true });
  for (const each of plays) offer(each);
  if (view.counts[view.current] === 2) for (const each of plays) offer({ ...each, call: true });
}

function offerPlays(view: View, offer: (play: Play) => void): void {
  for (const card of playableCards(view)) {
    if (card !== JOKER) offerChoices(view, playOf(card), offer);
    else for (const as of jokerNames(view)) offerChoices(view, { ...playOf(card), as }, offer);
  }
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
      const isBasic = state.options.ruleSet === "basic";
      const cards = drawUntil(doing, seat, (card) => !isBasic || !untilMatch || isPlayable(state, card));
      const [card] = cards;
      if (card !== undefined) log("drew", { player: seat, count: cards.length, reason: "turn" });
      if (isBasic || card === undefined) return;
      if (isPlayable(state, card)) Object.assign(state, { phase: "drawn", drawn: card });
      else endTurn(doing);
    }),
  }),

  move("play", PLAY_FIELDS, {
    when: onTurn,
    check: (view, play, seat) => checkCard(view, seat, play.card) ?? checkPlay(view, play),
    choices: offerPlays,
    choicesAreLegal: true,
    // A play reveals something if it makes anyone draw, or if it ends the game and so shows the hands.
    undo: (state, play, seat) => {
      if (play.more) return isMisannounced(state, play) ? "revealing" : "undoable";
      const target = targetOf(state, seat, playedAs(play));
      const hitsAtOnce = powerOf(playedAs(play), state.options) === "attack" && at(state.waits, target) > 0;
      return hitsAtOnce || isMisannounced(state, play) || at(state.hands, seat).length === 1
        ? "revealing"
        : "final";
    },
    apply: wholeMove((doing, play) => {
      const { state, seat, log } = doing;
      const { card } = play;
      state.hands[seat] = without(at(state.hands, seat), card);
      state.pile.push(card);
      state.standsFor = play.as;
      const value = state.options.announce === "auto" ? FACES[playedAs(play)].rank : play.announced;
      if (value === undefined) log("playedSilently", { player: seat, card });
      else log("played", { player: seat, card, value });
      if (play.as !== undefined) log("standsFor", { card: play.as, sameLine: true });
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
