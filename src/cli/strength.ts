import { shareInterval } from "../analysis/interval";

/** How one bot has done in some games of one size. */
export interface Strength {
  games: number;
  wins: number;
  /** The 95% interval of its share of the wins. */
  winInterval: [low: number, high: number];
  timesFair: number;
  timesFairInterval: [low: number, high: number];
}

/** `fairWins` is what every seat would win if all were equally strong. */
export function strengthOf(wins: number, games: number, fairWins: number): Strength {
  const [low, high] = shareInterval(wins, games);
  const times = (share: number): number => (share * games) / fairWins;
  return {
    games,
    wins,
    winInterval: [low, high],
    timesFair: wins / fairWins,
    timesFairInterval: [times(low), times(high)],
  };
}

export function strengthText({ games, wins, winInterval, timesFair, timesFairInterval }: Strength): string {
  const percent = (share: number): string => (100 * share).toFixed(1);
  const times = timesFairInterval.map((each) => each.toFixed(2)).join(" to ");
  return `(${percent(wins / games)}%, 95% interval ${winInterval.map(percent).join(" to ")}): ${timesFair.toFixed(2)} times a fair share (${times})`;
}
