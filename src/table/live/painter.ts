// Makes the table match the state: area by area, only what differs, and a bounded amount in each frame.
import { at } from "../../engine/lists";
import { PLAYER_COLORS } from "../../tts/colors";
import { areasOf, hostOf } from "../furniture";
import { decisionFor } from "../intents";
import { deskKey } from "../private-areas";
import type { Drawing, Intent, Piece, PlayerColor, TableTypes } from "../scene";
import { type Backstage, beginDrawing, stageOf, type TableArea } from "../stage";
import type { Table } from "../table";
import { Buttons, type Click } from "./buttons";
import { Panels } from "./panels";
import { type Claim, Pieces } from "./pieces";
import { learnName } from "./room";
import { showStatus } from "./screen";
import { Agenda, type Guard, once, type Steps } from "./steps";

/** Rough instructions. */
const STAGE_COST = 9000;
const AREA_COST = 700;
const ITEM_COST = 500;
const STEP_COST = 1000;

/** What is known of an area that the table has caught up with. */
interface Settled<T extends TableTypes> {
  claim: Claim;
  bound: { intent: Intent<T>; decision: number }[];
}

interface Painted<T extends TableTypes> {
  area: TableArea<T>;
  host?: Piece;
  /** The last drawing, and what it was drawn from. */
  drawing?: Drawing<T>;
  inputs?: readonly unknown[];
  settled?: Settled<T>;
}

function isSameList(a: readonly unknown[] | undefined, b: readonly unknown[] | undefined): boolean {
  if (a === undefined || a.length !== b?.length) return false;
  for (let index = 0; index < a.length; index++) if (a[index] !== b[index]) return false;
  return true;
}

export class Painter<T extends TableTypes> {
  readonly pieces: Pieces;
  private readonly buttons: Buttons<T>;
  private readonly panels: Panels<T>;
  /** Made by the first redraw, which is always a repair. */
  private areas: Painted<T>[] | undefined;
  private readonly agenda: Agenda;
  /** What lies on the table has yet to be looked at. */
  private adopting = false;
  /** A hand has been at the pieces, and may have pushed any loose one. */
  private knocked = false;

  /** `painted` runs when the table has caught up. */
  constructor(
    private readonly table: Table<T>,
    click: Click<T>,
    guard: Guard,
    private readonly painted: () => void,
  ) {
    this.agenda = new Agenda(guard);
    this.buttons = new Buttons(click);
    this.panels = new Panels(click);
    this.pieces = new Pieces((key) => {
      if (key.startsWith("host.")) this.redraw();
    });
  }

  /** Starts again from the state as it is now. */
  redraw(): void {
    this.agenda.restart(once(() => (this.adopting ? this.adopt() : this.begin())));
  }

  /** Redraws, and sets everything about one piece again. */
  putBack(key: string): void {
    this.pieces.distrust(key);
    this.knocked = true;
    this.redraw();
  }

  /** The redraw that has been asked for will trust nothing that is on the table. */
  distrustAll(): void {
    this.buttons.distrust();
    this.panels.distrust();
    this.adopting = true;
    this.unsettle();
  }

  /** Redraws, and makes a piece again that is gone. */
  replace(key: string): void {
    this.pieces.forget(key);
    this.unsettle();
    this.redraw();
  }

  /** Someone new has this colour. What its last player saw goes at once, since a redraw takes some frames. */
  conceal(color: PlayerColor): void {
    const { places, secrets } = this.table.game;
    const place = places.findIndex((each) => each.color === color);
    if (secrets === undefined || place < 0) return;
    this.panels.conceal(deskKey(place));
    this.pieces.removeHeldBy(color);
    this.unsettle();
  }

  private unsettle(): void {
    for (const painted of this.areas ?? []) painted.settled = undefined;
  }

  private adopt(): number {
    this.areas ??= areasOf(this.table.game).map((area) => ({ area }));
    const objects = getObjects();
    const step = (index: number): number => {
      this.pieces.adopt(at(objects, index));
      return ITEM_COST;
    };
    // If an object could not be looked at, drawing would double it.
    const draw = (): number => {
      this.adopting = this.agenda.failed;
      return this.adopting ? 0 : this.begin();
    };
    this.agenda.first(
      { count: objects.length, step },
      { count: PLAYER_COLORS.length, step: learnName },
      once(draw),
    );
    return STAGE_COST;
  }

  private begin(): number {
    const { game, store, room } = this.table;
    const stage = stageOf(game, store.sitting, room.people());
    this.pieces.beginRedraw();
    const all = this.areas ?? [];
    const areas: Steps = { count: all.length, step: (index) => this.draw(at(all, index), index, stage) };
    this.agenda.first(
      areas,
      once(() => this.finish()),
    );
    showStatus(game.words.table, stage.status);
    // A game's status can be dear, so nothing else is done in its frame.
    return Infinity;
  }

  private finish(): number {
    this.knocked = false;
    // After a failure, the pieces of an area that was not drawn would be taken for leftovers.
    const keys = this.agenda.failed ? [] : this.pieces.leftovers();
    this.agenda.first({ count: keys.length, step: (index) => this.pieces.remove(at(keys, index)) });
    this.painted();
    return STAGE_COST;
  }

  private draw(painted: Painted<T>, index: number, stage: Backstage<T>): number {
    const { area } = painted;
    const host = (painted.host ??= hostOf(area.key, index));
    const inputs = area.inputs?.(stage);
    if (painted.drawing !== undefined && isSameList(inputs, painted.inputs))
      return AREA_COST + (this.isSettled(painted) ? 0 : this.show(painted, host, painted.drawing, stage));

    const drawing = beginDrawing(area, stage);
    const { pieces, labels, controls, steps } = drawing;
    const step = (next: number): number => {
      const { run, cost = STEP_COST } = at(steps, next);
      run();
      return cost;
    };
    const keep = (): number => {
      painted.drawing = drawing;
      painted.inputs = this.agenda.failed ? undefined : inputs;
      return this.show(painted, host, drawing, stage);
    };
    this.agenda.first({ count: steps.length, step }, once(keep));
    return AREA_COST + ITEM_COST * (pieces.length + labels.length + controls.length + steps.length / 3);
  }

  /** Whether an area still lies as it was shown, with every button answering the decision that it did. */
  private isSettled({ settled }: Painted<T>): boolean {
    if (settled === undefined || this.knocked) return false;
    const { sitting } = this.table.store;
    for (const { intent, decision } of settled.bound)
      if (decisionFor(sitting, intent) !== decision) return false;
    this.pieces.renew(settled.claim);
    return true;
  }

  private show(painted: Painted<T>, place: Piece, drawing: Drawing<T>, stage: Backstage<T>): number {
    const { pieces, knocked, agenda } = this;
    const { key, cells, audience } = painted.area;
    const { sitting } = this.table.store;
    const host = pieces.objectOf(place.key);
    const settled: Settled<T> = { claim: pieces.newClaim(), bound: [] };
    const decisionOf = (intent: Intent<T>): number => {
      const decision = decisionFor(sitting, intent);
      if (intent.kind !== "point" || intent.about !== undefined) settled.bound.push({ intent, decision });
      return decision;
    };
    const lacksHost =
      host === undefined && cells === undefined && drawing.labels.length + drawing.controls.length > 0;
    const settle = (): number => {
      if (!lacksHost && !agenda.failed) painted.settled = settled;
      return 0;
    };
    painted.settled = undefined;
    agenda.first(
      {
        count: drawing.pieces.length,
        step: (index) => pieces.match(at(drawing.pieces, index), knocked, settled.claim),
      },
      once(settle),
    );
    if (cells !== undefined)
      agenda.first(this.panels.changes(key, cells, drawing.cells, audience?.(stage), decisionOf));
    else if (host !== undefined) agenda.first(this.buttons.changes(key, host, place, drawing, decisionOf));
    return AREA_COST;
  }
}
