import { appendFileSync, existsSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { ADDRESS_FORMS, type AddressForm } from "../../table/addresses";
import { hashOf, writeWhole } from "../cache";
import { onUserPath } from "../input/files";
import { ENGLISH, type Language } from "../text/languages";
import { type BuiltTable, saveText } from "./build";
import { writeFiles, writeImages } from "./write";

/** The hash of every save that was installed. It is not JSON, which TTS would list as a game. */
const RECEIPTS = "installed.txt";
/** The address form that was last asked for, so that `npm start` does not undo a choice that made the images load. */
const FORM_FILE = "address-form.txt";

export function chosenFormIn(folder: string): AddressForm | undefined {
  const path = join(folder, FORM_FILE);
  const chosen = onUserPath(path, () => (existsSync(path) ? readFileSync(path, "utf8") : ""));
  return ADDRESS_FORMS.find((form) => form === chosen.trim().toLowerCase());
}

/** Each language has its own, so that a host can keep several. */
export function subfolderOf(language: Language): string {
  return language === ENGLISH ? "Tablewright" : `Tablewright-${language}`;
}

export interface Installed {
  path: string;
  /** Saves that stood in the way and were left alone. */
  kept: string[];
}

/** A file is replaced only if it is, byte for byte, one that an install wrote. */
export function installTable(table: BuiltTable, saves: string, form?: AddressForm): Installed {
  const folder = resolve(saves, subfolderOf(table.kit.catalogue.language));
  if (form !== undefined) writeFiles(folder, [[FORM_FILE, `${form}\n`]]);
  const text = saveText(writeImages(table, folder, undefined, chosenFormIn(folder)));
  return onUserPath(folder, () => {
    const receipts = join(folder, RECEIPTS);
    const ours = existsSync(receipts) ? readFileSync(receipts, "utf8").split(/\s+/) : [];
    const hash = hashOf(text);
    if (!ours.includes(hash)) appendFileSync(receipts, `${hash}\n`);

    const kept: string[] = [];
    const { id } = table.kit.table.rules;
    let base = join(folder, id);
    while (existsSync(`${base}.json`) && ![hash, ...ours].includes(hashOf(readFileSync(`${base}.json`)))) {
      kept.push(`${base}.json`);
      base = join(folder, `${id}-${kept.length + 1}`);
    }
    writeWhole(`${base}.json`, text);
    writeWhole(`${base}.png`, table.thumbnail);
    return { path: `${base}.json`, kept };
  });
}
