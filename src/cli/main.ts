import { Command, CommanderError, Option } from "commander";
import { fromOutsideGame, GAME_IDS } from "../builder/games";
import { LANGUAGES } from "../builder/messages/languages";
import { chooseMod } from "../builder/mods/chosen";
import { EDITOR_PORT, TTS_PORT } from "../builder/watch/editor";
import { BadInput, BadSource } from "../files/bad-input";
import { VERSION } from "../files/project";
import { ADDRESS_FORMS } from "../table/addresses";
import { balance } from "./balance";
import { bench } from "./bench";
import { build, install, start } from "./build";
import { challenge } from "./challenge";
import { drive } from "./drive";
import {
  addressForm,
  collect,
  language,
  languages,
  pageAddress,
  ipAddress,
  publicAddress,
  seedNumber,
  siteAddress,
  webAddress,
  wholeNumber,
} from "./flags";
import { grid } from "./grid";
import { host } from "./host";
import { startMod } from "./mod";
import { newGame } from "./new";
import { play } from "./play";
import { check, release, site } from "./release";
import { replay } from "./replay";
import { scenario } from "./scenario";
import { simulate } from "./simulate";
import { test } from "./test";
import { tune } from "./tune";
import { upgrade } from "./upgrade";
import { watch } from "./watch";

const BAD_INPUT = 2;
const GAME = `a game's folder, or one of ${GAME_IDS.join(", ")}`;
const GAMES = `games' folders, or any of ${GAME_IDS.join(", ")}; all of those if none is named`;
const FOLDER_HELP = "the folder of a game that is not built in; it can be repeated";
const BOT = "random, easy, greedy, strong or a bot file such as ./mine.js";
const CODES = LANGUAGES.join(", ");
const FORCE_HELP = "replace files that this command did not write, or that have changed since";
const BUGS_HELP = "the web page for bug reports, which a table names when it hits an error";
const FORM_HELP = `how the save names local images, if TTS does not load them: ${ADDRESS_FORMS.join(", ")}`;
/** These commands load no game, or run the script that a save already has. */
const WITHOUT_MODS = ["new", "mod", "check", "drive"];

function complain(problem: string): void {
  // eslint-disable-next-line no-control-regex -- a name from a file must not break the line or steer the terminal
  console.error(`tablewright: ${problem.trim().replace(/[\s\x00-\x1f]+/g, " ")}`);
}

function program(): Command {
  const cli = new Command("tablewright")
    .description("Tabletop Simulator tables that know their rules.")
    .version(VERSION)
    .exitOverride()
    .configureOutput({
      outputError: (text) => {
        complain(text.replace(/^error: /, ""));
      },
    });

  cli
    .command("start")
    .description("build every table, and install them if Tabletop Simulator is here")
    .action(start);
  cli
    .command("new")
    .description("write a small, playable game into a folder, to make your own from")
    .argument("<dir>", "the folder; its name becomes the game's id")
    .option("--force", FORCE_HELP)
    .action(newGame);
  cli
    .command("mod")
    .description("start a mod folder, for your own cards and pictures")
    .argument("<game>", GAME)
    .argument("<dir>", "the mod's folder; the game gets a folder inside it")
    .option("--force", FORCE_HELP)
    .action(startMod);
  cli
    .command("test")
    .description("run a game's scenarios, bot games, layout checks and games at the simulated table")
    .argument("<game>", GAME)
    .option("--json", "one JSON line for each check")
    .action(test);
  cli
    .command("build")
    .description("write each game's save, thumbnail, script and images")
    .argument("[games...]", GAMES)
    .option("--out <dir>", "the folder to write to", "build")
    .option("--lang <code>", `the tables' language: ${CODES}`, language, "en")
    .option(
      "--image-base <url>",
      "where the images will be hosted; without it they are local files",
      webAddress,
    )
    .option("--force", FORCE_HELP)
    .action(build);
  cli
    .command("install")
    .description(
      "build into Tabletop Simulator's Saves folder, and keep any file that a player has saved over",
    )
    .argument("[games...]", GAMES)
    .option("--saves <dir>", "the Saves folder, if it is not in a usual place")
    .option("--lang <code>", `the tables' language: ${CODES}`, language, "en")
    .option("--address-form <form>", FORM_HELP, addressForm)
    .option("--bugs <url>", BUGS_HELP, pageAddress)
    .option("--force", "replace images that were edited; a saved game is always kept")
    .action(install);
  cli
    .command("play")
    .description("show a table in the browser, and run its script in the simulator")
    .argument("[game-or-save]", "a game, a game's folder or a save file; with neither, a list of the tables")
    .option("--port <n>", "the port on this computer; 0 takes any free one", wholeNumber(0, 65535), 8436)
    .option("--lang <code>", `the language to start in: ${CODES} (default: the browser's)`, language)
    .option("--no-open", "print the address, and do not open a browser")
    .action(play);
  cli
    .command("host")
    .description("run one table for several browsers, and print your own link and the guests'")
    .argument("<game-or-save>", "a game, a game's folder or a save file")
    .option("--port <n>", "the port on this computer; 0 takes any free one", wholeNumber(0, 65535), 8437)
    .option(
      "--listen <address>",
      "this computer's address to listen on; 0.0.0.0 opens it to your network",
      ipAddress,
    )
    .option("--url <url>", "the address that a tunnel or a reverse proxy gives the table", siteAddress)
    .option("--lang <code>", `the table's language: ${CODES} (default: en, or the save's)`, language)
    .option("--game <dir>", FOLDER_HELP, collect)
    .option("--no-open", "print the links, and do not open a browser")
    .action(host);
  cli
    .command("release")
    .description("write each game's save, images, Workshop description, cover and gallery, with the licences")
    .argument("[games...]", GAMES)
    .option("--out <dir>", "the folder to write to", "build/release")
    .option("--lang <code>", `the tables' language: ${CODES}`, language, "en")
    .option(
      "--image-base <url>",
      "where the images will be hosted; without it they are local files",
      publicAddress,
    )
    .option(
      "--site <url>",
      "where the browser tables are hosted, for a link in each description",
      publicAddress,
    )
    .option("--source <url>", "the web page of the source code, for a link in each description", pageAddress)
    .option("--bugs <url>", BUGS_HELP, pageAddress)
    .option("--force", FORCE_HELP)
    .action(release);
  cli
    .command("site")
    .description("write the browser tables as a folder that any static host can serve")
    .argument("[games...]", GAMES)
    .option("--out <dir>", "the folder to write to", "build/site")
    .option("--lang <a,b,...>", `any of ${CODES}; the first is the fallback (default: all)`, languages)
    .option("--force", FORCE_HELP)
    .action(site);
  cli
    .command("check")
    .description("fail if a save holds a local path, which other computers cannot load")
    .argument("<saves...>", "Tabletop Simulator save files")
    .action(check);
  cli
    .command("watch")
    .description("rebuild on every change, and send the script and the UI to a running Tabletop Simulator")
    .argument("<game>", GAME)
    .option("--lang <code>", `the table's language: ${CODES}`, language, "en")
    .option("--tts-port <n>", "where Tabletop Simulator listens", wholeNumber(1, 65535), TTS_PORT)
    .option("--editor-port <n>", "where it answers", wholeNumber(1, 65535), EDITOR_PORT)
    .option("--force", "send the script even if Tabletop Simulator does not say which table is loaded")
    .action(watch);
  cli
    .command("scenario")
    .description("run scenario files on the compiled Lua rules")
    .argument("<files...>", "scenario files, folders of them, or games")
    .option("--game <dir>", FOLDER_HELP, collect)
    .option("--json", "one JSON line for each scenario")
    .action(scenario);
  cli
    .command("simulate")
    .description("play bot games and check the invariants")
    .argument("<game>", GAME)
    .option("--games <n>", "how many games (default: 100, or 1 with --table)", wholeNumber(1, 100_000_000))
    .option("--players <n>", "how many players (default: as many as --bots, or 4)", wholeNumber(0, 100))
    .option("--seed <n>", "the same seed gives the same games", seedNumber, 1)
    .option("--bots <a,b,...>", `one for each player: ${BOT} (default: all random)`)
    .option("--option <key=value>", "a game option; it can be repeated", collect)
    .addOption(
      new Option("--vary", "go through every player count and combination of options in turn").conflicts([
        "players",
        "option",
      ]),
    )
    .option("--table", "play the built save in the simulator, by clicks and drops alone")
    .option("--chaos", "as --table, among double clicks, stray hands, people leaving, undos and reloads")
    .option("--lang <code>", `with --table or --chaos, the table's language: ${CODES}`, language, "en")
    .option("--moonsharp", "with --table or --chaos, run on TTS's interpreter; it needs .NET")
    .option("--json", "the totals as one JSON line")
    .action(simulate);
  cli
    .command("grid")
    .description("measure one bot with every player count and across the options, and show the weakest cells")
    .argument("<game>", GAME)
    .option("--games <n>", "how many games in each cell", wholeNumber(1, 100_000_000), 200)
    .option("--seed <n>", "the same seed gives the same games", seedNumber, 1)
    .option("--bot <name>", `the bot to measure: ${BOT}`, "strong")
    .option("--rivals <name>", "the bot at every other seat", "greedy")
    .option("--players <n>", "only this player count", wholeNumber(0, 100))
    .option("--option <key=value>", "hold a game option at this value; it can be repeated", collect)
    .option("--weakest <n>", "how many of the weakest cells to play again, and list", wholeNumber(0, 1000), 3)
    .option("--json", "every cell and the weakest, as one JSON line")
    .action(grid);
  cli
    .command("challenge")
    .description("search for the fixed plan that does best against a bot")
    .argument("<game>", "a game that has plans, such as machi-koro")
    .option("--games <n>", "how many games the search plays", wholeNumber(1, 100_000_000), 20_000)
    .option("--seed <n>", "the same seed gives the same search", seedNumber, 1)
    .option("--bot <name>", `the bot at every other seat: ${BOT}`, "strong")
    .option("--players <n>", "how many players (default: the fewest)", wholeNumber(0, 100))
    .option("--option <key=value>", "a game option; it can be repeated", collect)
    .option("--json", "the plan and its result as one JSON line")
    .action(challenge);
  cli
    .command("tune")
    .description("tune the strong bot's weights by self-play, starting from those that it has")
    .argument("<game>", GAME)
    .option("--games <n>", "about how many games", wholeNumber(1, 100_000_000), 20_000)
    .option("--seed <n>", "the same seed gives the same weights", seedNumber, 1)
    .option("--rivals <a,b,...>", `whom it plays beside itself: ${BOT}`, "greedy")
    .option("--out <file>", "where to write them (default: the game's own file in bots/)")
    .option("--force", FORCE_HELP)
    .action(tune);
  cli
    .command("balance")
    .description("measure each card's worth, and the win rate by starting place, over bot games")
    .argument("<game>", "a game in which cards are drafted, such as macao")
    .option("--games <n>", "how many games", wholeNumber(1, 1_000_000), 2000)
    .option("--players <n>", "how many players (default: the most)", wholeNumber(0, 100))
    .option("--seed <n>", "the same seed gives the same games", seedNumber, 1)
    .option("--bot <name>", `the bot at every seat: ${BOT}`, "greedy")
    .option("--option <key=value>", "a game option; it can be repeated", collect)
    .option("--json", "the figures as one JSON line")
    .action(balance);
  cli
    .command("drive")
    .description(
      "load one of our saves, or a simple scripted one, in the simulator, and obey JSON lines from standard input",
    )
    .argument("<save>", "a Tabletop Simulator save file")
    .option("--seed <n>", "fixes the clock and math.random", seedNumber)
    .option("--force", FORCE_HELP)
    .addHelpText(
      "after",
      '\nFor example: {"do": "sit", "color": "Red", "name": "Ann"}\nThe requests are listed in docs/commands.md.',
    )
    .action(drive);
  cli
    .command("replay")
    .description("print the log and the result of a record, or of the game inside a save")
    .argument("<file>", "a record, or a Tabletop Simulator save")
    .option("--game <dir>", FOLDER_HELP, collect)
    .option("--json", "the same as one JSON line")
    .option("--record <file>", "also write the record to this file")
    .option("--force", FORCE_HELP)
    .action(replay);
  cli
    .command("upgrade")
    .description("put a saved game into this release's table, and keep the original")
    .argument("<save>", "a Tabletop Simulator save of one of our tables")
    .option("--game <dir>", FOLDER_HELP, collect)
    .option("--out <file>", "the new save (default: beside the original, with -upgraded in its name)")
    .option("--lang <code>", `its new language: ${CODES} (default: the one that it has)`, language)
    .option("--image-base <url>", "where this release's images are hosted", webAddress)
    .option("--address-form <form>", FORM_HELP, addressForm)
    .option("--force", FORCE_HELP)
    .action(upgrade);
  cli
    .command("bench")
    .description("measure each table against its budgets on MoonSharp; it needs .NET, and takes some minutes")
    .argument("[games...]", GAMES)
    .option("--lang <code>", `the tables' language: ${CODES}`, language, "en")
    .option("--runs <n>", "how many timed runs to take each frame's best from", wholeNumber(1, 100), 1)
    .option(
      "--slowest <n>",
      "list this many of the slowest frames, with what ran in them",
      wholeNumber(0, 100),
      0,
    )
    .option("--json", "one JSON line for each game")
    .action(bench);
  for (const command of cli.commands.filter((each) => !WITHOUT_MODS.includes(each.name()))) {
    command.option("--mod <dir>", "a mod folder, whose data files and pictures replace the game's own");
    if (command.name() === "upgrade") command.option("--no-mod", "drop the mod that the save was built with");
  }
  return cli.hook("preAction", (_cli, command) => {
    const { mod } = command.opts<{ mod?: string | false }>();
    chooseMod(mod === false ? undefined : mod);
  });
}

export async function run(argv: readonly string[]): Promise<void> {
  try {
    await program().parseAsync(argv);
  } catch (thrown) {
    const error = fromOutsideGame(thrown) ?? thrown;
    if (error instanceof BadSource) {
      complain(`${error.summary}:`);
      console.error(error.diagnostics.join("\n"));
    } else if (error instanceof BadInput) complain(error.message);
    else if (!(error instanceof CommanderError)) throw error;
    if (error instanceof BadInput || error.exitCode !== 0) process.exitCode = BAD_INPUT;
  }
}

export function main(argv: readonly string[]): Promise<void> {
  // A reader such as `head` may stop listening.
  process.stdout.on("error", (error: NodeJS.ErrnoException) => {
    if (error.code === "EPIPE") process.exit();
    throw error;
  });
  return run(argv);
}
