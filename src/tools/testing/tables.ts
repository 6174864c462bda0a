// Which tables a shared suite runs at, and on what.
import type { Guest } from "../../simulator/protocol";
import type { Save } from "../../tts/save";
import { allGames } from "../games";
import type { Kit, Trait } from "../kit";
import { Party } from "../play/party";
import { onNode } from "./fake/platform";
import { samplerKit } from "./sampler/kit";
import { builtSave } from "./saves";
import { byTier, IS_RELEASE } from "./tier";

/** For `describe.each`. */
type Row = [name: string, kit: Kit];

function rows(kits: readonly Kit[], trait: Trait | undefined): Row[] {
  return kits
    .filter(({ traits }) => trait === undefined || traits.includes(trait))
    .map((kit) => [kit.table.rules.id, kit]);
}

/** The games themselves, or those that declare a trait. */
export function everyGame(trait?: Trait): Row[] {
  return rows(allGames(), trait);
}

/** For a table's logic. `npm test` has the games on Node and the sampler in Lua. The release suite has the games in Lua. */
export function everyTable(trait?: Trait): Row[] {
  return rows([...allGames(), ...byTier([samplerKit], [])], trait);
}

/** For the TTS adapter, always in Lua. `npm test` has the sampler, and the release suite every game. */
export function adapterTables(trait?: Trait): Row[] {
  return byTier(rows([samplerKit], trait), everyTable(trait));
}

/** A test that reads a save's objects on Node then fails, where an empty list would let it pass. */
const NO_OBJECTS = {} as Save;

export function openOnNode(kit: Kit, seed = 1, people: Guest[] = [], save = NO_OBJECTS): Promise<Party> {
  return Party.openOn(onNode(kit), kit, save, seed, people);
}

export function openInLua(kit: Kit, seed = 1, people: Guest[] = [], save = builtSave(kit)): Promise<Party> {
  return Party.open(kit, save, seed, undefined, people);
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
export function openTable(kit: Kit, seed?: number, people?: Guest[], save?: Save): Promise<Party> {
  return (wantsLua || kit === samplerKit ? openInLua : openOnNode)(kit, seed, people, save);
}

const reached = new WeakMap<Kit, Map<string, [Save, Guest[]]>>();

/** A table at one of its game's moments. A moment is played once, and loaded from then on. */
export async function openAt(kit: Kit, name: string): Promise<Party> {
  const moment = kit.moments[name];
  if (moment === undefined) throw new Error(`${kit.table.rules.id} has no moment called ${name}.`);
  const saves = reached.get(kit) ?? new Map<string, [Save, Guest[]]>();
  reached.set(kit, saves);
  const [save, people] = saves.get(name) ?? [];
  const party = await openTable(kit, 7, structuredClone(people), save);
  if (save !== undefined) return party;
  await moment(party);
  saves.set(name, [await party.save(), structuredClone(party.people)]);
  return party;
}
