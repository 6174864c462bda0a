// Things that go wrong in TTS itself. docs/commands.md lists them for users of `drive`.
import type { ObjectData } from "../../tts/save";
import type { Mishap, UploadForm } from "../protocol";
import { copyDeep } from "./arguments";
import { lookFromSeat } from "./cameras";
import { later, stopScriptTimers } from "./clock";
import { conditions } from "./conditions";
import { hasImage } from "./images";
import { resetScreen } from "./screen";
import { destroy, spawn } from "./things";
import { passTurnTo, turnColor, turns } from "./turns";
import { liveThings, touch, world } from "./world";

type Addresses = Partial<Record<string, string>>;

/** During a respawn, the old and the new object both exist, or are both missing, for this many frames. */
const RESPAWN_FRAMES = 8;

/** The host passes the turn to the next person, whatever the order says. */
function moveTurnMarker(): void {
  const seated = world.people.filter(({ color }) => color !== "Grey");
  const next =
    seated[(seated.findIndex(({ color }) => color === turnColor()) + 1) % Math.max(1, seated.length)];
  if (next === undefined) return;
  turns.Enable = true;
  passTurnTo(next.color);
}

function changeAddresses(
  { CustomImage: image, CustomMesh: mesh, CustomDeck: sheets = {} }: ObjectData,
  addresses: Addresses,
): void {
  if (image !== undefined) image.ImageURL = addresses[image.ImageURL] ?? image.ImageURL;
  if (mesh !== undefined) mesh.MeshURL = addresses[mesh.MeshURL] ?? mesh.MeshURL;
  for (const [, sheet] of pairs(sheets)) {
    sheet.FaceURL = addresses[sheet.FaceURL] ?? sheet.FaceURL;
    sheet.BackURL = addresses[sheet.BackURL] ?? sheet.BackURL;
  }
}

function uploadAll(addresses: Addresses, form: UploadForm): void {
  for (const [old, address] of pairs(addresses)) {
    world.aspects[address] = world.aspects[old];
    world.meshes[address] = world.meshes[old];
  }
  for (const thing of liveThings().filter(({ data }) => hasImage(data))) {
    const data = form === "edit" ? thing.data : copyDeep(thing.data);
    changeAddresses(data, addresses);
    thing.shown = undefined;
    if (form === "respawn") {
      destroy(thing);
      later(RESPAWN_FRAMES, () => spawn(data));
    } else if (form === "spawn-first") {
      spawn(data);
      later(RESPAWN_FRAMES, () => destroy(thing));
    }
  }
  touch();
}

export function suffer(mishap: Mishap): void {
  switch (mishap.kind) {
    case "wipe-controls":
      for (const thing of world.things) thing.buttons = [];
      resetScreen();
      break;
    case "lose-callbacks":
      stopScriptTimers();
      break;
    case "move-turn-marker":
      moveTurnMarker();
      break;
    case "reset-cameras":
      for (const person of world.people) lookFromSeat(person);
      break;
    case "upload-all":
      uploadAll(mishap.addresses, mishap.form ?? "edit");
      break;
    case "break-call":
    case "mend-call":
      conditions.broken[mishap.name] = mishap.kind === "break-call";
      break;
    case "crash-call":
      conditions.crash = { name: mishap.name, skip: mishap.skip ?? 0 };
      break;
    case "lose-event":
      conditions.lost[mishap.name] = true;
      break;
    case "late-players":
      conditions.playerListFrames = mishap.frames;
      break;
    case "slow-spawns":
      conditions.extraSpawnFrames = mishap.frames;
      break;
    case "slow-screen":
      conditions.extraScreenFrames = mishap.frames;
      break;
    case "hotseat":
      conditions.isHotseat = mishap.on;
      break;
    case "repeated-events":
      conditions.repeatsEvents = mishap.on;
      break;
    case "spawn-events-on-load":
      conditions.announcesLoadedObjects = mishap.on;
      break;
    case "buttons-missed-by-guests":
      conditions.guestsMissButtons = mishap.on;
      break;
    case "fragile-hand-zones":
      conditions.hasFragileZones = mishap.on;
      break;
    case "endless-image-loading":
      conditions.loadsImagesForEver = mishap.on;
  }
}
