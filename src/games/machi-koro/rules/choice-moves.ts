// The choices that the roller must make for the cards that the roll has triggered.

import { at, copiesIn, flag, type Seat, without } from "tablewright";
import { type CardId, coinsOn, isMajor } from "./cards";
import { copies, handOver, opponents, regularCopies, rollerOf, seatsFromRoller } from "./city";
import { close } from "./income";
import { earn, pay } from "./payments";
import { move, needs, needsRegularCopy, type Verdict, whilePending } from "./play";
import { CardName, LandmarkName, SeatNumber, type Towns } from "./state";
import { carryOn, useUp } from "./turn";

const TARGET = ["target", SeatNumber] as const;

function needsOpponent(towns: Towns, target: Seat): Verdict {
  return opponents(towns).includes(target) ? undefined : { key: "notAnOpponent" };
}

/** A Moving Company can give away another one that has not acted yet. */
function needsWaitingCopy({ turn }: Towns, card: CardId, closed: boolean): Verdict {
  return card === "moving-company" && !closed && copiesIn(turn.pending, card) >= 2
    ? undefined
    : { key: "noneWaiting" };
}

export const CHOICE_MOVES = [
  move("demolish", [["landmark", LandmarkName]], {
    when: whilePending("demolition-company"),
    check: (view, { landmark }) => needs(view, landmark),
    choices: (view, offer) => rollerOf(view).landmarks.forEach((landmark) => offer({ landmark })),
    undo: "undoable",
    apply: (play, { landmark }) => {
      const city = rollerOf(play.state);
      useUp(play, "demolition-company");
      city.landmarks = without(city.landmarks, landmark);
      play.log("demolished", { player: play.seat, landmark });
      earn(play, "demolition-company", play.seat, coinsOn("demolition-company"));
      carryOn(play);
    },
  }),

  move("renovate", [["card", CardName]], {
    when: whilePending("renovation-company"),
    check: ({ cities }, { card }) => {
      if (isMajor(card)) return { key: "notRegular", card };
      return cities.some((city) => city.cards[card] > 0) ? undefined : { key: "nobodyOwns", card };
    },
    undo: "undoable",
    apply: (play, { card }) => {
      const { state, seat: roller, log } = play;
      useUp(play, "renovation-company");
      log("renovated", { player: roller, card });
      for (const seat of seatsFromRoller(state)) {
        const open = copies(at(state.cities, seat), card, false);
        if (open > 0) close(play, card, seat, open);
        if (open > 0 && seat !== roller)
          pay(play, "renovation-company", seat, roller, open * coinsOn("renovation-company"));
      }
      carryOn(play);
    },
  }),

  move("charge", [TARGET], {
    when: whilePending("tv-station"),
    check: (view, { target }) => needsOpponent(view, target),
    choices: (view, offer) => opponents(view).forEach((target) => offer({ target })),
    undo: "undoable",
    apply: (play, { target }) => {
      useUp(play, "tv-station");
      pay(play, "tv-station", target, play.seat, coinsOn("tv-station"));
      carryOn(play);
    },
  }),

  move("give", [["card", CardName], TARGET, ["closed", flag], ["waiting", flag]], {
    when: whilePending("moving-company"),
    check: (view, { card, target, closed, waiting }, seat) =>
      needsOpponent(view, target) ??
      needsRegularCopy(view, seat, card, closed) ??
      (waiting ? needsWaitingCopy(view, card, closed) : undefined),
    choices: (view, offer) => {
      const mine = regularCopies(rollerOf(view));
      for (const target of opponents(view)) {
        for (const { card, closed } of mine) offer({ card, target, closed, waiting: false });
        offer({ card: "moving-company", target, closed: false, waiting: true });
      }
    },
    undo: "undoable",
    apply: (play, { card, target, closed, waiting }) => {
      const { state, seat, log } = play;
      useUp(play, "moving-company");
      // A waiting copy that is given away loses its own pending activation (R26).
      if (waiting) useUp(play, "moving-company");
      handOver(rollerOf(state), at(state.cities, target), card, closed);
      log("gave", { player: seat, card, other: target });
      earn(play, "moving-company", seat, coinsOn("moving-company"));
      carryOn(play);
    },
  }),

  move(
    "trade",
    [["give", CardName], ["take", CardName], TARGET, ["giveClosed", flag], ["takeClosed", flag]],
    {
      when: whilePending("business-center"),
      check: (view, { give, take, target, giveClosed, takeClosed }, seat) =>
        needsOpponent(view, target) ??
        needsRegularCopy(view, seat, give, giveClosed) ??
        needsRegularCopy(view, target, take, takeClosed),
      choices: (view, offer) => {
        const mine = regularCopies(rollerOf(view));
        for (const target of opponents(view))
          for (const { card: take, closed: takeClosed } of regularCopies(at(view.cities, target)))
            for (const { card: give, closed: giveClosed } of mine)
              offer({ give, take, target, giveClosed, takeClosed });
      },
      choicesAreLegal: true,
      undo: "undoable",
      apply: (play, { give, take, target, giveClosed, takeClosed }) => {
        const [mine, theirs] = [rollerOf(play.state), at(play.state.cities, target)];
        useUp(play, "business-center");
        handOver(mine, theirs, give, giveClosed);
        handOver(theirs, mine, take, takeClosed);
        play.log("traded", { player: play.seat, give, take, other: target });
        carryOn(play);
      },
    },
  ),
];
