// Chaos games: legal play mixed with mischief at any frame. The table must always come back to its state.
import { imagesOf } from "../../driver/images";
import type { StartVm } from "../../driver/lua-vm";
import { steamIdOf } from "../../driver/simulator";
import { seededChance } from "../../engine/chance";
import { at } from "../../engine/lists";
import { moversIn, botMove, type Match, type Start } from "../../engine/match";
import { messageOf } from "../../input/bad-input";
import type { Guest } from "../../simulator/protocol";
import type { TableTypes } from "../../table/scene";
import { holderOf, isBot, isPaused, type Sitter, type Sitting } from "../../table/sitting";
import type { Save } from "../../tts/save";
import type { Kit } from "../kit";
import { isHosted } from "../save/addresses";
import { disagreements } from "./agreement";
import { type AnyBot, type BotGame, stirred } from "./bot-games";
import { startGame } from "./bot-party";
import { COMINGS_AND_GOINGS, freeColors, type Luck, MISCHIEF, movesMade, type Night } from "./mischief";
import { MISHAPS } from "./mishaps";
import { Party } from "./party";
import { replaySavedGame } from "./replay";
import { MANNERS } from "./ways";

const MAX_ACTIONS = 20_000;
const MISCHIEF_ONE_IN = 4;
const HOTSEAT_ONE_IN = 5;
const CHECK_EVERY = 25;
const BOT_FRAMES = 90;

function luckFrom(seed: number): Luck {
  const chance = seededChance({ seed });
  const below = (count: number): number => chance.pick(Math.max(1, Math.floor(count)));
  return { below, pick: (items) => items[below(items.length)] };
}

/** Brings a seat's player back to some colour, and sends a spectator or a stranger away if there is none. */
async function presentPlayer(
  { party, luck }: Night,
  guests: readonly Guest[],
  steamId: string,
): Promise<string | undefined> {
  const isTheirs = ({ name }: Guest): boolean => steamIdOf(name) === steamId;
  const here = party.people.find(isTheirs);
  if (here !== undefined && here.color !== "Grey") return here.color;
  const { name } = here ?? guests.find(isTheirs) ?? { name: "" };
  const color = luck.pick(freeColors(party)) ?? "Black";
  return (await party.attempt({ do: "sit", name, color })).ok ? color : undefined;
}

/** The colour from which a seat's player can act now, if there is one. */
async function colorFor(night: Night, guests: readonly Guest[], sitter: Sitter): Promise<string | undefined> {
  const { party } = night;
  if (!party.isHotseat) return presentPlayer(night, guests, holderOf(sitter).steamId);
  const { color } = at(party.kit.table.places, sitter.place);
  return (await party.passMouseTo(color)) ? color : undefined;
}

/** In hotseat the host is wherever the mouse is. */
async function hostsColor(party: Party): Promise<string | undefined> {
  return party.isHotseat
    ? (await party.send({ do: "controls", color: "Grey" })).turn
    : party.people[0]?.color;
}

async function vote(night: Night, sitting: Sitting<TableTypes>, guests: readonly Guest[]): Promise<void> {
  const { party, luck } = night;
  const sitter = at(sitting.seats, sitting.vote?.waiting[0] ?? 0);
  const color = isBot(sitter) ? await hostsColor(party) : await colorFor(night, guests, sitter);
  const allow = !isBot(sitter) && luck.below(3) > 0;
  await party.settle();
  const control = party.controlFor(
    await party.sitting(),
    (intent) => intent.kind === "vote" && intent.allow === allow,
  );
  const button =
    color === undefined || control === undefined ? undefined : await party.findButton(color, control);
  if (color !== undefined && button !== undefined) await party.attempt({ do: "click", color, id: button.id });
}

/** One click toward a bot's move, often doubled, and often before the table is at rest. */
async function playOn(
  night: Night,
  sitting: Sitting<TableTypes>,
  match: Match<TableTypes>,
  bots: readonly AnyBot[],
  guests: readonly Guest[],
): Promise<void> {
  const { party, luck } = night;
  const { table } = party.kit;
  const { rules } = table;
  const seat = luck.pick(moversIn(rules, match.state)) ?? 0;
  const sitter = at(sitting.seats, seat);
  if (isBot(sitter) || rules.automatic?.(match.state) !== undefined) {
    // Bots play only while someone has a colour.
    if (!party.isHotseat) await presentPlayer(night, guests, steamIdOf(at(guests, 0).name));
    await party.send({ do: "wait", frames: BOT_FRAMES });
    return;
  }
  const color = await colorFor(night, guests, sitter);
  // Passing the mouse takes time, in which a bot may have moved.
  if (color === undefined || (party.isHotseat && (await movesMade(party)) !== match.movesMade)) return;

  const owed = sitting.owed.find(
    (played) => played.seat === seat && rules.check(match.state, seat, played.move) === undefined,
  );
  const played = owed ?? { seat, move: botMove(rules, stirred(match), seat, at(bots, seat)) };
  if (isPaused(table, sitting) && table.pause?.refusal(played.move) !== undefined) return;
  const way = party.controlToward(sitting, played, luck.pick(MANNERS));
  if (way === undefined) throw new Error(`after move ${match.movesMade}: no control leads to a legal move`);
  const request = await party.requestFor(color, way);
  if (request === undefined) return;
  for (let click = luck.below(4) === 0 && request.do === "click" ? 2 : 1; click > 0; click--)
    await party.attempt(request.do === "click" ? { ...request, late: true } : request);
  for (const words of way.answers) {
    const answer = await party.findAnswer(color, words);
    if (answer !== undefined) await party.attempt({ do: "click", color, id: answer.id });
  }
  const made = (await movesMade(party)) - match.movesMade;
  if (made > 1) throw new Error(`after move ${match.movesMade}: a double click made ${made} moves`);
  if (made === 1 && way.manner === "buttons" && request.do === "click")
    night.used.push({ color, id: request.id });

  const { controls = [] } = sitter.confirms ? await party.send({ do: "controls", color }) : {};
  const confirmation = controls.find(
    ({ id, label, tooltip }) =>
      id.startsWith("dialog/") &&
      label === "OK" &&
      tooltip !== party.kit.table.words.table.lobby.reallyRestart,
  );
  if (confirmation !== undefined) await party.attempt({ do: "click", color, id: confirmation.id });
}

async function expectAgreement({ party, isUploaded }: Night, recent: readonly string[]): Promise<void> {
  // A piece that is changed under a resting pointer is put right when the pointer moves on.
  for (const { color } of party.people) await party.attempt({ do: "hover", color });
  await party.calm();
  const found = await disagreements(party);
  const local =
    isUploaded === true ? imagesOf(await party.save()).filter((address) => !isHosted(address)) : [];
  found.push(...local.map((address) => `${address} is local again`));
  if (found.length > 0)
    throw new Error(
      `after ${recent.join(", ")}, the table does not match its state: ${found.slice(0, 4).join("; ")}`,
    );
}

async function playNight(night: Night, bots: readonly AnyBot[]): Promise<Sitting<TableTypes>> {
  const { party, luck } = night;
  const guests = party.people.map((guest) => ({ ...guest }));
  const troubles = Object.entries({
    ...MISCHIEF,
    ...MISHAPS,
    ...(party.isHotseat ? {} : COMINGS_AND_GOINGS),
  });
  let recent: string[] = [];
  for (let action = 1; action <= MAX_ACTIONS; action++) {
    const sitting = await party.sitting();
    const { match } = sitting;
    if (match === undefined) throw new Error(`after ${recent.join(", ")}, the game is gone`);
    if (party.kit.table.rules.result(match.state) !== undefined || action % CHECK_EVERY === 0) {
      await expectAgreement(night, recent);
      recent = [];
      const settled = await party.sitting();
      if (settled.match !== undefined && party.kit.table.rules.result(settled.match.state) !== undefined)
        return settled;
    } else if (luck.below(MISCHIEF_ONE_IN) === 0) {
      const [name, mischief] = at(troubles, luck.below(troubles.length));
      recent.push(name);
      await mischief(night, at(party.people, luck.below(party.people.length)));
      for (const guest of party.people)
        if (!guests.some((known) => known.name === guest.name)) guests.push({ ...guest });
    } else if (sitting.vote === undefined) await playOn(night, sitting, match, bots, guests);
    else await vote(night, sitting, guests);
    await party.send({ do: "wait", frames: luck.below(3) === 0 ? luck.below(6) : 12 + luck.below(20) });
  }
  throw new Error(`the game has not ended after ${MAX_ACTIONS} actions`);
}

export async function playChaosGame(
  kit: Kit,
  save: Save,
  start: Start<TableTypes>,
  bots: readonly AnyBot[],
  { startVm, afterStart }: { startVm?: StartVm; afterStart?: (party: Party) => Promise<void> } = {},
): Promise<BotGame> {
  const game: BotGame = { start, moves: [], milliseconds: 0 };
  const began = performance.now();
  const party = await Party.open(kit, save, start.seed, startVm);
  try {
    if (start.seed % HOTSEAT_ONE_IN === HOTSEAT_ONE_IN - 1)
      await party.send({ do: "mishap", kind: "hotseat", on: true });
    await startGame(party, start);
    await afterStart?.(party);
    await playNight({ party, luck: luckFrom(start.seed), used: [] }, bots);
  } catch (error) {
    game.error = messageOf(error);
  }
  try {
    const { record, match, fault } = replaySavedGame(
      { kit, sitting: await party.sitting() },
      "the saved game",
    );
    Object.assign(game, {
      start: record.start,
      moves: record.moves,
      ranking: kit.table.rules.result(match.state),
      error: game.error ?? fault,
    });
  } catch (error) {
    game.error ??= messageOf(error);
  }
  party.close();
  return { ...game, milliseconds: performance.now() - began };
}
