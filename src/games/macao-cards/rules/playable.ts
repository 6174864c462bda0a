// What can be played. It reads only a seat's own view, so the table and the bots can ask too.
import { at, recent, recordOf, type RefusalOf, type Seat, spend, without } from "tablewright";
import type { Messages } from "../messages";
import {
  type Card,
  type Choice,
  choicesFor,
  FACES,
  JOKER,
  matches,
  PACK,
  powerOf,
  RANKS,
  type SuitCard,
} from "./cards";
import type { Open, Pending, Play, View } from "./state";

export type Verdict = RefusalOf<Messages> | undefined;

/** Trying one card takes about this many instructions. It matters because a hand can hold nearly two packs. */
const CARD_COST = 350;
const FOLLOWER_COST = 100;

/** Gives the card that the next one must fit. A joker on top counts as the card that it stands for. */
export function topOf({ pile, standsFor }: Open): SuitCard {
  return standsFor ?? (at(pile, pile.length - 1) as SuitCard);
}

/** Gives the card that a play counts as. A joker must have been named. */
export function playedAs({ card, as }: Play): SuitCard {
  return card === JOKER ? (as as SuitCard) : card;
}

export function handOf({ hands }: View, seat: Seat): readonly Card[] {
  return hands[seat] ?? [];
}

export function canDraw({ stockSize, pile }: View): boolean {
  return stockSize > 0 || pile.length > 1;
}

/** Gives how many of the cards that are due could really be drawn. */
export function drawable({ stockSize, pile }: View, due: number): number {
  return Math.min(due, stockSize + pile.length - 1);
}

/** An effect that must be answered or accepted. One that a set is still adding to has not been aimed yet. */
export function threatIn({ pending, inSet }: Open): Pending | undefined {
  return inSet === 0 && (pending?.kind === "attack" || pending?.kind === "wait") ? pending : undefined;
}

/** A set has one rank. An attack king can be followed only by a king that would answer it. */
function followsInSet({ options }: Open, card: Card, before: SuitCard): boolean {
  if (card === JOKER) return true;
  if (FACES[card].rank !== FACES[before].rank) return false;
  return powerOf(before, options) !== "attack" || powerOf(card, options) !== "plain";
}

/** Whether the card may go on the pile as it lies, whoever holds it. */
export function isPlayable(open: Open, card: Card): boolean {
  if (card === JOKER) return true;
  const { pending, options } = open;
  const top = topOf(open);
  if (open.inSet > 0) return followsInSet(open, card, top);
  const power = powerOf(card, options);
  if (pending === undefined)
    return matches(card, top) || power === "wild" || powerOf(top, options) === "wild";
  switch (pending.kind) {
    case "attack":
      return power === "cancel" ? FACES[top].rank === "K" : power === "attack" && matches(card, top);
    case "wait":
      return power === "wait";
    case "demand":
      return power === "demand" || FACES[card].rank === pending.rank;
    case "suit":
      return power === "suit" || FACES[card].suit === pending.suit;
  }
}

/** Lists the cards that the current player can play, without duplicates. */
export function playableCards(view: View): Card[] {
  if (view.drawn !== undefined) return [view.drawn];
  const hand = handOf(view, view.current);
  spend(CARD_COST * hand.length);
  return hand.filter((card, index) => card !== hand[index + 1] && isPlayable(view, card));
}

/** Lists the cards that a joker can stand for now. */
export function jokerNames(open: Open): SuitCard[] {
  spend(CARD_COST * PACK.length);
  return PACK.filter((card) => isPlayable(open, card));
}

/** Every play that is offered asks about the same hand, which can be large. */
const byRank = recent(2, (hand: readonly Card[]) => {
  spend(FOLLOWER_COST * hand.length);
  const alike = recordOf([JOKER, ...RANKS], (): Card[] => []);
  for (const card of hand) alike[card === JOKER ? JOKER : FACES[card].rank].push(card);
  return alike;
});

/** Whether the current player holds a card to add to this play. A card that was just drawn is played alone. */
export function canAddTo(view: View, play: Play): boolean {
  if (!view.options.sets || view.drawn !== undefined) return false;
  const card = playedAs(play);
  const alike = byRank(handOf(view, view.current));
  const others = without(alike[FACES[card].rank].concat(alike[JOKER]), play.card);
  return others.some((other) => followsInSet(view, other, card));
}

export function isMisannounced({ options }: Open, play: Play): boolean {
  return options.announce === "manual" && play.announced !== FACES[playedAs(play)].rank;
}

/** A card that wins has no effect, and so needs no choice. In a set, only the last card has one. */
export function choicesDue(view: View, play: Play): readonly Choice[] {
  const wins = view.counts[view.current] === 1 && !isMisannounced(view, play);
  return wins || play.more ? [] : choicesFor(playedAs(play), view.options);
}

export function whileInPlay({ counts, phase }: View, seat: Seat): Verdict {
  if (seat >= counts.length) return { key: "noSeat" };
  return phase === "over" ? { key: "over" } : undefined;
}

export function onTurn(view: View, seat: Seat): Verdict {
  if (view.phase === "over" || seat !== view.current)
    return whileInPlay(view, seat) ?? { key: "notYourTurn", player: view.current };
  return seat === view.exposed ? { key: "callFirst" } : undefined;
}

/** Why the seat cannot play this card, whatever they choose and say. */
export function checkCard(view: View, seat: Seat, card: Card): Verdict {
  const { drawn } = view;
  const early = onTurn(view, seat);
  if (early !== undefined) return early;
  if (!handOf(view, seat).includes(card)) return { key: "notHeld", card };
  if (drawn !== undefined && card !== drawn) return { key: "onlyDrawn", card: drawn };
  return whyNotPlayable(view, card);
}

function whyNotPlayable(view: View, card: Card): Verdict {
  const { pending, inSet } = view;
  return isPlayable(view, card)
    ? undefined
    : { key: "notPlayable", card, wanted: { top: topOf(view), pending, inSet } };
}

/** Why a card that can be played cannot be played in this way. */
export function checkPlay(view: View, play: Play): Verdict {
  const { card, as, more, choice } = play;
  if ((card === JOKER) !== (as !== undefined)) return { key: card === JOKER ? "needsName" : "notAJoker" };
  const unfit = as === undefined ? undefined : whyNotPlayable(view, as);
  if (unfit !== undefined) return unfit;
  if (more && !view.options.sets) return { key: "oneCardOnly" };
  if (more && !canAddTo(view, play)) return { key: view.drawn === undefined ? "nothingToAdd" : "drawnAlone" };
  const choices = choicesDue(view, play);
  if (choices.length === 0 || (choice !== undefined && choices.includes(choice))) return undefined;
  return { key: FACES[playedAs(play)].rank === "J" ? "needsRank" : "needsSuit" };
}

/** Gives the draw move that a click or a bot makes under these rules. */
export function drawIn({ options }: Open): { move: "draw"; untilMatch: boolean } {
  return { move: "draw", untilMatch: options.ruleSet === "basic" };
}

/** Gives the bare play of a card, to which a player adds what they choose and say. */
export function playOf(card: Card): Play {
  return {
    move: "play",
    card,
    choice: undefined,
    announced: undefined,
    call: false,
    as: undefined,
    more: false,
  };
}
