import { compiledGame } from "../builder/compiled-game";
import type { Language } from "../builder/messages/languages";
import { listenToTts } from "../builder/watch/editor";
import { Link } from "../builder/watch/link";
import { rebuild } from "../builder/watch/rebuild";
import { watchSources } from "../builder/watch/sources";
import { progress } from "../files/progress";

function say(line: string): void {
  // eslint-disable-next-line no-control-regex -- players' text reaches this, and must not steer the terminal
  console.log(line.replace(/[\x00-\x08\x0b-\x1f\x7f-\x9f]/g, ""));
}

export async function watch(
  game: string,
  flags: { ttsPort: number; editorPort: number; lang: Language; force?: boolean },
): Promise<void> {
  const { folder, table } = await compiledGame(game);
  const { id } = table.rules;
  const link = new Link(id, flags.ttsPort, say, flags.force === true);
  const deaf = await listenToTts(flags.editorPort, (message) => {
    link.hear(message);
  });
  if (deaf !== undefined)
    say(`Port ${flags.editorPort}: ${deaf}. So neither TTS's answers nor its errors arrive here.`);

  watchSources([folder], {
    onChange: async () => {
      const outcome = await rebuild(folder, flags.lang);
      if (outcome.problem === undefined) link.offer(outcome.result);
      else say(`${outcome.problem.trimEnd()}\nNothing was sent. Still watching.`);
    },
    onReady: (queue) => {
      progress(`Watching ${id} until you press Ctrl+C.`);
      queue();
    },
    onProblem: say,
  });
}
