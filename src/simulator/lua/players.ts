// TTS's Player classes, and the chat.
import { PLAYER_COLORS, SEAT_COLORS } from "../../tts/colors";
import {
  needBoolean,
  needColor,
  needFunction,
  needNumber,
  needPlayerColor,
  needStrings,
  needTable,
  needText,
  needVector,
} from "./arguments";
import { lookFromSeat } from "./cameras";
import { later } from "./clock";
import { conditions } from "./conditions";
import { positionOf, rotationOf, scaleOf, setPosition, setRotation, setScale, triple } from "./geometry";
import { noteHandChange } from "./hand-layout";
import { handleOf } from "./object-api";
import { list, listedAt } from "./player-list";
import { callBack, fire } from "./scripts";
import { apiClass, expose, type Member } from "./strict";
import { vector } from "./values";
import { handOf } from "./visibility";
import { type Dialog, handZones, isHost, liveThings, type Person, personAt, touch, world } from "./world";

// prettier-ignore
export const ACTIONS = [
  "Copy", "Cut", "Delete", "FlipIncrementalLeft", "FlipIncrementalRight", "FlipOver", "Group", "Paste", "PickUp",
  "Randomize", "RotateIncrementalLeft", "RotateIncrementalRight", "RotateOver", "Select", "Under",
] as const;

/** TTS turns the camera to a new seat this long after the list of players shows it. */
const CAMERA_FRAMES = 5;

/** `Player.Red` refers to whoever is listed at Red, if anyone. A spectator's object refers to one person. */
interface Who {
  color: string;
  person?: Person;
}

const personOf = (who: Who): Person | undefined => who.person ?? listedAt(who.color);
const colorOf = (who: Who): string => who.color;

/** A message goes to whoever has the colour now. Only a spectator is addressed individually. */
function sayTo(who: Who, text: unknown, tint: unknown, broadcast: boolean): boolean {
  needSeated(who);
  return say(who.person?.color ?? who.color, text, tint, broadcast);
}

function needSeated(who: Who): Person {
  const person = personOf(who);
  if (person === undefined) throw `nobody is seated at ${who.color}`;
  return person;
}

export function say(to: string | undefined, text: unknown, tint: unknown, broadcast: boolean): boolean {
  const color = tint === undefined ? undefined : needColor(tint, "the tint");
  world.messages.push({ to, text: needText(text, "the message"), tint: color, broadcast });
  return true;
}

export function sayToColor(color: unknown, text: unknown, tint: unknown, broadcast: boolean): boolean {
  const name = needPlayerColor(color, "the receiver");
  if (name === "Grey" || listedAt(name) === undefined) throw `nobody is seated at ${name}`;
  return say(name, text, tint, broadcast);
}

/**
 * A colour is available if it has a hand zone. A save without any gets TTS's defaults, so every colour is.
 */
export function availableColors(): string[] {
  const zones = handZones();
  return SEAT_COLORS.filter(
    (color) => zones.length === 0 || zones.some((zone) => zone.data.FogColor === color),
  );
}

export function whyNotFree(color: string, person: Person | undefined): string | undefined {
  if (color === "Grey") return undefined;
  if (color !== "Black" && !availableColors().includes(color)) return `${color} is not a seat at this table`;
  const controller = personAt(color);
  return controller === undefined || controller === person
    ? undefined
    : `${controller.name} already sits at ${color}`;
}

export function recolor(person: Person, color: string): void {
  person.color = color;
  list(person, color);
  touch();
  later(conditions.playerListFrames + CAMERA_FRAMES, () => lookFromSeat(person));
  fire("onPlayerChangeColor", color);
}

let dialogs = 0;

/** A new dialog replaces the one that is open. */
function ask(who: Who, text: unknown, answers: Dialog["answers"]): boolean {
  dialogs += 1;
  needSeated(who).dialog = { text: needText(text, "the text"), answers, serial: dialogs };
  touch();
  return true;
}

const dismiss = (label: string): Dialog["answers"][number] => ({ label, choose: () => undefined });

const playerApi = apiClass<Who>({
  name: "Player",
  members: {
    color: { get: colorOf },
    seated: { get: (who) => personOf(who) !== undefined && colorOf(who) !== "Grey" },
    steam_name: { get: (who) => personOf(who)?.name },
    steam_id: { get: (who) => personOf(who)?.steamId },
    host: { get: (who) => isHost(personOf(who)) },
    admin: { get: (who) => isHost(personOf(who)) || personOf(who)?.promoted === true },
    team: { get: () => "None" },
    promoted: {
      get: (who) => personOf(who)?.promoted === true,
      set: (who, value) => (needSeated(who).promoted = needBoolean(value, "promoted")),
    },
  },
  methods: {
    broadcast: (who, text, tint) => sayTo(who, text, tint, true),
    print: (who, text, tint) => sayTo(who, text, tint, false),
    changeColor: (who, color) => {
      const person = needSeated(who);
      const name = needPlayerColor(color, "the colour");
      const problem =
        person.recoloredAt === world.frame ? "a second colour change in one frame" : whyNotFree(name, person);
      if (problem !== undefined) throw `changeColor: ${problem}`;
      person.recoloredAt = world.frame;
      recolor(person, name);
      return true;
    },
    lookAt: (who, given) => {
      const { position, pitch, yaw, distance } = needTable(given, "lookAt", [
        "position",
        "pitch",
        "yaw",
        "distance",
      ]);
      needSeated(who).camera = {
        position: triple(needVector(position, "position")),
        pitch: needNumber(pitch ?? 0, "pitch"),
        yaw: needNumber(yaw ?? 0, "yaw"),
        distance: needNumber(distance ?? 40, "distance"),
      };
      return true;
    },
    clearSelectedObjects: () => true,
    getSelectedObjects: () => [],
    getHandCount: (who) => handZones().filter((zone) => zone.data.FogColor === colorOf(who)).length,
    getHandObjects: (who) => {
      const zones = handZones();
      return liveThings()
        .filter((thing) => handOf(thing, zones) === colorOf(who))
        .map((thing) => handleOf(thing));
    },
    getHandTransform: (who) => {
      const data = handZones().find((zone) => zone.data.FogColor === colorOf(who))?.data;
      if (data === undefined) return undefined;
      return {
        position: vector(positionOf(data)),
        rotation: vector(rotationOf(data)),
        scale: vector(scaleOf(data)),
      };
    },
    setHandTransform: (who, given) => {
      const { position, rotation, scale } = needTable(given, "setHandTransform", [
        "position",
        "rotation",
        "scale",
      ]);
      const zone = handZones().find((each) => each.data.FogColor === colorOf(who));
      if (zone === undefined) throw `${colorOf(who)} has no hand zone`;
      const { data } = zone;
      noteHandChange(zone);
      if (position !== undefined) setPosition(data, needVector(position, "position"));
      if (rotation !== undefined) setRotation(data, needVector(rotation, "rotation"));
      if (scale !== undefined) setScale(data, needVector(scale, "scale"));
      touch();
      return true;
    },
    showInfoDialog: (who, text) => ask(who, text, [dismiss("OK")]),
    showConfirmDialog: (who, text, callback) => {
      const confirmed = needFunction(callback, "the callback");
      const person = needSeated(who);
      const choose = (): void => callBack("showConfirmDialog", confirmed, person.color);
      return ask(who, text, [{ label: "OK", choose }, dismiss("Cancel")]);
    },
    showOptionsDialog: (who, text, options, preset, callback) => {
      const chosen = needFunction(callback ?? preset, "the callback");
      const person = needSeated(who);
      const answers = needStrings(options, "the options").map((label, index): Dialog["answers"][number] => ({
        label,
        choose: () => callBack("showOptionsDialog", chosen, label, index + 1, person.color),
      }));
      return ask(who, text, answers.concat([dismiss("Cancel")]));
    },
  },
});

const seats: Record<string, object> = {};
const managerMembers: Record<string, Member<undefined>> = {};
for (const color of ["Black", ...SEAT_COLORS]) {
  seats[color] = expose(playerApi, { color });
  managerMembers[color] = { get: () => seats[color] };
}

const actionMembers: Record<string, Member<undefined>> = {};
ACTIONS.forEach((action, index) => (actionMembers[action] = { get: () => index }));
const actions = expose(apiClass({ name: "Player.Action", members: actionMembers, methods: {} }), undefined);

export function playerHandle(person: Person): object {
  return expose(playerApi, { color: person.color, person });
}

const managerApi = apiClass<undefined>({
  name: "PlayerManager",
  members: { ...managerMembers, Action: { get: () => actions } },
  methods: {
    getColors: () => [...PLAYER_COLORS],
    getAvailableColors: availableColors,
    getPlayers: () =>
      world.listed
        .filter(({ listedAs }) => listedAs !== "Grey")
        .map(({ listedAs }) => seats[listedAs ?? ""] ?? {}),
    getSpectators: () =>
      world.listed
        .filter(({ listedAs }) => listedAs === "Grey")
        .map((person) => expose(playerApi, { color: "Grey", person })),
  },
});

export const playerGlobals = { Player: expose(managerApi, undefined) };
