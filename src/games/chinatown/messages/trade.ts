// Offers: the one that a player is putting together, and those that are open.
import { at, extentOf, type Seat } from "tablewright";
import type { Terms } from "../rules/offers";
import type { Asset, Board, Transfer } from "../rules/packed";
import type { GameText } from "./money";
import { thing } from "./things";

const FEW = 3;

/** Returns as many names as fit in `room`. Each is measured alone, because `extentOf` caches its width. */
function fitting(say: GameText, count: number, nameAt: (index: number) => string, room: number): string[] {
  const comma = extentOf(say.join.commas(["", ""])).columns;
  const names: string[] = [];
  let columns = -comma;
  for (let index = 0; index < count; index++) {
    const name = nameAt(index);
    columns += comma + extentOf(name).columns;
    if (columns > room) break;
    names[index] = name;
  }
  return names;
}

/** Lists the assets in about `room` columns. To fit, it drops the shops' names and then things, with cash last. */
function brief(say: GameText, assets: readonly Asset[], board: Board | undefined, room: number): string {
  const { shortThings, join } = say;
  const count = assets.length;
  if (count <= FEW) {
    const whole = fitting(say, count, (index) => thing(say, shortThings, at(assets, index), board), room);
    if (whole.length === count) return join.commas(whole);
  }

  const ordered = assets
    .filter(({ kind }) => kind === "cash")
    .concat(assets.filter(({ kind }) => kind !== "cash"));
  const nameAt = (index: number): string => thing(say, shortThings, at(ordered, index));
  const shown = fitting(say, count, nameAt, room);
  if (shown.length === 0) shown.push(nameAt(0));
  const things = join.commas(shown);
  return shown.length === count ? things : say.offer.cutShort({ things, more: count - shown.length });
}

export function giving(
  say: GameText,
  assets: readonly Asset[],
  board: Board | undefined,
  room: number,
): string {
  return assets.length === 0
    ? say.offer.givesNothing
    : say.offer.gives({ things: brief(say, assets, board, room) });
}

export function getting(
  say: GameText,
  assets: readonly Asset[],
  board: Board | undefined,
  room: number,
): string {
  return assets.length === 0
    ? say.offer.getsNothing
    : say.offer.gets({ things: brief(say, assets, board, room) });
}

/** Puts both on one line, and names the shops only if the result is at most `line` columns wide. */
export function givingAndGetting(
  say: GameText,
  { gives, gets }: Terms,
  board: Board,
  room: number,
  line: number,
): string {
  const worded = (shops: Board | undefined): string =>
    say.offer.terms({ gives: giving(say, gives, shops, room), gets: getting(say, gets, shops, room) });
  const whole = worded(board);
  return extentOf(whole).columns <= line ? whole : worded(undefined);
}

/** Words one line of the draft of the player at `seat`. All its transfers have the same giver and receiver. */
export function composerLine(
  say: GameText,
  transfers: readonly Transfer[],
  seat: Seat,
  nameOf: (seat: Seat) => string,
  board: Board,
): string {
  const { composer } = say;
  const { from, to } = at(transfers, 0);
  const things = say.join.commas(
    transfers.map((each) => thing(say, say.shortThings, each, transfers.length === 1 ? board : undefined)),
  );
  if (from === to) return composer.giveWhom({ things });
  if (from === seat) return composer.give({ things, to: nameOf(to) });
  return to === seat
    ? composer.get({ things, from: nameOf(from) })
    : composer.between({ things, from: nameOf(from), to: nameOf(to) });
}
