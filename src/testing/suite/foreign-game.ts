import { botNamed } from "../../builder/bot-games";
import type { GameTooling } from "../../builder/game-tooling";
import { range } from "../../engine/lists";
import { defaultOptions } from "../../engine/options";
import type { StartVm } from "../../simulator/client/lua-vm";
import type { ScreenPicture } from "../../simulator/protocol";
import { disagreements, pictureOf } from "../agreement";
import { layoutFaults } from "../layout";
import type { TableDriver } from "../table-driver";
import { playTableGame } from "../table-games";
import { englishIn } from "./english";
import { translatedSave } from "./saves";

const LOOK_EVERY = 7;
/** TTS supplies these dialog labels itself. */
const TTS_WORDS = ["OK", "Cancel"];

function textsOn({ text, children }: ScreenPicture): string[] {
  return [text, ...children.flatMap(textsOn)];
}

async function shownTo(driver: TableDriver, color: string): Promise<string[]> {
  const { picture, menu = [], hotkeys = [] } = await driver.send({ do: "look", color, picture: true });
  const { things = [], buttons = [], screen = [], notebook = [], dialog } = picture ?? {};
  return [
    ...things.flatMap(({ name, description }) => [name, description]),
    ...buttons.flatMap(({ label, tooltip }) => [label, tooltip]),
    ...screen.flatMap(textsOn),
    ...notebook.flatMap(({ title, body }) => [title, body]),
    ...(dialog === undefined ? [] : [dialog.text, ...dialog.answers.map(({ label }) => label)]),
    ...menu,
    ...hotkeys,
  ].filter((text) => !TTS_WORDS.includes(text));
}

export interface ForeignGame {
  isFinished: boolean;
  /** The errors, layout faults and untranslated English that were found. */
  faults: string[];
  /** How many different texts were read. */
  texts: number;
}

/** Plays a whole game by clicks, with reloads, at a translated table. */
export async function playForeignGame(
  tooling: GameTooling,
  players: number,
  seed: number,
  startVm?: StartVm,
): Promise<ForeignGame> {
  const { rules } = tooling.table;
  const [shown, faults] = [new Set<string>(), [] as string[]];
  let rests = 0;
  const atRest = async (driver: TableDriver): Promise<void> => {
    for (const { text } of driver.chat.splice(0)) shown.add(text);
    const { match } = await driver.tableState();
    const isOver = match !== undefined && rules.result(match.state) !== undefined;
    if (rests++ % LOOK_EVERY > 0 && !isOver) return;
    // A short game would otherwise never be reloaded.
    if (rests === LOOK_EVERY + 1) await driver.reload();
    for (const text of await shownTo(driver, driver.people[rests % players]?.color ?? "Grey"))
      shown.add(text);
    if (rests % (4 * LOOK_EVERY) === 1 || isOver)
      faults.push(...layoutFaults(await pictureOf(driver)), ...(await disagreements(driver)));
  };
  const bots = range(players).map(() => botNamed(tooling, "greedy"));
  const start = { players, options: defaultOptions(rules), seed };
  const { error, ranking } = await playTableGame(tooling, await translatedSave(tooling), start, bots, {
    startVm,
    atRest,
  });
  return {
    isFinished: ranking !== undefined,
    faults: [...(error === undefined ? [] : [error]), ...new Set(faults), ...englishIn(tooling)(shown)],
    texts: shown.size,
  };
}
