// The invariants of a state.
import { type Card, copiesOf, EVERY_CARD, JOKER, orderOf } from "./cards";
import { isPlayable } from "./playable";
import { MAX_RESHUFFLES, MIN_PLAYERS, type State } from "./state";

function cardFault({ hands, stock, pile, options, standsFor }: State): string | undefined {
  const copies: Partial<Record<Card, number>> = {};
  for (const cards of hands.concat([stock, pile]))
    for (const card of cards) copies[card] = (copies[card] ?? 0) + 1;
  const wrong = EVERY_CARD.find(
    (card) => (copies[card] ?? 0) !== copiesOf(card, hands.length, options.jokers),
  );
  if (wrong !== undefined) return `there are ${copies[wrong] ?? 0} of the card ${wrong}`;
  for (const hand of hands) {
    let last = 0;
    for (const card of hand) {
      if (orderOf(card) < last) return "a hand is not sorted";
      last = orderOf(card);
    }
  }
  if (pile.length === 0) return "the pile is empty";
  const isJokerOnTop = pile[pile.length - 1] === JOKER;
  return isJokerOnTop === (standsFor !== undefined)
    ? undefined
    : "a joker on top, and only that, stands for a card";
}

function turnFault(state: State): string | undefined {
  const { hands, phase, current, drawn, exposed, pending, waits, clockwise, reshuffles, options } = state;
  const isOut = hands.some((hand) => hand.length === 0);
  if (phase === "over")
    return isOut || reshuffles === MAX_RESHUFFLES ? undefined : "the game is over too early";
  if (isOut) return "a hand is empty, and the game goes on";
  if (exposed !== undefined && hands[exposed]?.length !== 1) return "the exposed player has not one card";
  if (waits[current] !== 0) return "the turn is with a player who waits";
  if ((phase === "drawn") !== (drawn !== undefined)) return "the drawn card does not fit the phase";
  if (drawn !== undefined && (hands[current]?.includes(drawn) !== true || !isPlayable(state, drawn)))
    return "the drawn card cannot be played";
  if (state.inSet > 0 && (!options.sets || hands[current]?.some((card) => isPlayable(state, card)) !== true))
    return "the set cannot be finished";
  if (options.ruleSet === "traditional") return clockwise ? undefined : "the direction has changed";
  const isPlain = pending === undefined && phase === "turn" && waits.every((turns) => turns === 0);
  return isPlain ? undefined : "the basic game has an effect of the traditional one";
}

export function fault(state: State): string | undefined {
  const { hands, waits, current, dealer } = state;
  const players = hands.length;
  if (players < MIN_PLAYERS || waits.length !== players || current >= players || dealer >= players)
    return "the seats do not fit the players";
  return cardFault(state) ?? turnFault(state);
}
