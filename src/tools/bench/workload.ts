// What `bench` puts a table through. It is the same every time.
import type { StartVm } from "../../driver/lua-vm";
import { decode, encode } from "../../engine/codec";
import { at, range } from "../../engine/lists";
import { awaitedIn, botMove, matchCodec, play } from "../../engine/match";
import { defaultOptions } from "../../engine/options";
import { MAX_NAME_LENGTH } from "../../table/player-text";
import { stageOf } from "../../table/stage";
import type { Save } from "../../tts/save";
import type { Kit } from "../kit";
import { type AnyBot, botNamed, nextBotMove, stirred } from "../play/bot-games";
import { playOnNode, seatPlayers } from "../play/bot-party";
import { Party } from "../play/party";
import { savedGameIn } from "../play/saved-game";
import { selfTestReport } from "../play/self-test";
import { storeOf } from "../save/build-info";
import type { Tally } from "./tally";

const SEED = 7;
const IDLE_FRAMES = 600;
const MAX_DEAL_FRAMES = 600;
/** Ten times a usual game of the most players. */
const LONGEST_MOVES = 5000;
const BOT_FRAMES = 300;

export interface Run {
  kit: Kit;
  save: Save;
  lua: StartVm;
  tally: Tally;
}

export interface Sizes {
  dealFrames: number;
  stateBytes: number;
}

async function open({ kit, save, lua, tally }: Run, during: string): Promise<Party> {
  tally.during = during;
  return Party.open(kit, save, SEED, lua);
}

/** From the click that starts the game until nothing moves any more. */
async function deal(party: Party): Promise<number> {
  const { color } = at(party.people, 0);
  const control = party.controlFor(await party.sitting(), ({ kind }) => kind === "start");
  if (control === undefined) throw new Error("The table has no control that starts the game.");
  const clicked = await party.send({ do: "click", color, id: (await party.buttonFor(color, control)).id });
  const dealt = await party.send({ do: "settle", horizon: 1, limit: MAX_DEAL_FRAMES });
  return dealt.frame - clicked.frame;
}

/** Every other move is saved at once, before the table has got its text ready. */
export async function playByClicks(
  { kit, tally }: Pick<Run, "kit" | "tally">,
  party: Party,
  bots: readonly AnyBot[],
  limit: number,
): Promise<void> {
  const name = tally.during;
  for (let count = 0; count < limit; count++) {
    const { match } = await party.sitting();
    const played = match === undefined ? undefined : nextBotMove(kit, stirred(match), bots);
    if (played === undefined) break;
    tally.during = `${name}, ${JSON.stringify(played.move)}`;
    party.savesAtOnce = count % 2 === 0;
    await party.make(played);
  }
  party.savesAtOnce = false;
  tally.during = name;
}

async function rest({ tally }: Run, party: Party): Promise<void> {
  await party.fallQuiet();
  await party.state();
  await party.state();
  tally.resting = true;
  await party.send({ do: "wait", frames: IDLE_FRAMES });
  tally.resting = false;
}

async function wholeGame(run: Run): Promise<number> {
  const { rules } = run.kit.table;
  const party = await open(run, "a whole game");
  await seatPlayers(party, rules.maxPlayers, defaultOptions(rules));
  await rest(run, party);
  run.tally.during = "the self-test";
  await selfTestReport(party);
  run.tally.during = "a whole game";
  const dealFrames = await deal(party);
  const bots = range(rules.maxPlayers).map((seat) => botNamed(run.kit, seat % 2 === 0 ? "greedy" : "random"));
  await playByClicks(run, party, bots, Infinity);
  await rest(run, party);
  await party.press(at(party.people, 0).color, ({ kind }) => kind === "rematch");
  party.close();
  return dealFrames;
}

/** From a save, each bot in turn plays every seat. */
async function letBotsPlay({ kit, tally }: Run, party: Party, save: Save, frames: number): Promise<void> {
  const name = tally.during;
  for (const bot of range(kit.table.bots.length)) {
    const { sitting } = savedGameIn(save, name);
    for (const sitter of sitting.seats) sitter.standIn = { steamId: "", name: "", bot };
    sitting.vote = undefined;
    tally.during = `${name}, bot ${bot}`;
    await party.load({ ...save, LuaScriptState: storeOf(kit, sitting).text() });
    await party.settle();
    await party.send({ do: "wait", frames });
  }
}

/** A hint, an undo, a repair, a deletion and a guest, and then the bots take over. */
async function disturb(run: Run, party: Party, botFrames: number): Promise<void> {
  const { tally, kit } = run;
  const name = tally.during;
  const { color } = at(party.people, 0);
  const save = await party.save();
  const { pieces = [] } = await party.send({ do: "look", color });
  const loose = pieces.find(({ locked }) => !locked);
  const requests = [
    ...party.people.map(
      (guest) =>
        ({ do: "hotkey", color: guest.color, label: kit.table.words.table.buttons.undo.label }) as const,
    ),
    { do: "menu", color, label: kit.table.words.table.buttons.repair.label } as const,
    ...(loose === undefined
      ? []
      : [
          { do: "drop", color, guid: loose.guid, position: loose.position } as const,
          { do: "delete", color, guid: loose.guid } as const,
        ]),
    { do: "sit", color: "Black", name: "本".repeat(32) } as const,
    { do: "leave", color: "Black" } as const,
  ];
  tally.during = `${name}, in a hint`;
  await party.attempt({ do: "hotkey", color, label: kit.table.words.table.buttons.hint.label });
  await party.send({ do: "wait", frames: BOT_FRAMES / 2 });
  for (const request of requests) {
    tally.during = `${name}, after ${request.do}`;
    await party.attempt(request);
    await party.send({ do: "wait", frames: 20 });
    await party.settle();
  }
  tally.during = name;
  await letBotsPlay(run, party, save, botFrames);
}

async function moments(run: Run): Promise<void> {
  for (const [name, moment] of Object.entries(run.kit.moments)) {
    const party = await open(run, name);
    await moment(party);
    if ((await party.sitting()).match !== undefined) await disturb(run, party, BOT_FRAMES);
    party.close();
  }
}

/** Random play that never ends the game: it tries each move on a copy first. */
async function dragOut(party: Party, moves: number): Promise<void> {
  const { rules } = party.kit.table;
  const [codec, random] = [matchCodec(rules), botNamed(party.kit, "random")];
  await playOnNode(party, (table, make) => {
    const { match } = table.store.sitting;
    for (let tries = 0; match !== undefined && match.movesMade < moves && tries < 10 * moves; tries++) {
      const seat = at(awaitedIn(rules, match.state), 0);
      const played = { seat, move: botMove(rules, match, seat, random) };
      const copy = decode(codec, encode(codec, match)) ?? match;
      play(rules, copy, played);
      if (rules.result(copy.state) === undefined) make(played);
    }
  });
}

/** With every piece arranged by its owner, and a stand-in at every seat. */
async function largestState(party: Party): Promise<number> {
  const { table } = party.kit;
  const sitting = await party.sitting();
  const stage = stageOf(table, sitting, []);
  for (const { key, x, z } of party.drawings(sitting).flatMap(({ pieces }) => pieces)) {
    const meaning = table.drop(stage, key, { x, z }, []);
    if (typeof meaning !== "string" && "kind" in meaning && meaning.kind === "arrange")
      sitting.arrangements[meaning.seat] = meaning.arrangement;
  }
  await playOnNode(party, ({ store }) => {
    store.sitting.arrangements = sitting.arrangements;
    for (const sitter of store.sitting.seats) sitter.standIn = { ...sitter.owner };
  });
  return (await party.state()).length;
}

/** With the longest names that can be stored, a full record and the largest cities. */
async function longestGame(run: Run): Promise<number> {
  const { maxPlayers } = run.kit.table.rules;
  const party = await open(run, "the longest game");
  for (const place of range(maxPlayers))
    await party.join(place, String.fromCodePoint(0x1f600 + place).repeat(MAX_NAME_LENGTH));
  await deal(party);
  await dragOut(party, LONGEST_MOVES);
  const stateBytes = await largestState(party);
  await playByClicks(
    run,
    party,
    range(maxPlayers).map(() => botNamed(run.kit, "random")),
    12,
  );
  await disturb(run, party, 5 * BOT_FRAMES);
  party.close();
  return stateBytes;
}

export async function runWorkload(run: Run): Promise<Sizes> {
  const dealFrames = await wholeGame(run);
  await moments(run);
  return { dealFrames, stateBytes: await longestGame(run) };
}
