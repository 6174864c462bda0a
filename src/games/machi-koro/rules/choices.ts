// The cards that wait for the roller's choice, and what each choice does.
import { at } from "../../../engine/lists";
import { CARD, type CardId, coinsOn, REGULAR_IDS } from "./cards";
import { copies, handOver, opponents, rollerOf, seatsFromRoller } from "./city";
import { activate, reopen } from "./income";
import { CITY_HALL_COINS } from "./landmarks";
import { returnToMarket } from "./market";
import { earn, pay, payBank, type Play } from "./payments";
import type { City, MoveOf, Towns, Turn } from "./types";

export function pendingCount(turn: Turn, card: CardId): number {
  let count = 0;
  for (const pending of turn.pending) if (pending === card) count += 1;
  return count;
}

export function isCompulsory(card: CardId): boolean {
  return card !== "convention-center";
}

function useUp(turn: Turn, card: CardId): void {
  turn.pending.splice(turn.pending.indexOf(card), 1);
}

function hasRegularCard(city: City): boolean {
  return REGULAR_IDS.some((id) => city.cards[id] > 0);
}

function hasLegalMove(towns: Towns, card: CardId): boolean {
  const roller = rollerOf(towns);
  switch (CARD[card].effect.kind) {
    case "demolish":
      return roller.landmarks.length > 0;
    case "give":
      return hasRegularCard(roller);
    case "trade":
      return (
        hasRegularCard(roller) && opponents(towns).some((seat) => hasRegularCard(at(towns.cities, seat)))
      );
    case "renovate":
      return towns.cities.some((city) => hasRegularCard(city));
    default:
      return true;
  }
}

export function dropImpossibleChoices(play: Play): void {
  const { turn } = play.state;
  if (turn.pending.length === 0) return;
  const possible = turn.pending.filter((card) => hasLegalMove(play.state, card));
  turn.pending.forEach((card, index) => {
    const isFirstCopy = turn.pending.indexOf(card) === index;
    if (isFirstCopy && !possible.includes(card))
      play.events.push({ key: "dropped", card, seat: turn.roller });
  });
  turn.pending = possible;
}

export function demolish(play: Play, { landmark }: MoveOf<"demolish">): void {
  const { turn } = play.state;
  const city = rollerOf(play.state);
  useUp(turn, "demolition-company");
  city.landmarks = city.landmarks.filter((built) => built !== landmark);
  play.events.push({ key: "demolished", seat: turn.roller, landmark });
  earn(play, "demolition-company", turn.roller, coinsOn("demolition-company"));
}

export function give(play: Play, { card, target, closed, waiting }: MoveOf<"give">): void {
  const { turn, cities } = play.state;
  useUp(turn, "moving-company");
  // The copy that leaves takes its own activation with it (R26).
  if (waiting) useUp(turn, "moving-company");
  handOver(rollerOf(play.state), at(cities, target), card, closed);
  play.events.push({ key: "gave", seat: turn.roller, card, target });
  earn(play, "moving-company", turn.roller, coinsOn("moving-company"));
}

export function trade(play: Play, move: MoveOf<"trade">): void {
  const { turn, cities } = play.state;
  const mine = rollerOf(play.state);
  const theirs = at(cities, move.target);
  useUp(turn, "business-center");
  handOver(mine, theirs, move.give, move.giveClosed);
  handOver(theirs, mine, move.take, move.takeClosed);
  play.events.push({
    key: "traded",
    seat: turn.roller,
    give: move.give,
    take: move.take,
    target: move.target,
  });
}

export function charge(play: Play, { target }: MoveOf<"charge">): void {
  useUp(play.state.turn, "tv-station");
  pay(play, "tv-station", target, play.state.turn.roller, coinsOn("tv-station"));
}

export function renovate(play: Play, { card }: MoveOf<"renovate">): void {
  const { turn, cities } = play.state;
  useUp(turn, "renovation-company");
  play.events.push({ key: "renovated", seat: turn.roller, card });
  for (const seat of seatsFromRoller(play.state)) {
    const city = at(cities, seat);
    const open = copies(city, card, false);
    if (open > 0) {
      city.closed[card] += open;
      play.events.push({ key: "closed", card, seat, copies: open });
      if (seat !== turn.roller)
        pay(play, "renovation-company", seat, turn.roller, open * coinsOn("renovation-company"));
    }
  }
}

export function holdConvention(play: Play, { card, closed }: MoveOf<"activate">): void {
  const { turn, rows } = play.state;
  useUp(turn, "convention-center");
  rollerOf(play.state).cards["convention-center"] -= 1;
  returnToMarket(rows, "convention-center");
  play.events.push({ key: "activated", seat: turn.roller, card });

  // City Hall is judged again once the chosen card has acted (R37).
  if (turn.cityHallPaid) payBank(play, "city-hall", turn.roller, CITY_HALL_COINS);
  turn.cityHallPaid = false;

  if (closed) reopen(play, CARD[card], turn.roller, 1);
  else activate(play, CARD[card], turn.roller, 1);
}
