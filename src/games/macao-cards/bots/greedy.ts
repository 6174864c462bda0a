// The greedy bot always calls and catches, plays whenever it can, and keeps its longest suit and its best cards.
import { at, best, spend, type Turn, without } from "tablewright";
import type { MacaoCards, Move } from "../rules";
import { type Card, FACES, type Power, powerOf, withoutJokers } from "../rules/cards";
import { handOf, playedAs } from "../rules/playable";
import type { Play, View } from "../rules/state";
import { targetOf } from "../rules/turn";

const CARD_COST = 110;
const PLAY_COST = 700;
/** Only a hand that is far from winning, or a joker, offers more plays than this. */
const MOST_WEIGHED = 32;
/** A player with this many cards or fewer is about to go out. */
const DANGER = 2;
/** This outweighs all that a single card can gain. */
const SET = 40;

/** A card of each power is worth this much if it is kept for later. */
const KEPT: Record<Power, number> = {
  plain: 0,
  reverse: 0.5,
  skip: 1,
  wait: 1.5,
  attack: 2,
  demand: 2,
  suit: 2.5,
  wild: 4,
  cancel: 1,
  joker: 8,
};

/** How many of the cards could follow the play. */
function followers(play: Play, rest: readonly Card[]): number {
  const { choice } = play;
  const { rank, suit } = FACES[playedAs(play)];
  let count = 0;
  for (const other of withoutJokers(rest)) {
    const face = FACES[other];
    const follows =
      choice === undefined || choice === "none"
        ? face.suit === suit || face.rank === rank
        : face.suit === choice || face.rank === choice;
    if (follows) count += choice === "none" ? 0.2 : 1;
  }
  return count;
}

/** A set sheds cards faster, but is not worth a joker unless that empties the hand. */
function setWorth(play: Play, rest: readonly Card[]): number {
  if (!play.more) return 0;
  const { rank } = FACES[playedAs(play)];
  const isFree = rest.length === 1 || withoutJokers(rest).some((card) => FACES[card].rank === rank);
  return isFree ? SET : -SET;
}

function worthOf(view: View, play: Play): number {
  const { current, counts, options } = view;
  const hand = handOf(view, current);
  spend(PLAY_COST + CARD_COST * hand.length);
  const power = powerOf(playedAs(play), options);
  const target = targetOf(view, current, playedAs(play));
  const hinders = power === "attack" || power === "wait" || power === "skip" || power === "reverse";
  const urgency = hinders && at(counts, target) <= DANGER ? 10 : 0;
  const rest = without(hand, play.card);
  return (
    followers(play, rest) -
    KEPT[powerOf(play.card, options)] +
    setWorth(play, rest) +
    urgency +
    (play.call ? 100 : 0)
  );
}

export function greedy(turn: Turn<MacaoCards>): Move {
  const { moves } = turn;
  const view = turn.view();
  const plays = moves.filter((move) => move.move === "play");
  return (
    moves.find(({ move }) => move === "call" || move === "catch") ??
    best(plays.slice(0, MOST_WEIGHED), (play) => worthOf(view, play)) ??
    at(moves, 0)
  );
}
