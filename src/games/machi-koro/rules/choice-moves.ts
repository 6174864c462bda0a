// The choices that the roller must make for the cards that the roll has triggered.

import { at, copiesIn, flag, type Seat, without } from "tablewright";
import type { CardId } from "../../machi-koro-common/data/types";
import { earn, pay } from "../../machi-koro-common/rules/payments";
import { opponents, rollerOf, SeatNumber, seatsFromRoller } from "../../machi-koro-common/rules/towns";
import { coinsOn, idsOfKind, isMajor, kindOf } from "./cards";
import { copies, handOver, regularCopies } from "./city";
import { close } from "./income";
import { move, needs, needsRegularCopy, pendingOf, type Verdict, whilePending } from "./play";
import { CardName, LandmarkName, type Towns, type Turn } from "./state";
import { carryOn, useUp } from "./turn";

const TARGET = ["target", SeatNumber] as const;

function needsOpponent(towns: Towns, target: Seat): Verdict {
  return opponents(towns).includes(target) ? undefined : { key: "notAnOpponent" };
}

/** A Moving Company can give away another one that has not acted yet. */
export function hasWaitingCopy(turn: Turn, card: CardId): boolean {
  const acting = pendingOf(turn, "give") === card ? 1 : 0;
  return kindOf(card) === "give" && copiesIn(turn.pending, card) > acting;
}

function needsWaitingCopy({ turn }: Towns, card: CardId, closed: boolean): Verdict {
  return !closed && hasWaitingCopy(turn, card) ? undefined : { key: "noneWaiting" };
}

export const CHOICE_MOVES = [
  move("demolish", [["landmark", LandmarkName]], {
    when: whilePending("demolish"),
    check: (view, { landmark }) => needs(view, landmark),
    choices: (view, offer) => rollerOf(view).landmarks.forEach((landmark) => offer({ landmark })),
    undo: "undoable",
    apply: (play, { landmark }) => {
      const city = rollerOf(play.state);
      const source = useUp(play, "demolish");
      city.landmarks = without(city.landmarks, landmark);
      play.log("demolished", { source, player: play.seat, landmark });
      earn(play, source, play.seat, coinsOn(source));
      carryOn(play);
    },
  }),

  move("renovate", [["card", CardName]], {
    when: whilePending("renovate"),
    check: ({ cities }, { card }) => {
      if (isMajor(card)) return { key: "notRegular", card };
      return cities.some((city) => city.cards[card] > 0) ? undefined : { key: "nobodyOwns", card };
    },
    undo: "undoable",
    apply: (play, { card }) => {
      const { state, seat: roller, log } = play;
      const source = useUp(play, "renovate");
      log("renovated", { source, player: roller, card });
      for (const seat of seatsFromRoller(state)) {
        const open = copies(at(state.cities, seat), card, false);
        if (open > 0) close(play, card, seat, open);
        if (open > 0 && seat !== roller) pay(play, source, seat, roller, open * coinsOn(source));
      }
      carryOn(play);
    },
  }),

  move("charge", [TARGET], {
    when: whilePending("charge"),
    check: (view, { target }) => needsOpponent(view, target),
    choices: (view, offer) => opponents(view).forEach((target) => offer({ target })),
    undo: "undoable",
    apply: (play, { target }) => {
      const source = useUp(play, "charge");
      pay(play, source, target, play.seat, coinsOn(source));
      carryOn(play);
    },
  }),

  move("give", [["card", CardName], TARGET, ["closed", flag], ["waiting", flag]], {
    when: whilePending("give"),
    check: (view, { card, target, closed, waiting }, seat) =>
      needsOpponent(view, target) ??
      needsRegularCopy(view, seat, card, closed) ??
      (waiting ? needsWaitingCopy(view, card, closed) : undefined),
    choices: (view, offer) => {
      const mine = regularCopies(rollerOf(view));
      for (const target of opponents(view)) {
        for (const { card, closed } of mine) offer({ card, target, closed, waiting: false });
        for (const card of idsOfKind("give")) offer({ card, target, closed: false, waiting: true });
      }
    },
    undo: "undoable",
    apply: (play, { card, target, closed, waiting }) => {
      const { state, seat, log } = play;
      const source = useUp(play, "give");
      // A waiting copy that is given away loses its own pending activation (R26).
      if (waiting) state.turn.pending = without(state.turn.pending, card);
      handOver(rollerOf(state), at(state.cities, target), card, closed);
      log("gave", { source, player: seat, card, other: target });
      earn(play, source, seat, coinsOn(source));
      carryOn(play);
    },
  }),

  move(
    "trade",
    [["give", CardName], ["take", CardName], TARGET, ["giveClosed", flag], ["takeClosed", flag]],
    {
      when: whilePending("trade"),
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
        const source = useUp(play, "trade");
        handOver(mine, theirs, give, giveClosed);
        handOver(theirs, mine, take, takeClosed);
        play.log("traded", { source, player: play.seat, give, take, other: target });
        carryOn(play);
      },
    },
  ),
];
