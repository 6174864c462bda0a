// The calls that put one object where its piece should be, and the check that it is still there.
import { PLAYER_COLORS } from "../../tts/colors";
import type { ObjectData, Xyz } from "../../tts/save";
import { positionOf, rotationOf, scaleOf } from "../ui/objects";
import type { Appearance, Piece } from "../ui/pieces";

const HOP = 2.5;
const STILL = { x: 0, y: 0, z: 0 };
/** A loose piece further than this from its place was knocked or thrown. */
const DRIFT = 0.2;
/** These tolerances are smaller than the effect of one press of a nudge or scale key. */
const SLACK = 0.03;
const SLACK_DEGREES = 5;

export function isInSamePlace(a: Piece, b: Piece): boolean {
  return (
    a.x === b.x &&
    a.z === b.z &&
    a.lift === b.lift &&
    a.turn === b.turn &&
    a.face === b.face &&
    a.toss === b.toss
  );
}

export function isSame(a: Piece, b: Piece): boolean {
  return (
    a.name === b.name &&
    a.tooltip === b.tooltip &&
    a.border === b.border &&
    a.grip === b.grip &&
    isInSamePlace(a, b)
  );
}

/** Whether an object has been pushed off its place. A hand card has no fixed place, so it never has. */
export function hasDrifted(object: TtsObject, piece: Piece): boolean {
  if (piece.heldBy !== undefined) return false;
  const { x, z } = object.getPosition();
  return Math.abs(x - piece.x) > DRIFT || Math.abs(z - piece.z) > DRIFT;
}

function isNear(a: Xyz, b: Xyz): boolean {
  return Math.abs(a.x - b.x) <= SLACK && Math.abs(a.y - b.y) <= SLACK && Math.abs(a.z - b.z) <= SLACK;
}

function isSameAngle(a: number, b: number): boolean {
  return (a + 720 + SLACK_DEGREES - b) % 360 <= 2 * SLACK_DEGREES;
}

/** Whether an object lies as its piece should. It must be at rest. */
export function isIntact(object: TtsObject, piece: Piece, appearance: Appearance): boolean {
  const isZone = appearance.form === "hand";
  if (!isZone && object.getLock() !== (piece.grip !== "loose")) return false;
  if (!isNear(object.getScale(), scaleOf(appearance))) return false;
  if (piece.heldBy !== undefined) return true;

  const position = object.getPosition();
  const place = positionOf(piece, appearance);
  // Physics decides the height of a loose piece, so the height is not compared.
  if (piece.grip === "loose") place.y = position.y;
  if (!isNear(position, place)) return false;
  if (piece.face !== undefined) return tonumber(object.getRotationValue()) === piece.face;
  const { y, z } = object.getRotation();
  return isSameAngle(y, rotationOf(piece).y) && isSameAngle(z, 0);
}

/** Sets the properties that TTS does not store in a save. */
export function dress(object: TtsObject, piece: Piece, before: Piece | undefined): void {
  if (piece.appearance.form === "hand") return;
  if (piece.grip !== before?.grip) object.interactable = piece.grip !== "scenery";
  if (piece.heldBy !== before?.heldBy)
    object.setHiddenFrom(
      PLAYER_COLORS.filter((color) => piece.heldBy !== undefined && color !== piece.heldBy),
    );
  if (piece.border !== undefined) object.highlightOn(piece.border);
  else if (before?.border !== undefined) object.highlightOff();
}

/** An object cannot be hidden until it has spawned, so a hand card spawns face down and with no name. */
export function cover(data: ObjectData): void {
  data.Nickname = "";
  data.Description = "";
  data.Transform.rotZ = 180;
}

/** Reverses `cover`. Call it only once the card is hidden from all other players. */
export function uncover(object: TtsObject, piece: Piece): void {
  object.setRotation(rotationOf(piece));
  object.setName(piece.name);
  object.setDescription(piece.tooltip);
}

/** Sets everything about an object. */
export function reset(object: TtsObject, piece: Piece, appearance: Appearance): void {
  if (appearance.form === "hand") {
    // A hand zone is moved through its player, since no known mod treats one as an ordinary object.
    const transform = {
      position: positionOf(piece, appearance),
      rotation: rotationOf(piece),
      scale: scaleOf(appearance),
    };
    if (appearance.color !== "Grey" && !isIntact(object, piece, appearance))
      Player[appearance.color].setHandTransform(transform);
    return;
  }
  object.setLock(piece.grip !== "loose");
  if (piece.grip === "loose") {
    object.setVelocity(STILL);
    object.setAngularVelocity(STILL);
  }
  object.setScale(scaleOf(appearance));
  object.setRotation(rotationOf(piece));
  // A smooth move that is under way would carry the object off again, and only a plain move stops it.
  object.setPosition(piece.heldBy === undefined ? positionOf(piece, appearance) : object.getPosition());
  object.setName(piece.name);
  object.setDescription(piece.tooltip);
  object.highlightOff();
  dress(object, piece, undefined);
}

function move(object: TtsObject, piece: Piece, appearance: Appearance, before: Piece): void {
  const position = positionOf(piece, appearance);
  const isTossed = piece.toss !== before.toss;
  if (isTossed) object.setPosition({ ...position, y: position.y + HOP });
  if (piece.face !== before.face || piece.turn !== before.turn)
    object.setRotationSmooth(rotationOf(piece), false, true);
  if (!isTossed && piece.x === before.x && piece.z === before.z && piece.lift === before.lift) return;
  // TTS ignores a smooth move to where an object still is, even if it is on its way elsewhere.
  if (isTossed || hasDrifted(object, piece)) object.setPositionSmooth(position, false, true);
  else object.setPosition(position);
}

/** Sets what differs between two drawings of a piece. */
export function update(object: TtsObject, piece: Piece, appearance: Appearance, before: Piece): void {
  if (piece.grip !== before.grip) object.setLock(piece.grip !== "loose");
  if (piece.heldBy === undefined) move(object, piece, appearance, before);
  if (piece.name !== before.name) object.setName(piece.name);
  if (piece.tooltip !== before.tooltip) object.setDescription(piece.tooltip);
  dress(object, piece, before);
}

/** Sends a die into the air over its place. */
export function lift(object: TtsObject, piece: Piece): void {
  const position = positionOf(piece, piece.appearance);
  object.setPositionSmooth({ ...position, y: position.y + HOP }, false, true);
}
