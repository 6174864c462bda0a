// The moves of a turn that place nothing: exchanging, passing and drawing.

import { at, type Seat, upTo } from "tablewright";
import { type Colour, DISPLAY_SIZE, HAND_SIZE } from "../data/types";
import { discard, fromDeck, handIn, isLastRound, refillDisplay, sorted } from "./cards";
import { inPhase, move, onTurn, type Play, type Verdict } from "./play";
import { CardColour, type View } from "./state";
import { beginDrawing, endTurn, undoBeforeDrawing } from "./turn";

const inDrawPhase = inPhase("draw");

function whileDrawing(view: View, seat: Seat): Verdict {
  return onTurn(view, seat) ?? (isLastRound(view) ? { key: "noDrawing" } : inDrawPhase(view, seat));
}

function receive(play: Play, card: Colour): void {
  const { state, seat } = play;
  const player = at(state.players, seat);
  player.hand = sorted(player.hand.concat([card]));
  if (player.hand.length < HAND_SIZE && !isLastRound(state)) return;
  refillDisplay(play);
  endTurn(play);
}

export const CARD_MOVES = [
  move("exchange", [["card", CardColour]], {
    name: ({ card }) => ({ key: "exchange", colour: card }),
    when: inPhase("first"),
    check: (view, { card }) => {
      if (isLastRound(view)) return { key: "noExchange" };
      return handIn(view).includes(card) ? undefined : { key: "notInHand" };
    },
    undo: undoBeforeDrawing,
    apply: (play, { card }) => {
      discard(play.state, [card]);
      play.log("exchanged", { player: play.seat, colour: card });
      beginDrawing(play);
    },
  }),

  move("pass", [], {
    when: inPhase("first"),
    check: (view) => (isLastRound(view) ? undefined : { key: "noPass" }),
    undo: "final",
    apply: (play) => {
      play.log("passed", { player: play.seat });
      endTurn(play);
    },
  }),

  move("take", [["slot", upTo(DISPLAY_SIZE - 1)]], {
    when: whileDrawing,
    check: ({ display }, { slot }) => (display[slot] === undefined ? { key: "emptySlot" } : undefined),
    // Once the hand is full, the display is refilled from the deck.
    undo: ({ players }, _move, seat) =>
      at(players, seat).hand.length === HAND_SIZE - 1 ? "revealing" : "undoable",
    apply: (play, { slot }) => {
      const colour = play.state.display[slot] as Colour;
      play.state.display[slot] = undefined;
      play.log("took", { player: play.seat, colour });
      receive(play, colour);
    },
  }),

  move("drawDeck", [], {
    when: whileDrawing,
    undo: "revealing",
    apply: (play) => {
      play.log("drew", { player: play.seat });
      receive(play, fromDeck(play));
    },
  }),
];
