import type { StartVm } from "../../driver/lua-vm";
import { range } from "../../engine/lists";
import { defaultOptions } from "../../engine/options";
import type { ScreenPicture } from "../../simulator/protocol";
import type { Kit } from "../kit";
import { disagreements, pictureOf } from "../play/agreement";
import { botNamed } from "../play/bot-games";
import { layoutFaults } from "../play/layout";
import type { Party } from "../play/party";
import { playTableGame } from "../play/table-games";
import { englishIn } from "./english";
import { translatedSave } from "./saves";

const LOOK_EVERY = 7;
/** TTS words these answers of a dialog itself. */
const TTS_WORDS = ["OK", "Cancel"];

function textsOn({ text, children }: ScreenPicture): string[] {
  return [text, ...children.flatMap(textsOn)];
}

async function shownTo(party: Party, color: string): Promise<string[]> {
  const { picture, menu = [], hotkeys = [] } = await party.send({ do: "look", color, picture: true });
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
  /** Errors, faults of the layout, and English. */
  faults: string[];
  /** How many different texts were read. */
  texts: number;
}

/** A whole game by clicks, with reloads, at a translated table. */
export async function playForeignGame(
  kit: Kit,
  players: number,
  seed: number,
  startVm?: StartVm,
): Promise<ForeignGame> {
  const { rules } = kit.table;
  const [shown, faults] = [new Set<string>(), [] as string[]];
  let rests = 0;
  const atRest = async (party: Party): Promise<void> => {
    for (const { text } of party.chat.splice(0)) shown.add(text);
    const { match } = await party.sitting();
    const isOver = match !== undefined && rules.result(match.state) !== undefined;
    if (rests++ % LOOK_EVERY > 0 && !isOver) return;
    // A short game has no reload of its own.
    if (rests === LOOK_EVERY + 1) await party.reload();
    for (const text of await shownTo(party, party.people[rests % players]?.color ?? "Grey")) shown.add(text);
    if (rests % (4 * LOOK_EVERY) === 1 || isOver)
      faults.push(...layoutFaults(await pictureOf(party)), ...(await disagreements(party)));
  };
  const bots = range(players).map(() => botNamed(kit, "greedy"));
  const start = { players, options: defaultOptions(rules), seed };
  const { error, ranking } = await playTableGame(kit, await translatedSave(kit), start, bots, {
    startVm,
    atRest,
  });
  return {
    isFinished: ranking !== undefined,
    faults: [...(error === undefined ? [] : [error]), ...new Set(faults), ...englishIn(kit)(shown)],
    texts: shown.size,
  };
}
