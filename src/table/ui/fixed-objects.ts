// What every table stands on: the slab, the hand zones, and the pieces hidden inside the slab.
import { type Party, placesOf, type Seating, type TableGame } from "../table-game";
import type { TableTypes } from "./controls";
import { furnitureOf } from "./furniture";
import { hintLight } from "./lights";
import { meshName } from "./objects";
import type { Appearance, Model, Piece, Place, Point } from "./pieces";
import { handWidthOf, lightsAreas, privateAreas } from "./private-areas";
import type { TableArea } from "./public-view";
import { drawTableControls } from "./table-controls";
import { Ui } from "./ui";
import type { Area } from "./views";
import { inSteps, PAPER, scenery, tileAppearance } from "./widgets";

const CARRIER_APPEARANCE: Appearance = {
  id: "host",
  form: "block",
  width: 1,
  height: 1,
  depth: 1,
  tint: { r: 0, g: 0, b: 0 },
};
export const CARRIER_LIFT = -1.1;
const KEEPER_LIFT = -0.6;
/** A keeper is at most this long each way, so that it stays inside the slab. */
const KEEPER_SIZE = 0.4;
export const KEEPERS = [1, 2];

/**
 * Each area's buttons are attached to a carrier of its own, so that redrawing one leaves the others alone.
 */
export function carrierOf(areaKey: string, index: number): Piece {
  const point: Point = { x: (index % 10) * 2 - 9, z: Math.floor(index / 10) * 2 };
  return scenery(`host.${areaKey}`, CARRIER_APPEARANCE, point, CARRIER_LIFT);
}

export function isKeeper(key: string): boolean {
  return key.startsWith("keeper.");
}

export function keeperKey(name: string, copy: number): string {
  return `keeper.${name}.${copy}`;
}

export function keeperScale({ width, height, depth }: Model): number {
  return KEEPER_SIZE / Math.max(width, height, depth);
}

/** The names of a game's images, and then of its models. */
export function keptNames<T extends TableTypes>({ images, models }: TableGame<T>): string[] {
  return images.concat(models.map((model) => meshName(model)));
}

/** Each file has two keepers, so that Upload All finds it and one deletion cannot lose its address. */
function keepersOf(appearance: Appearance, index: number): Piece[] {
  return KEEPERS.map((copy) => {
    const point: Point = { x: (index % 20) - 10, z: -2 - copy - Math.floor(index / 20) * 2 };
    return scenery(keeperKey(appearance.id, copy), appearance, point, KEEPER_LIFT);
  });
}

function keepersArea<T extends TableTypes>({ images, models }: TableGame<T>): Area<T> {
  return {
    key: "keepers",
    inputs: () => [],
    draw: (_publicView, drawing) => {
      inSteps(drawing, images, (image, index) =>
        drawing.pieces.push(...keepersOf(tileAppearance(image, KEEPER_SIZE, KEEPER_SIZE), index)),
      );
      inSteps(drawing, models, (model, index) => {
        const appearance: Appearance = {
          id: meshName(model),
          form: "model",
          model,
          scale: keeperScale(model),
          tint: PAPER,
        };
        drawing.pieces.push(...keepersOf(appearance, images.length + index));
      });
    },
  };
}

function fixedArea<T extends TableTypes, Item>(
  key: string,
  items: readonly Item[],
  piecesOf: (item: Item, index: number) => Piece[],
): Area<T> {
  return {
    key,
    inputs: () => [],
    draw: (_publicView, drawing) =>
      inSteps(drawing, items, (item, index) => drawing.pieces.push(...piecesOf(item, index))),
  };
}

function handOf(place: Place): Piece {
  const { color, hand, facing } = place;
  const appearance: Appearance = { id: color, form: "hand", color, width: handWidthOf(place) };
  // A zone's rotation is the way its player looks, which is half a turn from upright.
  return { ...scenery(`hand.${color}`, appearance, hand, 0), turn: facing + 180 };
}

/** Lists every area: the players' private ones, the game's, and those that the table adds itself. */
export function areasOf<T extends TableTypes>(game: TableGame<T>): TableArea<T>[] {
  const seatingOf = (party: Party): Pick<Seating, "places" | "controls"> => game.arranged?.(party) ?? game;
  const controls: Area<T> = {
    key: "table",
    inputs: (publicView) =>
      publicView.vote === undefined
        ? [publicView.view === undefined, publicView.hintsOff, seatingOf(publicView)]
        : undefined,
    draw: (publicView, drawing) => {
      drawTableControls(new Ui(publicView, drawing), seatingOf(publicView).controls);
    },
  };
  const hints: TableArea<T> = {
    key: "hints",
    inputs: ({ litHints }) => litHints,
    draw: ({ litHints }, drawing) =>
      inSteps(drawing, litHints, (lit) => hintLight(lit).forEach((bar) => drawing.pieces.push(bar))),
  };
  const hands: Area<T> = {
    key: "hands",
    inputs: (publicView) => [placesOf(game, publicView)],
    draw: (publicView, drawing) =>
      inSteps(drawing, placesOf(game, publicView), (place) => drawing.pieces.push(handOf(place))),
  };
  const changing = privateAreas(game).concat(game.areas, [controls]);
  // The hand zones come first, so that each is in its place before a card is dealt into it.
  const first: TableArea<T>[] = [hands];
  return first.concat(changing, lightsAreas(game), [
    hints,
    fixedArea("slab", [game], furnitureOf),
    keepersArea(game),
    fixedArea("hosts", changing, ({ key, screenButtons }, index) =>
      screenButtons === undefined ? [carrierOf(key, first.length + index)] : [],
    ),
  ]);
}
