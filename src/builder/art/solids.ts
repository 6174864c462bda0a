// The shapes that models are made of. The axes are the table's: x is to the right, y is up, and the player
// looks from −z. A solid is only a recipe, so a game's art needs no geometry library until it is built.
import type { Manifold, ManifoldToplevel } from "manifold-3d" with { "resolution-mode": "import" };

export type Point2 = readonly [number, number];
export type Point3 = readonly [x: number, y: number, z: number];

/** A round shape has this many sides, unless it says otherwise. */
const SIDES = 24;
const ROD_SIDES = 8;

export class Solid {
  constructor(readonly make: (library: ManifoldToplevel) => Manifold) {}

  moved(x: number, y: number, z: number): Solid {
    return new Solid((library) => this.make(library).translate(x, y, z));
  }

  /** A negative factor mirrors it. */
  scaled(x: number, y = x, z = x): Solid {
    return new Solid((library) => this.make(library).scale([x, y, z]));
  }

  /** Turns it clockwise about the origin, as seen from above. */
  turned(degrees: number): Solid {
    return new Solid((library) => this.make(library).rotate(0, degrees, 0));
  }

  /** Leans its top away from the player. */
  tilted(degrees: number): Solid {
    return new Solid((library) => this.make(library).rotate(degrees, 0, 0));
  }

  /** Leans its top to the right. */
  rolled(degrees: number): Solid {
    return new Solid((library) => this.make(library).rotate(0, 0, -degrees));
  }

  without(...holes: Solid[]): Solid {
    return new Solid((library) => this.make(library).subtract(union(...holes).make(library)));
  }
}

/** The library builds along z, so this stands such a shape up. Its y becomes −z. */
function upright(make: Solid["make"]): Solid {
  return new Solid(make).tilted(-90);
}

/** Like every shape but `ball` and `rod`, it stands on the origin. */
export function box(width: number, height: number, depth: number): Solid {
  return new Solid(({ Manifold }) => Manifold.cube([width, height, depth], true)).moved(0, height / 2, 0);
}

/** With another radius at its top it tapers, and with 0 it is a cone. */
export function cylinder(radius: number, height: number, topRadius = radius, sides = SIDES): Solid {
  return upright(({ Manifold }) => Manifold.cylinder(height, radius, topRadius, sides));
}

export function ball(radius: number, sides = SIDES): Solid {
  return new Solid(({ Manifold }) => Manifold.sphere(radius, sides));
}

/** A bar with round ends, between two points. */
export function rod(from: Point3, to: Point3, radius: number): Solid {
  return hull(...[from, to].map((end) => ball(radius, ROD_SIDES).moved(...end)));
}

/** Raises an outline of `[x, z]` points, which may run either way round. */
export function prism(outline: readonly Point2[], height: number): Solid {
  return upright(({ CrossSection }) =>
    CrossSection.evenOdd(outline.map(([x, z]) => [x, -z] as [number, number])).extrude(height),
  );
}

/** Spins an outline of `[radius, y]` points about the upright axis. */
export function lathe(outline: readonly Point2[], sides = SIDES): Solid {
  return upright(({ CrossSection }) =>
    CrossSection.evenOdd(outline.map(([radius, y]) => [radius, y] as [number, number])).revolve(sides),
  );
}

export function union(...parts: Solid[]): Solid {
  return new Solid((library) => library.Manifold.union(parts.map((part) => part.make(library))));
}

/** The smallest solid with no hollow that holds all of these. */
export function hull(...parts: Solid[]): Solid {
  return new Solid((library) => library.Manifold.hull(parts.map((part) => part.make(library))));
}
