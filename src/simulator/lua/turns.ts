// TTS's turn system, which players can advance whatever the script does. In hotseat it passes the mouse on.
import { SEAT_COLORS } from "../../tts/colors";
import type { TurnsState } from "../../tts/save";
import { needBoolean, needNumber, needPlayerColor, needStrings } from "./arguments";
import { lookFromSeat } from "./cameras";
import { later } from "./clock";
import { conditions } from "./conditions";
import { playerHandle } from "./players";
import { fire } from "./scripts";
import { apiClass, expose, type Member } from "./strict";
import { type Person, personAt, touch } from "./world";

/** The turn settings, in the format of a save. */
export const turns: TurnsState = {
  Enable: false,
  Type: 0,
  TurnOrder: [],
  Reverse: false,
  SkipEmpty: false,
  DisableInteractions: false,
  PassTurns: true,
  TurnColor: "",
};

/** Hotseat keeps its turns on, whatever a script or a save says. */
const isEnabled = (): boolean => turns.Enable || conditions.isHotseat;

/** Colours that nobody has are skipped. */
function turnOrder(): string[] {
  const all: readonly string[] = turns.Type === 1 ? turns.TurnOrder : SEAT_COLORS;
  const order = all.filter((color) => personAt(color) !== undefined);
  return turns.Reverse ? order.reverse() : order;
}

export function turnColor(): string | undefined {
  if (!isEnabled()) return undefined;
  return turns.TurnColor === "" ? turnOrder()[0] : turns.TurnColor;
}

function beginTurn(color: string | undefined, before: Person | undefined): void {
  turns.TurnColor = color ?? "";
  touch();
  const person = color === undefined ? undefined : personAt(color);
  if (person === undefined || !isEnabled()) return;
  person.chimes += 1;
  if (conditions.isHotseat) lookFromSeat(person);
  const raise = (): void =>
    void fire("onPlayerTurn", playerHandle(person), before === undefined ? undefined : playerHandle(before));
  raise();
  if (conditions.isHotseat) later(2, raise);
}

export function passTurnTo(color: string | undefined): void {
  beginTurn(color, personAt(turnColor() ?? ""));
}

export function endTurn(): void {
  const order = turnOrder();
  passTurnTo(order[(order.indexOf(turnColor() ?? "") + 1) % Math.max(1, order.length)]);
}

/** Switching turns on starts them from the top of the order. */
function enable(_: undefined, value: unknown): void {
  const wasEnabled = isEnabled();
  turns.Enable = needBoolean(value, "enable");
  touch();
  if (turns.Enable && !wasEnabled) beginTurn(turnOrder()[0], undefined);
}

function flag(key: "Reverse" | "SkipEmpty" | "DisableInteractions" | "PassTurns"): Member<undefined> {
  return { get: () => turns[key], set: (_, value) => (turns[key] = needBoolean(value, key)) };
}

const turnsApi = apiClass<undefined>({
  name: "Turns",
  members: {
    enable: { get: isEnabled, set: enable },
    // Lua counts the types from 1, and a save from 0.
    type: { get: () => turns.Type + 1, set: (_, value) => (turns.Type = needNumber(value, "type") - 1) },
    order: {
      get: () => [...turns.TurnOrder],
      set: (_, value) =>
        (turns.TurnOrder = needStrings(value, "order").map((color) =>
          needPlayerColor(color, "each of order"),
        )),
    },
    turn_color: {
      get: () => turnColor() ?? turns.TurnColor,
      set: (_, value) => passTurnTo(needPlayerColor(value, "turn_color")),
    },
    reverse_order: flag("Reverse"),
    skip_empty_hands: flag("SkipEmpty"),
    disable_interactations: flag("DisableInteractions"),
    pass_turns: flag("PassTurns"),
  },
  methods: { getTurnOrder: turnOrder, endTurn },
});

export const turnGlobals = { Turns: expose(turnsApi, undefined) };
