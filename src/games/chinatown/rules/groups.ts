// Groups of shops, and what they earn.
import { type Seat, spend } from "tablewright";
import { type Business, earnings } from "./data";
import { type Lot, LOTS, siteOf } from "./map";
import type { Board } from "./packed";
import type { Group } from "./state";

type Groups = Partial<Record<Lot, Group>>;

/** Surveying a whole board takes roughly this many instructions. */
const SURVEY_COST = 20000;

/** Finds the group of a lot, unless it has no shop or `found` has it already. */
function newGroup({ owners, shops }: Board, first: Lot, found: Groups): Group | undefined {
  const business = shops[first];
  const owner = owners[first];
  if (business === undefined || owner === undefined || found[first] !== undefined) return undefined;
  const lots = [first];
  const group: Group = { owner, business, lots, income: 0 };
  found[first] = group;
  for (const lot of lots) {
    for (const next of siteOf(lot).neighbours) {
      if (shops[next] === business && owners[next] === owner && found[next] === undefined) {
        found[next] = group;
        lots.push(next);
      }
    }
  }
  group.income = earnings(business, lots.length);
  return group;
}

interface Estate {
  lots: Lot[];
  empty: Lot[];
  groups: Group[];
  income: number;
}

interface Survey {
  groupAt: Groups;
  estates: Partial<Record<Seat, Estate>>;
}

const newEstate = (): Estate => ({ lots: [], empty: [], groups: [], income: 0 });

let surveyed: Board | undefined;
let last: Survey = { groupAt: {}, estates: {} };

/** The rules, the bots and every part of the table ask about the same board, so the last answer is kept. */
export function survey(board: Board): Survey {
  if (board === surveyed) return last;
  spend(SURVEY_COST);
  const { owners, shops } = board;
  const groupAt: Groups = {};
  const estates: Survey["estates"] = {};
  for (const lot of LOTS) {
    const owner = owners[lot];
    if (owner !== undefined) {
      const estate = (estates[owner] ??= newEstate());
      estate.lots.push(lot);
      if (shops[lot] === undefined) estate.empty.push(lot);
      const group = groupAt[lot] === undefined ? newGroup(board, lot, groupAt) : undefined;
      if (group !== undefined) {
        estate.groups.push(group);
        estate.income += group.income;
      }
    }
  }
  surveyed = board;
  return (last = { groupAt, estates });
}

export function estateOf(board: Board, seat: Seat): Estate {
  return survey(board).estates[seat] ?? newEstate();
}

/** The groups that these lots are in. */
export function groupsOn(board: Board, lots: readonly Lot[]): Group[] {
  const found: Groups = {};
  const groups: Group[] = [];
  for (const lot of lots) {
    const group = newGroup(board, lot, found);
    if (group !== undefined) groups.push(group);
  }
  return groups;
}

/** Returns each seat's change in income between two boards that differ only in `lots`. A missing seat has none. */
export function incomeChanges(
  before: Board,
  after: Board,
  lots: readonly Lot[],
): Partial<Record<Seat, number>> {
  const touched: Lot[] = [];
  for (const lot of lots) {
    const business = after.shops[lot];
    if (business !== undefined) touched.push(lot);
    for (const next of business === undefined ? [] : siteOf(lot).neighbours)
      if (after.shops[next] === business) touched.push(next);
  }
  const changes: Partial<Record<Seat, number>> = {};
  for (const { owner, income } of groupsOn(after, touched)) changes[owner] = (changes[owner] ?? 0) + income;
  for (const { owner, income } of groupsOn(before, touched)) changes[owner] = (changes[owner] ?? 0) - income;
  return changes;
}

/** What a tile on an empty lot adds to its owner's income. */
export function placingGain(board: Board, business: Business, lot: Lot): number {
  const { owners, shops } = board;
  const found: Groups = {};
  let tiles = 1;
  let before = 0;
  for (const next of siteOf(lot).neighbours) {
    const joins = shops[next] === business && owners[next] === owners[lot];
    const group = joins ? newGroup(board, next, found) : undefined;
    if (group !== undefined) {
      tiles += group.lots.length;
      before += group.income;
    }
  }
  return earnings(business, tiles) - before;
}
