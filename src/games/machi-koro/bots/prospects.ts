// What rolls and cards are worth to one player, in coins.
import { at, least, range, type Seat, spend } from "tablewright";
import type { CardId } from "../../machi-koro-common/data/types";
import { odds, triggerOdds } from "../../machi-koro-common/rules/odds";
import { equalShare, hasBuilt, rollerOf } from "../../machi-koro-common/rules/towns";
import { type Card, MAX_TOTAL } from "../data/types";
import { CARD, cardsOn } from "../rules/cards";
import { canRollSeveral, copies } from "../rules/city";
import { HARBOR_BONUS, HARBOR_FROM, LANDMARK, type LandmarkId } from "../rules/landmarks";
import { landmarksInPlay } from "../rules/options";
import type { City, Towns } from "../rules/state";
import { holds, incomeOf, levyOf } from "../rules/yields";

/** A landmark that costs less than this does little to win the game. */
export const LARGE_LANDMARK = 10;
const MEAN_TUNA_ROLL = 7;
/** These are rough values for choices, whose true value depends on what is picked. */
const WORTH_OF_TRADE = 3;
const WORTH_OF_A_CARD = 3;
const TOTAL_COST = 1800;
const CARD_COST = 2200;

export function unbuiltIn({ options }: Towns, city: City): LandmarkId[] {
  return landmarksInPlay(options).filter((id) => !hasBuilt(city, id));
}

/** What one activation brings its owner. */
export function worthOf(towns: Towns, card: Card, owner: City, roller: City): number {
  const effect = card.effect;
  switch (effect.kind) {
    case "income":
    case "all-coins": {
      const coins = incomeOf(towns, card, owner, roller);
      // A Winery works every other time, and a broke roller pays no red card.
      if (effect.kind === "income" && effect.closes === true) return coins / 2;
      return card.colour === "red" ? Math.min(coins, roller.coins + 1) : coins;
    }
    case "tuna":
      return holds(card.condition, owner, roller) ? MEAN_TUNA_ROLL : 0;
    case "loan":
      return -effect.coins;
    case "park":
      return equalShare(towns) - owner.coins;
    case "demolish": {
      const costs = owner.landmarks.map((id) => LANDMARK[id].cost);
      // Rebuilding also takes a turn.
      return costs.length === 0 ? 0 : effect.coins - least(costs) - WORTH_OF_A_CARD * 2;
    }
    case "give":
      return effect.coins - WORTH_OF_A_CARD * 2;
    case "charge":
      return effect.coins - 1;
    case "trade":
    case "renovate":
    case "activate":
      return WORTH_OF_TRADE;
    default: {
      let coins = 0;
      for (const city of towns.cities)
        if (city !== owner) coins += Math.min(levyOf(card, owner, city), city.coins + 1);
      return coins;
    }
  }
}

/** What Convention Center brings the roller, if it is used on an open card. */
export function worthOfActivating(towns: Towns, card: CardId): number {
  const city = rollerOf(towns);
  const acting = towns.options.conventionCenter === "every-copy" ? copies(city, card, false) : 1;
  return acting * worthOf(towns, CARD[card], city, city);
}

/** Gives what a total earns the seat that rolls it, minus what that seat pays for the others' red cards. */
export function worthOfTotal(towns: Towns, seat: Seat, total: number): number {
  spend(TOTAL_COST);
  const mine = at(towns.cities, seat);
  let gain = 0;
  let owed = 0;
  for (const card of cardsOn(total)) {
    if (card.colour === "red") {
      for (const city of towns.cities) {
        if (city !== mine && city.cards[card.id] > 0)
          owed += copies(city, card.id, false) * incomeOf(towns, card, city, mine);
      }
    } else if (mine.cards[card.id] > 0) {
      gain += copies(mine, card.id, false) * worthOf(towns, card, mine, mine);
    }
  }
  return gain - Math.min(owed, mine.coins);
}

/** The mean worth of rolling one die, and of rolling two. */
export function worthOfRolls(towns: Towns, seat: Seat): [number, number] {
  const city = at(towns.cities, seat);
  const worths = range(MAX_TOTAL + 1).map((total) => worthOfTotal(towns, seat, total));
  let one = 0;
  let two = 0;
  for (let total = 1; total <= 12; total++) {
    const plain = at(worths, total);
    const canRaise = total >= HARBOR_FROM && hasBuilt(city, "harbor");
    one += odds(total, 1) * plain;
    two += odds(total, 2) * (canRaise ? Math.max(plain, at(worths, total + HARBOR_BONUS)) : plain);
  }
  return [one, hasBuilt(city, "amusement-park") ? (two * 7) / 6 : two];
}

/** Gives what one copy earns `owner` in a round. `twoDice` is the share of the owner's rolls that use two dice. */
export function worthPerRound(towns: Towns, card: Card, owner: City, twoDice: number): number {
  spend(CARD_COST);
  const withOne = triggerOdds(card, 1);
  const withTwo = triggerOdds(card, 2);
  let worth = 0;
  for (const roller of towns.cities) {
    const own = roller === owner;
    if (card.colour === "blue" || (card.colour === "red") !== own) {
      const share = own ? twoDice : canRollSeveral(roller) ? 0.5 : 0;
      const chance = (1 - share) * withOne + share * withTwo;
      if (chance > 0) worth += chance * worthOf(towns, card, owner, roller);
    }
  }
  return worth;
}
