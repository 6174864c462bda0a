// Keeps a running TTS supplied with the latest build, and reports what TTS says.
import { identityOf } from "../../simulator/client/identity";
import { type FromTts, GLOBAL_GUID, MESSAGE, sendToTts } from "./editor";
import type { Rebuilt } from "./rebuild";
import { traced } from "./traces";

const RETRY_MS = 2000;
const ANSWER_MS = 1500;

export class Link {
  /** The build that has not been sent to TTS yet. */
  private waiting: Rebuilt | undefined;
  private sent: Rebuilt | undefined;
  /** Whether TTS is running the last script that was sent, as far as we know. */
  private isRunning = false;
  private timer: NodeJS.Timeout | undefined;
  private lastNotice = "";

  constructor(
    private readonly game: string,
    private readonly port: number,
    private readonly say: (line: string) => void,
    /** Whether to send the script even if the loaded table cannot be identified. */
    private readonly force = false,
  ) {}

  offer(build: Rebuilt): void {
    const latest = this.waiting ?? this.sent;
    if (latest !== undefined && build.images !== latest.images)
      this.say("Images or models have changed, and cannot be sent. Run install, and load the new table.");
    if (
      build.script === latest?.script &&
      build.ui === latest.ui &&
      (this.isRunning || latest === this.waiting)
    ) {
      latest.origins = build.origins;
      latest.images = build.images;
      this.say("The script and the UI are unchanged.");
      return;
    }
    this.waiting = build;
    this.lastNotice = "";
    void this.ask();
  }

  hear(message: FromTts | undefined): void {
    if (message === undefined) this.say("TTS sent a message that cannot be read.");
    else if (message.messageID === MESSAGE.scripts) this.loaded(message);
    else if (message.messageID === MESSAGE.printed) this.say(`TTS: ${this.traced(message.message ?? "")}`);
    else if (message.messageID === MESSAGE.error) {
      const error = message.error ?? "";
      const isOurs = (message.guid ?? GLOBAL_GUID) === GLOBAL_GUID;
      this.say(`TTS: ${message.errorMessagePrefix ?? "Error: "}${isOurs ? this.traced(error) : error}`);
    }
  }

  /** Line numbers can be traced to their source only for the script that we sent. */
  private traced(text: string): string {
    return this.isRunning && this.sent !== undefined ? traced(text, this.sent.origins) : text;
  }

  private notice(line: string): void {
    if (line !== this.lastNotice) this.say(line);
    this.lastNotice = line;
  }

  private after(milliseconds: number, action: () => Promise<void>): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => void action(), milliseconds);
  }

  private tryLater(): void {
    this.notice(
      `Tabletop Simulator is not running, or has no game open (port ${this.port}). Still watching.`,
    );
    this.after(RETRY_MS, () => this.ask());
  }

  /** Save & Play writes over the script of whatever is loaded, so TTS is first asked what that is. */
  private async ask(): Promise<void> {
    this.after(ANSWER_MS, () => this.unanswered());
    if (!(await sendToTts(this.port, { messageID: MESSAGE.askForScripts }))) this.tryLater();
  }

  /** TTS may be busy loading, or an editor that is using our port may have received the answer instead. */
  private async unanswered(): Promise<void> {
    if (this.force) return this.send();
    this.notice(
      "TTS has not said which table is loaded, so nothing was sent. Close any editor plug-in and start again, or use --force. Still asking.",
    );
    this.after(RETRY_MS, () => this.ask());
  }

  private loaded({ scriptStates }: FromTts): void {
    const script = scriptStates?.find(({ guid }) => guid === GLOBAL_GUID)?.script ?? "";
    const plain = (text: string): string => text.replaceAll("\r", "").trim();
    // A game that someone loads is not written over until the sources change again.
    this.isRunning = this.sent !== undefined && plain(script) === plain(this.sent.script);
    if (this.waiting === undefined) return;
    clearTimeout(this.timer);
    if (identityOf(script).game === this.game) void this.send();
    else this.notice(`TTS has another table loaded, which is left alone. Load the table of ${this.game}.`);
  }

  private async send(): Promise<void> {
    const build = this.waiting;
    if (build === undefined) return;
    [this.waiting, this.sent, this.isRunning] = [undefined, build, true];
    const scriptStates = [{ name: "Global", guid: GLOBAL_GUID, script: build.script, ui: build.ui }];
    if (await sendToTts(this.port, { messageID: MESSAGE.scripts, scriptStates })) {
      this.lastNotice = "";
      this.say(`Sent the script and the UI of ${this.game} to Tabletop Simulator.`);
    } else {
      this.waiting ??= build;
      this.sent = undefined;
      this.tryLater();
    }
  }
}
