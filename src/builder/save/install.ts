// Installs tables into a folder where players also save games. Their files never block it and are never lost.
import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { hashOf } from "../../files/hash";
import { readText } from "../../files/read/files";
import { isFree, type Permission, type UserFile, writeUserFiles } from "../../files/write/files";
import { installReceiptsIn } from "../../files/write/receipts";
import { ADDRESS_FORMS, type AddressForm } from "../../table/addresses";
import { GAME_IDS } from "../games";
import { ENGLISH, type Language } from "../messages/languages";
import { type BuiltTable, saveText } from "./build";
import { filesIn, imageFiles, optional, saveIn } from "./write";

/**
 * Stores the last requested address form, so that `npm start` does not undo a choice that made the images
 * load.
 */
const FORM_FILE = "address-form.txt";

export function chosenFormIn(folder: string): AddressForm | undefined {
  const path = join(folder, FORM_FILE);
  const chosen = existsSync(path) ? readText(path) : "";
  return ADDRESS_FORMS.find((form) => form === chosen.trim().toLowerCase());
}

/** Each language has its own folder, so that a host can install several. */
export function subfolderOf(language: Language): string {
  return language === ENGLISH ? "Tablewright" : `Tablewright-${language}`;
}

export interface Placed {
  /** The path of each table's save. */
  paths: string[];
  /** The user's files that were in the way and were not overwritten. */
  kept: string[];
}

export interface Placing extends Permission {
  form?: AddressForm;
  /** Whether to also write each script beside its save. */
  withScripts?: boolean;
}

/** If a player has saved over a table, the new one goes beside it, even with `force`. */
export function placeTables(
  tables: readonly BuiltTable[],
  folder: string,
  placing: Placing,
  others: readonly UserFile[] = [],
): Placed {
  const placed: Placed = { paths: [], kept: [] };
  const files = tables.flatMap((table) => {
    const { id } = table.tooling.table.rules;
    const content = saveText(saveIn(table, folder, undefined, placing.form));
    let name = id;
    for (let number = 2; !isFree({ path: resolve(folder, `${name}.json`), content }, placing); number++) {
      placed.kept.push(resolve(folder, `${name}.json`));
      // A numbered name can be another game's, as machi-koro-2 is.
      if (GAME_IDS.includes(`${id}-${number}`)) number++;
      name = `${id}-${number}`;
    }
    const path = resolve(folder, `${name}.json`);
    placed.paths.push(path);
    const beside = filesIn(folder, [
      [`${name}.png`, table.thumbnail],
      ...(placing.withScripts === true ? [[`${name}.lua`, table.script] as const] : []),
    ]);
    return [...optional([...imageFiles(table, folder), ...beside]), { path, content }];
  });
  placed.kept.push(...writeUserFiles([...others, ...files], placing));
  return placed;
}

/** All the tables must be in the same language. */
export function installTables(
  tables: readonly BuiltTable[],
  saves: string,
  { form, force }: Pick<Placing, "form" | "force"> = {},
): Placed {
  const folder = resolve(saves, subfolderOf(tables[0]?.tooling.catalogue.language ?? ENGLISH));
  const choice = form === undefined ? [] : filesIn(folder, [[FORM_FILE, `${form}\n`]]);
  const alsoOurs = ADDRESS_FORMS.map((each) => hashOf(`${each}\n`));
  const placing = {
    receipts: installReceiptsIn(folder),
    alsoOurs,
    force,
    form: form ?? chosenFormIn(folder),
  };
  return placeTables(tables, folder, placing, choice);
}
