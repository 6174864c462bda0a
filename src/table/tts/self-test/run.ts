// The self-test: it tries inside TTS what the simulator only assumes, and never touches the table state.
import type { Person, Refused } from "../../table";
import { placesOf } from "../../table-game";
import type { TableTypes } from "../../ui/controls";
import { plainText } from "../../ui/player-text";
import { publicViewOf } from "../../ui/public-view";
import { newGuard } from "../guard";
import type { Guests } from "../guests";
import { writePage } from "../notebook";
import { announce } from "../platform";
import type { Session } from "../session";
import { Task } from "../task";
import { hasLocalImages } from "../workshop";
import type { Bench, Check, Finding } from "./check";
import { objectChecks } from "./objects";
import { Probes } from "./probes";
import { readingChecks } from "./readings";
import { runtimeChecks } from "./runtime";
import { builtSample } from "./sample";

const MAX_ERROR_LENGTH = 120;
/** No check takes this long. After it, we assume that the test has lost its timer, and allow a restart. */
const STUCK_SECONDS = 60;

export class SelfTest<T extends TableTypes> {
  private readonly probes = new Probes();
  private task: Task | undefined;
  private checks: Check[] = [];
  private next = 0;
  private lines: string[] = [];
  private made = 0;
  private failures = 0;
  /** When the check that is running began. */
  private since: number | undefined;

  constructor(
    private readonly session: Session<T>,
    private readonly guests: Guests<T>,
  ) {}

  start(person: Person): Refused {
    const { game, platform } = this.session.table;
    const { selfTest, refusals } = game.words.table;
    if (!person.host) return refusals.hostOnly;
    if (this.since !== undefined && Time.time < this.since + STUCK_SECONDS) return selfTest.running;
    this.checks = objectChecks().concat(readingChecks(), runtimeChecks());
    this.next = 0;
    this.lines = [];
    this.made = 0;
    this.failures = 0;
    platform.tell(person.color, selfTest.begun);
    this.runNext();
    return undefined;
  }

  private bench(): Bench<T> {
    const { table, painter } = this.session;
    return {
      game: table.game,
      sample: builtSample(),
      places: () => placesOf(table.game, publicViewOf(table.game, table.store.tableState, [])),
      probes: this.probes,
      addressOf: (image) => painter.pieces.keepers.read(image),
      listDelay: this.guests.listDelay,
    };
  }

  /** An error fails one check, and the rest still run. */
  private newTask(): Task {
    return new Task(
      newGuard((problem) => this.note({ ok: false, seen: plainText(problem, MAX_ERROR_LENGTH) })),
    );
  }

  private runNext(): void {
    const check = this.checks[this.next];
    this.since = check === undefined ? undefined : Time.time;
    if (check === undefined) {
      this.report();
      return;
    }
    (this.task ??= this.newTask()).start(1, () => {
      const finding = check.run(this.bench());
      return () => this.note(finding);
    });
  }

  private note(finding: Finding | undefined): void {
    const { selfTest } = this.session.table.game.words.table;
    const name = this.checks[this.next]?.name;
    if (name !== undefined && finding !== undefined) {
      const verdict =
        finding.ok === undefined ? selfTest.skipped : finding.ok ? selfTest.passed : selfTest.failed;
      const seen = finding.seen === undefined ? "" : ` (${finding.seen})`;
      this.lines.push(`${verdict}  ${selfTest.checks[name]}${seen}`);
      if (finding.ok === false) this.failures += 1;
      if (finding.ok !== undefined) this.made += 1;
    }
    this.next += 1;
    this.session.guard(() => this.probes.clear());
    this.session.guard(() => this.runNext());
  }

  private report(): void {
    const { game, build } = this.session.table;
    const { selfTest } = game.words.table;
    const { made, failures, lines } = this;
    const outcome =
      failures === 0 ? selfTest.allPassed({ checks: made }) : selfTest.someFailed({ failures, checks: made });
    const images = hasLocalImages(this.session) ? selfTest.localImages : selfTest.hostedImages;
    const heading = `[b]${game.words.title}[/b]\nTablewright ${build.version}, ${tostring(_VERSION)}`;
    writePage(
      selfTest.label,
      [heading, `${outcome}\n${images}`, lines.join("\n"), selfTest.closing].join("\n\n"),
    );
    announce(`${outcome}\n${selfTest.seeNotebook}`);
  }
}
