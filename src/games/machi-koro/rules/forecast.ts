// What a total would gain or cost each player. The rules themselves pay it out, on a copy of the cities.
import { at, best, type Chance } from "tablewright";
import type { Counts } from "../../machi-koro-common/data/types";
import { earn, pay } from "../../machi-koro-common/rules/payments";
import { opponents, rollerOf } from "../../machi-koro-common/rules/towns";
import { CARD, cardsOn, coinsOn, kindOf } from "./cards";
import { fishesOn } from "./city";
import { activate, CORN_FIELD, resolveTotal } from "./income";
import type { Play } from "./play";
import type { City, Towns } from "./state";
import { newTurn } from "./turn";

/** The Tuna Boats' two dice are taken to show these faces, which make their average of 7. */
const USUAL_FACES = { first: 3, second: 4 };

/** Only the coins and the closed copies of this total's cards can change, so the rest is shared. */
function copyFor(total: number, { coins, cards, closed, landmarks, invested }: City): City {
  const ownClosed = {} as Counts;
  for (const { id } of cardsOn(total)) ownClosed[id] = closed[id];
  return { coins, cards, closed: ownClosed, landmarks, invested };
}

/** Pays for the pending choices as a roller usually makes them. TV Station charges the richest rival. */
function payChoices(play: Play): void {
  const { state, seat } = play;
  const { pending, lateCornFields } = state.turn;
  let standing = rollerOf(state).landmarks.length;
  for (const card of pending) {
    const kind = kindOf(card);
    if (kind === "demolish") standing -= 1;
    if (kind === "give" || (kind === "demolish" && standing >= 0)) earn(play, card, seat, coinsOn(card));
    const richest =
      kind === "charge" ? best(opponents(state), (rival) => at(state.cities, rival).coins) : undefined;
    if (richest !== undefined) pay(play, card, richest, seat, coinsOn(card));
  }
  if (lateCornFields > 0) activate(play, CARD[CORN_FIELD], seat, lateCornFields);
}

/**
 * Gives each seat's payout if the roller were to accept this total now. City Hall's coin comes later.
 * A payout is open if a choice or the Tuna Boats' dice can still change it.
 */
export function payoutsOn(towns: Towns, total: number): { coins: number; isOpen: boolean }[] {
  const { roller } = towns.turn;
  const turn = newTurn(roller);
  turn.total = total;
  const state = {
    options: towns.options,
    turn,
    cities: towns.cities.map((city) => copyFor(total, city)),
    rows: [],
  };
  const luck = { hasFished: false };
  const die = (): number => {
    const face = luck.hasFished ? USUAL_FACES.second : USUAL_FACES.first;
    luck.hasFished = true;
    return face;
  };
  // Paying out draws nothing but dice, and reads no event back.
  const play = { state, seat: roller, chance: { die } as Chance, log: () => undefined, events: [] };
  resolveTotal(play);
  const { pending, lateCornFields } = turn;
  if (pending.length > 0 || lateCornFields > 0) payChoices(play);

  const isChoosing = pending.some((card) => kindOf(card) !== "trade");
  const chargesRivals = pending.some((card) => kindOf(card) === "charge" || kindOf(card) === "renovate");
  // Park shares a catch out among everyone.
  const sharesCatch =
    luck.hasFished &&
    cardsOn(total).some(({ id, effect }) => effect.kind === "park" && rollerOf(towns).cards[id] > 0);
  return towns.cities.map((city, seat) => ({
    coins: at(state.cities, seat).coins - city.coins,
    isOpen:
      (seat === roller ? isChoosing : chargesRivals) ||
      sharesCatch ||
      (luck.hasFished && fishesOn(city, total)),
  }));
}
