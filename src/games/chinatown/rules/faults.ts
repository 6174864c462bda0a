// The invariants: every lot, tile and dollar is accounted for.
import { BUSINESSES, CASH_STEP, MIN_PLAYERS, TILES_IN_BOX } from "./data";
import { checkKeep } from "./keep-moves";
import { type Lot, LOTS } from "./map";
import { cashDue, isParty, partiesTo } from "./offers";
import type { Offer, State } from "./state";
import { checkTransfers } from "./trade";

function tileFault({ board, players, bag }: State): string | undefined {
  const found = { ...bag };
  for (const lot of LOTS) {
    const business = board.shops[lot];
    const owner = board.owners[lot];
    if (owner !== undefined && owner >= players.length) return `lot ${lot} belongs to no player`;
    if (business !== undefined && owner === undefined) return `lot ${lot} has a shop and no owner`;
    if (business !== undefined) found[business] += 1;
  }
  for (const business of BUSINESSES) {
    for (const { tiles } of players) found[business] += tiles[business];
    if (found[business] !== TILES_IN_BOX[business]) return `there are ${found[business]} ${business} tiles`;
  }
  return undefined;
}

function cardFault(state: State): string | undefined {
  const keeping = state.phase === "keep";
  const seen: Partial<Record<Lot, boolean>> = {};
  for (const { dealt, kept } of state.players) {
    if (!keeping && (dealt.length > 0 || kept !== undefined)) return "cards are out after the reveal";
    if (kept !== undefined && checkKeep(state, dealt, kept) !== undefined)
      return "a choice of lots is illegal";
    for (const lot of dealt) {
      if (seen[lot] === true || state.board.owners[lot] !== undefined) return `lot ${lot} is out twice`;
      seen[lot] = true;
    }
  }
  return keeping && state.players.every(({ kept }) => kept !== undefined)
    ? "the reveal is overdue"
    : undefined;
}

function cashFault({ players, issued }: State): string | undefined {
  let held = 0;
  for (const { cash } of players) {
    if (cash < 0 || cash % CASH_STEP !== 0) return `a player has ${cash}k`;
    held += cash;
  }
  return held === issued ? undefined : `the players hold ${held}k, and the bank has paid ${issued}k`;
}

function isSound(state: State, { proposer, transfers, accepted }: Offer): boolean {
  return (
    checkTransfers(state, proposer, transfers) === undefined &&
    accepted.length < partiesTo(transfers).length &&
    accepted.every(
      (seat, index) =>
        accepted.indexOf(seat) === index &&
        isParty(transfers, seat) &&
        cashDue(transfers, seat) <= (state.players[seat]?.cash ?? 0),
    )
  );
}

function tradeFault(state: State): string | undefined {
  const { phase, offers, players } = state;
  if (phase !== "trade")
    return offers.length > 0 || players.some(({ ready }) => ready)
      ? "trading goes on out of its phase"
      : undefined;
  let previous = 0;
  for (const offer of offers) {
    const { id } = offer;
    const allowed = id > previous && id < state.nextOffer;
    if (!allowed || !isSound(state, offer)) return `offer ${id} cannot stand`;
    previous = id;
  }
  return players.every(({ ready }) => ready) ? "building is overdue" : undefined;
}

function turnFault({ phase, players, startPlayer, builder, placed, board }: State): string | undefined {
  const count = players.length;
  if (count < MIN_PLAYERS || startPlayer >= count || builder >= count) return "a seat is missing";
  const stray = placed.find(
    (lot) => phase !== "build" || board.owners[lot] !== builder || board.shops[lot] === undefined,
  );
  return stray === undefined ? undefined : `lot ${stray} was not built on in this turn`;
}

export function fault(state: State): string | undefined {
  return turnFault(state) ?? tileFault(state) ?? cardFault(state) ?? cashFault(state) ?? tradeFault(state);
}
