// Each object's element: its upper face, its name and its tooltip.
import type { ThingPicture } from "../../../simulator/protocol";
import { byId, cssColor, keyed, make, richText } from "../dom";
import type { Images } from "../images";
import { giveTooltip } from "../tooltip";
import type { Camera } from "./camera";
import { formOf, topAt } from "./forms";
import { lay, stack } from "./laying";
import type { Placed } from "./parts";
import { pipColorOn, PIPS } from "./shapes";

/** A card of this depth is readable on the table, so an enlarged copy would only be in the way. */
const LARGE_CARD = 6;

function pipsOf({ value, tint }: ThingPicture): string {
  const pip = (cell: number): string =>
    `radial-gradient(closest-side, ${pipColorOn(tint)} 72%, transparent 78%) ${(cell % 3) * 50}% ${Math.floor(cell / 3) * 50}% / 33.3% 33.3% no-repeat`;
  return (PIPS[(value ?? 0) - 1] ?? []).map(pip).join();
}

function enlargedOf(thing: ThingPicture, images: Images): HTMLElement[] {
  const enlarged = make("div", thing.size[2] < LARGE_CARD ? "enlarged" : "enlarged on-demand");
  enlarged.style.setProperty("--aspect", `${thing.size[0] / thing.size[2]}`);
  return formOf(thing) === "card" && images.paint(enlarged, thing.image) ? [enlarged] : [];
}

function update(element: HTMLElement, thing: ThingPicture, images: Images): void {
  const { tint, highlight, name, description } = thing;
  const form = formOf(thing);
  const painted = images.paint(element, thing.image);
  const marks = {
    round: thing.round,
    blank: !painted && thing.image !== undefined,
    plain: !painted && thing.image === undefined,
    // A block that stands in for a hand card can have no label, since labels are public.
    named: (form === "block" && thing.usesHands) || form === "model",
    lit: highlight !== undefined,
    movable: thing.movable,
  };
  element.className = [
    "thing",
    form,
    ...Object.entries(marks).flatMap(([mark, on]) => (on ? [mark] : [])),
  ].join(" ");
  element.style.setProperty("--tint", cssColor(form === "hand" ? { ...tint, a: 1 } : tint));
  element.style.setProperty("--highlight", cssColor(highlight ?? tint));
  element.style.setProperty("--pips", pipsOf(thing));
  element.textContent = marks.blank || marks.named ? name : "";
  element.role = name === "" ? null : "img";
  element.ariaLabel = name === "" ? null : thing.value === undefined ? name : `${name}: ${thing.value}`;
  // The keyboard reaches whatever has something to read.
  if (name !== "" && (form === "card" || description !== "")) element.tabIndex = 0;
  else element.removeAttribute("tabindex");
  element.ariaDescription = richText(description).textContent;
  giveTooltip(element, () => [
    ...enlargedOf(thing, images),
    ...(name === "" ? [] : [make("strong", "", richText(name))]),
    ...(description === "" ? [] : [richText(description)]),
  ]);
}

export class Things {
  private readonly things = new WeakMap<Element, ThingPicture>();
  private readonly draw: (things: readonly ThingPicture[]) => HTMLElement[];
  private elements: HTMLElement[] = [];

  constructor(private readonly images: Images) {
    this.draw = keyed(
      byId("things"),
      ({ guid }) => guid,
      () => make("div"),
      (element, thing) => {
        this.things.set(element, thing);
        update(element, thing, images);
      },
    );
  }

  show(things: readonly ThingPicture[], cloth: ThingPicture | undefined): void {
    this.elements = this.draw(things);
    this.elements.forEach((element, index) => element.classList.toggle("cloth", things[index] === cloth));
  }

  /** `placed` is in the order that `show` was given. */
  place(placed: readonly Placed[], camera: Camera, isHeld: (thing: ThingPicture) => boolean): void {
    placed.forEach(({ thing, pose, shape, ground }, index) => {
      const element = this.elements[index];
      if (element === undefined) return;
      const [x, , z] = pose.position;
      const [width, height, depth] = thing.size;
      const top = topAt(thing, pose.position);
      const isZone = formOf(thing) === "hand";
      // What the canvas draws whole is clear here, and only takes the pointer and shows the highlight.
      const isClear = shape !== undefined;
      const level = isClear || isZone ? top - height / 2 : top;
      lay(element, camera, { middle: [x, level, z], width, depth, yaw: pose.yaw });
      // A clear element never takes a click from a button, and a hand zone lies under its cards.
      const order = isZone ? 0 : isClear ? (ground ?? 0) + 0.002 + top / 1000 : top;
      stack(element, isHeld(thing) && !isClear ? "held" : "underSolids", order);
      element.classList.toggle("solid", isClear);
      element.classList.toggle("held", isHeld(thing));
    });
  }

  /** The uppermost thing at a point of the window, even under a button. */
  at(x: number, y: number): ThingPicture | undefined {
    return document
      .elementsFromPoint(x, y)
      .flatMap((element) => this.things.get(element) ?? [])
      .at(0);
  }

  /** The enlarged picture of the card that lies under the middle of an element. */
  enlargedUnder(element: Element): HTMLElement[] {
    const { x, y, width, height } = element.getBoundingClientRect();
    const thing = this.at(x + width / 2, y + height / 2);
    return thing === undefined ? [] : enlargedOf(thing, this.images);
  }
}
