// Every coin that a card moves goes through here. Nobody pays more than they have (R6).
import type { Chance } from "../../../engine/chance";
import type { Seat } from "../../../engine/game";
import { at } from "../../../engine/lists";
import type { CardId } from "./cards";
import type { Event, Source, State } from "./types";

/** One move being applied: the state that it changes and the events so far. */
export interface Play {
  state: State;
  chance: Chance;
  events: Event[];
}

export function earn(play: Play, source: Source, seat: Seat, coins: number): void {
  at(play.state.cities, seat).coins += coins;
  play.events.push({ key: "earned", source, seat, coins });
}

export function pay(play: Play, source: CardId, from: Seat, to: Seat, owed: number): void {
  const payer = at(play.state.cities, from);
  const coins = Math.min(owed, payer.coins);
  payer.coins -= coins;
  at(play.state.cities, to).coins += coins;
  play.events.push({ key: "paid", source, from, to, coins, owed });
}

export function payBank(play: Play, source: Source, seat: Seat, owed: number): void {
  const payer = at(play.state.cities, seat);
  const coins = Math.min(owed, payer.coins);
  payer.coins -= coins;
  play.events.push({ key: "paidBank", source, seat, coins, owed });
}
