// What a game's clicks have in common, where their meaning is worked out with the player's own view.
import { type Catalogue, phrase } from "../engine/catalogue";
import type { Seat } from "../engine/game";
import { rosterOf } from "./roster";
import type { Cast, Desk, TableTypes } from "./scene";

/** With no seat the control is idle. It then answers no decision, so it need not be drawn again at each move. */
export function intentFor<Target>(
  seat: Seat | undefined,
  target: Target,
): { kind: "point"; target: Target; idle: true } | { kind: "consult"; seat: Seat; target: Target } {
  return seat === undefined ? { kind: "point", target, idle: true } : { kind: "consult", seat, target };
}

/** The words of a refusal, if there is one, for the player at a desk. */
export function told<T extends TableTypes & { view: { options: T["options"] } }>(
  { refusals }: { refusals: Catalogue<T["refusal"], Cast<T>> },
  desk: Desk<T>,
  refusal: T["refusal"] | undefined,
): string | undefined {
  if (refusal === undefined) return undefined;
  return phrase(refusals, refusal, { names: rosterOf(desk).names, options: desk.view.options });
}
