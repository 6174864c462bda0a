// What a total would gain or cost each player. The rules themselves pay it out, on a copy of the cities.
import { at, best, type Chance, copiesIn } from "tablewright";
import { CARD, CARDS_ON, coinsOn } from "./cards";
import { copies, hasBuilt, opponents, rollerOf } from "./city";
import { activate, resolveTotal } from "./income";
import { earn, pay } from "./payments";
import type { Play } from "./play";
import type { City, Counts, Towns } from "./state";
import { newTurn } from "./turn";

export interface Payout {
  coins: number;
  /** Whether a choice or the Tuna Boats' dice can still change it. It is then an estimate. */
  isOpen: boolean;
}

/** The Tuna Boats' two dice are taken to show these faces, which make their average of 7. */
const USUAL_FACES = { first: 3, second: 4 };

/** Only the coins and the closed copies of this total's cards can change, so the rest is shared. */
function copyFor(total: number, { coins, cards, closed, landmarks, invested }: City): City {
  const ownClosed = {} as Counts;
  for (const { id } of at(CARDS_ON, total)) ownClosed[id] = closed[id];
  return { coins, cards, closed: ownClosed, landmarks, invested };
}

/** Pays for the pending choices as a roller usually makes them. TV Station charges the richest rival. */
function payChoices(play: Play): void {
  const { state, seat } = play;
  const { pending, lateCornFields } = state.turn;
  const demolitions = Math.min(copiesIn(pending, "demolition-company"), rollerOf(state).landmarks.length);
  earn(play, "demolition-company", seat, demolitions * coinsOn("demolition-company"));
  earn(play, "moving-company", seat, copiesIn(pending, "moving-company") * coinsOn("moving-company"));
  const richest = best(opponents(state), (rival) => at(state.cities, rival).coins);
  if (richest !== undefined && pending.includes("tv-station"))
    pay(play, "tv-station", richest, seat, coinsOn("tv-station"));
  if (lateCornFields > 0) activate(play, CARD["corn-field"], seat, lateCornFields);
}

/** Gives each seat's payout if the roller were to accept this total now. City Hall's coin comes later. */
export function payoutsOn(towns: Towns, total: number): Payout[] {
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

  const isChoosing = pending.some((card) => card !== "business-center");
  const chargesRivals = pending.includes("tv-station") || pending.includes("renovation-company");
  // Park shares a catch out among everyone.
  const sharesCatch = luck.hasFished && total <= CARD.park.highest && rollerOf(towns).cards.park > 0;
  return towns.cities.map((city, seat) => ({
    coins: at(state.cities, seat).coins - city.coins,
    isOpen:
      (seat === roller ? isChoosing : chargesRivals) ||
      sharesCatch ||
      (luck.hasFished && copies(city, "tuna-boat", false) > 0 && hasBuilt(city, "harbor")),
  }));
}
