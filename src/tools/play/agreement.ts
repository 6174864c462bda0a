// The check that a table shows what its state says.
import type { Picture } from "../../simulator/protocol";
import type { Party } from "./party";

/** As the game master sees it, who sees everything. */
export async function pictureOf(party: Party, color = "Black"): Promise<Picture> {
  const { picture } = await party.send({ do: "look", color, picture: true });
  if (picture === undefined) throw new Error("The simulator gave no picture.");
  return picture;
}

/** The simulator rounds positions, so they are compared by distance. Rounding both sides can split equal ones. */
const TOLERANCE = 0.002;

export interface Placed {
  what: string;
  x: number;
  z: number;
}

const placed = (x: number, z: number, ...facts: unknown[]): Placed => ({ what: JSON.stringify(facts), x, z });

export function differences(wanted: readonly Placed[], found: readonly Placed[]): string[] {
  const extra = [...found];
  const missing = wanted.filter(({ what, x, z }) => {
    const index = extra.findIndex(
      (item) => item.what === what && Math.hypot(item.x - x, item.z - z) <= TOLERANCE,
    );
    return index < 0 || extra.splice(index, 1).length === 0;
  });
  const told = ({ what, x, z }: Placed): string => `${what} at ${x}, ${z}`;
  return [...missing.map((item) => `missing ${told(item)}`), ...extra.map((item) => `extra ${told(item)}`)];
}

/** How the simulator's table differs from a fresh drawing of its saved state. */
export async function disagreements(party: Party): Promise<string[]> {
  const drawings = party.drawings(await party.sitting());
  const picture = await pictureOf(party);
  const wanted = drawings.flatMap(({ pieces, labels, controls }) => [
    ...pieces.map(({ x, z, name, tooltip, look, turn = 0, face, grip, border }) => {
      const slot = look.form === "card" ? look.slot : look.form === "tile" ? 0 : undefined;
      return placed(
        x,
        z,
        name,
        tooltip,
        (180 + turn) % 360,
        slot,
        face,
        grip === "loose",
        border !== undefined,
      );
    }),
    ...labels.map(({ text, x, z }) => placed(x, z, text, "")),
    ...controls.map(({ text, tooltip, x, z }) => placed(x, z, text, tooltip)),
  ]);
  const found = [
    ...picture.things.map(
      ({ name, description, position: [x, , z], rotation, image, value, movable, highlight }) =>
        placed(x, z, name, description, rotation[1], image?.index, value, movable, highlight !== undefined),
    ),
    ...picture.buttons.map(({ label, tooltip, position: [x, , z] }) => placed(x, z, label, tooltip)),
  ];
  return differences(wanted, found);
}
