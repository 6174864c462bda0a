// Validates the object data that a script asks TTS to spawn.
import type { CardSheet, ObjectData } from "../../tts/save";
import { copyDeep, type Fields, needNumber, needString, needTable } from "./arguments";
import { isCard, sheetOf } from "./geometry";

const MAX_COLUMNS = 10;
const MAX_ROWS = 7;
/** Plastic, wood, metal and cardboard. */
const MATERIALS = [0, 1, 2, 3];

function needAddress(value: unknown, what: string): void {
  // TTS would open its import dialog on the host's screen.
  if (needString(value, what) === "") throw `${what} is empty`;
}

function checkCard(data: ObjectData): void {
  const slot = needNumber(data.CardID, "CardID") % 100;
  const sheet = sheetOf(data);
  if (sheet === undefined) throw `CardID ${tostring(data.CardID)} names no sheet of its CustomDeck`;
  needAddress(sheet.FaceURL, "FaceURL");
  needAddress(sheet.BackURL, "BackURL");
  if (sheet.NumWidth > MAX_COLUMNS || sheet.NumHeight > MAX_ROWS) throw "a sheet has at most 10 by 7 cards";
  if (slot >= sheet.NumWidth * sheet.NumHeight)
    throw `CardID ${tostring(data.CardID)} lies outside its sheet`;
}

function checkMesh({ MeshURL, MaterialIndex = 0 }: Fields): void {
  needAddress(MeshURL, "MeshURL");
  if (!MATERIALS.includes(needNumber(MaterialIndex, "MaterialIndex")))
    throw `MaterialIndex ${tostring(MaterialIndex)} is no material`;
}

export function needObjectData(value: unknown): ObjectData {
  const data = copyDeep(needTable(value, "data")) as unknown as ObjectData;
  needString(data.Name, "Name");
  (data as Partial<ObjectData>).Transform ??= {} as ObjectData["Transform"];
  for (const [key, number] of pairs(needTable(data.Transform, "Transform")))
    needNumber(number, tostring(key));

  if (data.CustomDeck !== undefined) {
    // Scripts may give the sheet keys as numbers or as strings; a save has strings.
    const sheets: Record<string, CardSheet> = {};
    for (const [key, sheet] of pairs(data.CustomDeck)) sheets[tostring(key)] = sheet;
    data.CustomDeck = sheets;
    if (isCard(data)) checkCard(data);
  }
  if (data.CustomImage !== undefined) needAddress(data.CustomImage.ImageURL, "ImageURL");
  if (data.Name === "Custom_Model") checkMesh(needTable(data.CustomMesh, "CustomMesh"));
  return data;
}

/** Returns a copy with numeric sheet keys, as `getData` does. */
export function dataForScript(data: ObjectData): ObjectData {
  const copy = copyDeep(data);
  if (copy.CustomDeck !== undefined) {
    const sheets: Fields = {};
    for (const [key, sheet] of pairs(copy.CustomDeck)) sheets[tonumber(key) ?? key] = sheet;
    copy.CustomDeck = sheets as Record<string, CardSheet>;
  }
  return copy;
}
