// Finds what a player could not read or hit from the opening camera: it is too small, or something hides it.
import {
  cornersAround,
  fittedLens,
  LAPTOP_FRAME,
  type Lens,
  type Pixel,
  pixelOf,
  ttsLens,
} from "../simulator/client/projection";
import type { ButtonPicture, Picture, ThingPicture, Triple, View } from "../simulator/protocol";
import { openingView } from "../table/ui/camera";
import { TABLE_TOP } from "../table/ui/objects";
import type { Box } from "../table/ui/pieces";
import { contains, overlap } from "../table/ui/widgets";
import { boxOf, clothOf, footprint, isClear, nameOfButton, nameOfThing, textBox } from "./layout";

type Seen = Pick<Picture, "things" | "buttons">;

/** A screen, and the fewest pixels that a control and a line of text may have on it. */
interface Screen {
  name: string;
  lens: Lens;
  control: number;
  text: number;
}

function cameraOver(cloth: Box): View {
  const { position, ...angles } = openingView(cloth);
  return { ...angles, position: [position.x, position.y, position.z] };
}

/** The page's opening view holds these as well as the cloth. */
function cornersOfHands(things: readonly ThingPicture[]): Triple[] {
  const cards = things.filter(({ usesHands }) => usesHands).map(footprint);
  return things
    .filter((zone) => zone.hand !== undefined && cards.some((card) => contains(footprint(zone), card)))
    .flatMap((zone) => {
      const { x, z, width, depth } = footprint(zone);
      return [-0.5, 0.5].flatMap((across) =>
        [-0.5, 0.5].map((along): Triple => [x + across * width, zone.position[1], z + along * depth]),
      );
    });
}

function screensFor(view: View, { width, depth }: Box, hands: readonly Triple[]): Screen[] {
  const laptop = fittedLens(
    view,
    [...cornersAround([0, TABLE_TOP, 0], width, depth), ...hands],
    LAPTOP_FRAME,
  );
  return [
    { name: "on a laptop", lens: laptop, control: 24, text: 11 },
    { name: "in TTS", lens: ttsLens(1920, 1080), control: 24, text: 12 },
  ];
}

/** The pixels that a flat box covers across and down. The far side shrinks it, and the tilt flattens it. */
function sizeOn(view: View, lens: Lens, [x, y, z]: Triple, width: number, depth: number): Pixel {
  const at = (across: number, along: number): Pixel => pixelOf(view, lens, [x + across, y, z + along]);
  return {
    x: at(width / 2, depth / 2).x - at(-width / 2, depth / 2).x,
    y: at(0, -depth / 2).y - at(0, depth / 2).y,
  };
}

function sizeFaults(view: View, screen: Screen, button: ButtonPicture): string[] {
  const { position, width, height, fontSize, clickable, label } = button;
  const least = (across: number, along: number): number => {
    const { x, y } = sizeOn(view, screen.lens, position, across, along);
    return Math.min(x, y);
  };
  const [control, text] = [least(width, height), least(fontSize, fontSize)];
  const told = (what: string, pixels: number): string =>
    `${nameOfButton(button)} has ${what} of ${(Math.floor(10 * pixels) / 10).toFixed(1)} px ${screen.name}`;
  return [
    ...(clickable && control < screen.control ? [told("a side", control)] : []),
    ...(label !== "" && text < screen.text ? [told("text", text)] : []),
  ];
}

function eyeOf({ position: [x, y, z], pitch, distance }: View): Triple {
  const angle = (pitch * Math.PI) / 180;
  return [x, y + distance * Math.sin(angle), z - distance * Math.cos(angle)];
}

/** Whether the line of sight to a point passes through a thing's bounds, above that point. */
function blocks(thing: ThingPicture, eye: Triple, point: Triple): boolean {
  const { x, z, width, depth } = footprint(thing);
  const bounds = [
    [x - width / 2, x + width / 2],
    [thing.top - thing.size[1], thing.top],
    [z - depth / 2, z + depth / 2],
  ] as const;
  let [enters, leaves] = [0, 1];
  for (const axis of [0, 1, 2] as const) {
    const [low, high] = bounds[axis].map((bound) => (bound - point[axis]) / (eye[axis] - point[axis])) as [
      number,
      number,
    ];
    [enters, leaves] = [Math.max(enters, Math.min(low, high)), Math.min(leaves, Math.max(low, high))];
  }
  return enters < leaves;
}

/** The letters fill about this share of a line's height. */
const LETTER_SHARE = 0.6;
/** A control needs its middle in sight, as far as this share of its size. */
const CORE_SHARE = 0.4;
const SAMPLES = [-0.5, -0.25, 0, 0.25, 0.5];

function pointsThatMustShow(button: ButtonPicture): Triple[] {
  const [x, y, z] = button.position;
  const text = textBox(button);
  const boxes = [
    ...(button.label === "" ? [] : [[text.width, text.depth * LETTER_SHARE] as const]),
    ...(button.clickable ? [[button.width * CORE_SHARE, button.height * CORE_SHARE] as const] : []),
  ];
  return boxes.flatMap(([width, depth]) =>
    SAMPLES.flatMap((across) =>
      [-0.5, 0, 0.5].map((along): Triple => [x + across * width, y, z + along * depth]),
    ),
  );
}

/** No piece is tall enough to hide what lies further from it than this. */
const REACH = 12;

function sightFaults(view: View, things: readonly ThingPicture[], button: ButtonPicture): string[] {
  const box = boxOf(button);
  const near = { ...box, width: box.width + REACH, depth: box.depth + REACH };
  const tall = things.filter((thing) => thing.top > button.position[1] && overlap(near, footprint(thing)));
  const points = tall.length === 0 ? [] : pointsThatMustShow(button);
  return tall
    .filter((thing) => points.some((point) => blocks(thing, eyeOf(view), point)))
    .map((thing) => `${nameOfThing(thing)} hides ${nameOfButton(button)}`);
}

function coveredCards(things: readonly ThingPicture[], button: ButtonPicture): string[] {
  if (!button.clickable || isClear(button)) return [];
  return things
    .filter(
      (thing) => thing.kind === "Card" && thing.top > TABLE_TOP && overlap(footprint(thing), boxOf(button)),
    )
    .map((card) => `${nameOfButton(button)} covers the card ${nameOfThing(card)}`);
}

export function legibilityFaults({ things, buttons }: Seen): string[] {
  const cloth = clothOf(things);
  if (cloth === undefined) return ["there is no table"];
  const view = cameraOver(cloth);
  const screens = screensFor(view, cloth, cornersOfHands(things));
  const solids = things.filter(({ hand, usesHands }) => hand === undefined && !usesHands);
  return buttons.flatMap((button) => [
    ...screens.flatMap((screen) => sizeFaults(view, screen, button)),
    ...sightFaults(view, solids, button),
    ...coveredCards(solids, button),
  ]);
}
