// Chaos games: legal play mixed with mischief at any frame. The table must always come back to its state.
import { BadBot } from "../builder/bot-files";
import { type AnyBot, type BotGame, stirred } from "../builder/bot-games";
import type { GameTooling } from "../builder/game-tooling";
import { isHosted } from "../builder/save/addresses";
import { seededChance } from "../engine/chance";
import { at } from "../engine/lists";
import { botMove, type Match, moversOf, type Start } from "../engine/match";
import { messageOf } from "../files/bad-input";
import { replaySavedGame } from "../formats/replay";
import { imagesOf } from "../simulator/client/images";
import type { StartVm } from "../simulator/client/lua-vm";
import { steamIdOf } from "../simulator/client/simulator";
import type { Guest } from "../simulator/protocol";
import { isPaused, tooEarly } from "../table/features/reaction-window";
import { controllerOf, isBot, type SeatAssignment, type TableState } from "../table/state/table-state";
import type { TableTypes } from "../table/ui/controls";
import type { Save } from "../tts/save";
import { disagreements } from "./agreement";
import { INPUT_METHODS } from "./gestures";
import { COMINGS_AND_GOINGS, freeColors, type Luck, MISCHIEF, movesMade, type Night } from "./mischief";
import { MISHAPS } from "./mishaps";
import { startGame } from "./quick-play";
import { TableDriver } from "./table-driver";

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

/**
 * Returns the colour of a seat's player. One without a colour is seated at a random free one, or else at
 * Black.
 */
async function presentPlayer(
  { driver, luck }: Night,
  guests: readonly Guest[],
  steamId: string,
): Promise<string | undefined> {
  const isTheirs = ({ name }: Guest): boolean => steamIdOf(name) === steamId;
  const here = driver.people.find(isTheirs);
  if (here !== undefined && here.color !== "Grey") return here.color;
  const { name } = here ?? guests.find(isTheirs) ?? { name: "" };
  const color = luck.pick(freeColors(driver)) ?? "Black";
  return (await driver.attempt({ do: "sit", name, color })).ok ? color : undefined;
}

/** The colour from which a seat's player can act now, if there is one. */
async function colorFor(
  night: Night,
  guests: readonly Guest[],
  assignment: SeatAssignment,
): Promise<string | undefined> {
  const { driver } = night;
  if (!driver.isHotseat) return presentPlayer(night, guests, controllerOf(assignment).steamId);
  const { color } = at(driver.tooling.table.places, assignment.place);
  return (await driver.passMouseTo(color)) ? color : undefined;
}

/** In hotseat the host has whichever colour has the turn. */
async function hostsColor(driver: TableDriver): Promise<string | undefined> {
  return driver.isHotseat
    ? (await driver.send({ do: "controls", color: "Grey" })).turn
    : driver.people[0]?.color;
}

async function vote(
  night: Night,
  tableState: TableState<TableTypes>,
  guests: readonly Guest[],
): Promise<void> {
  const { driver, luck } = night;
  const assignment = at(tableState.seats, tableState.vote?.waiting[0] ?? 0);
  const color = isBot(assignment) ? await hostsColor(driver) : await colorFor(night, guests, assignment);
  const allow = !isBot(assignment) && luck.below(3) > 0;
  await driver.settle();
  const control = driver.controlFor(
    await driver.tableState(),
    (intent) => intent.kind === "vote" && intent.allow === allow,
  );
  const button =
    color === undefined || control === undefined ? undefined : await driver.findButton(color, control);
  if (color !== undefined && button !== undefined)
    await driver.attempt({ do: "click", color, id: button.id });
}

/**
 * Makes one click toward a bot's move. It is often a double click, and often comes before the table settles.
 */
async function playOn(
  night: Night,
  tableState: TableState<TableTypes>,
  match: Match<TableTypes>,
  bots: readonly AnyBot[],
  guests: readonly Guest[],
): Promise<void> {
  const { driver, luck } = night;
  const { table } = driver.tooling;
  const { rules } = table;
  const seat = luck.pick(moversOf(rules.toAct(match.state))) ?? 0;
  const assignment = at(tableState.seats, seat);
  if (isBot(assignment) || rules.toAct(match.state).automatic !== undefined) {
    // Bots play only while someone has a colour.
    if (!driver.isHotseat) await presentPlayer(night, guests, steamIdOf(at(guests, 0).name));
    await driver.send({ do: "wait", frames: BOT_FRAMES });
    return;
  }
  const color = await colorFor(night, guests, assignment);
  // Passing the mouse takes time, in which a bot may have moved.
  if (color === undefined || (driver.isHotseat && (await movesMade(driver)) !== match.movesMade)) return;

  const owed = tableState.owed.find(
    (played) => played.seat === seat && rules.check(match.state, seat, played.move) === undefined,
  );
  const played = owed ?? { seat, move: botMove(rules, stirred(match), seat, at(bots, seat)) };
  if (isPaused(table, tableState) && tooEarly(table, played.move) !== undefined) return;
  const gesture = driver.controlToward(tableState, played, luck.pick(INPUT_METHODS));
  if (gesture === undefined)
    throw new Error(`after move ${match.movesMade}: no control leads to a legal move`);
  const request = await driver.requestFor(color, gesture);
  if (request === undefined) return;
  for (let click = luck.below(4) === 0 && request.do === "click" ? 2 : 1; click > 0; click--)
    await driver.attempt(request.do === "click" ? { ...request, late: true } : request);
  for (const words of gesture.answers) {
    const answer = await driver.findAnswer(color, words);
    if (answer !== undefined) await driver.attempt({ do: "click", color, id: answer.id });
  }
  const made = (await movesMade(driver)) - match.movesMade;
  if (made > 1) throw new Error(`after move ${match.movesMade}: a double click made ${made} moves`);
  if (made === 1 && gesture.inputMethod === "buttons" && request.do === "click")
    night.used.push({ color, id: request.id });

  const { controls = [] } = assignment.confirms ? await driver.send({ do: "controls", color }) : {};
  const confirmation = controls.find(
    ({ id, label, tooltip }) =>
      id.startsWith("dialog/") &&
      label === "OK" &&
      tooltip !== driver.tooling.table.words.table.lobby.reallyRestart,
  );
  if (confirmation !== undefined) await driver.attempt({ do: "click", color, id: confirmation.id });
}

async function expectAgreement({ driver, isUploaded }: Night, recent: readonly string[]): Promise<void> {
  // A piece that was changed while hovered is restored only when the pointer leaves it.
  for (const { color } of driver.people) await driver.attempt({ do: "hover", color });
  await driver.calm();
  const found = await disagreements(driver);
  const local =
    isUploaded === true ? imagesOf(await driver.save()).filter((address) => !isHosted(address)) : [];
  found.push(...local.map((address) => `${address} is local again`));
  if (found.length > 0)
    throw new Error(
      `after ${recent.join(", ")}, the table does not match its state: ${found.slice(0, 4).join("; ")}`,
    );
}

async function playNight(night: Night, bots: readonly AnyBot[]): Promise<TableState<TableTypes>> {
  const { driver, luck } = night;
  const guests = driver.people.map((guest) => ({ ...guest }));
  const troubles = Object.entries({
    ...MISCHIEF,
    ...MISHAPS,
    ...(driver.isHotseat ? {} : COMINGS_AND_GOINGS),
  });
  let recent: string[] = [];
  for (let action = 1; action <= MAX_ACTIONS; action++) {
    const tableState = await driver.tableState();
    const { match } = tableState;
    if (match === undefined) throw new Error(`after ${recent.join(", ")}, the game is gone`);
    if (driver.tooling.table.rules.result(match.state) !== undefined || action % CHECK_EVERY === 0) {
      await expectAgreement(night, recent);
      recent = [];
      const settled = await driver.tableState();
      if (settled.match !== undefined && driver.tooling.table.rules.result(settled.match.state) !== undefined)
        return settled;
    } else if (luck.below(MISCHIEF_ONE_IN) === 0) {
      const [name, mischief] = at(troubles, luck.below(troubles.length));
      recent.push(name);
      await mischief(night, at(driver.people, luck.below(driver.people.length)));
      for (const guest of driver.people)
        if (!guests.some((known) => known.name === guest.name)) guests.push({ ...guest });
    } else if (tableState.vote === undefined) await playOn(night, tableState, match, bots, guests);
    else await vote(night, tableState, guests);
    await driver.send({ do: "wait", frames: luck.below(3) === 0 ? luck.below(6) : 12 + luck.below(20) });
  }
  throw new Error(`the game has not ended after ${MAX_ACTIONS} actions`);
}

export async function playChaosGame(
  tooling: GameTooling,
  save: Save,
  start: Start<TableTypes>,
  bots: readonly AnyBot[],
  { startVm, afterStart }: { startVm?: StartVm; afterStart?: (driver: TableDriver) => Promise<void> } = {},
): Promise<BotGame> {
  const game: BotGame = { start, moves: [], milliseconds: 0 };
  const began = performance.now();
  const driver = await TableDriver.open(tooling, save, start.seed, startVm);
  try {
    if (start.seed % HOTSEAT_ONE_IN === HOTSEAT_ONE_IN - 1)
      await driver.send({ do: "mishap", kind: "hotseat", on: true });
    await startGame(driver, start);
    await afterStart?.(driver);
    await playNight({ driver, luck: luckFrom(start.seed), used: [] }, bots);
  } catch (error) {
    if (error instanceof BadBot) throw error;
    game.error = messageOf(error);
  }
  try {
    const { record, match, fault } = replaySavedGame(
      { tooling, tableState: await driver.tableState() },
      "the saved game",
    );
    Object.assign(game, {
      start: record.start,
      moves: record.moves,
      ranking: tooling.table.rules.result(match.state),
      error: game.error ?? fault,
    });
  } catch (error) {
    game.error ??= messageOf(error);
  }
  driver.close();
  return { ...game, milliseconds: performance.now() - began };
}
