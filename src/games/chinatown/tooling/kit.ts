import { isDeepStrictEqual } from "node:util";
import type { Seat } from "../../../engine/game";
import { ascending, at } from "../../../engine/lists";
import type { Sitting } from "../../../table/sitting";
import type { Kit } from "../../../tools/kit";
import { catalogueOf } from "../../../tools/text/catalogues";
import { ENGLISH, type Language } from "../../../tools/text/languages";
import { speak } from "../../../tools/text/speak";
import { advise } from "../bots/strong";
import { WEIGHTS } from "../bots/weights";
import { DEAL_TABLE, FULL_SIZE, INCOME, STARTING_CASH, TILES_IN_BOX } from "../rules/data";
import { GRID, LOTS } from "../rules/map";
import type { Position } from "../rules/positions";
import type { Move, Transfer } from "../rules/types";
import { chinatownTable } from "../scene/table";
import type { ChinatownTable, Draft, OfferDraft } from "../scene/types";
import type { Texts } from "../text/say";
import { wordsIn } from "../text/words";
import { moments } from "./moments";
import { notebookIn } from "./notebook";
import { scenarios } from "./scenarios";

const MORE_CASH = 770;

function sizeOf(transfer: Transfer): number {
  return transfer.kind === "lot" ? 1 : transfer.kind === "tile" ? transfer.count : transfer.amount;
}

function thingOf(transfer: Transfer): unknown[] {
  return [
    transfer.from,
    transfer.kind === "lot" ? transfer.lot : transfer.kind === "tile" ? transfer.business : "cash",
  ];
}

/** Transfers are put in one after another: first the thing, then all of it, then its receiver. */
function offerProgress(
  { transfers, replaces }: OfferDraft,
  move: Extract<Move, { move: "propose" }>,
): number | undefined {
  const done = transfers.slice(0, -1);
  const [last, wanted] = [transfers.at(-1), move.transfers[done.length]];
  if (replaces !== move.replaces || !isDeepStrictEqual(done, move.transfers.slice(0, done.length)))
    return undefined;
  if (last === undefined) return 0;
  if (
    wanted === undefined ||
    !isDeepStrictEqual(thingOf(last), thingOf(wanted)) ||
    sizeOf(last) > sizeOf(wanted)
  )
    return undefined;
  return 2 * done.length + sizeOf(last) / sizeOf(wanted) + (last.to === wanted.to ? 0.5 : 0);
}

/** Nothing for a draft that is no start of the move. */
function progressOf(draft: Draft, move: Move): number | undefined {
  if (draft.kind === "offer") return move.move === "propose" ? offerProgress(draft, move) : undefined;
  if (draft.kind === "build")
    return move.move === "place" && move.business === draft.business ? 1 : undefined;
  if (move.move !== "keep") return undefined;
  return draft.returned.reduce((score, lot) => score + (move.lots.includes(lot) ? -1 : 2), 0);
}

/** Other cash, and other cards, of which others are kept or picked. */
function changeSecrets({ match, drafts }: Sitting<ChinatownTable>, seat: Seat): void {
  if (match === undefined) return;
  const { state } = match;
  const player = at(state.players, seat);
  if (!state.options.openCash && state.phase !== "over") {
    player.cash += MORE_CASH;
    state.issued += MORE_CASH;
  }
  if (state.phase !== "keep") return;
  const out = state.players.flatMap(({ dealt }) => dealt);
  const deck = LOTS.filter((lot) => state.board.owners[lot] === undefined && !out.includes(lot));
  player.dealt = ascending([...deck, ...player.dealt].slice(0, player.dealt.length));
  player.kept &&= player.dealt.slice(-player.kept.length);
  drafts[seat] =
    drafts[seat] === undefined ? { kind: "keep", returned: player.dealt.slice(0, 2) } : undefined;
}

export function kitIn(language: Language): Kit<ChinatownTable, Position> {
  const catalogue = catalogueOf("chinatown", language);
  const say = speak<Texts>(catalogue);
  return {
    table: chinatownTable(wordsIn(say)),
    catalogue,
    data: [GRID, FULL_SIZE, TILES_IN_BOX, INCOME, DEAL_TABLE, STARTING_CASH],
    scenarios,
    about: say.printed.about,
    notebook: () => notebookIn(say),
    moments,
    tuning: {
      weights: WEIGHTS,
      advise,
      players: [4, 3, 4, 5],
      scores: ({ players }) => players.map(({ cash }) => cash / 120),
    },
    dearMoments: ["crowded", "first-deal", "end"],
    traits: ["secrets", "private events", "undoable moves", "forced moves"],
    changeSecrets,
    leadsTo: (draft, move) => progressOf(draft, move) !== undefined,
    progress: (draft, move) => progressOf(draft, move) ?? 0,
  };
}

export const kit = kitIn(ENGLISH);
