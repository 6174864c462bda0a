// Tells the browser table which of the public buttons are one colour's, so that a phone can list them. TTS
// never calls this.
import type { PlayerColor } from "../../tts/colors";
import { type Guide, GUIDE_FUNCTION } from "../../tts/guide";
import { actingSeat, companyAt, seatViewOf } from "../commands/acting-seat";
import { turnColors } from "../commands/turn-colors";
import { isInCharge, type Person, seatAt, seatsOf, type Table } from "../table";
import type { Control, TableTypes } from "../ui/controls";
import type { Buttons } from "./buttons";
import { forgetPeople, personAt } from "./platform";

type Role = "choices" | "pieces" | "tools";

/** One place stands for all that a bot could take: the first with neither a seat nor a person. */
function placeForBot<T extends TableTypes>(table: Table<T>): number {
  return table.game.places.findIndex(
    ({ color }, place) => seatAt(table, place) < 0 && personAt(color) === undefined,
  );
}

/** Returns a function that gives the list in which a control belongs for this person, if any. */
function rolesFor<T extends TableTypes>(
  table: Table<T>,
  person: Person,
): (control: Control<T>) => Role | undefined {
  const seats = seatsOf(table, person);
  const isPlaying = seats.length > 0;
  const company = companyAt(table);
  const seatView = seatViewOf(company, actingSeat(company, person));
  const isOnlyAnswered = (target: T["target"]): boolean =>
    seatView === undefined || typeof (table.game.click?.(seatView, target) ?? "") === "string";
  const choiceIf = (isTheirs: boolean): Role | undefined => (isTheirs ? "choices" : undefined);

  return ({ intent, text }) => {
    if ("seat" in intent) {
      if (!seats.includes(intent.seat)) return undefined;
      const isInformation =
        intent.kind === "seatClick" && intent.seat === seatView?.seat && isOnlyAnswered(intent.target);
      if (!isInformation) return "choices";
      return text === "" ? undefined : "tools";
    }
    switch (intent.kind) {
      case "publicClick":
        if (intent.idle === true || isOnlyAnswered(intent.target)) return undefined;
        return intent.about === undefined ? "pieces" : "choices";
      case "join":
      case "leave":
        return choiceIf(table.game.places[intent.place]?.color === person.color);
      case "addBot":
        return choiceIf(isPlaying && isInCharge(table, person) && intent.place === placeForBot(table));
      case "undo":
      case "hint":
      case "menu":
        return "tools";
      case "vote":
      case "rematch":
        return choiceIf(isPlaying);
      case "moveOn":
        return choiceIf(person.host);
      case "note":
      case "handOver":
      case "addSelf":
        return undefined;
      default:
        return choiceIf(isPlaying && isInCharge(table, person));
    }
  };
}

export function offerGuide<T extends TableTypes>(table: Table<T>, buttons: Buttons<T>): void {
  (_G as unknown as Record<string, unknown>)[GUIDE_FUNCTION] = (color: PlayerColor): Guide => {
    forgetPeople();
    const guide: Guide = { awaited: turnColors(table).awaited, choices: [], pieces: [], tools: [] };
    const person = personAt(color);
    if (person === undefined) return guide;
    const roleOf = rolesFor(table, person);
    for (const { handler, control } of buttons.controls()) {
      const role = roleOf(control);
      if (role !== undefined) guide[role].push(handler);
    }
    return guide;
  };
}
