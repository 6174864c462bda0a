// Builds a game's save.
import { BadInput } from "../../files/bad-input";
import { hashOf } from "../../files/hash";
import { progress } from "../../files/progress";
import { readProjectFile } from "../../files/project";
import { pageMarks } from "../../simulator/client/carried-pages";
import { identityOf } from "../../simulator/client/identity";
import { luaLiteral } from "../../simulator/client/lua-literal";
import { newTableState } from "../../table/state/table-state";
import { savedCamera } from "../../table/ui/camera";
import { areasOf, isKeeper } from "../../table/ui/fixed-objects";
import { type Addresses, meshName, objectData } from "../../table/ui/objects";
import { draw, publicViewOf } from "../../table/ui/public-view";
import type { ObjectData, Save } from "../../tts/save";
import { Unprintable } from "../art/unprintable";
import { cached, fingerprint } from "../cache";
import type { Art, GameTooling } from "../game-tooling";
import { artOf } from "../games";
import { cacheNameOf, compiledTable, partsOf, tableBundle } from "../lua/bundles";
import { messageFile } from "../messages/catalogues";
import { ENGLISH, findLanguage, type Language } from "../messages/languages";
import { shownPath } from "../sources";
import { buildOf } from "./build-info";
import { madeModel, type ModelFile, modelFile, withDeclaredModels } from "./models";
import { sampleOf } from "./sample";
import { screenXml } from "./screen";

const CAMERA_SLOTS = 10;

export interface Image {
  name: string;
  hash: string;
  /** The file name includes a hash of the content, since TTS caches images by address. */
  file: string;
  png: Buffer;
}

/** A built table whose image addresses are not yet decided. */
export interface BuiltTable {
  tooling: GameTooling;
  script: string;
  images: Image[];
  models: ModelFile[];
  thumbnail: Buffer;
}

/** A text that overflows or has a missing glyph is reported as an error in its catalogue. */
function blaming({ folder, catalogue }: GameTooling): (error: unknown) => never {
  return (error) => {
    const isText =
      error instanceof Error && (error instanceof Unprintable || error.cause instanceof Unprintable);
    if (!isText || (error instanceof BadInput && catalogue.language === ENGLISH)) throw error;
    const { message } = error.cause instanceof Unprintable ? error.cause : error;
    throw new BadInput(`${shownPath(messageFile(folder, catalogue.language))}: ${message}`);
  };
}

/** The build info goes on the script's first line, so that the bundle's line numbers do not change. */
export function scriptAround(
  tooling: GameTooling,
  images: readonly Image[],
  bundle: string,
  bugs?: string,
): string {
  const { language } = tooling.catalogue;
  const build = luaLiteral({
    game: tooling.table.rules.id,
    language,
    pages: pageMarks(tooling.notebook()),
    ...buildOf(tooling),
    ...(bugs === undefined ? {} : { bugs }),
  });
  return `TABLEWRIGHT_BUILD = ${build} TABLEWRIGHT_SAMPLE = ${luaLiteral(sampleOf(tooling, images))} ${bundle}`;
}

export async function scriptOf(
  tooling: GameTooling,
  images: readonly Image[],
  bugs?: string,
): Promise<string> {
  return scriptAround(tooling, images, await tableBundle(tooling), bugs);
}

export function languageOfScript(script: string): Language {
  return findLanguage(identityOf(script).language ?? "") ?? ENGLISH;
}

export function bugsOfScript(script: string): string | undefined {
  return /,bugs="(https?:[^"\\\s[\]]{1,200})"\} TABLEWRIGHT_SAMPLE = /.exec(script)?.[1];
}

async function usualThumbnail({ table }: GameTooling): Promise<Buffer> {
  // eslint-disable-next-line @typescript-eslint/no-require-imports -- the image libraries are slow to load, and are rarely needed
  const { titlePicture } = require("../art/title-picture") as typeof import("../art/title-picture");
  return titlePicture(table.words.title);
}

/** `bugs` is the web page that the table names when it hits an error. */
export async function buildTable(tooling: GameTooling, bugs?: string): Promise<BuiltTable> {
  const { id } = tooling.table.rules;
  const { language } = tooling.catalogue;
  // Compilation comes first, because it gives the clearest errors for mistakes in the sources.
  await compiledTable(tooling.folder);
  const sources = [
    ...partsOf(tooling.folder, "bots", "test", "tooling"),
    "src/builder/art",
    "src/builder/messages",
    "src/table/ui/widgets.ts",
    "src/table/ui/places.ts",
    "src/table/messages",
  ];
  const key = fingerprint(sources, language);
  let art: Art | undefined;
  const fromArt = (name: string, type: string, make: (art: Art) => Promise<Buffer>): Promise<Buffer> =>
    cached(`${cacheNameOf(tooling.folder)}-${language}-${name}.${type}`, key, () => {
      progress(`Drawing ${id}: ${name}`);
      return make((art ??= withDeclaredModels(artOf(tooling), tooling)));
    });
  const picture = (name: string, make: (art: Art) => Promise<Buffer> | undefined): Promise<Buffer> =>
    fromArt(name, "png", (each) => {
      const made = make(each);
      return (
        made?.catch(blaming(tooling)) ??
        Promise.reject(new BadInput(`${shownPath(tooling.folder)}: its art has no image called ${name}`))
      );
    });
  const images: Image[] = [];
  for (const name of tooling.table.images) {
    const png = await picture(name, (each) => each.images[name]?.());
    const hash = hashOf(png).slice(0, 12);
    images.push({ name, png, hash, file: `${id}-${name.toLowerCase()}-${hash}.png` });
  }
  const models: ModelFile[] = [];
  for (const model of tooling.table.models) {
    const obj = await fromArt(model.name, "obj", (each) => madeModel(each, model, tooling));
    models.push(modelFile(id, model, obj));
  }
  const thumbnail = await picture("thumbnail", (each) => each.thumbnail?.() ?? usualThumbnail(tooling));
  return { tooling, script: await scriptOf(tooling, images, bugs), images, models, thumbnail };
}

/** Every file that a table's save names. */
export function assetsOf({ images, models }: BuiltTable): (Image | ModelFile)[] {
  return [...images, ...models];
}

/** The save includes the empty lobby's objects, so that the table looks right before its script has run. */
function lobbyObjects(built: BuiltTable, addresses: Addresses): ObjectData[] {
  const [{ table }, assets] = [built.tooling, assetsOf(built)];
  const publicView = publicViewOf(table, newTableState(table), []);
  const pieces = areasOf(table).flatMap((area) => draw(area, publicView).pieces);
  return pieces.map((piece, index) => {
    const { appearance } = piece;
    if (appearance.form === "model" && addresses[meshName(appearance.model)] === undefined)
      throw new BadInput(
        `${shownPath(built.tooling.folder)}: its piece ${piece.key} shows the model ${appearance.model.name}, which is not in ui.models`,
      );
    const data = { GUID: (0xa00000 + index).toString(16), ...objectData(piece, appearance, addresses) };
    const kept = isKeeper(piece.key) ? assets.find(({ name }) => name === appearance.id) : undefined;
    return kept === undefined ? data : { ...data, GMNotes: `${data.GMNotes ?? ""} ${kept.hash}` };
  });
}

export function saveOf(built: BuiltTable, addressOf: (file: string) => string): Save {
  const { tooling, script } = built;
  const { title } = tooling.table.words;
  const addresses = Object.fromEntries(assetsOf(built).map(({ name, file }) => [name, addressOf(file)]));
  const grey = { r: 0.5, g: 0.5, b: 0.5 };
  const tabs = tooling
    .notebook()
    .map((page, id) => [id, { ...page, color: "Grey", visibleColor: grey, id }] as const);
  const named = {
    SaveName: title,
    GameMode: title,
    PlayerCounts: [tooling.table.rules.minPlayers, tooling.table.rules.maxPlayers],
  };
  return {
    ...(JSON.parse(readProjectFile("save/table.json")) as object),
    ...named,
    TabStates: Object.fromEntries(tabs),
    CameraStates: Array.from({ length: CAMERA_SLOTS }, (_, slot) =>
      slot === 0 ? savedCamera(tooling.table.size) : null,
    ),
    LuaScript: script,
    LuaScriptState: "",
    XmlUI: screenXml(tooling.table),
    ObjectStates: lobbyObjects(built, addresses),
  };
}

export function saveText(save: Save): string {
  return `${JSON.stringify(save, null, 2)}\n`;
}
