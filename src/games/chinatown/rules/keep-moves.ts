// Choosing which of the dealt lots to keep.

import { ascending, at, combinations } from "tablewright";
import { dealFor } from "./data";
import type { Lot } from "./map";
import { inPhase, isLast, listedTwice, move, type Verdict } from "./play";
import { reveal } from "./round";
import { Lots, type Town } from "./state";

/** A position from a scenario can have fewer cards than the deal table asks for. */
export function keepCount({ players, year }: Town, dealt: readonly Lot[]): number {
  return Math.min(dealt.length, dealFor(players.length, year).kept);
}

export function checkKeep(town: Town, dealt: readonly Lot[], lots: readonly Lot[]): Verdict {
  const count = keepCount(town, dealt);
  if (lots.length !== count) return { key: "keepCount", count };
  const lot = lots.find((each) => !dealt.includes(each));
  return lot === undefined ? listedTwice(lots) : { key: "notDealt", lot };
}

/** Lists each possible choice by the cards that go back, since those are few however many are kept. */
export function waysToReturn(town: Town, dealt: readonly Lot[]): Lot[][] {
  return combinations(dealt, dealt.length - keepCount(town, dealt));
}

export function keepAllBut(dealt: readonly Lot[], returned: readonly Lot[]): { move: "keep"; lots: Lot[] } {
  const goes: Partial<Record<Lot, boolean>> = {};
  for (const lot of returned) goes[lot] = true;
  const lots: Lot[] = [];
  for (const lot of dealt) if (goes[lot] === undefined) lots.push(lot);
  return { move: "keep", lots };
}

export const KEEP_MOVES = [
  move("keep", [["lots", Lots]], {
    // Everyone reads this when the move is undone, so it must name no lot.
    name: () => ({ key: "keep" }),
    when: inPhase("keep"),
    check: (view, { lots }, seat) => checkKeep(view, at(view.players, seat).dealt ?? [], lots),
    choices: (view, offer, seat) => {
      const { dealt = [] } = at(view.players, seat);
      for (const returned of waysToReturn(view, dealt)) offer(keepAllBut(dealt, returned));
    },
    // The last choice shows everyone's lots, and draws tiles.
    undo: (state, _move, seat) =>
      isLast(state, seat, ({ kept }) => kept !== undefined) ? "revealing" : "undoable",
    apply: (play, { lots }) => {
      const { state, seat: player, log } = play;
      at(state.players, player).kept = ascending(lots);
      log("chose", { player });
      if (state.players.every(({ kept }) => kept !== undefined)) reveal(play);
      else log("keeping", { player, lots: ascending(lots), audience: [player] });
    },
  }),
];
