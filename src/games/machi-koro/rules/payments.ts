// Every coin that a card moves goes through here. Nobody pays more than they have (R6).

import { at, type Seat } from "tablewright";
import type { CardId } from "./cards";
import type { Play } from "./play";
import type { Source } from "./state";

export function earn({ state, log }: Play, card: Source, player: Seat, coins: number): void {
  at(state.cities, player).coins += coins;
  log("earned", { card, player, coins });
}

export function pay({ state, log }: Play, card: CardId, from: Seat, to: Seat, owed: number): void {
  const payer = at(state.cities, from);
  const coins = Math.min(owed, payer.coins);
  payer.coins -= coins;
  at(state.cities, to).coins += coins;
  log(coins === 0 ? "paidNothing" : coins < owed ? "paidPart" : "paid", {
    card,
    other: from,
    player: to,
    coins,
    owed,
  });
}

export function payBank({ state, log }: Play, card: Source, player: Seat, owed: number): void {
  const payer = at(state.cities, player);
  const coins = Math.min(owed, payer.coins);
  payer.coins -= coins;
  log(coins < owed ? "paidBankPart" : "paidBank", { card, player, coins, owed });
}
