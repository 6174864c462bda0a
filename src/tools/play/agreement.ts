// The check that a table shows what its state says.
import type { Picture } from "../../simulator/protocol";
import type { Party } from "./party";

/** As the game master sees it, who sees everything. */
export async function pictureOf(party: Party, color = "Black"): Promise<Picture> {
  const { picture } = await party.send({ do: "look", color, picture: true });
  if (picture === undefined) throw new Error("The simulator gave no picture.");
  return picture;
}

const near = (value: number): number => Math.round(value * 50 + 0.123);

function differences(wanted: readonly string[], found: readonly string[]): string[] {
  const extra = [...found];
  const missing = wanted.filter((item) => {
    const index = extra.indexOf(item);
    return index < 0 || extra.splice(index, 1).length === 0;
  });
  return [...missing.map((item) => `missing ${item}`), ...extra.map((item) => `extra ${item}`)];
}

/** How the simulator's table differs from a fresh drawing of its saved state. */
export async function disagreements(party: Party): Promise<string[]> {
  const drawings = party.drawings(await party.sitting());
  const picture = await pictureOf(party);
  const wanted = drawings.flatMap(({ pieces, labels, controls }) => [
    ...pieces.map((piece) => {
      const slot = piece.look.form === "card" ? piece.look.slot : piece.look.form === "tile" ? 0 : undefined;
      const turn = (180 + (piece.turn ?? 0)) % 360;
      return JSON.stringify([
        piece.name,
        piece.tooltip,
        near(piece.x),
        near(piece.z),
        turn,
        slot,
        piece.face,
        piece.grip === "loose",
        piece.border !== undefined,
      ]);
    }),
    ...labels.map(({ text, x, z }) => JSON.stringify([text, "", near(x), near(z)])),
    ...controls.map(({ text, tooltip, x, z }) => JSON.stringify([text, tooltip, near(x), near(z)])),
  ]);
  const found = [
    ...picture.things.map(({ name, description, position, rotation, image, value, movable, highlight }) =>
      JSON.stringify([
        name,
        description,
        near(position[0]),
        near(position[2]),
        rotation[1],
        image?.index,
        value,
        movable,
        highlight !== undefined,
      ]),
    ),
    ...picture.buttons.map(({ label, tooltip, position }) =>
      JSON.stringify([label, tooltip, near(position[0]), near(position[2])]),
    ),
  ];
  return differences(wanted, found);
}
