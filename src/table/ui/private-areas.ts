// What each player alone sees: the cards in their hand, a panel on their screen, and lights on the table.
import { at } from "../../engine/lists";
import type { PlayerColor } from "../../tts/colors";
import { placesOf, type Seating, type Secrets, type TableGame } from "../table-game";
import type { Drawing, TableTypes } from "./controls";
import { LIGHT } from "./lights";
import type { Appearance, Box, Place, Point } from "./pieces";
import type { Backstage, TableArea } from "./public-view";
import { uiInPlay } from "./ui";
import type { HeldCard } from "./views";
import { inSteps, slab } from "./widgets";

const HAND_WIDTH = 12;
export const HAND_DEPTH = 4;
export const BACKDROP = "backdrop";
export const HELD_LIFT = 2;
export const MOST_LIGHTS = 12;
const LIGHT_HEIGHT = 0.15;
/**
 * A card enters a hand this far from the right end of its zone, which is to the right of all the other cards.
 */
const ENTRY_MARGIN = 0.7;
const ENTRY_PITCH = 0.005;

export function privateAreaKey(place: number): string {
  return `desk${place}`;
}

export function screenButtonId(panel: string, index: number): string {
  return `${panel}_${index}`;
}

/** A card's key tells only whose hand it is in. Within a hand, the numbers rise from left to right. */
export function heldKey(place: number, number: number): string {
  return `held.${place}.${number}`;
}

export function handWidthOf({ handWidth = HAND_WIDTH }: Place): number {
  return handWidth;
}

export function handBox(place: Place): Box {
  const { hand, facing } = place;
  const [width, depth] =
    facing % 180 === 0 ? [handWidthOf(place), HAND_DEPTH] : [HAND_DEPTH, handWidthOf(place)];
  return { x: hand.x, z: hand.z, width, depth };
}

/** Returns the point in a hand zone that is `right` units to its player's right of the middle. */
export function pointInHand({ hand, facing }: Place, right: number): Point {
  const angle = (facing * Math.PI) / 180;
  return { x: hand.x + right * Math.cos(angle), z: hand.z - right * Math.sin(angle) };
}

/** The reverse of `pointInHand`. */
export function rightInHand({ hand, facing }: Place, { x, z }: Point): number {
  const angle = (facing * Math.PI) / 180;
  return (x - hand.x) * Math.cos(angle) - (z - hand.z) * Math.sin(angle);
}

/** Tells the cards of a hand apart. For a card it is TTS's `CardID`, so an object on the table has it too. */
export function faceOf(appearance: Appearance): string {
  return appearance.form === "card" ? `${appearance.sheet.key * 100 + appearance.slot}` : appearance.id;
}

function drawHand<T extends TableTypes>(
  drawing: Drawing<T>,
  place: Place,
  number: number,
  cards: readonly HeldCard[],
): void {
  const entry = handWidthOf(place) / 2 - ENTRY_MARGIN;
  inSteps(drawing, cards, ({ appearance, name, tooltip }, index) => {
    const { x, z } = pointInHand(place, entry + index * ENTRY_PITCH);
    drawing.pieces.push({
      key: heldKey(number, index),
      // An appearance's id goes into the object's notes, where it must not name the card.
      appearance: appearance.form === "card" ? { ...appearance, id: "held" } : appearance,
      name,
      tooltip,
      x,
      z,
      lift: HELD_LIFT + index * 0.03,
      turn: place.facing,
      grip: "loose",
      heldBy: place.color,
    });
  });
}

function seatInputs<T extends TableTypes>(
  secrets: Secrets<T>,
  { seatViewAt }: Backstage<T>,
  number: number,
): unknown[] {
  const seatView = seatViewAt(number);
  return seatView === undefined ? [] : [seatView.seat, ...secrets.inputs(seatView)];
}

function privateArea<T extends TableTypes>(
  secrets: Secrets<T>,
  seating: Seating,
  number: number,
): TableArea<T> {
  return {
    key: privateAreaKey(number),
    isPrivate: true,
    screenButtons: secrets.screenButtons,
    hand: number,
    inputs: (publicView) => seatInputs(secrets, publicView, number),
    draw: (publicView, drawing) => {
      const seatView = publicView.seatViewAt(number);
      if (seatView === undefined) return;
      drawHand(drawing, at(placesOf(seating, publicView), number), number, secrets.hand(seatView));
      secrets.panel(uiInPlay(publicView, drawing), seatView);
    },
  };
}

export function lightKey(place: number, index: number): string {
  return `light.${place}.${index}`;
}

function lightsArea<T extends TableTypes>(
  secrets: Secrets<T>,
  color: PlayerColor,
  number: number,
): TableArea<T> {
  return {
    key: `lights${number}`,
    isPrivate: true,
    inputs: (publicView) => seatInputs(secrets, publicView, number),
    draw: (publicView, drawing) => {
      const seatView = publicView.seatViewAt(number);
      if (seatView === undefined) return;
      secrets.lights?.(uiInPlay(publicView, drawing), seatView, (spot) => {
        const index = drawing.pieces.length;
        if (index >= MOST_LIGHTS) return;
        const piece = slab(lightKey(number, index), spot, LIGHT_HEIGHT, LIGHT.usable, spot.lift);
        drawing.pieces.push({ ...piece, seenBy: color });
      });
    },
  };
}

export function lightsAreas<T extends TableTypes>({ secrets, places }: TableGame<T>): TableArea<T>[] {
  return secrets?.lights === undefined
    ? []
    : places.map(({ color }, number) => lightsArea(secrets, color, number));
}

/** Returns a private area for each place in order, and then any backdrop. A game without secrets has none. */
export function privateAreas<T extends TableTypes>(game: TableGame<T>): TableArea<T>[] {
  const { secrets, places } = game;
  if (secrets === undefined) return [];
  const areas = places.map((_place, number) => privateArea(secrets, game, number));
  if (secrets.backdrop === undefined) return areas;
  const { draw, inputs, screenButtons } = secrets.backdrop;
  const audience = ({ seatViewAt }: Backstage<T>): PlayerColor[] =>
    places.filter((_place, number) => seatViewAt(number) !== undefined).map(({ color }) => color);
  const backdrop: TableArea<T> = {
    key: BACKDROP,
    isPrivate: true,
    screenButtons,
    audience,
    draw: (publicView, drawing) => {
      if (publicView.view !== undefined) draw(uiInPlay(publicView, drawing));
    },
    inputs: (publicView) => inputs?.(publicView)?.concat([audience(publicView).join()]),
  };
  return areas.concat([backdrop]);
}
