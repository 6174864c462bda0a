// Classic buttons: the calls that make them, and where they end up in the world.
import type { Xyz } from "../../tts/save";
import type { ButtonPicture } from "../protocol";
import { type Fields, needColor, needNumber, needString, needTable, needText, needVector } from "./arguments";
import { isOver, rotate, rotationOf, rounded, topOf, toWorld, triple } from "./geometry";
import { frozen } from "./json";
import { classOf, type Method, subjectOf } from "./strict";
import { type Button, type ShownButton, type Thing, touch, world } from "./world";

// prettier-ignore
const FIELDS = [
  "click_function", "function_owner", "label", "position", "rotation", "scale", "width", "height", "font_size",
  "color", "font_color", "hover_color", "press_color", "tooltip",
];
const EDIT_FIELDS = ["index", ...FIELDS];
const ORIGIN = { x: 0, y: 0, z: 0 };
const WORLD_UNITS = 0.002;
const SMALLEST = 60;
const LARGEST_FONT = 1000;

function ownerOf(handle: unknown): Thing | undefined {
  if (handle === undefined || classOf(handle) === "Global") return undefined;
  if (classOf(handle) !== "Object") throw "function_owner must be an object or Global";
  return subjectOf(handle) as Thing;
}

function shownSize(value: unknown, what: string): number {
  const size = needNumber(value ?? 100, what);
  return size <= 0 ? 0 : Math.max(size, SMALLEST);
}

function toButton(parameters: Fields, madeAt: number): Button {
  for (const key of ["hover_color", "press_color"])
    if (parameters[key] !== undefined) needColor(parameters[key], key);
  return {
    parameters,
    madeAt,
    clickFunction: needString(parameters.click_function, "click_function"),
    owner: ownerOf(parameters.function_owner),
    label: needText(parameters.label ?? "", "label"),
    tooltip: needText(parameters.tooltip ?? "", "tooltip"),
    position: needVector(parameters.position ?? ORIGIN, "position"),
    rotation: needVector(parameters.rotation ?? ORIGIN, "rotation"),
    scale: needVector(parameters.scale ?? { x: 1, y: 1, z: 1 }, "scale"),
    width: shownSize(parameters.width, "width"),
    height: shownSize(parameters.height, "height"),
    fontSize: Math.min(shownSize(parameters.font_size, "font_size"), LARGEST_FONT),
    color: needColor(parameters.color ?? "White", "color"),
    fontColor: needColor(parameters.font_color ?? { r: 0, g: 0, b: 0 }, "font_color"),
  };
}

function needIndex(thing: Thing, value: unknown): number {
  const index = needNumber(value, "the index of a button");
  if (thing.buttons[index] === undefined) throw `there is no button ${index}`;
  return index;
}

export const buttonMethods: Record<string, Method<Thing>> = {
  createButton: (thing, parameters) => {
    thing.buttons.push(toButton({ ...needTable(parameters, "createButton", FIELDS) }, world.frame));
    touch();
    return true;
  },
  editButton: (thing, parameters) => {
    const { index, ...changes } = needTable(parameters, "editButton", EDIT_FIELDS);
    const place = needIndex(thing, index);
    const old = thing.buttons[place];
    thing.buttons[place] = toButton({ ...(old?.parameters ?? {}), ...changes }, old?.madeAt ?? world.frame);
    touch();
    return true;
  },
  removeButton: (thing, index) => {
    thing.buttons.splice(needIndex(thing, index), 1);
    touch();
    return true;
  },
  clearButtons: (thing) => {
    thing.buttons = [];
    touch();
    return true;
  },
  getButtons: (thing) =>
    thing.buttons.length === 0
      ? undefined
      : thing.buttons.map((button, index) => ({ ...button.parameters, index })),
};

/**
 * An object's bounds include its buttons. They use its local axes, and `middle` is relative to its origin.
 */
export function boundsWithButtons({ buttons, data }: Thing, own: Xyz): { size: Xyz; middle: Xyz } {
  const { scaleX, scaleZ } = data.Transform;
  let [left, right, near, far] = [-own.x / 2, own.x / 2, -own.z / 2, own.z / 2];
  for (const { position, scale, width, height } of buttons) {
    const [x, z] = [-position.x * scaleX, position.z * scaleZ];
    const across = (width * WORLD_UNITS * scale.x * scaleX) / 2;
    const down = (height * WORLD_UNITS * scale.z * scaleZ) / 2;
    [left, right] = [Math.min(left, x - across), Math.max(right, x + across)];
    [near, far] = [Math.min(near, z - down), Math.max(far, z + down)];
  }
  return {
    size: { x: right - left, y: own.y, z: far - near },
    middle: { x: (left + right) / 2, y: 0, z: (near + far) / 2 },
  };
}

function isClickable(button: Button): boolean {
  return button.width > 0 && button.height > 0;
}

function pictureOf(host: Thing, button: Button, id: string): ButtonPicture {
  const { scaleX, scaleZ, rotY } = host.data.Transform;
  const { x, y, z } = button.position;
  const across = WORLD_UNITS * button.scale.x * scaleX;
  const down = WORLD_UNITS * button.scale.z * scaleZ;
  return {
    id,
    label: button.label,
    tooltip: button.tooltip,
    // A button's x is mirrored.
    position: triple(toWorld(host.data, { x: -x, y, z })),
    yaw: rounded((rotY + button.rotation.y) % 360),
    faceUp: rotate(rotate({ x: 0, y: 1, z: 0 }, button.rotation), rotationOf(host.data)).y > 0,
    width: rounded(button.width * across),
    height: rounded(button.height * down),
    fontSize: rounded(button.fontSize * down),
    color: button.color,
    fontColor: button.fontColor,
    clickable: isClickable(button),
  };
}

function newShown(host: Thing, button: Button, placing: string, twins: number): ShownButton {
  // The id is stable while the button calls the same function, even if its index on the object changes.
  const picture = pictureOf(
    host,
    button,
    `${host.data.GUID}/${button.clickFunction}${twins === 0 ? "" : `/${twins}`}`,
  );
  const { id, label, tooltip, position } = picture;
  return {
    host,
    button,
    placing,
    twins,
    picture: frozen(picture),
    control: frozen({ id, label, tooltip, position }),
  };
}

/** Editing a button replaces it, so a button's cached picture is valid until its object moves. */
export function buttonsOf(host: Thing): ShownButton[] {
  if (host.spawning || host.buttons.length === 0) return [];
  const { posX, posY, posZ, rotX, rotY, rotZ, scaleX, scaleY, scaleZ } = host.data.Transform;
  const placing = table.concat(
    [host.data.GUID, posX, posY, posZ, rotX, rotY, rotZ, scaleX, scaleY, scaleZ],
    " ",
  );
  const calling: Partial<Record<string, number>> = {};
  return host.buttons.map((button) => {
    const twins = calling[button.clickFunction] ?? 0;
    calling[button.clickFunction] = twins + 1;
    const { shown } = button;
    return shown?.placing === placing && shown.twins === twins
      ? shown
      : (button.shown = newShown(host, button, placing, twins));
  });
}

export type CoverFinder = (button: ShownButton) => Thing | undefined;

/**
 * Returns a function that finds the piece covering a button's centre. It is valid only while nothing moves.
 * The button's own object never blocks a click.
 */
export function coverFinder(): CoverFinder {
  // Buttons share a few heights and few objects are above them, so those objects are cached per height.
  const above: Partial<Record<number, Thing[]>> = {};
  return ({ host, picture: { position } }) => {
    const point = { x: position[0], y: position[1], z: position[2] };
    const higher = (above[point.y] ??= world.things.filter(
      ({ data, destroyedAt }) =>
        topOf(data) > point.y && destroyedAt === undefined && !data.Name.endsWith("Trigger"),
    ));
    return higher.find((thing) => thing !== host && isOver(thing.data, point));
  };
}
