// The steps of a round that nobody decides: the deal, the reveal, the order of building, and income.
import {
  ascending,
  at,
  type Chance,
  type Finality,
  most,
  placesByMost,
  type Ranking,
  type Seat,
  winnersOf,
} from "tablewright";
import { type Business, BUSINESSES, dealFor, LAST_YEAR, type Tiles } from "./data";
import { estateOf } from "./groups";
import { type Lot, LOT_COUNT, LOTS } from "./map";
import type { Board } from "./packed";
import type { Play } from "./play";
import type { State, Town } from "./state";

type Round = Omit<Play, "seat" | "events">;

export function tileCount(tiles: Tiles): number {
  let count = 0;
  for (const business of BUSINESSES) count += tiles[business];
  return count;
}

/** Deals cards to the players who have none yet. */
export function deal(state: State, chance: Chance): void {
  const { board, players, year } = state;
  const out: Partial<Record<Lot, Seat>> = { ...board.owners };
  players.forEach((player, seat) => {
    for (const lot of player.dealt) out[lot] = seat;
  });
  const deck: Lot[] = [];
  for (const lot of LOTS) if (out[lot] === undefined) deck.push(lot);
  chance.shuffle(deck);
  const { dealt } = dealFor(players.length, year);
  let top = 0;
  for (const player of players) {
    if (player.dealt.length === 0) {
      player.dealt = ascending(deck.slice(top, top + dealt));
      top += dealt;
    }
  }
  state.phase = "keep";
}

function takeTile(bag: Record<Business, number>, number: number): Business {
  let left = number;
  for (const business of BUSINESSES) {
    left -= bag[business];
    if (left < 0) {
      bag[business] -= 1;
      return business;
    }
  }
  throw `the bag has no tile ${number}`;
}

export function reveal({ state, chance, log }: Round): void {
  const owners = { ...state.board.owners };
  const bag = { ...state.bag };
  const draws = dealFor(state.players.length, state.year).tiles;
  let inBag = tileCount(bag);
  state.players.forEach((player, seat) => {
    const lots = player.kept ?? [];
    for (const lot of lots) owners[lot] = seat;
    const tiles = { ...player.tiles };
    const drawn: Business[] = [];
    for (let draw = 0; draw < draws && inBag > 0; draw++) {
      const business = takeTile(bag, chance.pick(inBag));
      inBag -= 1;
      tiles[business] += 1;
      drawn.push(business);
    }
    player.tiles = tiles;
    player.dealt = [];
    player.kept = undefined;
    log(drawn.length === 0 ? "revealedNoTile" : "revealed", { player: seat, lots, businesses: drawn });
  });
  state.board = { owners, shops: state.board.shops };
  state.bag = bag;
  state.phase = "trade";
  log("tradingBegan");
}

export function shopCount(board: Board, seat: Seat): number {
  const { lots, empty } = estateOf(board, seat);
  return lots.length - empty.length;
}

/** Ranks the players by cash, and breaks ties by tiles on the board. */
export function rankingOf(board: Board, cash: readonly number[]): Ranking {
  return placesByMost(cash.map((amount, seat) => amount * (LOT_COUNT + 1) + shopCount(board, seat)));
}

function endYear({ state, chance, log }: Round): void {
  const { board, players } = state;
  const isLast = state.year === LAST_YEAR;
  players.forEach((player, seat) => {
    const { income, groups } = estateOf(board, seat);
    player.cash += income;
    state.issued += income;
    log(groups.length === 0 ? "earnedNothing" : "earned", { player: seat, amount: income, earnings: groups });
  });
  state.builder = 0;
  if (isLast) {
    const cash = players.map((player) => player.cash);
    state.phase = "over";
    log("ended", { players: winnersOf(rankingOf(board, cash)), amount: most(cash) });
    return;
  }
  state.year += 1;
  if (state.options.rotateStartPlayer) state.startPlayer = (state.startPlayer + 1) % players.length;
  deal(state, chance);
  const { dealt, kept } = dealFor(players.length, state.year);
  log("yearBegan", { year: state.year, dealt, kept });
}

export function canBuild({ board, players }: Town, seat: Seat): boolean {
  return estateOf(board, seat).empty.length > 0 && tileCount(at(players, seat).tiles) > 0;
}

/** Gives the turn to the next player who can build, after the first `turnsTaken`, or else ends the year. */
export function nextBuilder(play: Round, turnsTaken: number): void {
  const { state } = play;
  const players = state.players.length;
  state.placed = [];
  for (let turn = turnsTaken; turn < players; turn++) {
    const seat = (state.startPlayer + turn) % players;
    if (canBuild(state, seat)) {
      state.builder = seat;
      return;
    }
    play.log("skipped", { player: seat });
  }
  endYear(play);
}

export function beginBuilding(play: Round): void {
  const { state } = play;
  play.log(state.offers.length === 0 ? "buildingBegan" : "offersLapsed", { lapsed: state.offers.length });
  state.offers = [];
  for (const player of state.players) {
    player.ready = false;
    player.approached = [];
  }
  state.phase = "build";
  nextBuilder(play, 0);
}

/** How many players have had their turn to build, once this seat has. */
export function turnsUpTo({ players, startPlayer }: Town, seat: Seat): number {
  return ((seat + players.length - startPlayer) % players.length) + 1;
}

/** If nobody else can build, the year ends. That deals cards or shows everyone's cash, so it cannot be undone. */
export function undoOfNextBuilder(state: State, turnsTaken: number): Finality {
  const hasBuilder = state.players.some(
    (_player, seat) => turnsUpTo(state, seat) > turnsTaken && canBuild(state, seat),
  );
  return hasBuilder ? "final" : "revealing";
}
