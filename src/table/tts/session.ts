// A running table: it carries out what people ask for, and keeps the game safe from our own errors.
import { prepareLuck } from "../../engine/chance";
import type { PlayerColor } from "../../tts/colors";
import { dueSeat, plan } from "../commands/autoplay";
import { planHint } from "../commands/hints";
import { performIfCurrent } from "../commands/intents";
import type { Build } from "../state/built";
import { readTableState } from "../state/saved-text";
import type { Store } from "../state/store";
import type { Action, Person, Platform, Refused, Table } from "../table";
import type { TableGame } from "../table-game";
import type { TableTypes } from "../ui/controls";
import { plainText } from "../ui/player-text";
import { overlap } from "../ui/widgets";
import type { Input } from "./buttons";
import { freshSeed, stir } from "./entropy";
import { type Guard, newGuard } from "./guard";
import { ImageCheck } from "./image-check";
import { Painter } from "./painter";
import { PauseClock } from "./pause";
import { announce, isUnconfirmed, people, personAt, playersAt, tell } from "./platform";
import { Task } from "./task";
import { Timer } from "./timer";
import { TurnMarker } from "./turns";
import { WorkingSign } from "./working";

/** Just under 20 frames. It is counted in seconds, since a frame counter would keep an idle table busy. */
const DOUBLE_CLICK_SECONDS = 19.5 / 60;
/** Frames after a redraw until a bot begins to think. The saved text is encoded in that time. */
const THINKING_STARTS = 12;
const MAX_ERROR_LENGTH = 160;
const RECOVERY_SECONDS = [0.5];
/** After this many repairs, the table stops repairing itself until the game has changed. */
const MOST_RECOVERIES = 3;

/** `watch` puts this in front of the script. */
declare const TABLEWRIGHT_WATCHED: boolean | undefined;

function isRepeat(a: Input, b: Input): boolean {
  return typeof a === "string" || typeof b === "string" ? a === b : overlap(a, b);
}

export class Session<T extends TableTypes> {
  readonly table: Table<T>;
  readonly painter: Painter<T>;
  readonly imageCheck: ImageCheck<T>;
  readonly turnMarker: TurnMarker<T>;
  /**
   * Every event runs inside this. An error is reported in plain words, once, and the table is then repaired.
   */
  readonly guard: Guard = newGuard((problem) => this.failed(problem));
  /**
   * The saved text from before the change that is in progress. A save uses it until that change has finished.
   */
  textBeforeChange: string | undefined;
  private readonly autoplay: Task;
  private readonly errand: Task;
  private readonly encoding: Task;
  private readonly working: WorkingSign<T>;
  private readonly pause: PauseClock<T> | undefined;
  private readonly lastInputs: Partial<Record<PlayerColor, { input: Input; time: number }>> = {};
  private readonly actedAt: Partial<Record<PlayerColor, number>> = {};
  private lastError: string | undefined;
  /** The action that each colour requested while its player was still unconfirmed. */
  private readonly waitingActions: Partial<Record<PlayerColor, Action>> = {};
  private readonly recovery: Timer;
  private recoveries = 0;
  private waitingWork: (() => void)[] = [];
  /** Runs when an unconfirmed colour acts, in case the timers that would confirm it were lost. */
  whileUnconfirmed: (() => void) | undefined;
  /** Looks for what has changed with no event, after each redraw. */
  inspect: (() => void) | undefined;
  /** Runs once, when the next redraw finishes. */
  afterPainting: (() => void) | undefined;

  constructor(game: TableGame<T>, build: Build, store: Store<T>) {
    const { guard } = this;
    this.table = { game, build, store, platform: this.platform() };
    this.autoplay = new Task(guard, () => this.giveUpHint(), game.thinkingAllowance);
    this.recovery = new Timer(guard);
    this.errand = new Task(guard, () => this.working.endErrand());
    this.encoding = new Task(guard);
    if (game.features.reactionWindow !== undefined)
      this.pause = new PauseClock(this.table, guard, () => this.endPause());
    this.painter = new Painter(
      this.table,
      (color, input, intent, decision, area) => {
        this.painter.clickedArea = area;
        const action: Action = (person) => performIfCurrent(this.table, person, intent, decision);
        if (input === undefined) this.act(color, action);
        else this.input(color, input, action);
      },
      guard,
      {
        adopted: () => this.imageCheck.steps(),
        begun: () => this.turnMarker.follow(),
        inspect: () => this.inspect?.(),
        painted: () => this.painted(),
      },
    );
    this.working = new WorkingSign(this.table, this.painter, guard);
    this.imageCheck = new ImageCheck(this.table, this.painter, guard);
    // The game can be played without TTS's turn, so a failure there calls for no repair.
    this.turnMarker = new TurnMarker(
      this.table,
      newGuard((problem) => this.report(problem)),
    );
  }

  private failed(problem: string): void {
    if (this.recoveries < MOST_RECOVERIES) {
      this.recovery.set(RECOVERY_SECONDS, () => {
        this.recoveries += 1;
        this.repair();
      });
    }
    this.report(problem);
  }

  private report(problem: string): void {
    const detail = plainText(problem, MAX_ERROR_LENGTH);
    if (detail === this.lastError) return;
    this.lastError = detail;
    const { game, build } = this.table;
    const { trouble } = game.words.table;
    announce(trouble.scriptError({ version: build.version, detail }));
    if (build.bugs !== undefined) announce(trouble.reportAt({ address: build.bugs }));
    // TTS passes what is printed on to an editor, which would never hear of an error that was caught.
    if (TABLEWRIGHT_WATCHED === true) print(problem);
  }

  /** Redraws the table to match the table state, and restarts the bots' thinking. */
  refresh(): void {
    this.autoplay.stop();
    this.pause?.watch();
    this.painter.redraw();
  }

  /** Rebuilds the table from the table state. A load, a rewind and Repair all use this. */
  repair(): void {
    this.refresh();
    this.painter.repair();
  }

  /**
   * Handles a click, a hotkey or a gesture. A repeat within 20 frames is dropped, whatever lies under the
   * pointer by then.
   */
  input(color: PlayerColor, input: Input, action: Action): void {
    const last = this.lastInputs[color];
    if (last !== undefined && Time.time - last.time < DOUBLE_CLICK_SECONDS && isRepeat(last.input, input))
      return;
    if (this.act(color, action)) this.lastInputs[color] = { input, time: Time.time };
  }

  hasActedSince(color: PlayerColor, time: number): boolean {
    return (this.actedAt[color] ?? -1) >= time;
  }

  /** Runs a person's action, and returns true if it succeeded. A refusal is told only to that person. */
  act(color: PlayerColor, action: Action): boolean {
    this.actedAt[color] = Time.time;
    stir();
    if (isUnconfirmed(color)) {
      this.waitingActions[color] = action;
      this.guard(() => this.whileUnconfirmed?.());
      return false;
    }
    const { refusals } = this.table.game.words.table;
    const asked = (): Refused => {
      const person = personAt(color);
      return person === undefined ? refusals.spectator : action(person);
    };
    const { store } = this.table;
    const { serial } = store.tableState;
    const isMade = this.change(asked, (refusal) => tell(color, refusal ?? refusals.failed));
    if (store.tableState.serial !== serial) this.guard(() => this.working.watchRedraw(color));
    return isMade;
  }

  /** Runs the action that was held back until this colour's player was confirmed. */
  runWaitingAction(color: PlayerColor): void {
    const action = this.waitingActions[color];
    this.dropWaitingAction(color);
    if (action !== undefined) this.act(color, action);
  }

  dropWaitingAction(color: PlayerColor): void {
    this.waitingActions[color] = undefined;
  }

  private endPause(): void {
    const { store } = this.table;
    this.change(() => {
      store.tableState.hasPaused = true;
      store.changed("turn");
      return undefined;
    });
  }

  /**
   * After a redraw, this precomputes the saved text and the next random numbers, and lets a bot start
   * thinking.
   */
  private painted(): void {
    const { store } = this.table;
    const { waitingWork } = this;
    this.waitingWork = [];
    this.working.endRedraw();
    for (const work of waitingWork) work();
    this.encoding.start(1, () => {
      store.text();
      store.warmUp();
      if (store.tableState.match !== undefined) prepareLuck(store.tableState.match);
      return undefined;
    });
    this.think();
    const { afterPainting } = this;
    this.afterPainting = undefined;
    afterPainting?.();
  }

  /**
   * Starts one search at a time to protect the frame rate, hints before bots. Any change restarts the search.
   */
  private think(): void {
    const asker = this.table.askers?.[0];
    if (asker === undefined) this.thinkOfMove();
    else this.thinkOfHint(asker);
  }

  private thinkOfHint(asker: Person): void {
    const { table } = this;
    this.autoplay.start(THINKING_STARTS, () => {
      const tellAsker = planHint(table, asker);
      return () => {
        const { litHints } = table;
        table.askers = table.askers?.slice(1);
        this.working.show();
        tellAsker();
        if (table.litHints === litHints) this.think();
        else this.refresh();
      };
    });
  }

  private thinkOfMove(): void {
    const { table } = this;
    const due = dueSeat(table);
    if (due === undefined) return;
    const work = (): (() => void) | undefined => {
      const move = plan(table, due.seat);
      if (move === undefined) return undefined;
      return () => {
        this.change(move, (refusal) => {
          if (refusal !== undefined) throw `a move that the table chose was refused: ${refusal}`;
        });
      };
    };
    this.autoplay.start(THINKING_STARTS, work, due.frames);
  }

  /** Drops a hint that has failed. Otherwise it would fail again after every move, and block the bots. */
  private giveUpHint(): void {
    const asker = this.table.askers?.[0];
    if (asker === undefined) return;
    this.table.askers = this.table.askers?.slice(1);
    this.think();
    this.working.show();
    tell(asker.color, this.table.game.words.table.refusals.failed);
  }

  /**
   * Runs a change to the table state, and returns true if it was made. Otherwise `notMade` gets the refusal,
   * or undefined if the change failed half-way, in which case the table state is rolled back to its last
   * saved text.
   */
  private change(action: () => Refused, notMade?: (refusal: Refused) => void): boolean {
    // An exception may have ended another change in this very frame.
    this.undoUnfinishedChange();
    this.encoding.stop();
    const { store } = this.table;
    this.textBeforeChange = store.text();
    let isMade = false;
    let isDecided = false;
    const change = (): void => {
      const refusal = action();
      this.textBeforeChange = undefined;
      isDecided = true;
      isMade = refusal === undefined;
      if (!isMade) notMade?.(refusal);
      else {
        this.recoveries = 0;
        // Start changes nothing until its deal is ready, so the redraw is skipped to leave those frames to
        // the shuffle.
        if (store.tableState.match !== undefined || store.cached === undefined) this.refresh();
        this.working.show();
      }
    };
    this.guard(change, () => {
      if (isDecided) return;
      this.undoUnfinishedChange();
      notMade?.(undefined);
    });
    return isMade;
  }

  private undoUnfinishedChange(): void {
    if (this.textBeforeChange === undefined) return;
    const loaded = readTableState(this.table, this.textBeforeChange);
    this.textBeforeChange = undefined;
    if (!("cause" in loaded)) this.table.store.replace(loaded);
    this.refresh();
  }

  /** Runs a dialog's action for the person who was asked, even if they have changed colour since. */
  private answer(asked: Person, action: Action): void {
    this.guard(() => {
      const theirs = people().filter(({ steamId }) => steamId === asked.steamId);
      const person = theirs.find(({ color }) => color === asked.color) ?? theirs[0];
      if (person !== undefined) this.act(person.color, action);
    });
  }

  /** Returns a callback for one dialog, which ignores every answer after the first. */
  private answerOnce(asked: Person): (action: Action) => void {
    let isAnswered = false;
    return (action) => {
      if (isAnswered) return;
      isAnswered = true;
      this.answer(asked, action);
    };
  }

  private platform(): Platform {
    return {
      people,
      tell,
      announce,
      freshSeed,
      confirm: (person, question, action) => {
        const answer = this.answerOnce(person);
        playersAt(person.color)[0]?.showConfirmDialog(question, () => answer(action));
      },
      choose: (person, question, answers) => {
        const labels = answers.map(({ label }) => label);
        const answer = this.answerOnce(person);
        playersAt(person.color)[0]?.showOptionsDialog(question, labels, 1, (_label, number) => {
          const chosen = answers[number - 1];
          if (chosen !== undefined) answer(chosen.action);
        });
      },
      later: (person, work) => {
        this.working.beginErrand(person.color);
        this.errand.start(1, () => {
          const action = work();
          return () => {
            this.working.endErrand();
            this.answer(person, action);
          };
        });
      },
      afterDrawing: (run) => {
        this.waitingWork.push(run);
      },
      repair: () => {
        this.repair();
      },
    };
  }
}
