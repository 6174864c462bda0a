// Which tables a shared suite runs at, and on what.
import type { GameTooling } from "../../builder/game-tooling";
import { allGames } from "../../builder/games";
import type { Guest } from "../../simulator/protocol";
import type { Save } from "../../tts/save";
import { onNode } from "../fake/platform";
import { testsOf, type Trait } from "../game-tests";
import { TableDriver } from "../table-driver";
import { builtSave } from "./saves";
import { samplerTooling } from "./small-games";
import { byTier, IS_RELEASE } from "./tier";

/** For `describe.each`. */
type Row = [name: string, tooling: GameTooling];

function rows(toolings: readonly GameTooling[], trait: Trait | undefined): Row[] {
  return toolings
    .filter((tooling) => trait === undefined || testsOf(tooling).traits.includes(trait))
    .map((tooling) => [tooling.table.rules.id, tooling]);
}

/** The games themselves, or those that declare a trait. */
export function everyGame(trait?: Trait): Row[] {
  return rows(allGames(), trait);
}

/** For a table's logic. `npm test` has the games on Node and the sampler in Lua. The release suite has the games in Lua. */
export function everyTable(trait?: Trait): Row[] {
  return rows([...allGames(), ...byTier([samplerTooling], [])], trait);
}

/** For the TTS adapter, always in Lua. `npm test` has the sampler, and the release suite every game. */
export function adapterTables(trait?: Trait): Row[] {
  return byTier(rows([samplerTooling], trait), everyTable(trait));
}

/** A test that reads a save's objects on Node then fails, where an empty list would let it pass. */
const NO_OBJECTS = {} as Save;

export function openOnNode(
  tooling: GameTooling,
  seed = 1,
  people: Guest[] = [],
  save = NO_OBJECTS,
): Promise<TableDriver> {
  return TableDriver.openOn(onNode(tooling), tooling, save, seed, people);
}

export function openInLua(
  tooling: GameTooling,
  seed = 1,
  people: Guest[] = [],
  save = builtSave(tooling),
): Promise<TableDriver> {
  return TableDriver.open(tooling, save, seed, undefined, people);
}

let wantsLua = IS_RELEASE;

/** For a game's test of what lies between its table and TTS, such as a double click. Its tables open in Lua. */
export function inLua<Values extends unknown[]>(
  body: (...values: Values) => Promise<void>,
): (...values: Values) => Promise<void> {
  return (...values) => {
    wantsLua = true;
    return body(...values).finally(() => (wantsLua = IS_RELEASE));
  };
}

/** A new table, or a saved one, on what `everyTable` says. */
export function openTable(
  tooling: GameTooling,
  seed?: number,
  people?: Guest[],
  save?: Save,
): Promise<TableDriver> {
  return (wantsLua || tooling === samplerTooling ? openInLua : openOnNode)(tooling, seed, people, save);
}

const reached = new WeakMap<GameTooling, Map<string, [Save, Guest[]]>>();

/** A table at one of its game's moments. A moment is played once, and loaded from then on. */
export async function openAt(tooling: GameTooling, name: string): Promise<TableDriver> {
  const namedPosition = testsOf(tooling).positions[name];
  if (namedPosition === undefined) throw new Error(`${tooling.table.rules.id} has no moment called ${name}.`);
  const saves = reached.get(tooling) ?? new Map<string, [Save, Guest[]]>();
  reached.set(tooling, saves);
  const [save, people] = saves.get(name) ?? [];
  const driver = await openTable(tooling, 7, structuredClone(people), save);
  if (save !== undefined) return driver;
  await namedPosition(driver);
  saves.set(name, [await driver.save(), structuredClone(driver.people)]);
  return driver;
}
