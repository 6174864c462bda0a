// With its image missing a piece is a plain block, so its name is written on it, and the labels on it must
// stand out.
import { codePoints, fromCodePoints } from "../../engine/characters";
import type { Rgba } from "../../tts/save";
import { type Addresses, isBoard, usableAppearance } from "./objects";
import type { Label, Piece } from "./pieces";
import { BOARD_TOP, INK, label, PAPER } from "./widgets";

/** A card's name is at its top, since other cards may cover the rest. */
const NAME_SHARE = 0.4;
/** A name is broken at the first space after this many characters. */
const LINE_LENGTH = 5;
/** On a narrower piece a name could not be read, so it is left to the tooltip. */
const NARROWEST = 1.3;
const SPACE = 32;
const NEW_LINE = 10;
const TEXT_SIZE = 0.7;
/** A name lies this far above its block. */
const ABOVE = 0.02;

/** A colour between these has less than 3 to 1 of contrast with a plain block, which lies in the middle. */
const LUMINANCE = { dark: 0.024, block: 0.17, light: 0.62 };

function luminanceOf({ r, g, b }: Rgba): number {
  return 0.2126 * r ** 2.2 + 0.7152 * g ** 2.2 + 0.0722 * b ** 2.2;
}

/**
 * Recolours a label for contrast with a plain block. Dark stays dark and light stays light, so the label can
 * still be read on an image that did load.
 */
export function standingOut(text: Label): Label {
  const luminance = luminanceOf(text.color);
  if (luminance <= LUMINANCE.dark || luminance >= LUMINANCE.light) return text;
  return { ...text, color: luminance < LUMINANCE.block ? INK : PAPER };
}

const brokenNames: Partial<Record<string, string>> = {};

function inLines(name: string): string {
  let length = 0;
  const broken = codePoints(name).map((point) => {
    const breaks = point === SPACE && length >= LINE_LENGTH;
    length = breaks ? 0 : length + 1;
    return breaks ? NEW_LINE : point;
  });
  return fromCodePoints(broken);
}

/** The name of a piece whose file is missing. Labels are public, so a card in a hand gets none. */
export function plainName(
  { appearance, name, heldBy, x, z, lift }: Piece,
  addresses: Addresses,
): Label | undefined {
  const plain = usableAppearance(appearance, addresses);
  if (plain === appearance || plain.form !== "block" || isBoard(appearance)) return undefined;
  if (name === "" || heldBy !== undefined || plain.width < NARROWEST) return undefined;
  const depth = appearance.form === "card" ? plain.depth * NAME_SHARE : plain.depth;
  const box = { x, z: z + (plain.depth - depth) / 2, width: plain.width, depth };
  const text = (brokenNames[name] ??= inLines(name));
  if (appearance.form !== "model")
    return label(box, text, TEXT_SIZE, PAPER, lift + Math.max(BOARD_TOP, plain.height) + ABOVE);
  // A model's block has the model's own height and tint.
  const color = luminanceOf(plain.tint) < LUMINANCE.block ? PAPER : INK;
  return label(box, text, TEXT_SIZE, color, lift + plain.height + ABOVE);
}
