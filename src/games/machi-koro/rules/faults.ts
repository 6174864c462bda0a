// What must hold in every state that play can reach.
import { type Deal, spend } from "tablewright";
import type { Counts } from "../../machi-koro-common/data/types";
import { countSupply, marketFault } from "../../machi-koro-common/rules/piles";
import { hasBuilt, MIN_PLAYERS, rollerOf } from "../../machi-koro-common/rules/towns";
import { CARD_IDS, isMajor, STARTING_CARDS } from "./cards";
import { noCards } from "./city";
import { emptyRows, supplyCopies } from "./market";
import { cardsDealt, landmarksInPlay } from "./options";
import type { City, State } from "./state";
import { isCompulsory } from "./turn";

const CITY_COST = 3000;

/** Besides checking the city, this subtracts its cards from `unaccounted`. */
function cityFault(state: State, city: City, unaccounted: Counts): string | undefined {
  spend(CITY_COST);
  if (city.coins < 0 || city.invested < 0) return "negative coins";
  let built = 0;
  for (const id of landmarksInPlay(state.options)) if (hasBuilt(city, id)) built += 1;
  if (built !== city.landmarks.length) return "a landmark is built twice or is not in play";
  for (const id of CARD_IDS) {
    const owned = city.cards[id];
    const closed = city.closed[id];
    if (owned !== 0 || closed !== 0) {
      if (closed < 0 || closed > owned) return `${id} has more closed copies than copies`;
      if (owned + closed > 1 && isMajor(id)) return `${id} is doubled or closed`;
      unaccounted[id] -= owned;
    }
  }
  return undefined;
}

function cardsFault(state: State, deal: Deal | undefined): string | undefined {
  const players = state.cities.length;
  const unaccounted = noCards();
  for (const id of cardsDealt(state.options, deal)) unaccounted[id] = supplyCopies(id, players);
  for (const id of STARTING_CARDS) unaccounted[id] += players;
  for (const city of state.cities) {
    const found = cityFault(state, city, unaccounted);
    if (found !== undefined) return found;
  }
  spend(3 * CITY_COST);
  const supply = countSupply(state.rows, noCards());
  for (const id of CARD_IDS) if (unaccounted[id] !== supply[id]) return `copies of ${id} were lost or made`;
  return undefined;
}

function turnFault(state: State): string | undefined {
  const { phase, dice, pending } = state.turn;
  if ((phase === "roll") !== (dice.length === 0) || (phase === "drop") !== (dice.length === 3))
    return "the dice do not fit the phase";
  if ((phase === "choose") !== pending.some((card) => isCompulsory(card)))
    return "the choices do not fit the phase";
  const complete = rollerOf(state).landmarks.length === landmarksInPlay(state.options).length;
  return complete === (phase === "over") ? undefined : "the end does not fit the landmarks";
}

export function fault(state: State, deal?: Deal): string | undefined {
  if (state.cities.length < MIN_PLAYERS || state.turn.roller >= state.cities.length)
    return "a seat is missing";
  return (
    turnFault(state) ??
    marketFault(state.rows, emptyRows(state.options, state.cities.length)) ??
    cardsFault(state, deal)
  );
}
