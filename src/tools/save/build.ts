// From a game to its finished save.
import { pageMarks } from "../../driver/carried-pages";
import { luaLiteral } from "../../driver/lua-literal";
import { BadInput } from "../../input/bad-input";
import { savedCamera } from "../../table/camera";
import { areasOf, isKeeper } from "../../table/furniture";
import { type Addresses, objectData } from "../../table/objects";
import { newSitting } from "../../table/sitting";
import { draw, stageOf } from "../../table/stage";
import type { ObjectData, Save } from "../../tts/save";
import { Unprintable } from "../art/unprintable";
import { cached, fingerprint, hashOf } from "../cache";
import { artOf } from "../games";
import type { Art, Kit } from "../kit";
import { compiledTable, partsOf, tableBundle } from "../lua/bundles";
import { progress } from "../progress";
import { readProjectFile } from "../project";
import { ENGLISH, findLanguage, type Language } from "../text/languages";
import { buildOf } from "./build-info";
import { sampleOf } from "./sample";
import { screenXml } from "./screen";

const CAMERA_SLOTS = 10;

export interface Image {
  name: string;
  hash: string;
  /** It carries the hash of the content, since TTS caches images by address. */
  file: string;
  png: Buffer;
}

/** A table, all but the place where its images will be. */
export interface BuiltTable {
  kit: Kit;
  script: string;
  images: Image[];
  thumbnail: Buffer;
}

/** A text that does not fit, or that the font lacks, is a fault of its catalogue. */
function blaming({ table, catalogue }: Kit): (error: unknown) => never {
  return (error) => {
    const isText =
      error instanceof Error && (error instanceof Unprintable || error.cause instanceof Unprintable);
    if (!isText || (error instanceof BadInput && catalogue.language === ENGLISH)) throw error;
    const { message } = error.cause instanceof Unprintable ? error.cause : error;
    throw new BadInput(`src/games/${table.rules.id}/text/${catalogue.language}.ts: ${message}`);
  };
}

/** On the script's first line, so that line numbers stay those of the bundle. */
export function scriptAround(kit: Kit, images: readonly Image[], bundle: string): string {
  const { language } = kit.catalogue;
  const build = luaLiteral({ language, pages: pageMarks(kit.notebook()), ...buildOf(kit) });
  return `TABLEWRIGHT_BUILD = ${build} TABLEWRIGHT_SAMPLE = ${luaLiteral(sampleOf(kit, images))} ${bundle}`;
}

export async function scriptOf(kit: Kit, images: readonly Image[]): Promise<string> {
  return scriptAround(kit, images, await tableBundle(kit.table.rules.id, kit.catalogue.language));
}

/** A table of a release without languages is in English. */
export function languageOfScript(script: string): Language {
  const [, code = ""] = /TABLEWRIGHT_BUILD = \{[^{}]{0,200}language="(\w+)"/.exec(script) ?? [];
  return findLanguage(code) ?? ENGLISH;
}

export async function buildTable(kit: Kit): Promise<BuiltTable> {
  const { id } = kit.table.rules;
  const { language } = kit.catalogue;
  // The compiler names a fault in the sources best, so it goes first.
  await compiledTable(id);
  const sources = [
    ...partsOf(id, "art", "data", "rules", "scene", "text"),
    "src/tools/art",
    "src/tools/text",
    "src/table/widgets.ts",
    "src/table/owners.ts",
    "src/table/text",
  ];
  const key = fingerprint(sources, language);
  let art: Art | undefined;
  const picture = (name: string, make: (art: Art) => Promise<Buffer> | undefined): Promise<Buffer> =>
    cached(`${id}-${language}-${name}.png`, key, () => {
      progress(`Drawing ${id}: ${name}`);
      const made = make((art ??= artOf(id, language)));
      return (
        made?.catch(blaming(kit)) ??
        Promise.reject(new Error(`The art of ${id} has no image called ${name}.`))
      );
    });
  const images: Image[] = [];
  for (const name of kit.table.images) {
    const png = await picture(name, (each) => each.images[name]?.());
    const hash = hashOf(png).slice(0, 12);
    images.push({ name, png, hash, file: `${id}-${name.toLowerCase()}-${hash}.png` });
  }
  const thumbnail = await picture("thumbnail", (each) => each.thumbnail());
  return { kit, script: await scriptOf(kit, images), images, thumbnail };
}

/** The empty lobby, so that the table looks right before its script has run. */
function lobbyObjects({ kit: { table }, images }: BuiltTable, addresses: Addresses): ObjectData[] {
  const stage = stageOf(table, newSitting(table), []);
  const pieces = areasOf(table).flatMap((area) => draw(area, stage).pieces);
  return pieces.map((piece, index) => {
    const data = { GUID: (0xa00000 + index).toString(16), ...objectData(piece, piece.look, addresses) };
    const kept = isKeeper(piece.key) ? images.find(({ name }) => name === piece.look.id) : undefined;
    return kept === undefined ? data : { ...data, GMNotes: `${data.GMNotes ?? ""} ${kept.hash}` };
  });
}

export function saveOf(built: BuiltTable, addressOf: (file: string) => string): Save {
  const { kit, script, images } = built;
  const { title } = kit.table.words;
  const addresses = Object.fromEntries(images.map(({ name, file }) => [name, addressOf(file)]));
  const grey = { r: 0.5, g: 0.5, b: 0.5 };
  const tabs = kit
    .notebook()
    .map((page, id) => [id, { ...page, color: "Grey", visibleColor: grey, id }] as const);
  const named = {
    SaveName: title,
    GameMode: title,
    PlayerCounts: [kit.table.rules.minPlayers, kit.table.rules.maxPlayers],
  };
  return {
    ...(JSON.parse(readProjectFile("save/table.json")) as object),
    ...named,
    TabStates: Object.fromEntries(tabs),
    CameraStates: Array.from({ length: CAMERA_SLOTS }, (_, slot) =>
      slot === 0 ? savedCamera(kit.table.size) : null,
    ),
    LuaScript: script,
    LuaScriptState: "",
    XmlUI: screenXml(kit.table),
    ObjectStates: lobbyObjects(built, addresses),
  };
}

export function saveText(save: Save): string {
  return `${JSON.stringify(save, null, 2)}\n`;
}
