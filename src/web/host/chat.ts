// A hosted table's chat, and who may read each line.
import { type LogLine, MAX_CHAT_LINES } from "../../simulator/client/manifest";
import type { Person, StoredRoom } from "./room-file";

type Line = StoredRoom["chat"][number];

/** Control characters, and those that turn the direction of the text after them. */
const UNPRINTABLE = /[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu;

export function linesFor(person: Person, lines: readonly Line[]): LogLine[] {
  return lines.flatMap(({ listener = person.steamId, ...line }) =>
    listener === person.steamId ? [{ to: undefined, ...line }] : [],
  );
}

export class RoomChat {
  private fresh: Line[] = [];

  constructor(readonly lines: Line[]) {}

  get hasFresh(): boolean {
    return this.fresh.length > 0;
  }

  add(line: Line): void {
    this.fresh.push(line);
    this.lines.push(line);
    this.lines.splice(0, this.lines.length - MAX_CHAT_LINES);
  }

  say({ name, color }: Person, typed: string): void {
    const text = typed.replace(UNPRINTABLE, " ").trim();
    if (text !== "") this.add({ text, broadcast: true, from: { name, color } });
  }

  /** The lines since the last call. */
  takeFresh(): Line[] {
    return this.fresh.splice(0);
  }
}
