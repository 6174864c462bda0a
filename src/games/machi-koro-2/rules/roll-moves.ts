// The roll, and the choices that it can call for.
import { at, between, range, type Seat, sum } from "tablewright";
import type { CardId } from "../../machi-koro-common/data/types";
import { opponents, rollerOf, SeatNumber } from "../../machi-koro-common/rules/towns";
import { ownedIn } from "./cards";
import { inPhase, move, type Play, type Verdict } from "./play";
import { payCards } from "./roll";
import { CardName, type City, type Towns } from "./state";
import { carryOn, openBuilding } from "./turn";

function needsCard(towns: Towns, player: Seat, card: CardId): Verdict {
  return at(towns.cities, player).cards[card] > 0 ? undefined : { key: "noSuchCard", player, card };
}

function handOver(from: City, to: City, card: CardId): void {
  from.cards[card] -= 1;
  to.cards[card] += 1;
}

/** Uses up the first Business Center that is waiting, and returns it. */
function useTrade({ state: { turn } }: Play): CardId {
  const card = at(turn.trades, 0);
  turn.trades = turn.trades.slice(1);
  return card;
}

/** The player on the roller's right is the one before them (R12). */
export function rightOf(towns: Towns): Seat {
  return at(opponents(towns), 0);
}

export const ROLL_MOVES = [
  move("roll", [["dice", between(1, 2)]], {
    when: inPhase("roll"),
    undo: "random",
    apply: (play, { dice }) => {
      const { state, seat, chance, log, events } = play;
      const { turn } = state;
      turn.dice = range(dice).map(() => chance.die());
      turn.total = sum(turn.dice);
      log("rolled", { player: seat, faces: turn.dice });
      log("accepted", { total: turn.total });
      const loggedBefore = events.length;
      payCards(play);
      if (events.length === loggedBefore && turn.trades.length === 0)
        log("noCardActs", { player: seat, total: turn.total });
      carryOn(play);
    },
  }),

  move(
    "trade",
    [
      ["give", CardName],
      ["take", CardName],
      ["target", SeatNumber],
    ],
    {
      when: inPhase("trade"),
      check: (view, { give, take, target }, seat) =>
        opponents(view).includes(target)
          ? (needsCard(view, seat, give) ?? needsCard(view, target, take))
          : { key: "notAnOpponent" },
      choices: (view, offer) => {
        const mine = ownedIn(rollerOf(view));
        for (const target of opponents(view))
          for (const take of ownedIn(at(view.cities, target)))
            for (const give of mine) offer({ give, take, target });
      },
      choicesAreLegal: true,
      undo: "undoable",
      apply: (play, { give, take, target }) => {
        const [mine, theirs] = [rollerOf(play.state), at(play.state.cities, target)];
        handOver(mine, theirs, give);
        handOver(theirs, mine, take);
        play.log("traded", { source: useTrade(play), player: play.seat, give, take, other: target });
        carryOn(play);
      },
    },
  ),

  move("skip", [], {
    when: inPhase("trade"),
    undo: "undoable",
    apply: (play) => {
      play.log("skipped", { source: useTrade(play), player: play.seat });
      carryOn(play);
    },
  }),

  move("give", [["card", CardName]], {
    when: inPhase("give"),
    check: (view, { card }, seat) => needsCard(view, seat, card),
    undo: "undoable",
    apply: (play, { card }) => {
      const { state, seat, log } = play;
      handOver(rollerOf(state), at(state.cities, rightOf(state)), card);
      log("gave", { source: "moving-company", player: seat, card, other: rightOf(state) });
      openBuilding(play);
    },
  }),
];
