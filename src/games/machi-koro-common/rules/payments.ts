// Every coin that a card moves goes through here. Nobody pays more than they have.
import { at, type Seat } from "tablewright";
import { equalShare, type Town } from "./towns";

type LogEarning<Source> = (key: "earned", values: { card: Source; player: Seat; coins: number }) => void;
type LogPayment<Source> = (
  key: "paid" | "paidPart" | "paidNothing",
  values: { card: Source; other: Seat; player: Seat; coins: number; owed: number },
) => void;
type LogSharing<Source> = (
  key: "shared",
  values: { source: Source; coins: number; changes: number[] },
) => void;

/** A move that is being made, in a game whose messages have these events. @noSelf */
interface Paying<Log> {
  state: { turn: { roller: Seat }; cities: readonly Town[] };
  log: Log;
}

export function earn<Source extends string>(
  { state, log }: Paying<LogEarning<NoInfer<Source>>>,
  card: Source,
  player: Seat,
  coins: number,
): void {
  at(state.cities, player).coins += coins;
  log("earned", { card, player, coins });
}

/** Returns the coins that were paid. */
export function pay<Source extends string>(
  { state, log }: Paying<LogPayment<NoInfer<Source>>>,
  card: Source,
  from: Seat,
  to: Seat,
  owed: number,
): number {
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
  return coins;
}

export function shareOut<Source extends string>(
  { state, log }: Paying<LogSharing<NoInfer<Source>>>,
  source: Source,
): void {
  const share = equalShare(state);
  log("shared", { source, coins: share, changes: state.cities.map((city) => share - city.coins) });
  for (const city of state.cities) city.coins = share;
}
