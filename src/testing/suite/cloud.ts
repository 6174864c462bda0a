import { hashOf } from "../../files/hash";
import { imagesOf } from "../../simulator/client/images";
import type { Save } from "../../tts/save";

/** As in the Steam Cloud, the address does not reveal the file's name. */
export function inCloud(address: string): string {
  return `https://cloud.example.org/ugc/${hashOf(address).slice(0, 20)}/`;
}

export function outsideCloud(save: Save): string[] {
  return imagesOf(save).filter((address) => !address.startsWith("https://cloud."));
}
