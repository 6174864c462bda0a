// A total activates red, blue, green and purple cards in turn, then reopens closed ones. Choices are left pending.
import { at, type Seat, sum } from "tablewright";
import { type CardId, type Colour, COLOURS } from "../../machi-koro-common/data/types";
import { earn, pay, shareOut } from "../../machi-koro-common/rules/payments";
import { opponents, rollerOf, seatsFromRoller } from "../../machi-koro-common/rules/towns";
import type { Card } from "../data/types";
import { cardsOn } from "./cards";
import { copies } from "./city";
import type { Play } from "./play";
import type { Towns } from "./state";
import { holds, incomeOf, levyOf } from "./yields";

/** The copies of one card in one city that a total triggers, counted when the roll was accepted. */
interface Triggered {
  card: Card;
  seat: Seat;
  open: number;
  closed: number;
}

/** All Tuna Boats share one roll (R15). */
interface Catch {
  tuna?: number;
}

export const CORN_FIELD = "corn-field" as CardId;

interface Step {
  colour: Colour;
  cards: readonly Card[];
}

const stepsByTotal: Partial<Record<number, readonly Step[]>> = {};

/** Groups a total's cards by colour. The file already puts Loan Office first among the greens of 5 and 6. */
function stepsOn(total: number): readonly Step[] {
  return (stepsByTotal[total] ??= COLOURS.map((colour) => ({
    colour,
    cards: cardsOn(total).filter((card) => card.colour === colour),
  })).filter((step) => step.cards.length > 0));
}

function triggeredBy(towns: Towns, total: number): Triggered[] {
  const triggered: Triggered[] = [];
  const roller = [towns.turn.roller];
  for (const { colour, cards } of stepsOn(total)) {
    const owners = colour === "red" ? opponents(towns) : colour === "blue" ? seatsFromRoller(towns) : roller;
    for (const seat of owners) {
      const city = at(towns.cities, seat);
      for (const card of cards) {
        const owned = city.cards[card.id];
        if (owned > 0)
          triggered.push({ card, seat, open: copies(city, card.id, false), closed: city.closed[card.id] });
      }
    }
  }
  return triggered;
}

/** Under the printed timing, Loan Office is paid straight after the red cards (P1). */
function loansFirst(triggered: Triggered[]): Triggered[] {
  const red = triggered.filter(({ card }) => card.colour === "red");
  const loans = triggered.filter(({ card }) => card.effect.kind === "loan");
  return red.concat(
    loans,
    triggered.filter((entry) => !red.includes(entry) && !loans.includes(entry)),
  );
}

function collect(play: Play, card: Card, seat: Seat, coins: number): void {
  const { roller } = play.state.turn;
  if (coins > 0 && card.colour === "red") pay(play, card.id, roller, seat, coins);
  else if (coins > 0) earn(play, card.id, seat, coins);
  // Only the roller's cards are logged when they pay nothing, since those of four more cities would flood the log.
  else if (seat === roller) play.log("yieldedNothing", { card: card.id, player: seat });
}

function tunaRoll(play: Play, source: CardId, shared: Catch): number {
  if (shared.tuna === undefined) {
    const dice = [play.chance.die(), play.chance.die()];
    shared.tuna = sum(dice);
    play.log("tunaRolled", { source, faces: dice });
  }
  return shared.tuna;
}

function levy(play: Play, card: Card, seat: Seat): void {
  const { state } = play;
  const eventsBefore = play.events.length;
  for (const opponent of opponents(state)) {
    const owed = levyOf(card, rollerOf(state), at(state.cities, opponent));
    if (owed > 0) pay(play, card.id, opponent, seat, owed);
  }
  if (play.events.length === eventsBefore) collect(play, card, seat, 0);
}

export function payBank({ state, log }: Play, card: CardId | "city-hall", player: Seat, owed: number): void {
  const payer = at(state.cities, player);
  const coins = Math.min(owed, payer.coins);
  payer.coins -= coins;
  log(coins < owed ? "paidBankPart" : "paidBank", { card, player, coins, owed });
}

/** Activates open copies of one card in one city. */
export function activate(play: Play, card: Card, seat: Seat, count: number, shared: Catch = {}): void {
  const { state } = play;
  const { effect } = card;
  const owner = at(state.cities, seat);
  const roller = rollerOf(state);
  switch (effect.kind) {
    case "income":
      collect(play, card, seat, count * incomeOf(state, card, owner, roller));
      if (effect.closes === true) close(play, card.id, seat, count);
      break;
    case "all-coins":
      collect(play, card, seat, incomeOf(state, card, owner, roller));
      break;
    case "tuna":
      collect(
        play,
        card,
        seat,
        holds(card.condition, owner, roller) ? count * tunaRoll(play, card.id, shared) : 0,
      );
      break;
    case "loan":
      payBank(play, card.id, seat, count * effect.coins);
      break;
    case "stadium":
    case "publisher":
    case "tax":
    case "tech-startup":
      for (let copy = 0; copy < count; copy++) levy(play, card, seat);
      break;
    case "park":
      shareOut(play, card.id);
      break;
    case "demolish":
    case "give":
    case "trade":
    case "charge":
    case "renovate":
    case "activate":
      for (let copy = 0; copy < count; copy++) state.turn.pending.push(card.id);
      break;
  }
}

export function close({ state, log }: Play, card: CardId, player: Seat, copies: number): void {
  at(state.cities, player).closed[card] += copies;
  log("closed", { player, cards: { card, copies } });
}

export function reopen({ state, log }: Play, card: CardId, player: Seat, copies: number): void {
  at(state.cities, player).closed[card] -= copies;
  log("reopened", { player, cards: { card, copies } });
}

export function resolveTotal(play: Play): void {
  const { turn, options } = play.state;
  const printed = options.timing === "printed";
  const triggered = triggeredBy(play.state, turn.total);
  const shared: Catch = {};
  for (const { card, seat, open } of printed ? loansFirst(triggered) : triggered) {
    // P2: on a 4, the roller's Corn Fields wait for the demolitions.
    const waits = card.id === CORN_FIELD && card.condition?.kind === "few-landmarks";
    if (printed && waits && seat === turn.roller && turn.total === 4) turn.lateCornFields = open;
    else if (open > 0) activate(play, card, seat, open, shared);
  }
  for (const { card, seat, closed } of triggered) if (closed > 0) reopen(play, card.id, seat, closed);
}
