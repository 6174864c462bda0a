// Whom a network trains against: itself, its earlier versions, other bots, and plans that are bred to beat it.
import type { AnyBot } from "../../builder/bot-games";
import type { GameTooling, KindOfGame } from "../../builder/game-tooling";
import type { Chance } from "../../engine/chance";
import { at, range } from "../../engine/lists";
import { defaultOptions } from "../../engine/options";
import type { Options } from "../../engine/types";
import type { TableTypes } from "../../table/ui/controls";
import { anyOptions, type Cell } from "../grid";
import { PlanSearch } from "../plan-search";

/** Of ten games, this many are against a plan, and this many against the given rivals. The rest are self-play. */
const AGAINST_PLANS = 2;
const AGAINST_RIVALS = 5;
/** In self-play, one other seat in this many is an earlier version or a rival. */
const GUEST_ONE_IN = 5;
const VERSIONS_KEPT = 8;

export interface Fixture extends Cell {
  /** The bot at each seat. The network plays the seats that have none. */
  seats: (AnyBot | undefined)[];
  /** Takes each seat's part of the win. */
  record?: (wins: readonly number[]) => void;
}

export class League {
  private versions: AnyBot[] = [];
  private readonly arenas: (Cell & { search: PlanSearch })[];

  constructor(
    private readonly tooling: GameTooling,
    private readonly kinds: readonly KindOfGame<TableTypes>[],
    private readonly rivals: readonly AnyBot[],
    private readonly luck: Chance,
  ) {
    const { plans, table } = tooling;
    this.arenas =
      plans?.arenas.map(({ players, options: given }) => {
        const options = { ...defaultOptions(table.rules), ...given } as Options;
        return { players, options, search: new PlanSearch(plans, options, luck) };
      }) ?? [];
  }

  addVersion(bot: AnyBot): void {
    this.versions = [...this.versions, bot].slice(-VERSIONS_KEPT);
  }

  next(): Fixture {
    const { luck, rivals } = this;
    const kind = luck.pick(10);
    if (kind < AGAINST_PLANS && this.arenas.length > 0) return this.againstPlan();
    const { players, options } = this.oneOf(this.kinds);
    const own = luck.pick(players);
    const rival = this.oneOf(rivals);
    const other = (): AnyBot | undefined => {
      if (kind < AGAINST_PLANS + AGAINST_RIVALS) return rival;
      return luck.pick(GUEST_ONE_IN) === 0 ? this.oneOf([...this.versions, ...rivals]) : undefined;
    };
    const seats = range(players).map((seat) => (seat === own ? undefined : other()));
    return { players, options: { ...anyOptions(this.tooling, luck), ...options } as Options, seats };
  }

  private againstPlan(): Fixture {
    const { players, options, search } = this.oneOf(this.arenas);
    const planned = this.luck.pick(players);
    const seats = range(players).map((seat) => (seat === planned ? search.next().bot : undefined));
    return { players, options, seats, record: (wins) => search.record(at(wins, planned)) };
  }

  private oneOf<Item>(items: readonly Item[]): Item {
    return at(items, this.luck.pick(items.length));
  }
}
