// Finds layout faults in the simulator's picture of a table. It is independent of any game.
import type { ButtonPicture, ControlSight, Picture, ThingPicture } from "../simulator/protocol";
import { TABLE_TOP } from "../table/ui/objects";
import type { Box } from "../table/ui/pieces";
import { extentOf } from "../table/ui/player-text";
import { contains, inside, overlap } from "../table/ui/widgets";

/** Edges that only touch, within rounding, do not count. */
const SLACK = 0.01;
const HEADER_SHARE = 0.175;
/** Surfaces that are closer than this flicker through each other. */
const LEAST_GAP = 0.03;
const ROUNDING = 0.001;
export const SMALLEST_FONT = 0.2;
const MOST_OBJECTS = 400;

export function footprint({ position, size, rotation }: ThingPicture): Box {
  const sideways = Math.abs(Math.sin((rotation[1] * Math.PI) / 180)) > Math.SQRT1_2;
  return {
    x: position[0],
    z: position[2],
    width: size[sideways ? 2 : 0] - SLACK,
    depth: size[sideways ? 0 : 2] - SLACK,
  };
}

/** The space that a label needs, estimated conservatively so that it also fits in TTS. */
export function textBox({ label, fontSize, position }: ButtonPicture): Box {
  const { columns, lines } = extentOf(label);
  return {
    x: position[0],
    z: position[2],
    width: 0.6 * fontSize * columns - SLACK,
    depth: 1.3 * fontSize * lines - SLACK,
  };
}

export function boxOf(button: ButtonPicture): Box {
  const { position, width, height, clickable } = button;
  return clickable
    ? { x: position[0], z: position[2], width: width - SLACK, depth: height - SLACK }
    : textBox(button);
}

function within(outer: Box, inner: Box): boolean {
  return (
    Math.abs(inner.x - outer.x) + inner.width / 2 <= outer.width / 2 &&
    Math.abs(inner.z - outer.z) + inner.depth / 2 <= outer.depth / 2
  );
}

const isUpright = (yaw: number): boolean => Math.abs(yaw - 180) < 1;

export function nameOfThing({ name, kind }: ThingPicture): string {
  return name === "" ? kind : name;
}

/** A button with no text goes by the first line of its tooltip. */
export function nameOfButton({ label, tooltip }: ButtonPicture): string {
  return JSON.stringify(label === "" ? tooltip.split("\n")[0] : label);
}

/** Whether a button only makes what is under it clickable. */
export function isClear({ clickable, label, color }: ButtonPicture): boolean {
  return clickable && label === "" && color.a === 0;
}

/** The cloth is the largest block. */
export function clothOf(things: readonly ThingPicture[]): Box | undefined {
  return things
    .filter(({ kind }) => kind === "BlockSquare")
    .map(footprint)
    .sort((a, b) => b.width * b.depth - a.width * a.depth)[0];
}

/** The rim is made of nameless blocks that touch the cloth from outside. */
function isRim(thing: ThingPicture, cloth: Box): boolean {
  const box = footprint(thing);
  const touching = { ...cloth, width: cloth.width + 4 * SLACK, depth: cloth.depth + 4 * SLACK };
  return thing.kind === "BlockSquare" && thing.name === "" && !overlap(box, cloth) && overlap(box, touching);
}

type Placed<Item> = readonly [Item, Box];

/** A label takes no click, and can be read under a clear button. */
function showsThrough(label: ButtonPicture, button: ButtonPicture): boolean {
  return !label.clickable && isClear(button);
}

function buttonFaults(
  button: ButtonPicture,
  later: readonly Placed<ButtonPicture>[],
  solids: readonly Placed<ThingPicture>[],
  table: Box,
): string[] {
  const box = boxOf(button);
  const name = nameOfButton(button);
  const text = textBox(button);
  return [
    ...solids
      .filter(([thing, other]) => thing.top > button.position[1] && overlap(other, box))
      .map(([thing]) => `${name} is covered by ${nameOfThing(thing)}`),
    ...later
      .filter(
        ([other, otherBox]) =>
          overlap(otherBox, box) && !showsThrough(button, other) && !showsThrough(other, button),
      )
      .map(([other]) => `${name} overlaps ${nameOfButton(other)}`),
    ...(within(table, box) ? [] : [`${name} lies off the table`]),
    ...(button.clickable && (text.width > button.width || text.depth > button.height)
      ? [`${name} is too small for its label`]
      : []),
    ...(button.label !== "" && button.fontSize < SMALLEST_FONT ? [`${name} is too small to read`] : []),
    ...(isUpright(button.yaw) && button.faceUp ? [] : [`${name} is not upright`]),
  ];
}

function thingFaults(thing: ThingPicture, solids: readonly ThingPicture[], table: Box): string[] {
  const box = footprint(thing);
  const header = inside(box, 0, 0, box.width, box.depth * HEADER_SHARE);
  const above =
    thing.kind.startsWith("Card") && thing.top > TABLE_TOP
      ? solids.filter((other) => other !== thing && other.top >= thing.top)
      : [];
  return [
    ...above
      .filter((other) => overlap(footprint(other), header))
      .map((other) => `${nameOfThing(other)} hides the header of ${nameOfThing(thing)}`),
    ...(within({ ...table, width: table.width + SLACK, depth: table.depth + SLACK }, box)
      ? []
      : [`${nameOfThing(thing)} lies off the table`]),
    ...(thing.kind === "Custom_Tile" && thing.top > TABLE_TOP && thing.size[2] > thing.size[0] + SLACK
      ? [`${nameOfThing(thing)} is deeper than wide, so its size in TTS is unconfirmed`]
      : []),
    ...(thing.image === undefined || isUpright(thing.rotation[1])
      ? []
      : [`${nameOfThing(thing)} is not upright`]),
  ];
}

/**
 * Finds overlapping surfaces at the same height, and cards that touch what they lie on. Pieces hidden inside
 * the table are ignored.
 */
function surfaceFaults(solids: readonly Placed<ThingPicture>[]): string[] {
  const seen = solids.filter(([{ top }]) => top >= TABLE_TOP - ROUNDING);
  return seen.flatMap(([thing, box], index) =>
    seen.slice(index + 1).flatMap(([other, otherBox]) => {
      if (!overlap(box, otherBox)) return [];
      const [lower, upper] = thing.top <= other.top ? [thing, other] : [other, thing];
      const isOnBoard = upper.kind.startsWith("Card") && !lower.kind.startsWith("Card");
      const gap = upper.top - (isOnBoard ? upper.size[1] : 0) - lower.top;
      return gap < LEAST_GAP - ROUNDING
        ? [`${nameOfThing(upper)} is too close above ${nameOfThing(lower)}`]
        : [];
    }),
  );
}

/** Cards in a hand face their owner, and are left out. */
export function layoutFaults({ things, buttons }: Pick<Picture, "things" | "buttons">): string[] {
  const hands = things.filter(({ hand }) => hand !== undefined).map(footprint);
  const table = clothOf(things);
  if (table === undefined) return ["there is no table"];
  const solids = things.filter(
    (thing) =>
      thing.hand === undefined &&
      !isRim(thing, table) &&
      !hands.some((hand) => contains(hand, footprint(thing))),
  );
  const boxes = buttons.map((button) => [button, boxOf(button)] as const);
  const footprints = solids.map((thing) => [thing, footprint(thing)] as const);
  return [
    ...buttons.flatMap((button, index) => buttonFaults(button, boxes.slice(index + 1), footprints, table)),
    ...solids.flatMap((thing) => thingFaults(thing, solids, table)),
    ...surfaceFaults(footprints),
  ];
}

export function countFaults({ things }: Pick<Picture, "things">): string[] {
  return things.length > MOST_OBJECTS
    ? [`the table has ${things.length} objects, and may have ${MOST_OBJECTS}`]
    : [];
}

/** Finds other controls that have appeared where one was just pressed, and that a double click would hit. */
export function usurpers({ buttons }: Pick<Picture, "buttons">, pressed: ControlSight | undefined): string[] {
  if (pressed?.position === undefined) return [];
  const point = { x: pressed.position[0], z: pressed.position[2] };
  const others = buttons.filter(
    (button) => button.clickable && button.label !== pressed.label && contains(boxOf(button), point),
  );
  return others.map(({ label }) => `"${label}" took the place of "${pressed.label}"`);
}
