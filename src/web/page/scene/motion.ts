// Where each thing shows while it travels, turns or is dragged.
import { Euler, MathUtils, Quaternion, Vector3 } from "three";
import type { ThingPicture, Triple } from "../../../simulator/protocol";
import { formOf } from "./forms";

const SMOOTH_MS = 500;
/** A piece that is set down at once, as a hand's cards are, still slides, so that the eye can follow it. */
const SLIDE_MS = 180;
/** A travelling piece rises by this share of its way, so that it passes over the others. */
const ARC = { share: 0.12, highest: 1.5 };
const TUMBLE = { axis: new Vector3(1, 0.35, 0.6).normalize(), turns: 2 };

export interface Pose {
  position: Triple;
  /** The turn about the upright axis, which is all that a flat piece shows. */
  yaw: number;
  /** The whole rotation, in three's axes. */
  turn: Quaternion;
}

interface Journey {
  thing: ThingPicture;
  from: Pose;
  to: Pose;
  start: number;
  duration: number;
  tumbles: boolean;
}

/** TTS's axes are left-handed. three's z runs the other way. */
export function turnOf([x, y, z]: Triple): Quaternion {
  const { degToRad } = MathUtils;
  return new Quaternion().setFromEuler(new Euler(degToRad(-x), degToRad(-y), degToRad(z), "YXZ"));
}

function poseOf(position: Triple, rotation: Triple): Pose {
  return { position, yaw: rotation[1], turn: turnOf(rotation) };
}

const isSame = (a: Triple | undefined, b: Triple | undefined): boolean => a?.join() === b?.join();

function poseDuring({ thing, from, to, start, duration, tumbles }: Journey, now: number): Pose {
  if (now >= start + duration) return to;
  const time = Math.max(0, now - start) / duration;
  const share = tumbles ? 1 - (1 - time) ** 2 : MathUtils.smoothstep(time, 0, 1);
  const [here, there] = [new Vector3(...from.position), new Vector3(...to.position)];
  const arc = duration === SMOOTH_MS ? Math.min(ARC.highest, ARC.share * here.distanceTo(there)) : 0;
  const position = here.lerp(there, share);
  position.y += Math.max(arc, tumbles ? thing.size[1] : 0) * Math.sin(Math.PI * share);
  const turn = from.turn.clone().slerp(to.turn, share);
  if (tumbles)
    turn.premultiply(new Quaternion().setFromAxisAngle(TUMBLE.axis, 2 * Math.PI * TUMBLE.turns * share));
  const yaw = from.yaw + share * (MathUtils.euclideanModulo(to.yaw - from.yaw + 180, 360) - 180);
  return { position: position.toArray(), yaw, turn };
}

export class Motion {
  private journeys = new Map<string, Journey>();
  private held: { guid: string; position: Triple } | undefined;

  constructor(private readonly isReduced: () => boolean) {}

  /** Takes in a new picture of the table. */
  follow(things: readonly ThingPicture[], now: number): void {
    this.journeys = new Map(things.map((thing) => [thing.guid, this.journeyOf(thing, now)]));
  }

  poseOf(thing: ThingPicture, now: number): Pose {
    const pose = poseDuring(this.journeys.get(thing.guid) ?? this.journeyOf(thing, now), now);
    return this.isHeld(thing) ? { ...pose, position: this.held?.position ?? pose.position } : pose;
  }

  isMoving(now: number): boolean {
    return [...this.journeys.values()].some(({ start, duration }) => now < start + duration);
  }

  isHeld({ guid }: ThingPicture): boolean {
    return this.held?.guid === guid;
  }

  hold(guid: string, position: Triple): void {
    this.held = { guid, position };
  }

  /** The piece sets off for its place from where it was let go, unless the table sends it elsewhere. */
  release(now: number): void {
    const { held } = this;
    const journey = this.journeys.get(held?.guid ?? "");
    this.held = undefined;
    if (held === undefined || journey === undefined) return;
    const from = { ...journey.to, position: held.position };
    const duration = this.isReduced() ? 0 : SMOOTH_MS;
    this.journeys.set(held.guid, { ...journey, from, start: now, duration, tumbles: false });
  }

  private journeyOf(thing: ThingPicture, now: number): Journey {
    const { position, rotation, movingFrom, movingTo, turningTo } = thing;
    const before = this.journeys.get(thing.guid);
    const to = poseOf(movingTo ?? position, turningTo ?? rotation);
    // A die that is thrown can land as it lay, and must tumble all the same.
    const isThrown =
      formOf(thing) === "die" && turningTo !== undefined && !isSame(turningTo, before?.thing.turningTo);
    if (before !== undefined && !isThrown && isSame(before.to.position, to.position))
      if (before.to.turn.angleTo(to.turn) < 0.001) return { ...before, thing };

    const isSmooth = movingTo !== undefined || turningTo !== undefined;
    // A piece can be spawned, or set down elsewhere, and sent on its way before the page has seen it there.
    const seenAt = [before?.thing.movingFrom, before?.to.position];
    const setsOffAnew = movingFrom !== undefined && !seenAt.some((place) => isSame(place, movingFrom));
    const shown = before === undefined ? to : poseDuring(before, now);
    const from = setsOffAnew ? { ...shown, position: movingFrom } : shown;
    const duration = isSmooth ? SMOOTH_MS : before === undefined ? 0 : SLIDE_MS;
    return { thing, from, to, start: now, duration: this.isReduced() ? 0 : duration, tumbles: isThrown };
  }
}
