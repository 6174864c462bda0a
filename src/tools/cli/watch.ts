import { join } from "node:path";
import { watch as watchFiles } from "chokidar";
import { gameNamed } from "../games";
import { progress } from "../progress";
import { ROOT } from "../project";
import type { Language } from "../text/languages";
import { listenToTts } from "../watch/editor";
import { Link } from "../watch/link";
import { rebuild } from "../watch/rebuild";

/** An editor may save several files at once. */
const QUIET_MS = 200;

function say(line: string): void {
  // eslint-disable-next-line no-control-regex -- players' text reaches this, and must not steer the terminal
  console.log(line.replace(/[\x00-\x08\x0b-\x1f\x7f-\x9f]/g, ""));
}

export async function watch(
  game: string,
  flags: { ttsPort: number; editorPort: number; lang: Language; force?: boolean },
): Promise<void> {
  const { id } = gameNamed(game).table.rules;
  const link = new Link(id, flags.ttsPort, say, flags.force === true);
  const deaf = await listenToTts(flags.editorPort, (message) => {
    link.hear(message);
  });
  if (deaf !== undefined)
    say(`Port ${flags.editorPort}: ${deaf}. So neither TTS's answers nor its errors arrive here.`);

  let builds = Promise.resolve();
  let isQueued = false;
  const queue = (): void => {
    if (isQueued) return;
    isQueued = true;
    builds = builds.then(async () => {
      await new Promise((resolve) => setTimeout(resolve, QUIET_MS));
      isQueued = false;
      const outcome = await rebuild(id, flags.lang);
      if ("problem" in outcome) say(`${outcome.problem.trimEnd()}\nNothing was sent. Still watching.`);
      else link.offer(outcome);
    });
  };
  const sources = [
    "src/engine",
    "src/table",
    "src/tts",
    "src/tools/art",
    "src/tools/text",
    `src/games/${id}`,
    "save",
  ];
  watchFiles(
    sources.map((folder) => join(ROOT, folder)),
    { ignoreInitial: true, ignored: /(\.test\.ts|\.sw.|~)$/ },
  )
    .on("all", queue)
    .on("error", (error) => {
      say(`A change may go unseen: ${String(error)}`);
    })
    .on("ready", () => {
      progress(`Watching ${id} until you press Ctrl+C.`);
      queue();
    });
}
