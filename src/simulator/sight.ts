// All that one colour can see.
import { buttonsOf, coverFinder } from "./buttons";
import * as geometry from "./geometry";
import type {
  ControlSight,
  DialogPicture,
  ImageCell,
  Picture,
  PieceSight,
  Sight,
  ThingPicture,
} from "./protocol";
import { flatten, screenFor } from "./screen";
import { showsFace } from "./visibility";
import { handZones, isHost, liveThings, personAt, type ShownButton, type Thing, world } from "./world";

function thingsFor(color: string): Thing[] {
  return liveThings().filter((thing) => !thing.invisibleTo.includes(color));
}

function buttonsFor(color: string): ShownButton[] {
  const shown: ShownButton[] = [];
  for (const host of world.things)
    if (host.buttons.length > 0 && host.destroyedAt === undefined && !host.invisibleTo.includes(color))
      for (const button of buttonsOf(host)) shown.push(button);
  return shown;
}

export function clickableButtons(color: string): ShownButton[] {
  return buttonsFor(color).filter(({ picture }) => picture.clickable && picture.faceUp);
}

export function dialogFor(color: string): DialogPicture | undefined {
  const dialog = personAt(color)?.dialog;
  if (dialog === undefined) return undefined;
  const answers = dialog.answers.map(({ label }, index) => {
    return { id: `dialog/${dialog.serial}/${index}`, label, tooltip: dialog.text, position: undefined };
  });
  return { text: dialog.text, answers };
}

export function controlsFor(color: string): ControlSight[] {
  const controls = clickableButtons(color).map(({ control }) => control);
  for (const element of flatten(screenFor(color))) {
    if (element.control !== undefined) {
      const label = flatten([element])
        .map(({ text }) => text)
        .join("");
      controls.push({
        id: element.control,
        label,
        tooltip: element.attributes.tooltip ?? "",
        position: undefined,
      });
    }
  }
  return controls.concat(dialogFor(color)?.answers ?? []);
}

function textsFor(color: string): string[] {
  const labels = buttonsFor(color)
    .filter(({ picture }) => !picture.clickable)
    .map(({ button }) => button.label);
  const screen = flatten(screenFor(color)).filter(({ control }) => control === undefined);
  return labels
    .concat(
      screen.map(({ text }) => text),
      [dialogFor(color)?.text ?? ""],
    )
    .filter((text) => text !== "");
}

function pieceOf({ data }: Thing, known: boolean): PieceSight {
  return {
    guid: data.GUID,
    name: known ? (data.Nickname ?? "") : "",
    description: known ? (data.Description ?? "") : "",
    position: geometry.triple(geometry.positionOf(data)),
    locked: data.Locked === true,
  };
}

function imageOf({ data }: Thing, known: boolean): ImageCell | undefined {
  const whole = (url: string): ImageCell => ({ url, columns: 1, rows: 1, index: 0 });
  const faceDown = geometry.isFaceDown(data);
  const sheet = geometry.sheetOf(data);
  if (sheet !== undefined) {
    const { FaceURL, NumWidth: columns, NumHeight: rows } = sheet;
    const index = (geometry.cardNumberOf(data) ?? 0) % 100;
    if (faceDown && known && sheet.UniqueBack) return { url: sheet.BackURL, columns, rows, index };
    if (faceDown || (!known && sheet.BackIsHidden)) return whole(sheet.BackURL);
    return { url: FaceURL, columns, rows, index: known ? index : columns * rows - 1 };
  }
  if (data.CustomImage === undefined || !known) return undefined;
  const { ImageURL, ImageSecondaryURL } = data.CustomImage;
  return whole(faceDown && ImageSecondaryURL !== "" ? ImageSecondaryURL : ImageURL);
}

function pictureOfThing(thing: Thing, known: boolean): ThingPicture {
  // It is drawn where it is going, and the page animates the way there.
  const moving = thing.movingTo !== undefined || thing.turningTo !== undefined;
  const data = moving ? { ...thing.data, Transform: { ...thing.data.Transform } } : thing.data;
  if (thing.movingTo !== undefined) geometry.setPosition(data, thing.movingTo);
  if (thing.turningTo !== undefined) geometry.setRotation(data, thing.turningTo);
  const arrived = moving ? { ...thing, data } : thing;
  return {
    ...pieceOf(arrived, known),
    kind: data.Name,
    rotation: geometry.triple(geometry.rotationOf(data)),
    size: geometry.triple(geometry.sizeOf(data)),
    top: geometry.rounded(geometry.topOf(data)),
    tint: data.ColorDiffuse ?? { r: 1, g: 1, b: 1 },
    movable: thing.interactable && data.Locked !== true,
    moving,
    round: data.CustomImage?.CustomTile?.Type === 2,
    image: imageOf(arrived, known),
    highlight: thing.highlight,
    value: known && geometry.isDie(data) ? tonumber(geometry.upperFace(data)) : undefined,
    hand: data.FogColor,
  };
}

function pictureFor(color: string): Picture {
  const zones = handZones();
  const coverOf = coverFinder();
  const buttons = buttonsFor(color).map((shown) => {
    const cover = shown.picture.clickable ? coverOf(shown) : undefined;
    return cover === undefined ? shown.picture : { ...shown.picture, coveredBy: cover.data.GUID };
  });
  return {
    things: thingsFor(color).map((thing) => pictureOfThing(thing, showsFace(thing, color, zones))),
    buttons,
    screen: screenFor(color),
    dialog: dialogFor(color),
    notebook: world.notebook.filter(
      (tab) => tab.color === "Grey" || tab.color === color || color === "Black",
    ),
    people: world.people.map((person) => ({ color: person.color, name: person.name, host: isHost(person) })),
    camera: personAt(color)?.camera,
  };
}

export function sightFor(color: string, withPicture: boolean): Sight {
  const zones = handZones();
  const pieces = thingsFor(color).filter((thing) => !zones.includes(thing));
  return {
    seats: zones.map(({ data }) => ({
      color: data.FogColor ?? "",
      position: geometry.triple(geometry.positionOf(data)),
    })),
    controls: controlsFor(color),
    texts: textsFor(color),
    pieces: pieces.map((thing) => pieceOf(thing, showsFace(thing, color, zones))),
    hotkeys: world.hotkeys.map(({ label }) => label),
    menu: world.menu.map(({ label }) => label),
    picture: withPicture ? pictureFor(color) : undefined,
  };
}
