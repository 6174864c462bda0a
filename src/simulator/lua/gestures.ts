// What people do to pieces with the mouse and the keyboard.
import type { Xyz } from "../../tts/save";
import type { PersonRequest, Triple } from "../protocol";
import { copyDeep } from "./arguments";
import { isCard, isDeck, isDie, positionOf, rotationOf, scaleOf, setPosition, setScale } from "./geometry";
import { noteHandChange } from "./hand-layout";
import { flip, handleOf, showFace, throwDie } from "./object-api";
import { ACTIONS, playerHandle } from "./players";
import { fire, isAnswered } from "./scripts";
import { destroy, enter, isBag, letFall, moveNow, moveSmoothly, spawn, turnSmoothly } from "./things";
import { vector } from "./values";
import { handZones, type Person, type Thing, thingWithGuid, touch } from "./world";

export type Gesture = Extract<PersonRequest, { guid: string }>;

const DIE_FACES = 6;

const pointOf = ([x, y, z]: Triple): Xyz => ({ x, y, z });

/** The pointer stays on a piece until its person points elsewhere. Some gestures raise no other event. */
export function hover(person: Person, thing: Thing | undefined): void {
  const target = thing?.interactable === true ? thing : undefined;
  if (person.hovering === target) return;
  person.hovering = target;
  fire("onObjectHover", person.color, target === undefined ? undefined : handleOf(target));
}

function allows(person: Person, action: (typeof ACTIONS)[number], thing: Thing): boolean {
  return fire("onPlayerAction", playerHandle(person), ACTIONS.indexOf(action), [handleOf(thing)]);
}

function pickUp(person: Person, thing: Thing): boolean {
  if (thing.heldBy === person.color) return true;
  if (!allows(person, "PickUp", thing)) return false;
  thing.heldBy = person.color;
  thing.movingTo = undefined;
  noteHandChange(thing);
  fire("onObjectPickUp", person.color, handleOf(thing));
  return thing.destroyedAt === undefined;
}

function drop(person: Person, thing: Thing, position: Triple): void {
  if (!pickUp(person, thing)) return;
  thing.heldBy = undefined;
  moveNow(thing, pointOf(position));
  fire("onObjectDrop", person.color, handleOf(thing));
}

function turnByHand(person: Person, thing: Thing, over: boolean): void {
  const { x, y, z } = rotationOf(thing.data);
  const turn = [over ? y : (y + 90) % 360, over ? (z + 180) % 360 : z, person.color, y, z];
  if (!allows(person, over ? "FlipOver" : "RotateIncrementalRight", thing)) return;
  if (!fire("tryObjectRotate", handleOf(thing), ...turn)) return;
  if (over) flip(thing);
  else turnSmoothly(thing, { x, y: y + 90, z });
  fire("onObjectRotate", handleOf(thing), ...turn);
}

function rollByHand(person: Person, thing: Thing): void {
  if (!allows(person, "Randomize", thing) || !fire("tryObjectRandomize", handleOf(thing), person.color))
    return;
  if (isDie(thing.data)) throwDie(thing);
  fire("onObjectRandomize", handleOf(thing), person.color);
}

function stack(thing: Thing, onto: Thing | undefined): string | undefined {
  const holds =
    onto !== undefined &&
    (isBag(onto.data) || (isCard(thing.data) && (isCard(onto.data) || isDeck(onto.data))));
  if (!holds || onto === thing || onto.data.Locked === true) return "that is no bag, loose card or deck";
  enter(onto, thing);
  return undefined;
}

function hold(person: Person, thing: Thing, position: Triple | undefined): void {
  if (pickUp(person, thing) && position !== undefined) moveNow(thing, pointOf(position));
}

/** Shaking randomizes a piece while it is held. */
function shake(person: Person, thing: Thing): void {
  if (pickUp(person, thing)) rollByHand(person, thing);
}

/** A flicked piece slides away with no drop, and a die tumbles. A script cannot stop it. */
function flick(person: Person, thing: Thing, position: Triple): void {
  const [from, to] = [positionOf(thing.data), pointOf(position)];
  fire("onObjectFlick", handleOf(thing), person.color, vector({ x: to.x - from.x, y: 0, z: to.z - from.z }));
  moveSmoothly(thing, to);
  if (isDie(thing.data)) throwDie(thing);
}

/**
 * Typing a number turns a die to that face, or draws a card into the player's hand, unless a script handles
 * it.
 */
function typeNumber(person: Person, thing: Thing, number: number): void {
  if (isAnswered(true, "onObjectNumberTyped", handleOf(thing), person.color, number, false)) return;
  const hand = handZones().find(({ data }) => data.FogColor === person.color);
  if (isDie(thing.data) && number >= 1 && number <= DIE_FACES) showFace(thing, number);
  else if (isCard(thing.data) && hand !== undefined) moveSmoothly(thing, positionOf(hand.data));
}

function scale({ data }: Thing, factor: number): void {
  const { x, y, z } = scaleOf(data);
  setScale(data, { x: x * factor, y: y * factor, z: z * factor });
}

function toggleLock(thing: Thing): void {
  thing.data.Locked = thing.data.Locked !== true;
  letFall(thing);
}

function paste(thing: Thing, position: Triple): void {
  const data = copyDeep(thing.data);
  setPosition(data, pointOf(position));
  spawn(data);
}

/** These gestures work on locked pieces too. Scaling, locking and nudging raise no event. */
function alter(person: Person, thing: Thing, gesture: Gesture): boolean {
  if (gesture.do === "type") typeNumber(person, thing, gesture.number);
  else if (gesture.do === "scale") scale(thing, gesture.factor);
  else if (gesture.do === "lock") toggleLock(thing);
  else if (gesture.do === "nudge") moveNow(thing, pointOf(gesture.position));
  else return false;
  touch();
  return true;
}

/** Returns an error message if the gesture is impossible. */
export function makeGesture(person: Person, gesture: Gesture): string | undefined {
  const thing = thingWithGuid(gesture.guid);
  if (thing === undefined) return `there is no piece ${gesture.guid}`;
  if (person.color === "Grey") return "a spectator cannot touch pieces";

  // The host can delete or copy any piece. As TTS documents, scripts are asked before a copy, unless the
  // `lose-event` mishap drops that event.
  if (gesture.do === "delete") destroy(thing);
  if (gesture.do === "copy" && allows(person, "Copy", thing)) paste(thing, gesture.position);
  if (gesture.do === "delete" || gesture.do === "copy") return undefined;

  const locked = `the piece ${gesture.guid} is locked`;
  if (!thing.interactable || thing.spawning || thing.data.Name === "HandTrigger") return locked;
  if (thing.heldBy !== undefined && thing.heldBy !== person.color) return `${thing.heldBy} holds that piece`;
  hover(person, thing);
  if (alter(person, thing, gesture)) return undefined;
  if (thing.data.Locked === true) return locked;
  if (gesture.do === "stack") return stack(thing, thingWithGuid(gesture.onto));
  if (gesture.do === "drop") drop(person, thing, gesture.position);
  else if (gesture.do === "hold") hold(person, thing, gesture.position);
  else if (gesture.do === "roll") rollByHand(person, thing);
  else if (gesture.do === "shake") shake(person, thing);
  else if (gesture.do === "flick") flick(person, thing, gesture.position);
  else turnByHand(person, thing, gesture.do === "flip");
  return undefined;
}
