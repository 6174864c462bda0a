// Makes the table match the state: area by area, only what differs, and a bounded amount in each frame.
import { at } from "../../engine/lists";
import { spend } from "../../engine/work-budget";
import { PLAYER_COLORS, type PlayerColor } from "../../tts/colors";
import { decisionFor } from "../commands/intents";
import type { Table } from "../table";
import { placesOf } from "../table-game";
import type { Drawing, DrawingStep, Intent, TableTypes } from "../ui/controls";
import { areasOf, carrierOf } from "../ui/fixed-objects";
import type { Piece } from "../ui/pieces";
import { lightKey, MOST_LIGHTS, privateAreaKey } from "../ui/private-areas";
import { type Backstage, beginDrawing, publicViewOf, type TableArea } from "../ui/public-view";
import { Buttons, type Click } from "./buttons";
import { DrawingOrder } from "./drawing-order";
import type { Guard } from "./guard";
import { HeldCards } from "./held-cards";
import { Panels } from "./panels";
import { type Claim, type Inspection, Pieces } from "./pieces";
import { labelPlainBlocks } from "./plain-blocks";
import { learnName, NAME_COST } from "./platform";
import { Screen } from "./screen";
import { Agenda, FRAME_ALLOWANCE, once, REPAIR_ALLOWANCE, type Steps } from "./steps";
import { Timer } from "./timer";

/** The approximate instruction counts of the painter's steps. */
const PUBLIC_VIEW_COST = 8000;
const AREA_COST = 520;
const INPUT_COST = 70;
const ADOPT_COST = 650;
const ITEM_COST = 500;
const STEP_COST = 1000;
/** Pending spawns are checked at each of these times, in case their callbacks never come. */
const SPAWN_CHECK_SECONDS = [0.5, 1, 2, 5, 15];
const REPAIR_SECONDS = [0.5];

/** What the painter tells its owner. @noSelf */
export interface PainterEvents {
  /** What to do once a repair has found every object, and before it draws. */
  adopted: () => Steps;
  /** A redraw has begun. */
  begun: () => void;
  /**
   * Checks for changes that raised no event. It runs in a fresh frame at the end of every redraw but a
   * repair.
   */
  inspect: () => void;
  /** The redraw has finished, so the objects match the state. */
  painted: () => void;
}

/** What is remembered about an area whose objects match its drawing. */
interface Settled<T extends TableTypes> {
  claim: Claim;
  bound: { intent: Intent<T>; decision: number }[];
}

interface Painted<T extends TableTypes> {
  area: TableArea<T>;
  carrier?: Piece;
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

function stepsOf({ count, run, cost = STEP_COST }: DrawingStep): Steps {
  const step = (index: number): number => {
    run(index);
    return cost;
  };
  return { count, step, cost };
}

export class Painter<T extends TableTypes> {
  readonly pieces: Pieces;
  readonly heldCards: HeldCards;
  readonly screen: Screen;
  readonly buttons: Buttons<T>;
  private readonly panels: Panels<T>;
  /** The areas are created by the first redraw, which is always a repair. */
  private areas: Painted<T>[] | undefined;
  private readonly agenda: Agenda;
  private readonly spawnCheck: Timer;
  private readonly repairTimer: Timer;
  /** A repair has begun and no redraw has finished since. */
  isRepairing = false;
  /** Whether the objects on the table still have to be scanned. */
  private adopting = false;
  /** Some pieces are plain blocks, since their images did not load. */
  private lacksImages = false;
  /** Someone has moved a piece, and may have pushed any other loose one with it. */
  private knocked = false;
  /** The next redraw begins with this area, since that is where its player is looking. */
  clickedArea: string | undefined;
  private order: DrawingOrder | undefined;
  private movesDrawn: number | undefined;

  constructor(
    private readonly table: Table<T>,
    click: Click<T>,
    guard: Guard,
    private readonly events: PainterEvents,
  ) {
    this.agenda = new Agenda(guard);
    this.spawnCheck = new Timer(guard);
    this.repairTimer = new Timer(guard);
    this.screen = new Screen(guard);
    this.buttons = new Buttons(click);
    this.panels = new Panels(click, this.screen);
    this.pieces = new Pieces(
      guard,
      (key) => this.spawned(key),
      () => this.repairSoon(),
    );
    this.heldCards = new HeldCards(table.game.places, this.pieces, this.agenda, guard);
  }

  /**
   * Whether the table is still being scanned. Until that ends, an unknown object may still be one of ours.
   */
  isAdopting(): boolean {
    return this.adopting;
  }

  isDrawing(): boolean {
    return this.agenda.isBusy();
  }

  /** Restarts the redraw from the current state. */
  redraw(): void {
    this.agenda.allowance = this.adopting || this.isRepairing ? REPAIR_ALLOWANCE : FRAME_ALLOWANCE;
    this.agenda.restart(once(() => (this.adopting ? this.adopt() : this.begin())));
  }

  /** Redraws, and resets every property of one piece. */
  putBack(key: string): void {
    this.pieces.distrust(key);
    this.checkLoosePieces();
  }

  /** Redraws, and puts back any loose piece that is out of its place. */
  checkLoosePieces(): void {
    this.knocked = true;
    this.redraw();
  }

  /** Rescans the table and redraws everything, without trusting what was drawn before. */
  repair(): void {
    this.buttons.distrust();
    this.panels.distrust();
    this.adopting = true;
    this.unsettle();
    this.redraw();
  }

  /** The set of images that load has changed, so every area is drawn afresh. */
  imagesChanged(areMissing: boolean): void {
    this.lacksImages = areMissing;
    for (const painted of this.areas ?? []) painted.drawing = undefined;
    if (!this.adopting) this.repair();
  }

  /** Schedules a repair after a short delay, so that whatever is changing the table can finish. */
  repairSoon(): void {
    this.repairTimer.set(REPAIR_SECONDS, () => this.repair());
  }

  /** Redraws, and respawns a piece whose object is gone. */
  replace(key: string): void {
    this.pieces.forget(key);
    this.unsettle();
    this.redraw();
  }

  /** Takes over an object that has appeared, if its piece is gone, and otherwise destroys it. */
  judge(object: TtsObject): void {
    if (object.isDestroyed() || this.pieces.keyOf(object) !== undefined) return;
    if (this.pieces.adopt(object) === undefined) return;
    this.unsettle();
    this.redraw();
  }

  /** Corrects one piece if it was changed without an event. */
  inspect(key: string): Inspection {
    const found = this.pieces.inspect(key);
    if (found === "gone") this.replace(key);
    this.heldCards.checkSoon(key);
    return found;
  }

  /**
   * Hides a colour's hand, panel and lights at once when someone new takes it, since a redraw takes several frames.
   */
  conceal(color: PlayerColor): void {
    const { places, secrets } = this.table.game;
    const place = places.findIndex((each) => each.color === color);
    if (secrets === undefined || place < 0) return;
    this.unsettle();
    this.panels.conceal(privateAreaKey(place));
    this.heldCards.conceal(place);
    for (let index = 0; index < MOST_LIGHTS; index++) this.pieces.remove(lightKey(place, index));
  }

  private spawned(key: string): void {
    if (key.startsWith("host.")) this.redraw();
    this.heldCards.checkSoon(key);
    if (!this.pieces.isSpawning()) this.spawnCheck.stop();
  }

  private unsettle(): void {
    for (const painted of this.areas ?? []) painted.settled = undefined;
  }

  private adopt(): number {
    this.areas ??= areasOf(this.table.game).map((area) => ({ area }));
    this.order ??= new DrawingOrder(this.areas.map(({ area }) => area));
    const objects = getObjects();
    this.heldCards.forgetFound();
    this.isRepairing = true;
    const step = (index: number): number => {
      const object = at(objects, index);
      const key = this.pieces.adopt(object);
      if (key !== undefined) this.heldCards.found(key, object);
      return ADOPT_COST;
    };
    const draw = (): number => {
      // Every object is known by now, so a failure in the `adopted` steps must not count against the redraw.
      this.agenda.failed = false;
      this.adopting = false;
      // A game's status can be expensive, so it gets a fresh frame.
      this.agenda.first(once(() => this.begin()));
      return Infinity;
    };
    // If an object could not be scanned, drawing would create a duplicate of it.
    const goOn = (): number => {
      if (!this.agenda.failed) this.agenda.first(this.events.adopted(), once(draw));
      return 0;
    };
    this.agenda.first(
      { count: objects.length, step },
      { count: PLAYER_COLORS.length, step: learnName, cost: NAME_COST },
      once(goOn),
    );
    return PUBLIC_VIEW_COST;
  }

  private begin(): number {
    const { game, store, platform } = this.table;
    const publicView = publicViewOf(game, store.tableState, platform.people(), this.table.litHints);
    this.heldCards.places = placesOf(game, publicView);
    this.pieces.beginRedraw(!this.isRepairing);
    const all = this.areas ?? [];
    const movesMade = store.tableState.match?.movesMade;
    const areaIn = this.order?.after(this.clickedArea, movesMade !== this.movesDrawn);
    this.clickedArea = undefined;
    this.movesDrawn = movesMade;
    const step = (turn: number): number => {
      const index = areaIn?.(turn);
      return index === undefined ? 0 : this.draw(all[index] as Painted<T>, index, publicView);
    };
    this.agenda.first(
      { count: all.length + 1, step },
      once(() => this.removeLeftovers()),
      once(() => this.leaveRoomToInspect()),
      once(() => this.finish()),
    );
    this.events.begun();
    this.screen.showStatus(game.words.table, publicView.status);
    return PUBLIC_VIEW_COST;
  }

  private removeLeftovers(): number {
    // After a failure, the pieces of an area that was not drawn would be taken for leftovers.
    const keys = this.agenda.failed ? [] : this.pieces.leftovers();
    this.agenda.first({ count: keys.length, step: (index) => this.pieces.remove(at(keys, index)) });
    return PUBLIC_VIEW_COST;
  }

  private leaveRoomToInspect(): number {
    if (this.isRepairing) return 0;
    const inspect = (): number => {
      this.events.inspect();
      return PUBLIC_VIEW_COST;
    };
    this.agenda.first(once(inspect));
    return Infinity;
  }

  private finish(): number {
    this.knocked = false;
    if (this.pieces.isSpawning()) this.spawnCheck.set(SPAWN_CHECK_SECONDS, () => this.pieces.finishSpawns());
    // A hand zone that was put back may have left cards outside.
    if (this.isRepairing) this.heldCards.checkAllSoon();
    this.isRepairing = false;
    this.events.painted();
    return PUBLIC_VIEW_COST;
  }

  private draw(painted: Painted<T>, index: number, publicView: Backstage<T>): number {
    const { area } = painted;
    const carrier = (painted.carrier ??= carrierOf(area.key, index));
    const inputs = area.inputs?.(publicView);
    spend(INPUT_COST * (inputs?.length ?? 0));
    if (painted.drawing !== undefined && isSameList(inputs, painted.inputs))
      return (
        AREA_COST + (this.isSettled(painted) ? 0 : this.show(painted, carrier, painted.drawing, publicView))
      );

    const drawing = beginDrawing(area, publicView);
    const { pieces, labels, controls, steps } = drawing;
    const keep = (): number => {
      painted.drawing = drawing;
      painted.inputs = this.agenda.failed ? undefined : inputs;
      return this.show(painted, carrier, drawing, publicView);
    };
    this.agenda.first(once(keep));
    if (this.lacksImages)
      this.agenda.first(once(() => labelPlainBlocks(this.agenda, drawing, this.pieces.keepers.usable)));
    for (let index = steps.length - 1; index >= 0; index--)
      this.agenda.first(stepsOf(steps[index] as DrawingStep));
    return AREA_COST + ITEM_COST * (pieces.length + labels.length + controls.length + steps.length / 3);
  }

  /** Whether an area is unchanged since it was shown, and none of its buttons has gone stale. */
  private isSettled({ settled }: Painted<T>): boolean {
    if (settled === undefined || this.knocked) return false;
    const { tableState } = this.table.store;
    for (const { intent, decision } of settled.bound)
      if (decisionFor(tableState, intent) !== decision) return false;
    this.pieces.renew(settled.claim);
    return true;
  }

  private show(painted: Painted<T>, place: Piece, drawing: Drawing<T>, publicView: Backstage<T>): number {
    const { pieces, knocked, agenda } = this;
    const { key, screenButtons, audience, hand } = painted.area;
    const { tableState } = this.table.store;
    const carrier = pieces.objectOf(place.key);
    const settled: Settled<T> = { claim: pieces.newClaim(), bound: [] };
    const decisionOf = (intent: Intent<T>): number => {
      const decision = decisionFor(tableState, intent);
      if (intent.kind !== "publicClick" || intent.about !== undefined)
        settled.bound.push({ intent, decision });
      return decision;
    };
    const hasButtons = drawing.labels.length + drawing.controls.length > 0;
    const lacksCarrier = carrier === undefined && screenButtons === undefined && hasButtons;
    const settle = (): number => {
      if (!lacksCarrier && !agenda.failed) painted.settled = settled;
      return 0;
    };
    painted.settled = undefined;
    const [wanted, { claim }] = [drawing.pieces, settled];
    const match = (index: number): number => pieces.match(wanted[index] as Piece, knocked, claim);
    agenda.first(once(settle));
    if (hand === undefined) agenda.first({ count: drawing.pieces.length, step: match });
    else this.heldCards.show(hand, publicView.seatViewAt(hand)?.seat, drawing.pieces, settled.claim);
    if (screenButtons !== undefined)
      agenda.first(
        this.panels.changes(key, screenButtons, drawing.screenButtons, audience?.(publicView), decisionOf),
      );
    else if (carrier !== undefined)
      agenda.first(this.buttons.changes(key, carrier, place, drawing, decisionOf));
    return AREA_COST;
  }
}
