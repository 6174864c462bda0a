// Breeds fixed plans against a bot. The caller plays the games, so the bot may be learning meanwhile.
import type { AnyBot } from "../builder/bot-games";
import type { Plans } from "../builder/game-tooling";
import type { Chance } from "../engine/chance";
import { at, range } from "../engine/lists";
import type { Options } from "../engine/types";
import type { TableTypes } from "../table/ui/controls";

const POPULATION = 24;
const SURVIVORS = 12;
const PARENTS = 5;
/** Each plan plays this many games between two culls. */
const GAMES_A_ROUND = 12;
/** A plan is judged as if it had also played this many games, at the mean rate. So one lucky round is not enough. */
const DOUBT = 25;
/** Old results fade by this factor in each round, since the bot may have changed. */
const MEMORY = 0.97;
/** One new plan in this many is invented, and not bred. */
const INVENTED_ONE_IN = 8;

export interface Entrant {
  bot: AnyBot;
  description: string;
  plan: never;
  games: number;
  wins: number;
}

export class PlanSearch {
  private entrants: Entrant[];
  private played = 0;

  constructor(
    private readonly plans: Plans<TableTypes>,
    private readonly options: Options,
    private readonly luck: Chance,
  ) {
    this.entrants = range(POPULATION).map(() => this.entrantFor(plans.invent(options, luck)));
  }

  /** The plan that is to play the next game. */
  next(): Entrant {
    return at(this.entrants, this.played % POPULATION);
  }

  /** Takes the part of the win that the plan from `next` has got. */
  record(win: number): void {
    const entrant = this.next();
    entrant.games += 1;
    entrant.wins += win;
    this.played += 1;
    if (this.played % (POPULATION * GAMES_A_ROUND) === 0) this.cull();
  }

  /** The best come first. */
  ranked(): Entrant[] {
    const total = (key: "wins" | "games"): number =>
      this.entrants.reduce((sum, entrant) => sum + entrant[key], 0);
    const usual = (0.8 * total("wins")) / Math.max(1, total("games"));
    const rate = ({ wins, games }: Entrant): number => (wins + DOUBT * usual) / (games + DOUBT);
    return [...this.entrants].sort((a, b) => rate(b) - rate(a));
  }

  private cull(): void {
    const { plans, options, luck } = this;
    const survivors = this.ranked().slice(0, SURVIVORS);
    for (const survivor of survivors) {
      survivor.games *= MEMORY;
      survivor.wins *= MEMORY;
    }
    const changed = (plan: never): never => plans.change(plan, options, luck);
    const bred = (): never => {
      const child = changed(at(survivors, luck.pick(PARENTS)).plan);
      return luck.pick(2) === 0 ? child : changed(child);
    };
    const newcomers = range(POPULATION - SURVIVORS).map(() =>
      this.entrantFor(luck.pick(INVENTED_ONE_IN) === 0 ? plans.invent(options, luck) : bred()),
    );
    this.entrants = [...survivors, ...newcomers];
  }

  private entrantFor(plan: never): Entrant {
    const { follow, describe } = this.plans;
    return { plan, bot: (turn) => follow(plan, turn), description: describe(plan), games: 0, wins: 0 };
  }
}
