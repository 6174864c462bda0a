// Writing to the screen UI. The XML never changes, since XML built at run time fails for guests.
import { at } from "../../engine/lists";
import type { PlayerColor } from "../../tts/colors";
import type { TableWords } from "../messages/words";
import type { Status } from "../ui/views";
import { noteChange } from "./changes";
import type { Guard } from "./guard";
import { Agenda, BACKGROUND_ALLOWANCE, type Steps } from "./steps";
import { Timer } from "./timer";

export type Attributes = Record<string, string | number | boolean>;

const WRITE_COST = 200;
const POLL_SECONDS = 0.1;
/** After this many polls, which is half a minute, we assume that `UI.loading` is stuck. */
const MOST_POLLS = 300;
/**
 * An interrupted rewrite counts as this many polls, which limits the retries if the UI reloads after every
 * write.
 */
const POLLS_FOR_A_PASS = 60;

/** Writes to the screen UI and remembers every write, since TTS loses those made while the UI is loading. */
export class Screen {
  private readonly written: Partial<Record<string, Attributes>> = {};
  private readonly ids: string[] = [];
  private status = "";
  private working = "";
  private readonly poll: Timer;
  private readonly agenda: Agenda;

  constructor(guard: Guard) {
    this.poll = new Timer(guard);
    this.agenda = new Agenda(guard, BACKGROUND_ALLOWANCE);
  }

  showStatus(words: TableWords, { headline, prompt }: Status): void {
    const status = words.statusLine({ headline, prompt });
    if (status !== this.status) noteChange();
    this.status = status;
    UI.setValue("status", this.status);
    if (UI.loading) this.rewrite();
  }

  /** Tells these colours alone that the table is still working on what they asked for. */
  showWorking(words: TableWords, colors: readonly PlayerColor[]): void {
    const visibility = colors.join("|");
    if (visibility === this.working) return;
    this.working = visibility;
    // An empty `visibility` means everyone, so it is never written.
    this.set(
      "working",
      colors.length === 0 ? { active: false } : { visibility, text: words.working, active: true },
    );
  }

  /** Pass every attribute that matters, since a rewrite repeats only the last call for each element. */
  set(id: string, attributes: Attributes): void {
    if (this.written[id] === undefined) this.ids.push(id);
    this.written[id] = attributes;
    UI.setAttributes(id, attributes);
    if (UI.loading) this.rewrite();
  }

  /** Writes everything again, as soon as the UI has loaded. */
  rewrite(polls = 0): void {
    if (UI.loading && polls < MOST_POLLS) this.poll.set([POLL_SECONDS], () => this.rewrite(polls + 1));
    else this.agenda.restart(this.allWrites(polls));
  }

  private allWrites(polls: number): Steps {
    const count = this.ids.length;
    const step = (index: number): number => {
      if (index === 0) UI.setValue("status", this.status);
      else {
        const id = at(this.ids, index - 1);
        UI.setAttributes(id, this.written[id] ?? {});
      }
      if (UI.loading && polls < MOST_POLLS) this.rewrite(polls + POLLS_FOR_A_PASS);
      return WRITE_COST;
    };
    return { count: count + 1, step };
  }
}
