import { sharesOfWin, winsIn } from "../analysis/grid";
import { PlanSearch } from "../analysis/plan-search";
import { botNamed, checkPlayers } from "../builder/bot-games";
import { compiledGame } from "../builder/compiled-game";
import { seededChance } from "../engine/chance";
import { scramble } from "../engine/lehmer";
import { at, best, range } from "../engine/lists";
import { BadInput } from "../files/bad-input";
import { progressOf } from "../files/progress";
import { optionsFromFlags } from "../files/read/options";
import { smallSeed } from "./flags";
import { strengthOf, strengthText } from "./strength";

export interface ChallengeFlags {
  games: number;
  seed: number;
  bot: string;
  players?: number;
  option?: string[];
  json?: boolean;
}

const FINALISTS = 5;
/** These are shares of the search's games: for each finalist, and then for the best one alone. */
const FINAL = 0.04;
const VERDICT = 0.2;

export async function challenge(game: string, flags: ChallengeFlags): Promise<void> {
  const tooling = await compiledGame(game);
  const { plans, table } = tooling;
  if (plans === undefined)
    throw new BadInput(`${game}: it has no plans to search; give its tooling plans, as docs/api.md shows`);
  const players = flags.players ?? table.rules.minPlayers;
  checkPlayers(tooling, players, "--players");
  const cell = { players, options: optionsFromFlags(table.rules, flags.option ?? []) };
  const rival = botNamed(tooling, flags.bot, "--bot");
  const seedOf = (stage: number): number => scramble(smallSeed(flags.seed), stage);

  const luck = seededChance({ seed: seedOf(0) });
  const search = new PlanSearch(plans, cell.options, luck);
  const report = progressOf("games of the search", flags.games);
  for (let played = 0; played < flags.games; played++) {
    const own = luck.pick(players);
    const bots = range(players).map((seat) => (seat === own ? search.next().bot : rival));
    search.record(at(sharesOfWin(tooling, { ...cell, seed: scramble(seedOf(1), played) }, bots), own));
    report(played + 1);
  }
  // Each stage has new games, since the luckiest plan of one stage seems better than it is.
  const finalists = search.ranked().slice(0, FINALISTS);
  const final = { rival, games: Math.ceil(FINAL * flags.games), seed: seedOf(2) };
  const { bot, description } =
    best(finalists, (each) => winsIn(tooling, cell, { ...final, bot: each.bot })) ?? at(finalists, 0);
  const games = Math.ceil(VERDICT * flags.games);
  const strength = strengthOf(
    winsIn(tooling, cell, { bot, rival, games, seed: seedOf(3) }),
    games,
    games / players,
  );

  if (flags.json === true)
    console.log(JSON.stringify({ game: table.rules.id, ...cell, plan: description, ...strength }));
  else
    console.log(
      `The best plan ${description}.\nAgainst ${flags.bot}, it won ${Number(strength.wins.toFixed(2))} of ${games} new games ${strengthText(strength)}`,
    );
}
