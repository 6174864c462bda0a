// Builds a game's save.
import { BadInput } from "../../files/bad-input";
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
import type { GameTooling } from "../game-tooling";
import { compiledTable, tableBundle } from "../lua/bundles";
import { ENGLISH, findLanguage, type Language } from "../messages/languages";
import { shownPath } from "../sources";
import { type Assets, assetsFor, type Image } from "./assets";
import { buildOf } from "./build-info";
import type { ModelFile } from "./models";
import { sampleOf } from "./sample";
import { screenXml } from "./screen";

const CAMERA_SLOTS = 10;

/** A built table whose image addresses are not yet decided. */
export interface BuiltTable extends Assets {
  tooling: GameTooling;
  script: string;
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
    ...(tooling.mod === undefined ? {} : { mod: tooling.mod.name }),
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

/** `bugs` is the web page that the table names when it hits an error. */
export async function buildTable(tooling: GameTooling, bugs?: string): Promise<BuiltTable> {
  // Compilation comes first, because it gives the clearest errors for mistakes in the sources.
  await compiledTable(tooling.folder);
  const assets = await assetsFor(tooling);
  return { ...assets, tooling, script: await scriptOf(tooling, assets.images, bugs) };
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
  const title = tooling.table.words.title + (tooling.mod === undefined ? "" : ` (${tooling.mod.name})`);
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
