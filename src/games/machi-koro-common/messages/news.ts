// The line that sums up what has happened since a player's last turn.
import { at, type MessageContext, type Seat } from "tablewright";
import type { Edition, TownTable } from "../ui/edition";
import type { Recap } from "../ui/recap";

export function newsFor<T extends TownTable>(
  { nameOf }: Edition<T>,
  { round, offTurn }: Recap,
  seat: Seat,
  context: MessageContext<T>,
): string | undefined {
  const { news } = context.text;
  const changes: string[] = [];
  for (const { seat: other, kind, thing } of round) {
    if (thing !== undefined && kind !== "passed" && (other !== seat || kind === "received"))
      changes.push(news[kind]({ name: at(context.names, other), card: nameOf(thing, context) }));
  }
  const { gained = 0, lost = 0 } = offTurn[seat] ?? {};
  if (gained !== lost)
    changes.push((gained > lost ? news.gained : news.lost)({ coins: Math.abs(gained - lost) }));
  return changes.length === 0 ? undefined : news.since({ changes });
}
