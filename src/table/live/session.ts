// A running table: it turns what people do in TTS into intents, and keeps the game safe from our own errors.
import { decisionFor, perform } from "../intents";
import { identify } from "../objects";
import { plainText } from "../player-text";
import type { Box, Control, Intent, PlayerColor, TableTypes } from "../scene";
import { stageOf } from "../stage";
import { readSitting } from "../stored";
import type { Person, Refused, Table } from "../table";
import { overlap } from "../widgets";
import { Painter } from "./painter";
import { personAt } from "./room";

/** Just under 20 frames. It is counted in seconds, since a frame counter would keep an idle table busy. */
const DOUBLE_CLICK_SECONDS = 19.5 / 60;
const MAX_ERROR_LENGTH = 160;

interface LastClick {
  box: Box;
  time: number;
}

export class Session<T extends TableTypes> {
  private readonly painter: Painter<T>;
  private readonly lastClicks: Partial<Record<PlayerColor, LastClick>> = {};
  private lastError: string | undefined;

  constructor(readonly table: Table<T>) {
    this.painter = new Painter(
      table,
      (control, decision, color) => {
        this.click(control, decision, color);
      },
      (action) => {
        this.guard(action);
      },
    );
  }

  /** False if the action failed. The error is reported in plain words, once. */
  guard(action: () => void): boolean {
    const [ok, problem] = pcall(action);
    if (ok) return true;
    const detail = plainText(tostring(problem), MAX_ERROR_LENGTH);
    const { game, room, build } = this.table;
    if (detail !== this.lastError) room.announce(game.words.table.trouble.scriptError(build.version, detail));
    this.lastError = detail;
    return false;
  }

  repair(): void {
    this.guard(() => {
      this.painter.repair();
    });
  }

  peopleChanged(): void {
    this.painter.redraw();
  }

  /** Runs a change to the sitting. If it fails half-way, the sitting goes back to what was last saved. */
  private change(action: () => Refused): Refused {
    const { game, store } = this.table;
    const before = store.text();
    let refused: Refused;
    const ok = this.guard(() => {
      refused = action();
    });
    if (!ok) {
      refused = game.words.table.refusals.failed;
      const loaded = readSitting(game, before);
      if (typeof loaded !== "string") store.replace(loaded);
    }
    if (refused === undefined || !ok) this.painter.redraw();
    return refused;
  }

  /** True if it was done. A refusal goes to that person alone. */
  private act(color: PlayerColor, action: (person: Person) => Refused): boolean {
    const person = personAt(color);
    const refused =
      person === undefined
        ? this.table.game.words.table.refusals.spectator
        : this.change(() => action(person));
    if (refused !== undefined) this.table.room.tell(color, refused);
    return refused === undefined;
  }

  private click(control: Control<T>, decision: number, color: PlayerColor): void {
    const last = this.lastClicks[color];
    // The second half of a double click is dropped, whatever lies under the pointer by then.
    if (last !== undefined && Time.time - last.time < DOUBLE_CLICK_SECONDS && overlap(last.box, control))
      return;
    const { table } = this;
    const done = this.act(color, (person) =>
      decisionFor(table.store.sitting, control.intent) === decision
        ? perform(table, person, control.intent)
        : table.game.words.table.refusals.stale,
    );
    if (done) this.lastClicks[color] = { box: control, time: Time.time };
  }

  dropped(color: PlayerColor, object: TtsObject): void {
    const { pieces } = this.painter;
    const key = pieces.keyOf(object);
    if (key === undefined) return;
    const { table } = this;
    const { game, store, room } = table;
    const meaning = (): Intent<T> | string =>
      game.drop(stageOf(game, store.sitting, room.people()), key, object.getPosition());
    pieces.distrust(key);
    this.painter.redraw();
    this.act(color, (person) => {
      const intent = meaning();
      return typeof intent === "string" ? intent : perform(table, person, intent);
    });
  }

  /** Nothing is spawned here: closing the game destroys every object too. */
  destroyed(object: TtsObject): void {
    const key = this.painter.pieces.keyOf(object);
    if (key === undefined) return;
    this.painter.pieces.forget(key);
    this.painter.redraw();
  }

  /** A pasted copy of one of our pieces would pass for the real one. */
  spawned(object: TtsObject): void {
    if (identify(object.getGMNotes()) !== undefined && this.painter.pieces.keyOf(object) === undefined)
      object.destruct();
  }

  isOurs(object: TtsObject): boolean {
    return this.painter.pieces.keyOf(object) !== undefined;
  }
}
