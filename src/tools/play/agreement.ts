// The check that a table shows what its state says.
import type { Picture } from "../../simulator/protocol";
import { areasOf } from "../../table/furniture";
import { BACKDROP, deskKey, handBox } from "../../table/private-areas";
import type { Drawing, TableTypes } from "../../table/scene";
import { contains } from "../../table/widgets";
import type { Party } from "./party";

/** As the game master sees it, who sees all but the faces in hands. */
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

/** How the panels and the faces of hand cards that a colour sees differ from those that are its own. */
async function privateDifferences(
  party: Party,
  drawings: readonly Drawing<TableTypes>[],
  color: string,
  place: number,
): Promise<string[]> {
  const { table } = party.kit;
  const [own, backdrop] = [deskKey(place), BACKDROP].map(
    (key) => drawings[areasOf(table).findIndex((area) => area.key === key)],
  );
  const cells = own === undefined || own.cells.length === 0 ? [] : [...(backdrop?.cells ?? []), ...own.cells];
  const { screen, things } = await pictureOf(party, color);
  const wanted = [
    ...cells.map(({ right, up, text, fill, click }) =>
      placed(right, up, color, text, fill, click !== undefined),
    ),
    ...(own?.pieces ?? []).map(({ x, z, name, tooltip }) => placed(x, z, color, name, tooltip)),
  ];
  const hands = table.places.map(handBox);
  const found = [
    ...screen
      .slice(1)
      .flatMap(({ children }) => children)
      .map(({ attributes, text, control }) => {
        const [right = 0, up = 0] = (attributes.offsetXY ?? "").split(" ").map(Number);
        return placed(
          right,
          up,
          color,
          text,
          parseInt(attributes.colors?.slice(1, 7) ?? "", 16),
          control !== undefined,
        );
      }),
    ...things
      .filter(({ name, position: [x, , z] }) => name !== "" && hands.some((hand) => contains(hand, { x, z })))
      .map(({ name, description, position: [x, , z] }) => placed(x, z, color, name, description)),
  ];
  return differences(wanted, found);
}

/** How the simulator's table differs from a fresh drawing of its saved state. */
export async function disagreements(party: Party): Promise<string[]> {
  const drawings = party.drawings(await party.sitting());
  const picture = await pictureOf(party);
  const wanted = drawings.flatMap(({ pieces, labels, controls }) => [
    ...pieces.map(({ x, z, name, tooltip, look, turn = 0, face, grip, border, heldBy }) => {
      if (heldBy !== undefined)
        return placed(
          x,
          z,
          "",
          "",
          (180 + turn) % 360,
          look.form === "card" ? 0 : undefined,
          undefined,
          true,
          false,
        );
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
  const { secrets, places } = party.kit.table;
  const all = differences(wanted, found);
  for (const [place, { color }] of secrets === undefined ? [] : places.entries())
    if (party.people.some((guest) => guest.color === color))
      all.push(...(await privateDifferences(party, drawings, color, place)));
  return all;
}
