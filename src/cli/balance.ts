import { type BalanceReport, BalanceTally, type CardFigures, type Estimate } from "../analysis/balance";
import { type BotGame, botNamed, checkPlayers, runBots } from "../builder/bot-games";
import { compiledGame } from "../builder/compiled-game";
import { scramble } from "../engine/lehmer";
import { range } from "../engine/lists";
import { BadInput } from "../files/bad-input";
import { progressOf } from "../files/progress";
import { optionsFromFlags } from "../files/read/options";
import { smallSeed } from "./flags";

export interface BalanceFlags {
  games: number;
  players?: number;
  seed: number;
  bot: string;
  option?: string[];
  json?: boolean;
}

function share(part: number, whole: number): string {
  return whole === 0 ? "-" : `${Math.round((100 * part) / whole)}%`;
}

function shown(figure: Estimate | null, scale = 1): string {
  return figure === null
    ? "-"
    : `${(scale * figure.mean).toFixed(1)} ± ${(scale * figure.margin).toFixed(1)}`;
}

function cardLine({ id, name, offered, taken, activated, lead, standsOut }: CardFigures): string {
  const columns = [`${offered}`, share(taken, offered), share(activated, taken), shown(lead)];
  return `${`${name} (${id})`.padEnd(50)}${columns.map((column) => column.padStart(13)).join("")}${standsOut ? "  stands out" : ""}`;
}

function print({ meanScore, winRates, cards }: BalanceReport): void {
  console.log(
    `The mean score is ${meanScore.toFixed(1)}. Each ± is a 95% interval.\n\nWins by starting place, in %`,
  );
  winRates.forEach((rate, place) => console.log(`  ${place + 1}. ${shown(rate, 100)}`));
  const heads = ["Offered", "Taken", "Activated", "Taker's lead"];
  console.log(`\n${"Card".padEnd(50)}${heads.map((head) => head.padStart(13)).join("")}`);
  for (const card of cards) console.log(cardLine(card));
}

export async function balance(id: string, flags: BalanceFlags): Promise<void> {
  const tooling = await compiledGame(id);
  const { rules } = tooling.table;
  if (tooling.balance === undefined)
    throw new BadInput(`${rules.id} has no cards that are drafted, so it has no balance to measure`);
  const { games, players = rules.maxPlayers } = flags;
  checkPlayers(tooling, players, "--players");
  const bots = range(players).map(() => botNamed(tooling, flags.bot, "--bot"));
  const options = optionsFromFlags(rules, flags.option ?? []);

  const tally = new BalanceTally(tooling, tooling.balance, players);
  const report = progressOf("games", games);
  for (let index = 0; index < games; index++) {
    const start = { players, options, seed: scramble(smallSeed(flags.seed), index) };
    const moves: BotGame["moves"] = [];
    runBots(tooling, start, bots, moves);
    tally.add({ start, moves });
    report(index + 1);
  }
  if (flags.json === true) console.log(JSON.stringify({ game: rules.id, games, players, ...tally.report() }));
  else print(tally.report());
}
