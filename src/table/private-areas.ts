// What each player alone sees: the cards in their hand, and a panel on their screen.
import { at } from "../engine/lists";
import type { Box, Drawing, HeldCard, Place, PlayerColor, Secrets, TableGame, TableTypes } from "./scene";
import type { Backstage, TableArea } from "./stage";
import { CARD_WIDTH, inSteps } from "./widgets";

const HAND_WIDTH = 12;
export const HAND_DEPTH = 4;
export const BACKDROP = "backdrop";
const CARD_PITCH = 2.35;
const CARD_LIFT = 2;
const STAMPS = 2147483647;

export function deskKey(place: number): string {
  return `desk${place}`;
}

export function cellId(panel: string, index: number): string {
  return `${panel}_${index}`;
}

/** A card's key tells only where it lies. */
export function heldKey(place: number, index: number): string {
  return `held.${place}.${index}`;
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

/** A new hand is all new pieces. In a sorted one, those that stayed would tell everyone where a card went in. */
function stampOf(cards: readonly HeldCard[]): number {
  let stamp = 0;
  for (const { look } of cards) stamp = (stamp * 71 + (look.form === "card" ? look.slot : 0) + 1) % STAMPS;
  return stamp;
}

function heldLookId({ look }: HeldCard, stamp: number): string {
  return `${look.id}-${stamp}`;
}

/** Whether a piece still shows that card of the hand. It does not in the frames after the hand has changed. */
export function isCurrent(cards: readonly HeldCard[], index: number, lookId: string | undefined): boolean {
  return heldLookId(at(cards, index), stampOf(cards)) === lookId;
}

function drawHand<T extends TableTypes>(
  drawing: Drawing<T>,
  place: Place,
  number: number,
  cards: readonly HeldCard[],
): void {
  const { color, hand, facing } = place;
  const [stamp, angle, count] = [stampOf(cards), (facing * Math.PI) / 180, cards.length];
  inSteps(drawing, cards, (card, index) => {
    const { look, name, tooltip } = card;
    const scale = look.form === "card" ? look.scale : 1;
    const pitch = Math.min(
      CARD_PITCH * scale,
      (handWidthOf(place) - CARD_WIDTH * scale) / Math.max(1, count - 1),
    );
    const right = (index - (count - 1) / 2) * pitch;
    drawing.pieces.push({
      key: heldKey(number, index),
      look: { ...look, id: heldLookId(card, stamp) },
      name,
      tooltip,
      x: hand.x + right * Math.cos(angle),
      z: hand.z - right * Math.sin(angle),
      lift: CARD_LIFT + index * 0.03,
      turn: facing,
      grip: "loose",
      heldBy: color,
    });
  });
}

function deskArea<T extends TableTypes>(secrets: Secrets<T>, place: Place, number: number): TableArea<T> {
  return {
    key: deskKey(number),
    cells: secrets.cells,
    inputs: ({ deskAt }) => {
      const desk = deskAt(number);
      return desk === undefined ? [] : [desk.seat, ...secrets.inputs(desk)];
    },
    draw: ({ deskAt }, drawing) => {
      const desk = deskAt(number);
      if (desk === undefined) return;
      drawHand(drawing, place, number, secrets.hand(desk));
      secrets.panel(desk, drawing);
    },
  };
}

/** One for each place, in their order, and then any backdrop. A game without secrets has none. */
export function privateAreas<T extends TableTypes>({ secrets, places }: TableGame<T>): TableArea<T>[] {
  if (secrets === undefined) return [];
  const desks = places.map((place, number) => deskArea(secrets, place, number));
  if (secrets.backdrop === undefined) return desks;
  const { draw, inputs, cells } = secrets.backdrop;
  const audience = ({ deskAt }: Backstage<T>): PlayerColor[] =>
    places.filter((_place, number) => deskAt(number) !== undefined).map(({ color }) => color);
  const backdrop: TableArea<T> = {
    key: BACKDROP,
    cells,
    audience,
    draw,
    inputs: (stage) => inputs?.(stage)?.concat([audience(stage).join()]),
  };
  return desks.concat([backdrop]);
}
