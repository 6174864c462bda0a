// Decides which images and meshes TTS can load, and how a script can detect a failure.
import type { ObjectData } from "../../tts/save";
import { conditions } from "./conditions";
import { liveThings, type Thing, world } from "./world";

function addressesOf({ CustomImage, CustomMesh, CustomDeck = {} }: ObjectData): string[] {
  const addresses = CustomImage === undefined ? [] : [CustomImage.ImageURL];
  if (CustomMesh !== undefined) addresses.push(CustomMesh.MeshURL);
  for (const [, sheet] of pairs(CustomDeck)) addresses.push(sheet.FaceURL, sheet.BackURL);
  return addresses;
}

export function hasImage(data: ObjectData): boolean {
  return data.CustomImage !== undefined || data.CustomDeck !== undefined || data.CustomMesh !== undefined;
}

/** An image is no use as a mesh, nor a mesh as an image. */
function isMeasured({ CustomMesh }: ObjectData, address: string): boolean {
  return (address === CustomMesh?.MeshURL ? world.meshes : world.aspects)[address] !== undefined;
}

export function isMissing(data: ObjectData, address: string): boolean {
  if (isMeasured(data, address)) return false;
  const isOnTheWeb = address.startsWith("http://") || address.startsWith("https://");
  return !isOnTheWeb || world.unreachable.includes(address);
}

export function missingImages(): string[] {
  const missing: string[] = [];
  for (const { data } of liveThings()) {
    if (hasImage(data))
      for (const address of addressesOf(data))
        if (isMissing(data, address) && !missing.includes(address)) missing.push(address);
  }
  return missing;
}

/** It is unconfirmed whether an object whose file is missing takes a default shape or keeps loading for ever. */
export function isLoading({ data, loadingUntil }: Thing): boolean {
  if (world.frame < loadingUntil) return true;
  return conditions.loadsImagesForEver && addressesOf(data).some((address) => isMissing(data, address));
}

/** The simulator does not fetch a file from the web, so it cannot say what shape its object takes. */
export function hasUnknownShape(data: ObjectData): boolean {
  const address = data.CustomMesh?.MeshURL ?? data.CustomImage?.ImageURL;
  return address !== undefined && !isMeasured(data, address) && !isMissing(data, address);
}
