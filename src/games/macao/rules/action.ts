// Makes the record of an action. Every action is checked, listed and paid for alike, and can fire triggers.

import {
  at,
  type Field,
  type Finality,
  type MoveNameOf,
  type MoveRecord,
  type MoveWith,
  type Nameable,
  type RecordOf,
  spend,
} from "tablewright";
import type { Cubes } from "../data/types";
import type { Messages } from "../messages";
import { type AnyAction, firedBy, forgoable, obstacle, priceOf, type Terms, TERMS } from "./action-terms";
import { suggested, wantedBy } from "./choices";
import { minus, pays } from "./cubes";
import { gain } from "./gains";
import { type Perks, perksOf } from "./perks";
import { inPhase, move, type Play, type Verdict } from "./play";
import type { Player, State, View } from "./state";

/** These estimate the instructions needed to find an obstacle, and to choose an action's cubes. */
const CHECK_COST = 700;
const CHOOSING_COST = 2500;

/** @noSelf */
interface ActionRules<Values, Move> extends Terms<Move> {
  /** Offers what may be possible, with no cubes chosen yet. */
  candidates: (view: View, offer: (values: Values) => void, player: Player) => void;
  /** What else can be wrong, once the cubes are chosen. */
  check?: (move: Move, player: Player) => Verdict;
  /** Carries the action out, after its cubes have been paid. */
  perform: (play: Play, move: Move, player: Player) => void;
  /** The default is `undoable`. */
  undo?: Finality;
  name?: (move: Move) => MoveNameOf<Messages>;
}

function choiceRefusal(view: View, player: Player, made: AnyAction): Verdict {
  if (made.forgo?.some((card) => !forgoable(player).includes(card)) === true) return { key: "badForgo" };
  const price = priceOf(view, player, made);
  if (price !== undefined && !pays(price, player.supply, made.pay ?? []))
    return { key: "wrongPayment", price };
  const count = TERMS[made.move]?.gains?.(made, player) ?? 0;
  return (made.choices ?? made.colours ?? []).length === count ? undefined : { key: "choiceCount", count };
}

function fireTriggers({ state, seat, log }: Play, triggers: Perks["triggers"], made: AnyAction): void {
  for (const { id, effect } of firedBy(state, triggers, made)) {
    if (effect.uses !== "each") state.turn.used = state.turn.used.concat([id]);
    gain(state, seat, effect.gain);
    log("triggered", { player: seat, card: id, gain: effect.gain });
  }
}

/** All the actions in one list of moves try to keep the same cubes, so those are cached for the view. */
let wantedIn: { view: View; cubes: Cubes } | undefined;

function recordOfAction(
  name: string,
  fields: readonly Field[],
  rules: ActionRules<object, AnyAction>,
): object {
  TERMS[name] = rules;
  return move(name, fields, {
    name: (made) => rules.name?.(made) ?? ({ ...made, key: name } as MoveNameOf<Messages>),
    when: inPhase("actions"),
    check: (view, made, seat) => {
      const player = at(view.players, seat);
      return obstacle(view, seat, made) ?? choiceRefusal(view, player, made) ?? rules.check?.(made, player);
    },
    // There are too many ways to pay, so bots are offered only one for each action.
    choices: (view, offer, seat) => {
      const player = at(view.players, seat);
      spend(CHOOSING_COST);
      const { cubes } = (wantedIn =
        wantedIn?.view === view ? wantedIn : { view, cubes: wantedBy(view, player) });
      const consider = (values: object): void => {
        const candidate = { move: name, ...values };
        spend(CHECK_COST);
        if (obstacle(view, seat, candidate) !== undefined) return;
        spend(CHOOSING_COST);
        offer(suggested(view, player, candidate, cubes));
      };
      rules.candidates(view, consider, player);
    },
    choicesAreLegal: true,
    undo: rules.undo ?? "undoable",
    apply: (play, made: AnyAction) => {
      const player = at(play.state.players, play.seat);
      // The triggers are those from before the move, since a card does not fire on its own activation.
      const { triggers } = perksOf(player);
      player.supply = minus(player.supply, made.pay ?? []);
      rules.perform(play, made, player);
      fireTriggers(play, triggers, made);
    },
  });
}

export function action<const Name extends string, const Fields extends readonly Field[]>(
  name: Name,
  fields: Fields,
  rules: ActionRules<RecordOf<Fields>, MoveWith<Name, Fields>> & Nameable<Messages, MoveWith<Name, Fields>>,
): MoveRecord<State, Messages, View, MoveWith<Name, Fields>> {
  return recordOfAction(name, fields, rules as never) as never;
}
