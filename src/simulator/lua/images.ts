// Decides which images TTS can load, and how a script can detect a failure.
import type { ObjectData } from "../../tts/save";
import { conditions } from "./conditions";
import { liveThings, type Thing, world } from "./world";

function addressesOf({ CustomImage, CustomDeck = {} }: ObjectData): string[] {
  const addresses = CustomImage === undefined ? [] : [CustomImage.ImageURL];
  for (const [, sheet] of pairs(CustomDeck)) addresses.push(sheet.FaceURL, sheet.BackURL);
  return addresses;
}

export function hasImage(data: ObjectData): boolean {
  return data.CustomImage !== undefined || data.CustomDeck !== undefined;
}

function isMissing(address: string): boolean {
  if (world.aspects[address] !== undefined) return false;
  const isOnTheWeb = address.startsWith("http://") || address.startsWith("https://");
  return !isOnTheWeb || world.unreachable.includes(address);
}

export function missingImages(): string[] {
  const missing: string[] = [];
  for (const { data } of liveThings()) {
    if (hasImage(data))
      for (const address of addressesOf(data))
        if (isMissing(address) && !missing.includes(address)) missing.push(address);
  }
  return missing;
}

/** It is unconfirmed whether a tile with a missing image ends up square or keeps loading for ever. */
export function isLoading({ data, loadingUntil }: Thing): boolean {
  if (world.frame < loadingUntil) return true;
  return conditions.loadsImagesForEver && addressesOf(data).some((address) => isMissing(address));
}

/** The simulator does not fetch an image from the web, so it cannot say what shape its tile takes. */
export function hasUnknownShape({ CustomImage }: ObjectData): boolean {
  const address = CustomImage?.ImageURL;
  return address !== undefined && world.aspects[address] === undefined && !isMissing(address);
}
