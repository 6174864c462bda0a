// The table in 3D. Level faces and buttons are elements, which keeps them sharp, and a canvas adds the rest.
import type { BufferGeometry } from "three";
import type { Picture, ThingPicture, Triple } from "../../../simulator/protocol";
import { placeToasts } from "../corners";
import { byId, onChange } from "../dom";
import type { Images } from "../images";
import type { Target } from "../phone/detail";
import { Buttons } from "./buttons";
import { Camera } from "./camera";
import { coverTest } from "./covering";
import { clothOf, formOf, isBuried, isOver, topAt } from "./forms";
import { framedPoints, holdsCards } from "./framing";
import { type Drag, watchGestures } from "./gestures";
import { watchKeys } from "./keys";
import { meshFinder } from "./meshes";
import { Motion } from "./motion";
import type { Placed } from "./parts";
import { SHAPES } from "./shapes";
import { Solids } from "./solids";
import { Things } from "./things";

/** A dragged piece is carried, and dropped from, this high above where it lay. */
const DROP_HEIGHT = 0.6;
/** Boards and what lies on them reach about this far above the cloth. */
const BOARDS_HEIGHT = 0.3;
/** A piece may sink this far into what it stands on. */
const SINKING = 0.03;

/** A finger is sure to mean a button of this many pixels each way. */
const FINGER = 32;

export interface Hands {
  click: (id: string) => void;
  drop: (guid: string, position: Triple) => void;
  roll: (guid: string) => void;
  /** Shows what a finger has tapped. */
  look: (target: Target) => void;
}

export class Tabletop {
  readonly camera = new Camera(this.redraw.bind(this));
  private readonly solids = Solids.start(this.redraw.bind(this));
  private readonly motion = new Motion(() => matchMedia("(prefers-reduced-motion: reduce)").matches);
  private readonly meshAt: (address: string) => BufferGeometry | undefined;
  private readonly things: Things;
  private readonly buttons: Buttons;
  private shown: ThingPicture[] = [];
  private cloth: ThingPicture | undefined;
  private isFrameDue = false;

  constructor(
    images: Images,
    private readonly hands: Hands,
  ) {
    this.meshAt = meshFinder((address) => images.modelAt(address));
    this.things = new Things(images);
    this.buttons = new Buttons(hands.click, (element) => this.things.enlargedUnder(element));
    watchGestures(this.camera, { dragAt: this.dragAt.bind(this), touched: this.touched.bind(this) });
    watchKeys(this.camera);
    byId("world").addEventListener("dblclick", ({ clientX, clientY, target }) => {
      const thing = target instanceof HTMLButtonElement ? undefined : this.things.at(clientX, clientY);
      if (thing?.movable === true && formOf(thing) === "die") hands.roll(thing.guid);
    });
  }

  show({ things, buttons }: Pick<Picture, "things" | "buttons">): void {
    this.showThings(things);
    this.buttons.show(buttons);
    this.layButtons();
    placeToasts();
  }

  /** The canvas is left alone while only buttons change. */
  private readonly showThings = onChange((things: ThingPicture[]) => {
    const cloth = (this.cloth = clothOf(things));
    this.shown = things.filter((thing) =>
      formOf(thing) === "hand" ? holdsCards(thing, things) : !isBuried(thing, cloth),
    );
    this.motion.follow(this.shown, performance.now());
    this.things.show(this.shown, cloth);
    this.camera.frame(framedPoints(this.shown, cloth));
    this.layThings();
    this.askForFrame();
  });

  private shapeOf(thing: ThingPicture): BufferGeometry | undefined {
    if (this.solids?.isWorking !== true) return undefined;
    if (thing.mesh !== undefined) return this.meshAt(thing.mesh);
    return thing.kind === "Die_6" && thing.value !== undefined ? SHAPES.die : undefined;
  }

  private placed(now: number): Placed[] {
    const floors = this.shown
      .filter((thing) => ["card", "tile", "block"].includes(formOf(thing)))
      .sort((a, b) => b.top - a.top);
    return this.shown.map((thing) => {
      const pose = this.motion.poseOf(thing, now);
      const underside = topAt(thing, pose.position) - thing.size[1] + SINKING;
      const floor = floors.find(
        (other) => other.top <= underside && other !== thing && isOver(other, pose.position),
      );
      return { thing, pose, shape: this.shapeOf(thing), ground: floor?.top };
    });
  }

  private layThings(now = performance.now()): Placed[] {
    const placed = this.placed(now);
    this.things.place(placed, this.camera, (thing) => this.motion.isHeld(thing));
    return placed;
  }

  private layButtons(): void {
    const shapes = this.shown.map((thing) => ({ thing, shape: this.shapeOf(thing) }));
    this.buttons.place(this.camera, coverTest(shapes, this.camera));
  }

  private redraw(): void {
    this.layThings();
    this.layButtons();
    this.askForFrame();
  }

  /** Frames follow one another only while something moves. */
  private askForFrame(): void {
    const stage = byId("stage");
    delete stage.dataset.resting;
    if (this.isFrameDue) return;
    this.isFrameDue = true;
    requestAnimationFrame(() => {
      this.isFrameDue = false;
      const now = performance.now();
      const placed = this.layThings(now);
      this.solids?.draw(placed, this.camera);
      if (this.motion.isMoving(now)) this.askForFrame();
      else stage.dataset.resting = "";
    });
  }

  /** Only a large button with a label acts at once. Anything else is shown first. */
  private touched({ clientX, clientY }: PointerEvent, pressed: Element | null): void {
    const element = document.elementFromPoint(clientX, clientY)?.closest("button") ?? null;
    const button = this.buttons.shownBy(element);
    const { width = 0, height = 0 } = element?.getBoundingClientRect() ?? {};
    const hasFace = button !== undefined && button.color.a !== 0;
    // The view can move a button under a finger that rests on the table.
    const acts =
      element === pressed && hasFace && button.label.trim() !== "" && Math.min(width, height) >= FINGER;
    this.hands.look(acts ? {} : { thing: hasFace ? undefined : this.things.at(clientX, clientY), button });
    if (acts) this.hands.click(button.id);
  }

  private dragAt({ clientX, clientY }: PointerEvent): Drag | undefined {
    const thing = this.things.at(clientX, clientY);
    if (thing?.movable !== true) return undefined;
    const height = thing.position[1];
    const start = this.camera.pixelOf(thing.position);
    let pixel = start;
    return {
      move: ({ x, y }) => {
        pixel = { x: start.x + x, y: start.y + y };
        this.motion.hold(thing.guid, this.camera.pointAt(pixel, height + DROP_HEIGHT));
        this.askForFrame();
      },
      end: (isDropped) => {
        this.motion.release(performance.now());
        this.askForFrame();
        // A card from a hand is carried high above the table, and lands on what it seems to lie over.
        const landing = Math.min(height, (this.cloth?.top ?? height) + BOARDS_HEIGHT);
        const [x, , z] = this.camera.pointAt(pixel, landing);
        if (isDropped) this.hands.drop(thing.guid, [x, height + DROP_HEIGHT, z]);
      },
      // The piece is put down where it lies, so that the table can answer the click. A die would be thrown.
      tap: () => {
        const [x, , z] = thing.position;
        if (formOf(thing) !== "die") this.hands.drop(thing.guid, [x, height + DROP_HEIGHT, z]);
      },
    };
  }
}
