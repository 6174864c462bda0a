// Puts a game's rules together from its state and its move records.

import type { Chance } from "./chance";
import { legalMoves } from "./legal-moves";
import { at } from "./lists";
import type { EventOf, RefusalOf, SharedRefusal } from "./message-types";
import type { MoveIn, MoveRecord } from "./move";
import type { OptionsOf } from "./options";
import { type Schema, variantsSchema } from "./schema";
import type { Case } from "./shapes";
import type {
  Deal,
  Game,
  GameEvent,
  GameTypes,
  Message,
  Options,
  OptionSpec,
  Ranking,
  Seat,
  ToAct,
  Viewer,
} from "./types";

/** What a game's author writes. @noSelf */
export interface RulesDefinition<State, Messages, View, Move, Specs extends readonly OptionSpec[]> {
  /** Letters, digits and hyphens. Saves and commands know the game by it. */
  id: string;
  /** Raise it whenever the same seed and moves would give another game. The default is 1. */
  version?: number;
  players: readonly [fewest: number, most: number];
  /** The options of the lobby. The first value of each is its default. */
  options?: Specs;
  state: Schema<State>;
  /** Bots get their legal moves in this order. */
  moves: readonly (Case & { types?: { state: State; messages: Messages; view: View } })[];
  /** The ids of everything that `setup` takes from user-editable data, in their order before any shuffle. */
  dealOrder?: readonly string[];
  /** Returns the initial state. All randomness must come from `chance`. */
  setup: (players: number, options: OptionsOf<Specs>, chance: Chance, deal?: Deal) => NoInfer<State>;
  /** Who may move now: one seat, nobody once the game is over, or a `ToAct` for anything else. */
  toAct: (state: State) => Seat | undefined | ToAct<NoInfer<Move>>;
  /** What one viewer may know. Bots and the table get nothing else. By default, the whole state is public. */
  view?: (state: State, viewer: Viewer) => NoInfer<View>;
  /** Each seat's place, from 1, or nothing while the game goes on. */
  result: (state: State) => Ranking | undefined;
  /** The number of players in a state. A loaded game is checked with it. */
  playerCount?: (state: State) => number;
  /** Returns the first invariant that a state breaks, if any. It validates loaded games and bot runs. */
  fault?: (state: State, deal?: Deal) => string | undefined;
}

type AnyRecord = MoveRecord<unknown, unknown, unknown, unknown>;

/** The types that follow from a game's definition. */
export interface RuleTypes<
  State extends object,
  Messages extends object,
  View extends object,
  Move extends object,
  Chosen extends Options,
> {
  state: State;
  move: Move;
  options: Chosen;
  view: View;
  event: EventOf<Messages>;
  refusal: RefusalOf<Messages>;
  messages: Messages;
}

/** The types of the rules that `defineRules` has made. */
export type TypesOf<Made> = Made extends Game<infer T> ? T : never;

type UntypedDefinition = RulesDefinition<object, object, object, object, readonly OptionSpec[]>;

const NOBODY: ToAct<never> = { seats: [] };

function assemble(definition: UntypedDefinition): Game<GameTypes> {
  const records = definition.moves as readonly AnyRecord[];
  const byName: Partial<Record<string, AnyRecord["rules"]>> = {};
  for (const { name, rules } of records) {
    if (byName[name] !== undefined) throw `two moves are called ${name}`;
    byName[name] = rules;
  }
  const rulesOf = (move: object): AnyRecord["rules"] =>
    byName[(move as { move: string }).move] as AnyRecord["rules"];
  const view = definition.view ?? ((state: object): object => state);
  const toAct = (state: object): ToAct<object> => {
    const answer = definition.toAct(state);
    return typeof answer === "number" ? { seats: [answer] } : (answer ?? NOBODY);
  };
  const outOfTurn = (state: object, seat: Seat): SharedRefusal | undefined => {
    const { seats } = toAct(state);
    if (seats.includes(seat)) return undefined;
    return seats.length === 0 ? { key: "over" } : { key: "notYourTurn", player: at(seats, 0) };
  };
  const checkIn = (seen: object, seat: Seat, move: object): Message | undefined => {
    const { when, check } = rulesOf(move);
    return when?.(seen, seat) ?? check?.(seen, move, seat);
  };
  return {
    id: definition.id,
    rulesVersion: definition.version ?? 1,
    minPlayers: definition.players[0],
    maxPlayers: definition.players[1],
    options: definition.options ?? [],
    stateSchema: definition.state,
    moveSchema: variantsSchema("move", records),
    dealOrder: definition.dealOrder,
    setup: definition.setup,
    players: definition.playerCount,
    toAct,
    moves: (state, seat) =>
      legalMoves(records, view(state, seat), seat, () => outOfTurn(state, seat) === undefined),
    check: (state, seat, move) =>
      (rulesOf(move).when === undefined ? outOfTurn(state, seat) : undefined) ??
      checkIn(view(state, seat), seat, move),
    checkIn,
    apply: (state, seat, move, chance) => {
      const events: GameEvent[] = [];
      const log = (key: string, values?: object): void => {
        events.push({ key, ...values });
      };
      rulesOf(move).apply({ state, seat, chance, log, events } as never, move);
      return events;
    },
    finality: (state, seat, move) => {
      const { undo = "final" } = rulesOf(move);
      return typeof undo === "string" ? undo : undo(state, move, seat);
    },
    prepare: (state, move) => {
      rulesOf(move).prepare?.(state);
    },
    nameOf: (move) => {
      const name = rulesOf(move).name as ((move: object) => Message) | undefined;
      return name?.(move) ?? { ...move, key: (move as { move: string }).move };
    },
    view,
    result: definition.result,
    fault: definition.fault ?? (() => undefined),
  };
}

export function defineRules<
  State extends object,
  Messages extends object,
  View extends object,
  Records extends readonly { types?: { move: object } }[],
  const Specs extends readonly OptionSpec[] = [],
>(
  definition: RulesDefinition<State, Messages, View, MoveIn<Records>, Specs> & { moves: Records },
): Game<RuleTypes<State, Messages, View, MoveIn<Records>, OptionsOf<Specs>>> {
  return assemble(definition as unknown as UntypedDefinition) as never;
}
