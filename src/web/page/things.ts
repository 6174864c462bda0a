// The objects on the table, and dragging them.
import type { ThingPicture, Triple } from "../../simulator/protocol";
import { type Camera, UNIT } from "./camera";
import { byId, cssColor, keyed, make, richText } from "./dom";
import type { Images } from "./images";
import { giveTooltip, hideTooltip } from "./tooltip";

/** A dragged piece is dropped from this height above its original position. */
const DROP_HEIGHT = 0.6;
const DRAG_PIXELS = 4;
/** A card of this depth is readable on the table, so an enlarged copy would only be in the way. */
const LARGE_CARD = 6;

/** The cells of a 3 by 3 grid that each face fills. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

export interface Hands {
  drop(guid: string, position: Triple): void;
  roll(guid: string): void;
}

/** Lays an element on the table. At a yaw of 180 it reads upright. */
export function lay(
  { style }: HTMLElement,
  [x, y, z]: Triple,
  width: number,
  depth: number,
  yaw: number,
): void {
  style.width = `${width * UNIT}px`;
  style.height = `${depth * UNIT}px`;
  style.transform = `translate(${(x - width / 2) * UNIT}px, ${(-z - depth / 2) * UNIT}px) rotate(${yaw - 180}deg)`;
  style.zIndex = `${Math.round(y * 1000)}`;
}

function formOf({ kind }: ThingPicture): string {
  if (/^(Card|Deck)/.test(kind)) return "card";
  if (kind.startsWith("Die_")) return "die";
  if (kind.endsWith("Trigger")) return "hand";
  return kind.startsWith("Block") ? "block" : "tile";
}

function pipsOf(value: number | undefined): string {
  const pip = (cell: number): string =>
    `radial-gradient(closest-side, #2b2438 72%, transparent 78%) ${(cell % 3) * 50}% ${Math.floor(cell / 3) * 50}% / 33.3% 33.3% no-repeat`;
  return (PIPS[(value ?? 0) - 1] ?? []).map(pip).join();
}

function tooltipOf(thing: ThingPicture, images: Images): (Node | string)[] {
  const enlarged = make("div", "enlarged");
  enlarged.style.aspectRatio = `${thing.size[0] / thing.size[2]}`;
  return [
    ...(formOf(thing) === "card" && thing.size[2] < LARGE_CARD && images.paint(enlarged, thing.image)
      ? [enlarged]
      : []),
    ...(thing.name === "" ? [] : [make("strong", "", richText(thing.name))]),
    ...(thing.description === "" ? [] : [richText(thing.description)]),
  ];
}

function update(element: HTMLElement, thing: ThingPicture, images: Images): void {
  const { position, size, rotation, tint, highlight, name } = thing;
  const form = formOf(thing);
  const marks = {
    round: thing.round,
    named: form === "block" && thing.usesHands,
    lit: highlight !== undefined,
    movable: thing.movable,
    held: element.classList.contains("held"),
  };
  element.className = [
    "thing",
    form,
    ...Object.entries(marks).flatMap(([mark, on]) => (on ? [mark] : [])),
  ].join(" ");
  // A hand zone is not a solid object, so it is drawn under its cards.
  lay(element, [position[0], form === "hand" ? 0 : thing.top, position[2]], size[0], size[2], rotation[1]);

  const painted = images.paint(element, thing.image);
  const blank = !painted && thing.image !== undefined;
  element.style.backgroundColor = blank ? "#e9e2d2" : painted || form === "hand" ? "" : cssColor(tint);
  element.style.setProperty("--tint", cssColor({ ...tint, a: 1 }));
  element.style.setProperty("--highlight", cssColor(highlight ?? tint));
  element.style.setProperty("--pips", pipsOf(thing.value));
  // A block that stands in for a hand card can have no label, since labels are public.
  element.textContent = blank || marks.named ? name : "";
  element.role = name === "" ? null : "img";
  element.ariaLabel = name === "" ? null : thing.value === undefined ? name : `${name}: ${thing.value}`;
  giveTooltip(element, () => tooltipOf(thing, images));
}

function beginDrag(
  element: HTMLElement,
  thing: ThingPicture,
  down: PointerEvent,
  camera: Camera,
  hands: Hands,
): void {
  const listening = new AbortController();
  const { signal } = listening;
  const offsetOf = (event: PointerEvent): [number, number] => [
    (event.clientX - down.clientX) / camera.zoom,
    (event.clientY - down.clientY) / camera.zoom,
  ];
  const end = (event: PointerEvent): void => {
    const [right, towards] = offsetOf(event);
    const [x, y, z] = thing.position;
    if (event.type === "pointerup" && element.classList.contains("held"))
      hands.drop(thing.guid, [x + right / UNIT, y + DROP_HEIGHT, z - towards / UNIT]);
    listening.abort();
    element.classList.remove("held");
    // The piece is animated from the point where it was dropped.
    element.style.translate = "";
    element.animate(
      { translate: [`${right}px ${towards}px`, "0 0"] },
      { duration: 300, delay: 80, easing: "ease", fill: "backwards" },
    );
  };
  const move = (event: PointerEvent): void => {
    if (Math.hypot(event.clientX - down.clientX, event.clientY - down.clientY) > DRAG_PIXELS)
      element.classList.add("held");
    if (!element.classList.contains("held")) return;
    hideTooltip();
    element.style.translate = offsetOf(event)
      .map((pixels) => `${pixels}px`)
      .join(" ");
  };
  element.setPointerCapture(down.pointerId);
  element.addEventListener("pointermove", move, { signal });
  element.addEventListener("pointerup", end, { signal });
  element.addEventListener("pointercancel", end, { signal });
}

export function thingsView(
  images: Images,
  camera: Camera,
  hands: Hands,
): (things: readonly ThingPicture[]) => void {
  const latest = new WeakMap<HTMLElement, ThingPicture>();
  const create = (): HTMLElement => {
    const element = make("div");
    element.addEventListener("pointerdown", (event) => {
      const thing = latest.get(element);
      if (thing?.movable === true && event.button === 0) beginDrag(element, thing, event, camera, hands);
    });
    element.addEventListener("dblclick", () => {
      const thing = latest.get(element);
      if (thing?.movable === true && formOf(thing) === "die") hands.roll(thing.guid);
    });
    return element;
  };
  return keyed(
    byId("things"),
    ({ guid }) => guid,
    create,
    (element, thing) => {
      latest.set(element, thing);
      update(element, thing, images);
    },
  );
}
