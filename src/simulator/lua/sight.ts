// All that one colour can see.
import type { ControlSight, DialogPicture, Picture, Sight } from "../protocol";
import { buttonsOf, type CoverFinder, coverFinder } from "./buttons";
import * as geometry from "./geometry";
import { missingImages } from "./images";
import { flatten, screenFor } from "./screen";
import { shownThing } from "./thing-pictures";
import { turnColor } from "./turns";
import { showsFace } from "./visibility";
import {
  handZones,
  isHost,
  liveThings,
  personAt,
  type ShownButton,
  type ShownThing,
  type Thing,
  world,
} from "./world";

function thingsFor(color: string): Thing[] {
  return liveThings().filter((thing) => !thing.invisibleTo.includes(color));
}

function buttonsFor(color: string): ShownButton[] {
  const shown: ShownButton[] = [];
  const earliest = personAt(color)?.seesButtonsFrom ?? 0;
  for (const host of world.things)
    if (host.buttons.length > 0 && host.destroyedAt === undefined && !host.invisibleTo.includes(color))
      for (const button of buttonsOf(host)) if (button.button.madeAt >= earliest) shown.push(button);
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

function pictureFor(color: string, things: readonly ShownThing[], coverOf?: CoverFinder): Picture {
  const buttons = buttonsFor(color).map((shown) => {
    const cover = shown.picture.clickable ? coverOf?.(shown) : undefined;
    return cover === undefined ? shown.picture : { ...shown.picture, coveredBy: cover.data.GUID };
  });
  return {
    things: things.map(({ picture }) => picture),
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

function shownTo(color: string, zones: readonly Thing[]): ShownThing[] {
  return thingsFor(color).map((thing) => shownThing(thing, showsFace(thing, color, zones)));
}

function shortcuts(): Pick<Sight, "hotkeys" | "menu"> {
  return { hotkeys: world.hotkeys.map(({ label }) => label), menu: world.menu.map(({ label }) => label) };
}

export function quickSightFor(color: string): Partial<Sight> {
  return { ...shortcuts(), picture: pictureFor(color, shownTo(color, handZones())) };
}

export function sightFor(color: string, withPicture: boolean): Sight {
  const zones = handZones();
  const things = shownTo(color, zones);
  return {
    seats: zones.map(({ data }) => ({
      color: data.FogColor ?? "",
      position: geometry.triple(geometry.positionOf(data)),
    })),
    controls: controlsFor(color),
    texts: textsFor(color),
    pieces: things.filter(({ picture }) => picture.kind !== "HandTrigger").map(({ piece }) => piece),
    ...shortcuts(),
    turn: turnColor(),
    chimes: personAt(color)?.chimes ?? 0,
    missingImages: missingImages(),
    picture: withPicture ? pictureFor(color, things, coverFinder()) : undefined,
  };
}
