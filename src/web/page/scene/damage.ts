// Finds the area of the canvas that has changed. Without a GPU, a whole frame is too slow for a move.
import { Box2, Box3, Matrix4, Vector2 } from "three";
import type { Part } from "./batches";

/** Smoothing colours the pixels just outside a shape. */
const FRINGE = 2;

export interface Repaint {
  /** In pixels from the lower left corner. */
  area: Box2;
  /** All that shows in that area. */
  parts: Part[];
}

function areaOf({ geometry, matrix }: Part, toScreen: Matrix4, size: Vector2): Box2 {
  if (geometry.boundingBox === null) geometry.computeBoundingBox();
  const { min, max } = (geometry.boundingBox?.clone() ?? new Box3()).applyMatrix4(
    new Matrix4().multiplyMatrices(toScreen, matrix),
  );
  const [from, to] = [min, max].map(({ x, y }) => new Vector2(x + 1, y + 1).multiply(size).divideScalar(2));
  return new Box2(from?.floor(), to?.ceil()).expandByScalar(FRINGE);
}

export class Damage {
  private view = "";
  private drawn = new Map<string, Box2>();

  /** The next frame is a whole one. */
  forget(): void {
    this.view = "";
  }

  /** Returns what differs from the last call, or nothing if the canvas is still right. */
  since(parts: readonly Part[], toScreen: Matrix4, size: Vector2): Repaint | undefined {
    const view = [toScreen.elements, size.toArray()].join();
    const before = view === this.view ? this.drawn : undefined;
    const placed = parts.map((part) => {
      const key = [part.geometry.uuid, part.material.uuid, part.color?.getHex(), part.matrix.elements].join();
      return { part, key, area: before?.get(key) ?? areaOf(part, toScreen, size) };
    });
    const now = new Map(placed.map(({ key, area }) => [key, area]));
    [this.view, this.drawn] = [view, now];

    const whole = new Box2(new Vector2(), size.clone());
    if (before === undefined) return { area: whole, parts: [...parts] };
    const changed = new Box2();
    for (const [key, area] of [...before, ...now]) if (before.has(key) !== now.has(key)) changed.union(area);
    if (changed.intersect(whole).isEmpty()) return undefined;
    return {
      area: changed,
      parts: placed.flatMap(({ part, area }) => (area.intersectsBox(changed) ? part : [])),
    };
  }
}
