// Nudging, scaling and locking raise no event, and a table at rest runs no code. But a person has to point at
// a piece to do them, so a piece is watched for a while after that. A few more are checked after each redraw.
import type { PlayerColor } from "../../tts/colors";
import type { TableTypes } from "../ui/controls";
import { stir } from "./entropy";
import { tell } from "./platform";
import type { Session } from "./session";
import { Timer } from "./timer";

const LOOK_SECONDS = 0.5;
/** How many checks a piece gets when the pointer comes to it, and when the pointer leaves. */
const LOOKS_WHILE_POINTED_AT = 20;
const LOOKS_AFTERWARDS = 3;
/** Checking a moving piece tells us nothing, so it counts as only this fraction of a check. */
const LOOK_WHILE_MOVING = 0.1;
const PIECES_AFTER_A_REDRAW = 8;
/** When a pointer sweeps over the table, only this many of the latest pieces are watched. */
const MOST_WATCHED = 12;

interface Watched {
  key: string;
  color: PlayerColor;
  looksLeft: number;
  wasMended: boolean;
}

export class Tampering<T extends TableTypes> {
  private readonly pointedAt: Partial<Record<PlayerColor, string>> = {};
  private watched: Watched[] = [];
  private readonly timer: Timer;
  private nextLookAt = -1;
  /** The pieces that are still to be checked in this pass over all pieces. */
  private round: string[] = [];

  constructor(private readonly session: Session<T>) {
    this.timer = new Timer(session.guard);
  }

  hovered(color: PlayerColor, object: TtsObject | undefined): void {
    const { painter } = this.session;
    if (this.session.table.store.tableState.match === undefined) stir();
    const left = this.pointedAt[color];
    const key = object === undefined || object.isDestroyed() ? undefined : painter.pieces.keyOf(object);
    this.pointedAt[color] = key;
    if (left !== undefined) this.watch(left, color, LOOKS_AFTERWARDS);
    if (key === undefined) return;
    // The piece is corrected first, so that this person is not blamed for an earlier change.
    painter.inspect(key);
    this.watch(key, color, LOOKS_WHILE_POINTED_AT);
  }

  /**
   * Checks the next few pieces. This also finds a piece that was deleted or changed if its event was lost.
   */
  inspectSome(): void {
    const { painter } = this.session;
    if (this.round.length === 0) this.round = painter.pieces.keys();
    for (let count = 0; count < PIECES_AFTER_A_REDRAW; count++) {
      const key = this.round.pop();
      if (key !== undefined) painter.inspect(key);
    }
  }

  private watch(key: string, color: PlayerColor, looksLeft: number): void {
    this.watched = this.watched.filter((other) => other.key !== key).slice(1 - MOST_WATCHED);
    this.watched.push({ key, color, looksLeft, wasMended: false });
    // A pointer that keeps moving must not postpone the check.
    if (Time.time > this.nextLookAt) this.lookLater();
  }

  private lookLater(): void {
    this.nextLookAt = Time.time + LOOK_SECONDS;
    this.timer.set([LOOK_SECONDS], () => this.look());
  }

  private look(): void {
    const { painter, table } = this.session;
    this.watched = this.watched.filter(({ looksLeft }) => looksLeft > 0);
    this.nextLookAt = -1;
    if (this.watched.length > 0) this.lookLater();
    for (const each of this.watched) {
      const found = painter.inspect(each.key);
      each.looksLeft -= found === "moving" ? LOOK_WHILE_MOVING : 1;
      if (found === "mended") {
        // Physics may keep pushing a piece off its place, so the person is told once, and the table soon
        // stops correcting it.
        if (!each.wasMended) tell(each.color, table.game.words.table.refusals.staysPut);
        else each.looksLeft -= LOOKS_WHILE_POINTED_AT / 3;
        each.wasMended = true;
      }
    }
  }
}
