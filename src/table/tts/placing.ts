// The calls that put one object where its piece should be, and the check that it is still there.
import { PLAYER_COLORS, type PlayerColor } from "../../tts/colors";
import type { ObjectData, Xyz } from "../../tts/save";
import { positionOf, rotationOf, scaleOf, TABLE_TOP } from "../ui/objects";
import type { Appearance, Piece, Point } from "../ui/pieces";

const HOP = 2.5;
/** A travelling piece starts this far above its place, so that it clears what lies on the way. */
const FLIGHT = 2.2;
/** A rolled die comes in from this far to the left and behind, and at this tilt from how it will lie. */
const RUN_UP = 1.6;
const TILT = { x: 135, y: 70, z: 50 };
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

const others: Partial<Record<PlayerColor, PlayerColor[]>> = {};

/** Gives every other colour, or with no colour nobody. */
function allBut(own: PlayerColor | undefined): PlayerColor[] {
  return own === undefined ? [] : (others[own] ??= PLAYER_COLORS.filter((color) => color !== own));
}

/** Sets the properties that TTS does not store in a save. */
export function dress(object: TtsObject, piece: Piece, before: Piece | undefined): void {
  if (piece.appearance.form === "hand") return;
  if (piece.grip !== before?.grip) object.interactable = piece.grip !== "scenery";
  if (piece.heldBy !== before?.heldBy) object.setHiddenFrom(allBut(piece.heldBy));
  if (piece.seenBy !== before?.seenBy) object.setInvisibleTo(allBut(piece.seenBy));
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

/**
 * Changes where a new object spawns. A traveller starts over its origin. An object cannot be made invisible
 * until it has spawned, so one that only one colour may see starts inside the table.
 */
export function holdBack({ Transform }: ObjectData, { seenBy }: Piece, origin: Point | undefined): void {
  if (seenBy !== undefined) Transform.posY = TABLE_TOP / 2;
  if (origin === undefined) return;
  Transform.posX = origin.x;
  Transform.posY += FLIGHT;
  Transform.posZ = origin.z;
}

/** Reverses `holdBack`, once the object has spawned and is dressed. */
export function bringIn(
  object: TtsObject,
  piece: Piece,
  appearance: Appearance,
  origin: Point | undefined,
): void {
  if (origin === undefined && piece.seenBy === undefined) return;
  const position = positionOf(piece, appearance);
  if (origin === undefined) object.setPosition(position);
  else if (piece.toss === undefined) object.setPositionSmooth(position, false, false);
  else tumble(object, position, rotationOf(piece));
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

/** The die starts in the air and on no face, so the first face that it rests on is the one that was drawn. */
function tumble(object: TtsObject, position: Xyz, rotation: Xyz): void {
  object.setPosition({ x: position.x - RUN_UP, y: position.y + HOP, z: position.z + RUN_UP });
  object.setRotation({ x: rotation.x + TILT.x, y: rotation.y + TILT.y, z: rotation.z + TILT.z });
  object.setRotationSmooth(rotation, false, false);
  object.setPositionSmooth(position, false, false);
}

function move(object: TtsObject, piece: Piece, appearance: Appearance, before: Piece): void {
  const position = positionOf(piece, appearance);
  if (piece.toss !== before.toss) {
    tumble(object, position, rotationOf(piece));
    return;
  }
  if (piece.face !== before.face || piece.turn !== before.turn)
    object.setRotationSmooth(rotationOf(piece), false, true);
  if (piece.x === before.x && piece.z === before.z && piece.lift === before.lift) return;
  // TTS ignores a smooth move to where an object still is, even if it is on its way elsewhere.
  if (hasDrifted(object, piece)) object.setPositionSmooth(position, false, true);
  else object.setPosition(position);
}

/** Sets what differs between two drawings of a piece. */
export function update(object: TtsObject, piece: Piece, appearance: Appearance, before: Piece): void {
  if (appearance.form === "hand") {
    reset(object, piece, appearance);
    return;
  }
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
