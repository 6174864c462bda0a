// Everything that the browser table can ask for, by path. What is not in this map does not exist.
import { readdirSync, readFileSync, statSync } from "node:fs";
import { basename, extname, join, resolve } from "node:path";
import { build } from "esbuild";
import { fontFile } from "../builder/art/font";
import { simulatorBundle } from "../builder/lua/bundles";
import { sharedCatalogue } from "../builder/messages/catalogues";
import { ENGLISH, type Language, LANGUAGE_NAMES } from "../builder/messages/languages";
import { factsOf } from "../builder/release/description";
import { decodedPath, localPath } from "../builder/save/addresses";
import { type BuiltTable, saveOf, saveText } from "../builder/save/build";
import { hashOf } from "../files/hash";
import { MAX_BYTES } from "../files/json";
import { readProjectFile, ROOT } from "../files/project";
import { fileNameOf, imagesOf } from "../simulator/client/images";
import {
  type About,
  folderOf,
  type Listing,
  type Manifest,
  type PageWords,
} from "../simulator/client/manifest";
import { boundsOfMesh } from "../simulator/client/meshes";
import type { messages } from "../table/messages/en";
import type { Save } from "../tts/save";

export interface Resource {
  type: string;
  body: Buffer | string;
}

export type Site = Map<string, Resource>;

export interface Shown {
  id: string;
  save: Save;
  /** The image or model that the save names by this address. */
  imageOf: (address: string) => Resource | undefined;
  thumbnail?: Buffer;
  about?: About;
}

const SIGNATURES = { "image/png": "89504e470d0a1a0a", "image/jpeg": "ffd8ff" };

const MODEL_TYPE = "model/obj";

function typeOf(extension: string, body: Buffer): string | undefined {
  if (extension === ".obj") return boundsOfMesh(body.toString()) === undefined ? undefined : MODEL_TYPE;
  return Object.entries(SIGNATURES).find(([, start]) => body.toString("hex", 0, 8).startsWith(start))?.[0];
}

/**
 * Both the extension and the content must be an image's or a model's, so an untrusted save cannot expose
 * other files.
 */
function imageAt(path: string | undefined): Resource | undefined {
  try {
    if (path === undefined || !/^\.(png|jpe?g|obj)$/i.test(extname(path))) return undefined;
    const stats = statSync(path);
    if (!stats.isFile() || stats.size > MAX_BYTES) return undefined;
    const body = readFileSync(path);
    const type = typeOf(extname(path).toLowerCase(), body);
    return type === undefined ? undefined : { type, body };
  } catch {
    // The page shows the piece's name if its image is missing.
    return undefined;
  }
}

/** The folder's `images` is tried for an image that is not where the save says. */
export function shownSave(id: string, save: Save, folder: string): Shown {
  const imageOf: Shown["imageOf"] = (address) =>
    imageAt(localPath(address)) ??
    imageAt(decodedPath(address)) ??
    imageAt(join(folder, "images", fileNameOf(address)));
  return { id, save, imageOf };
}

/** Unless a save is given, image addresses are relative to the page, so the site can be hosted anywhere. */
export function shownTable(table: BuiltTable, save = saveOf(table, (file) => `images/${file}`)): Shown {
  const { tooling, images, models, thumbnail } = table;
  const imageOf: Shown["imageOf"] = (address) => {
    const model = models.find(({ file }) => file === fileNameOf(address));
    if (model !== undefined) return { type: MODEL_TYPE, body: model.obj };
    const image = images.find(({ file }) => file === fileNameOf(address));
    return image === undefined ? undefined : { type: "image/png", body: image.png };
  };
  const about = { ...tooling.about, facts: factsOf(tooling) };
  return { id: tooling.table.rules.id, save, imageOf, thumbnail, about };
}

function addImages(site: Site, { save, imageOf }: Shown, served: Manifest["images"]): void {
  for (const address of imagesOf(save)) {
    const name = fileNameOf(address);
    const image = imageOf(address);
    if (image !== undefined) {
      // Files in different folders can have the same name.
      const other = site.get(`images/${name}`);
      const isTaken = other !== undefined && hashOf(other.body) !== hashOf(image.body);
      const file = isTaken ? `${hashOf(address).slice(0, 8)}-${name}` : name;
      site.set(`images/${file}`, image);
      served[address] = file;
    }
  }
}

/** The licences of the libraries that a script was bundled from, as a comment. */
function noticesOf(inputs: readonly string[]): string {
  const folders = new Set(
    inputs.flatMap((input) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(input)?.[0] ?? []),
  );
  const notices = [...folders].sort().flatMap((folder) => {
    const whole = resolve(ROOT, folder);
    const name = readdirSync(whole).find((file) => /^licen[cs]e/i.test(file));
    return name === undefined ? [] : [`${basename(folder)}\n\n${readFileSync(join(whole, name), "utf8")}`];
  });
  return `/*! ${notices.join("\n").replaceAll("*/", "* /")} */\n`;
}

async function script(entry: string): Promise<Resource> {
  const { outputFiles, metafile } = await build({
    absWorkingDir: ROOT,
    metafile: true,
    entryPoints: [join(ROOT, "src", "web", "page", entry)],
    bundle: true,
    write: false,
    minify: true,
    target: "es2022",
    // wasmoon imports these only on Node.
    external: ["module", "url"],
    logLevel: "silent",
  });
  return {
    type: "text/javascript",
    body: (outputFiles[0]?.text ?? "") + noticesOf(Object.keys(metafile.inputs)),
  };
}

/** The settings that all of a site's languages share. */
export type Offer = Pick<Manifest, "listed" | "followsBrowser" | "isWatched" | "isHosted"> & {
  languages: readonly Language[];
};

export async function pageFiles(): Promise<Site> {
  return new Map([
    ["index.html", { type: "text/html; charset=utf-8", body: readProjectFile("src/web/page/index.html") }],
    ["page.css", { type: "text/css", body: readProjectFile("src/web/page/page.css") }],
    ["phone.css", { type: "text/css", body: readProjectFile("src/web/page/phone.css") }],
    ["page.js", await script("main.ts")],
    ["worker.js", await script("worker.ts")],
    ["lua.wasm", { type: "application/wasm", body: readFileSync(require.resolve("wasmoon/dist/glue.wasm")) }],
    ["simulator.lua", { type: "text/plain; charset=utf-8", body: await simulatorBundle() }],
    ["japanese.ttf", { type: "font/ttf", body: readFileSync(fontFile("700Bold")) }],
  ]);
}

export function pageWordsIn(language: Language): PageWords {
  const { colors, printed, seats, refusals } = sharedCatalogue(language).texts as unknown as typeof messages;
  const { browser } = printed;
  const rewordings: PageWords["rewordings"] = [
    [seats.welcome, browser.sitDown],
    [seats.welcomeBack, browser.sitDownAgain],
    [refusals.spectator, browser.watching],
  ];
  return { ...browser, colors, rewordings };
}

/** Tells one build of a table from another, by its save's text. */
export function buildHashOf(text: string): string {
  return hashOf(text).slice(0, 16);
}

export function addTables(site: Site, tables: readonly Shown[], language: Language, offer: Offer): void {
  const languages = offer.languages.map((code) => ({
    code,
    name: LANGUAGE_NAMES[code],
    loading: pageWordsIn(code).loading,
  }));
  const folder = folderOf(language, languages);
  const images: Manifest["images"] = {};
  const listings = tables.map((table): Listing => {
    const { id, save, thumbnail, about } = table;
    const text = saveText(save);
    site.set(`${folder}saves/${id}.json`, { type: "application/json", body: text });
    if (thumbnail !== undefined) site.set(`${folder}saves/${id}.png`, { type: "image/png", body: thumbnail });
    addImages(site, table, images);
    return {
      id,
      title: save.SaveName ?? id,
      hash: buildHashOf(text),
      hasThumbnail: thumbnail !== undefined,
      about,
      isOurs: about !== undefined,
    };
  });
  const words = pageWordsIn(language);
  const manifest: Manifest = { ...offer, language, languages, words, tables: listings, images };
  site.set(`${folder}tables.json`, { type: "application/json", body: JSON.stringify(manifest) });
}

/** A site of one language. */
export async function siteOf(tables: readonly Shown[], listed: boolean, language = ENGLISH): Promise<Site> {
  const site = await pageFiles();
  addTables(site, tables, language, { listed, followsBrowser: false, languages: [language] });
  return site;
}
