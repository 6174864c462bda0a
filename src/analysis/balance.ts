// How a game's cards and starting places fare over bot games.
import type { BotGame } from "../builder/bot-games";
import type { Balance, GameTooling } from "../builder/game-tooling";
import { at, range, sum } from "../engine/lists";
import { play, startMatch } from "../engine/match";
import type { Seat } from "../engine/types";
import type { TableTypes } from "../table/ui/controls";
import { Z_95 } from "./interval";

/** With 120 cards, a lower threshold would flag some by chance alone. */
const Z_STANDS_OUT = 3.5;
/** A lead of fewer points than this is not a balance problem, however significant it is statistically. */
const LEAST_LEAD = 3;
/** With fewer games the interval cannot be trusted. */
const LEAST_TAKEN = 30;

/** A mean, and half the width of its 95% interval. */
export interface Estimate {
  mean: number;
  margin: number;
}

export function estimate(samples: readonly number[]): Estimate | null {
  if (samples.length < 2) return null;
  const mean = sum(samples) / samples.length;
  const variance = sum(samples.map((sample) => (sample - mean) ** 2)) / (samples.length - 1);
  return { mean, margin: Z_95 * Math.sqrt(variance / samples.length) };
}

export interface CardFigures {
  id: string;
  name: string;
  /** The number of games in which the card was offered. */
  offered: number;
  taken: number;
  activated: number;
  /** The final score of the player who took the card, minus the mean score of the others. */
  lead: Estimate | null;
  standsOut: boolean;
}

export interface BalanceReport {
  meanScore: number;
  /** The win rate of each starting place, in order. */
  winRates: (Estimate | null)[];
  /** The cards, sorted by lead with the greatest first. */
  cards: CardFigures[];
}

export class BalanceTally {
  private readonly scores: number[] = [];
  private readonly wins: number[][];
  private readonly cards = new Map<string, { offered: number; activated: number; leads: number[] }>();

  constructor(
    private readonly tooling: GameTooling,
    private readonly balance: Balance<TableTypes>,
    players: number,
  ) {
    this.wins = range(players).map(() => []);
  }

  private figuresOf(id: string): { offered: number; activated: number; leads: number[] } {
    const figures = this.cards.get(id) ?? { offered: 0, activated: 0, leads: [] };
    this.cards.set(id, figures);
    return figures;
  }

  add({ start, moves }: Pick<BotGame, "start" | "moves">): void {
    const { balance } = this;
    const { rules } = this.tooling.table;
    const match = startMatch(rules, start);
    const order = balance.startingOrder(match.state);
    const offered = new Set<string>();
    const takers = new Map<string, Seat>();
    for (const played of moves) {
      const [taken, activated] = [balance.taken(played.move), balance.activated(played.move)];
      for (const id of balance.offered(match.state)) offered.add(id);
      if (taken !== undefined) takers.set(taken, played.seat);
      if (activated !== undefined) this.figuresOf(activated).activated += 1;
      play(rules, match, played);
    }

    const scores = balance.scores(match.state);
    const ranking = rules.result(match.state) ?? [];
    const winners = ranking.filter((place) => place === 1).length;
    this.scores.push(...scores);
    order.forEach((seat, place) => at(this.wins, place).push(ranking[seat] === 1 ? 1 / winners : 0));
    for (const id of offered) this.figuresOf(id).offered += 1;
    for (const [id, seat] of takers)
      this.figuresOf(id).leads.push(
        at(scores, seat) - (sum(scores) - at(scores, seat)) / (scores.length - 1),
      );
  }

  report(): BalanceReport {
    const cards = this.balance.cards.map(({ id, name }): CardFigures => {
      const { offered, activated, leads } = this.figuresOf(id);
      const lead = estimate(leads);
      const standsOut =
        lead !== null && Math.abs(lead.mean) >= Math.max(LEAST_LEAD, (lead.margin * Z_STANDS_OUT) / Z_95);
      return {
        id,
        name,
        offered,
        taken: leads.length,
        activated,
        lead,
        standsOut: standsOut && leads.length >= LEAST_TAKEN,
      };
    });
    return {
      meanScore: sum(this.scores) / this.scores.length,
      winRates: this.wins.map(estimate),
      cards: cards.sort((a, b) => (b.lead?.mean ?? 0) - (a.lead?.mean ?? 0)),
    };
  }
}
