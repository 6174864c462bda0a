// What must hold in every state that play can reach.
import { type Deal, recordOf, spend } from "tablewright";
import { countSupply, marketFault } from "../../machi-koro-common/rules/piles";
import { MIN_PLAYERS } from "../../machi-koro-common/rules/towns";
import { CARD_IDS } from "./cards";
import { hasWon } from "./landmarks";
import { copiesOf, emptyRows, thingsDealt } from "./market";
import { type State, THING_IDS } from "./state";

const CHECK_COST = 12000;

function supplyFault({ options, cities, rows }: State, deal: Deal | undefined): string | undefined {
  spend(CHECK_COST);
  const found = countSupply(
    rows,
    recordOf(THING_IDS, () => 0),
  );
  for (const { coins, cards, landmarks } of cities) {
    if (coins < 0) return "negative coins";
    for (const id of landmarks) found[id] += 1;
    for (const id of CARD_IDS) {
      if (cards[id] < 0) return `a city has fewer than no copies of ${id}`;
      found[id] += cards[id];
    }
  }
  for (const id of thingsDealt(options, deal)) found[id] -= copiesOf(id);
  const wrong = THING_IDS.find((id) => found[id] !== 0);
  return wrong === undefined ? undefined : `copies of ${wrong} were lost or made`;
}

function turnFault({ turn, cities }: State): string | undefined {
  const { phase, dice, trades, openingTurns, roller } = turn;
  if ((phase === "opening") !== openingTurns > 0) return "the opening does not fit the phase";
  if ((phase === "opening" || phase === "roll") !== (dice.length === 0))
    return "the dice do not fit the phase";
  if ((phase === "trade") !== trades.length > 0) return "the swaps do not fit the phase";
  const fits = cities.every(
    ({ landmarks }, seat) => hasWon(landmarks) === (phase === "over" && seat === roller),
  );
  return fits ? undefined : "the end does not fit the landmarks";
}

export function fault(state: State, deal?: Deal): string | undefined {
  if (state.cities.length < MIN_PLAYERS || state.turn.roller >= state.cities.length)
    return "a seat is missing";
  return turnFault(state) ?? marketFault(state.rows, emptyRows()) ?? supplyFault(state, deal);
}
