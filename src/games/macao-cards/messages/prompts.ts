// What the player to move is told and asked.
import { type Card, type CardRules, type Choice, JOKER, SUITS } from "../rules/cards";
import { canDraw, drawable, topOf } from "../rules/playable";
import type { View } from "../rules/state";
import { type GameText, powerWords, shortCard, SIGNS, wantedOn } from "./things";

export function prompt(say: GameText, view: View): string {
  const { prompts } = say;
  if (view.exposed === view.current) return prompts.callFirst;
  if (view.phase === "drawn") return prompts.drawn;
  const { pending, options, inSet } = view;
  const wanted = wantedOn(say, { top: topOf(view), pending, inSet }, options);
  if (inSet > 0) return prompts.inSet({ wanted });
  if (pending?.kind === "attack") return prompts.attack({ wanted, count: drawable(view, pending.cards) });
  if (pending?.kind === "wait") return prompts.wait({ wanted, count: pending.turns });
  if (!canDraw(view)) return prompts.elsePass({ wanted });
  return options.ruleSet === "traditional" ? prompts.mayDraw({ wanted }) : prompts.elseDraw({ wanted });
}

export function noneFits({ notes }: GameText, view: View): string {
  const { pending } = view;
  if (pending?.kind === "attack") return notes.noneFits.attack({ count: drawable(view, pending.cards) });
  if (pending?.kind === "wait") return notes.noneFits.wait({ count: pending.turns });
  return canDraw(view) ? notes.noneFits.draw : notes.noneFits.pass;
}

export function cardAnswer(say: GameText, card: Card, rules: CardRules): string {
  const power = card === JOKER ? undefined : powerWords(say, card, rules);
  return power === undefined
    ? shortCard(say, card)
    : say.ask.withPower({ card: shortCard(say, card), power: power.name });
}

export function choiceAnswer({ ask, suits }: GameText, choice: Choice): { label: string; short: string } {
  const suit = SUITS.find((each) => each === choice);
  if (suit !== undefined)
    return { label: ask.suit({ sign: SIGNS[suit], suit: suits[suit] }), short: SIGNS[suit] };
  return choice === "none"
    ? { label: ask.noDemand.long, short: ask.noDemand.short }
    : { label: ask.demand({ rank: choice }), short: choice };
}
