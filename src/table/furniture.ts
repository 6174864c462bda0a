// What every table stands on: the slab, the hand zones, and the pieces hidden inside the slab.
import { drawTableControls } from "./table-controls";
import type { Area, Look, Piece, Point, TableGame, TableTypes } from "./scene";
import { scenery, tileLook } from "./widgets";

const HAND_WIDTH = 12;
const HOST_LOOK: Look = {
  id: "host",
  form: "block",
  width: 1,
  height: 1,
  depth: 1,
  tint: { r: 0, g: 0, b: 0 },
};
export const HOST_LIFT = -1.1;
const KEEPER_LIFT = -0.6;
const KEEPERS = [1, 2];

/** Each area's buttons hang on a block of its own, so that redrawing one leaves the others alone. */
export function hostOf(areaKey: string, index: number): Piece {
  const point: Point = { x: (index % 10) * 2 - 9, z: Math.floor(index / 10) * 2 };
  return scenery(`host.${areaKey}`, HOST_LOOK, point, HOST_LIFT);
}

export function isKeeper(key: string): boolean {
  return key.startsWith("keeper.");
}

/** Two for each image, so that Upload All finds it and one deletion cannot lose its address. */
function keepers(images: readonly string[]): Piece[] {
  return images.flatMap((image, index) =>
    KEEPERS.map((copy) => {
      const point: Point = { x: (index % 20) - 10, z: -2 - copy - Math.floor(index / 20) * 2 };
      return scenery(`keeper.${image}.${copy}`, tileLook(image, 0.4, 0.4), point, KEEPER_LIFT);
    }),
  );
}

function fixedArea<T extends TableTypes>(key: string, pieces: () => Piece[]): Area<T> {
  let made: Piece[] | undefined;
  return {
    key,
    draw: (_stage, drawing) => {
      drawing.pieces = made ??= pieces();
    },
  };
}

/** The game's areas, and after them those that it need not know of. */
export function areasOf<T extends TableTypes>(game: TableGame<T>): Area<T>[] {
  const slab: Look = { id: "slab", form: "block", ...game.size, height: 1, tint: game.felt };
  const hands = (): Piece[] =>
    game.places.map(({ color, hand, facing }) => ({
      ...scenery(`hand.${color}`, { id: color, form: "hand", color, width: HAND_WIDTH }, hand, 0),
      // A zone's rotation is the way its player looks, which is half a turn from upright.
      turn: facing + 180,
    }));
  const controls: Area<T> = {
    key: "table",
    draw: (stage, drawing) => {
      drawTableControls(game, stage, drawing);
    },
  };
  const withButtons = [...game.areas, controls];
  return [
    ...withButtons,
    fixedArea("slab", () => [scenery("slab", slab, { x: 0, z: 0 }, -1), ...hands()]),
    fixedArea("keepers", () => keepers(game.images)),
    fixedArea("hosts", () => withButtons.map(({ key }, index) => hostOf(key, index))),
  ];
}
