// What each player alone sees: the cards in their hand, and a panel on their screen.
import type { Box, HeldCard, Piece, Place, PlayerColor, Secrets, TableGame, TableTypes } from "./scene";
import type { Backstage, TableArea } from "./stage";
import { CARD_WIDTH, inSteps } from "./widgets";

export const HAND_WIDTH = 12;
export const HAND_DEPTH = 4;
export const BACKDROP = "backdrop";
const CARD_PITCH = 2.35;
const CARD_LIFT = 2;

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

export function handBox({ hand, facing }: Place): Box {
  const [width, depth] = facing % 180 === 0 ? [HAND_WIDTH, HAND_DEPTH] : [HAND_DEPTH, HAND_WIDTH];
  return { x: hand.x, z: hand.z, width, depth };
}

function heldPiece(
  { color, hand, facing }: Place,
  key: string,
  card: HeldCard,
  index: number,
  count: number,
): Piece {
  const pitch = Math.min(CARD_PITCH, (HAND_WIDTH - CARD_WIDTH) / Math.max(1, count - 1));
  const right = (index - (count - 1) / 2) * pitch;
  const angle = (facing * Math.PI) / 180;
  const [x, z] = [hand.x + right * Math.cos(angle), hand.z - right * Math.sin(angle)];
  return { ...card, key, x, z, lift: CARD_LIFT + index * 0.03, turn: facing, grip: "loose", heldBy: color };
}

function deskArea<T extends TableTypes>(secrets: Secrets<T>, place: Place, number: number): TableArea<T> {
  return {
    key: deskKey(number),
    cells: secrets.cells.panel,
    inputs: ({ deskAt }) => {
      const desk = deskAt(number);
      return desk === undefined ? [] : [desk.seat, ...secrets.inputs(desk)];
    },
    draw: ({ deskAt }, drawing) => {
      const desk = deskAt(number);
      if (desk === undefined) return;
      const cards = secrets.hand(desk);
      inSteps(drawing, cards, (card, index) =>
        drawing.pieces.push(heldPiece(place, heldKey(number, index), card, index, cards.length)),
      );
      secrets.panel(desk, drawing);
    },
  };
}

/** One for each place, in their order, and then the backdrop. A game without secrets has none. */
export function privateAreas<T extends TableTypes>({ secrets, places }: TableGame<T>): TableArea<T>[] {
  if (secrets === undefined) return [];
  const { draw, inputs } = secrets.backdrop;
  const audience = ({ deskAt }: Backstage<T>): PlayerColor[] =>
    places.filter((_place, number) => deskAt(number) !== undefined).map(({ color }) => color);
  const backdrop: TableArea<T> = {
    key: BACKDROP,
    cells: secrets.cells.backdrop,
    audience,
    draw,
    inputs: (stage) => inputs?.(stage)?.concat([audience(stage).join()]),
  };
  return places.map((place, number) => deskArea(secrets, place, number)).concat([backdrop]);
}
