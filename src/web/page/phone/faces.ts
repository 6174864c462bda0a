// How a piece or a button of the table is shown away from the table.
import type { ButtonPicture, ThingPicture } from "../../../simulator/protocol";
import { make, richText } from "../dom";
import type { Images } from "../images";
import { formOf, isOver } from "../scene/forms";

/** Anything wider is a board, which says nothing about one of its buttons. */
const LARGEST_PIECE = 9;

export function faceOf(thing: ThingPicture | undefined, images: Images): HTMLElement[] {
  if (thing === undefined) return [];
  const face = make("span", "face");
  face.style.setProperty("--aspect", `${thing.size[0] / thing.size[2]}`);
  return images.paint(face, thing.image) ? [face] : [];
}

/** A button that lies on a card has no label, and its tooltip begins with what it does. */
export function nameOfButton({ label, tooltip }: ButtonPicture): string {
  const name = label.trim() === "" ? (tooltip.split("\n")[0] ?? "") : label.replaceAll("\n", " ");
  return richText(name).textContent;
}

/** The card or tile that a clear button lies on. */
export function pieceUnder(
  { position, color }: ButtonPicture,
  things: readonly ThingPicture[],
): ThingPicture | undefined {
  if (color.a !== 0) return undefined;
  const isPiece = (thing: ThingPicture): boolean =>
    ["card", "tile"].includes(formOf(thing)) && thing.name !== "" && thing.size[0] <= LARGEST_PIECE;
  return things
    .filter((thing) => isPiece(thing) && isOver(thing, position))
    .sort((a, b) => b.top - a.top)
    .at(0);
}
