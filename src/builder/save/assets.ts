// A table's images, models and thumbnail. Each is kept until what it is made from changes.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { BadInput } from "../../files/bad-input";
import { hashOf } from "../../files/hash";
import { progress } from "../../files/progress";
import { Unprintable } from "../art/unprintable";
import { cached, fingerprint } from "../cache";
import type { Art, GameTooling } from "../game-tooling";
import { artOf } from "../games";
import { cacheNameOf, partsOf } from "../lua/bundles";
import { messageFile } from "../messages/catalogues";
import { ENGLISH } from "../messages/languages";
import { shownPath, sourceFoldersOf } from "../sources";
import { madeModel, type ModelFile, modelFile, withDeclaredModels } from "./models";

const ART_SOURCES = [
  "src/builder/art",
  "src/builder/messages",
  "src/builder/mods",
  "src/table/ui/widgets.ts",
  "src/table/ui/places.ts",
  "src/table/messages",
];

export interface Image {
  name: string;
  hash: string;
  /** The file name includes a hash of the content, since TTS caches images by address. */
  file: string;
  png: Buffer;
}

export interface Assets {
  images: Image[];
  models: ModelFile[];
  thumbnail: Buffer;
}

/** A text that overflows or has a missing glyph is reported as an error in its catalogue, or in its data file. */
function blaming({ folder, catalogue, mod }: GameTooling): (error: unknown) => never {
  return (error) => {
    const isText =
      error instanceof Error && (error instanceof Unprintable || error.cause instanceof Unprintable);
    const isInData = error instanceof BadInput && (catalogue.language === ENGLISH || mod !== undefined);
    if (!isText || isInData) throw error;
    const { message } = error.cause instanceof Unprintable ? error.cause : error;
    throw new BadInput(`${shownPath(messageFile(folder, catalogue.language))}: ${message}`);
  };
}

/* eslint-disable @typescript-eslint/no-require-imports -- the image libraries are slow to load, and are rarely needed */
const painting = (): typeof import("../art/images") => require("../art/images") as never;
const scanning = (): typeof import("../mods/scans") => require("../mods/scans") as never;
const titling = (): typeof import("../art/title-picture") => require("../art/title-picture") as never;
/* eslint-enable @typescript-eslint/no-require-imports */

/** The hashes of the mod's data files that differ from the game's own. */
function changedData({ folder, mod }: GameTooling): string[] {
  return [...(mod?.data ?? [])].flatMap(([name, path]) => {
    const hash = hashOf(readFileSync(path));
    return hash === hashOf(readFileSync(join(folder, "data", name))) ? [] : [hash];
  });
}

export async function assetsFor(tooling: GameTooling): Promise<Assets> {
  const { folder, table, catalogue, mod } = tooling;
  const { id } = table.rules;
  const own = sourceFoldersOf(folder).flatMap((each) => partsOf(each, "bots", "test", "tooling"));
  const key = fingerprint([...own, ...ART_SOURCES], catalogue.language);
  const scans = mod?.scans ?? new Map<string, string>();
  let loaded: Art | undefined;
  const art = (): Art => (loaded ??= withDeclaredModels(artOf(tooling), tooling));
  /** `changes` are the hashes of the mod's files that this one is made from. */
  const kept = (file: string, changes: readonly string[], make: () => Promise<Buffer>): Promise<Buffer> => {
    const name = `${cacheNameOf(folder)}-${catalogue.language}-${file}`;
    const drawn = (): Promise<Buffer> => {
      progress(`Drawing ${id}: ${file.replace(/\.\w+$/, "")}`);
      return make().catch(blaming(tooling));
    };
    return changes.length === 0
      ? cached(name, key, drawn)
      : cached(`mod-${name}`, hashOf(key + changes.join()), drawn);
  };
  const scansIn = (name: string): string[] =>
    (scans.size === 0 ? [] : painting().idsIn(art(), name)).flatMap((each) => {
      const path = scans.get(each.toLowerCase());
      return path === undefined ? [] : [each + hashOf(scanning().scanBytes(path))];
    });

  if (scans.size > 0) painting().refuseStrayScans(art(), table.images, scans);
  const data = changedData(tooling);
  const images: Image[] = [];
  for (const name of table.images) {
    const png = await kept(`${name}.png`, [...data, ...scansIn(name)], async () => {
      const made = await painting().imageOf(art(), name, scans);
      if (made === undefined) throw new BadInput(`${shownPath(folder)}: its art has no image called ${name}`);
      return made;
    });
    const hash = hashOf(png).slice(0, 12);
    images.push({ name, png, hash, file: `${id}-${name.toLowerCase()}-${hash}.png` });
  }
  const models: ModelFile[] = [];
  for (const model of table.models)
    models.push(
      modelFile(id, model, await kept(`${model.name}.obj`, data, () => madeModel(art(), model, tooling))),
    );
  const thumbnail = await kept(
    "thumbnail.png",
    data,
    () => art().thumbnail?.() ?? titling().titlePicture(table.words.title),
  );
  return { images, models, thumbnail };
}
