// Measures how soon a table answers a click. Only frames are counted, so this uses the quickest Lua.
import { isDeepStrictEqual } from "node:util";
import { botNamed, nextBotMove, stirred } from "../../builder/bot-games";
import type { GameTooling } from "../../builder/game-tooling";
import { ascending, at, range } from "../../engine/lists";
import { defaultOptions } from "../../engine/options";
import type { Reply, Request } from "../../simulator/protocol";
import { seatPlayers } from "../../testing/quick-play";
import { TableDriver } from "../../testing/table-driver";
import type { Save } from "../../tts/save";

const SEED = 7;
/** A click that has changed nothing by now was answered in chat alone, as a refusal is. */
const PATIENCE_FRAMES = 60;
const HINT_FRAMES = 150;
const MOVES_BETWEEN_HINTS = 20;

export interface Answers {
  answerFrames: number;
  redrawFrames: number;
  objects: number;
  /** The click that was answered last of all. */
  slowestAnswer: string;
}

/** Watches what each click of a driver does. */
class Watcher {
  readonly answers: { frames: number; during: string }[] = [];
  objects = 0;
  during = "the lobby";
  /** The frame of the last click. */
  clickedAt: number | undefined;

  constructor(private readonly driver: TableDriver) {
    const send = driver.send.bind(driver);
    driver.send = (request): Promise<Reply> =>
      request.do === "click" ? this.click(send, request) : send(request);
  }

  async countObjects(): Promise<void> {
    this.objects = Math.max(this.objects, (await this.driver.save()).ObjectStates.length);
  }

  private async click(
    send: (request: Request) => Promise<Reply>,
    request: Request & { do: "click" },
  ): Promise<Reply> {
    const look = (): Promise<Reply> => send({ do: "look", color: request.color, picture: true });
    const before = await look();
    const clicked = await send(request);
    this.clickedAt = clicked.frame;
    this.objects = Math.max(this.objects, before.picture?.things.length ?? 0);
    for (
      let now = clicked;
      now.frame <= clicked.frame + PATIENCE_FRAMES;
      now = await send({ do: "wait", frames: 1 })
    ) {
      const mayDiffer = now.revision !== before.revision || now === clicked;
      if (mayDiffer && !isDeepStrictEqual((await look()).picture, before.picture)) {
        const label = before.controls?.find(({ id }) => id === request.id)?.label ?? "";
        this.answers.push({
          frames: now.frame - clicked.frame,
          during: `${this.during}, "${label}" (${request.id})`,
        });
        break;
      }
    }
    return clicked;
  }
}

/** Plays a whole game of the most players by turns with buttons and panels, with a hint and an undo now and then. */
export async function watchGame(
  tooling: GameTooling,
  save: Save,
  limit = Infinity,
): Promise<{ watcher: Watcher; redraws: number[] }> {
  const { rules } = tooling.table;
  const driver = await TableDriver.open(tooling, save, SEED);
  const watcher = new Watcher(driver);
  const redraws: number[] = [];
  await seatPlayers(driver, rules.maxPlayers, defaultOptions(rules));
  await driver.press(at(driver.people, 0).color, ({ kind }) => kind === "start");
  const bots = range(rules.maxPlayers).map((seat) => botNamed(tooling, seat % 2 === 0 ? "greedy" : "random"));
  for (let count = 0; count < limit; count++) {
    const tableState = await driver.tableState();
    const { match } = tableState;
    const played = match === undefined ? undefined : nextBotMove(tooling, stirred(match), bots);
    if (match === undefined || played === undefined) break;
    const color = driver.colorOf(tableState, played.seat);
    const isAside = count % MOVES_BETWEEN_HINTS === 1 && rules.toAct(match.state).automatic === undefined;
    watcher.during = JSON.stringify(played.move);
    if (isAside) {
      await driver.press(color, ({ kind }) => kind === "hint");
      await driver.send({ do: "wait", frames: HINT_FRAMES });
      await driver.settle();
      await watcher.countObjects();
    }
    driver.inputMethod = count % 2 === 0 ? "buttons" : "panel";
    watcher.clickedAt = undefined as number | undefined;
    await driver.make(played);
    const { changedAt = 0 } = await driver.send({ do: "changed" });
    if (watcher.clickedAt !== undefined) redraws.push(changedAt - watcher.clickedAt);
    if (isAside && rules.finality(match.state, played.seat, played.move) === "undoable")
      await driver.press(color, ({ kind }) => kind === "undo");
  }
  driver.close();
  return { watcher, redraws };
}

export async function measureAnswers(tooling: GameTooling, save: Save): Promise<Answers> {
  const { watcher, redraws } = await watchGame(tooling, save);
  const slowest = at(
    watcher.answers.sort((a, b) => b.frames - a.frames),
    0,
  );
  return {
    answerFrames: slowest.frames,
    redrawFrames: at(ascending(redraws), Math.floor(redraws.length / 2)),
    objects: watcher.objects,
    slowestAnswer: slowest.during,
  };
}
