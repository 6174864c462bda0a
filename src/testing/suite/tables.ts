// Chooses the tables that a shared suite runs, and whether each runs on Node or in Lua.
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

/** A row for `describe.each`. */
type Row = [name: string, tooling: GameTooling];

function rows(toolings: readonly GameTooling[], trait: Trait | undefined): Row[] {
  return toolings
    .filter((tooling) => trait === undefined || testsOf(tooling).traits.includes(trait))
    .map((tooling) => [tooling.table.rules.id, tooling]);
}

/** Returns the built-in games, or only those that declare `trait`. */
export function everyGame(trait?: Trait): Row[] {
  return rows(allGames(), trait);
}

/**
 * The tables for testing table logic. `npm test` runs the games on Node and the sampler in Lua. The release
 * suite runs the games in Lua.
 */
export function everyTable(trait?: Trait): Row[] {
  return rows([...allGames(), ...byTier([samplerTooling], [])], trait);
}

/**
 * The tables for testing the TTS adapter, in Lua. `npm test` runs the sampler, and the release suite every
 * game.
 */
export function adapterTables(trait?: Trait): Row[] {
  return byTier(rows([samplerTooling], trait), everyTable(trait));
}

/**
 * `ObjectStates` is missing on purpose: a test that reads it on Node fails, where an empty list could pass.
 */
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

/** Makes a test open its tables in Lua. Use it for behaviour of the TTS adapter, such as a double click. */
export function inLua<Values extends unknown[]>(
  body: (...values: Values) => Promise<void>,
): (...values: Values) => Promise<void> {
  return (...values) => {
    wantsLua = true;
    return body(...values).finally(() => (wantsLua = IS_RELEASE));
  };
}

/** Opens a new or a saved table, on Node or in Lua as described at `everyTable`. */
export function openTable(
  tooling: GameTooling,
  seed?: number,
  people?: Guest[],
  save?: Save,
): Promise<TableDriver> {
  return (wantsLua || tooling === samplerTooling ? openInLua : openOnNode)(tooling, seed, people, save);
}

const reached = new WeakMap<GameTooling, Map<string, [Save, Guest[]]>>();

/** Opens a table at one of its game's positions, which is played once and then cached. */
export async function openAt(tooling: GameTooling, name: string): Promise<TableDriver> {
  const namedPosition = testsOf(tooling).positions[name];
  if (namedPosition === undefined)
    throw new Error(`${tooling.table.rules.id} has no position called ${name}.`);
  const saves = reached.get(tooling) ?? new Map<string, [Save, Guest[]]>();
  reached.set(tooling, saves);
  const [save, people] = saves.get(name) ?? [];
  const driver = await openTable(tooling, 7, structuredClone(people), save);
  if (save !== undefined) return driver;
  await namedPosition(driver);
  saves.set(name, [await driver.save(), structuredClone(driver.people)]);
  return driver;
}
