// Makes the table match the state: area by area, only what differs, and a bounded amount in each frame.
import { at } from "../../engine/lists";
import { areasOf, hostOf } from "../furniture";
import { decisionFor } from "../intents";
import type { Area, Stage, TableTypes } from "../scene";
import { draw, stageOf } from "../stage";
import type { Table } from "../table";
import { Buttons, type Click } from "./buttons";
import { type Chore, Pieces } from "./pieces";
import { showStatus } from "./screen";

/** A frame takes no new chore once it has spent this many instructions. */
const FRAME_ALLOWANCE = 16000;
const STAGE_COST = 3000;
const AREA_COST = 500;
const ITEM_COST = 450;
const ADOPTION_BATCH = 20;

/** Runs something whose failure must not stop the table. */
export type Guard = (action: () => void) => void;

export class Painter<T extends TableTypes> {
  readonly pieces: Pieces;
  private readonly buttons: Buttons<T>;
  private readonly areas: Area<T>[];
  /** A stack: the last chore is the next. */
  private chores: Chore[] = [];
  /** What lies on the table has yet to be looked at. */
  private adopting = false;
  private timer: number | undefined;

  constructor(
    private readonly table: Table<T>,
    click: Click<T>,
    private readonly guard: Guard,
  ) {
    this.areas = areasOf(table.game);
    this.buttons = new Buttons(click);
    this.pieces = new Pieces((key) => {
      if (key.startsWith("host.")) this.redraw();
    });
  }

  /** Starts again from the state as it is now. It sets a new timer each time, so a lost one does no harm. */
  redraw(): void {
    this.chores = [() => (this.adopting ? this.adopt(getObjects(), 0) : this.begin())];
    this.schedule();
  }

  /** The redraw that has been asked for will trust nothing that is on the table. */
  distrustAll(): void {
    this.buttons.distrust();
    this.adopting = true;
  }

  private schedule(): void {
    if (this.timer !== undefined) Wait.stop(this.timer);
    this.timer = Wait.frames(() => {
      this.work();
    }, 1);
  }

  private work(): void {
    this.timer = undefined;
    let spent = 0;
    while (spent < FRAME_ALLOWANCE) {
      const chore = this.chores.pop();
      if (chore === undefined) return;
      this.guard(() => {
        spent += chore();
      });
    }
    this.schedule();
  }

  private push(chores: readonly Chore[]): void {
    for (let index = chores.length - 1; index >= 0; index--) this.chores.push(at(chores, index));
  }

  /** Each batch asks for the next, so after a failure nothing is drawn, and no piece is doubled. */
  private adopt(objects: readonly TtsObject[], first: number): number {
    const end = Math.min(objects.length, first + ADOPTION_BATCH);
    for (let index = first; index < end; index++) this.pieces.adopt(at(objects, index));
    this.adopting = end < objects.length;
    this.chores.push(() => (this.adopting ? this.adopt(objects, end) : this.begin()));
    return ADOPTION_BATCH * ITEM_COST;
  }

  private begin(): number {
    const { game, store, room } = this.table;
    const stage = stageOf(game, store.sitting, room.people());
    this.pieces.beginRedraw();
    let drawn = 0;
    const sweep = (): number => {
      // If an area failed to draw, its pieces would be taken for leftovers.
      if (drawn === this.areas.length) this.push(this.pieces.leftovers());
      return STAGE_COST;
    };
    const status = (): number => {
      showStatus(game.words.table, stage.status);
      return AREA_COST;
    };
    const areas = this.areas.map((area, index) => () => {
      const cost = this.compare(area, index, stage);
      drawn += 1;
      return cost;
    });
    this.push([status, ...areas, sweep, ...this.encoding()]);
    return STAGE_COST;
  }

  /** Gets the saved text ready in a frame of its own, so that the next click and `onSave` find it cached. */
  private encoding(): Chore[] {
    const { store } = this.table;
    if (store.cached !== undefined) return [];
    const encode = (): number => {
      store.text();
      return FRAME_ALLOWANCE;
    };
    return [() => FRAME_ALLOWANCE, encode];
  }

  private compare(area: Area<T>, index: number, stage: Stage<T>): number {
    const drawing = draw(area, stage);
    const chores: Chore[] = [];
    const place = hostOf(area.key, index);
    const host = this.pieces.objectOf(place.key);
    if (host !== undefined) {
      const decisions = drawing.controls.map(({ intent }) => decisionFor(this.table.store.sitting, intent));
      const chore = this.buttons.choreFor(area.key, host, place, drawing, decisions);
      if (chore !== undefined) chores.push(chore);
    }
    for (const piece of drawing.pieces) {
      const chore = this.pieces.choreFor(piece);
      if (chore !== undefined) chores.push(chore);
    }
    this.push(chores);
    return AREA_COST + ITEM_COST * (drawing.pieces.length + drawing.labels.length + drawing.controls.length);
  }
}
