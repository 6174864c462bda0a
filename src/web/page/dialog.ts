// TTS's dialogs: a question with OK and Cancel, or a list of options.
import { controlIds, type Scene } from "../../simulator/client/scene";
import type { DialogPicture } from "../../simulator/protocol";
import { byId, make, makeButton } from "./dom";
import { words } from "./language";

/** TTS supplies the OK and Cancel labels itself, so the page has to translate them. */
function ownAnswer(label: string): string {
  return label === "OK" ? words().yes : label === "Cancel" ? words().no : label;
}

/** The last answer is TTS's own way out, which calls no script. */
function wayOutOf(dialog: DialogPicture | undefined): string | undefined {
  return dialog?.answers.at(-1)?.id;
}

export class Dialog {
  private readonly box = byId("dialog");
  private shown: DialogPicture | undefined;
  /** The button that opened each dialog, by the dialog's way out. It outlasts a switch of seats. */
  private readonly openers = new Map<string, string>();
  /** The table can send a picture of a dialog once more before it hears that it was closed. */
  private closed: string | undefined;
  private hadFocus: Element | null = null;

  constructor(
    private readonly answer: (id: string) => void,
    private readonly leave: (id: string) => void,
  ) {
    addEventListener("keydown", ({ key }) => {
      if (key === "Escape") this.dismiss();
    });
    this.box.addEventListener("keydown", this.onKey.bind(this));
  }

  /** `clicked` is the control whose click led to this scene, if one did. */
  show(scene: Scene, clicked: string | undefined): void {
    const wayOut = wayOutOf(scene.dialog);
    if (wayOut !== wayOutOf(this.shown)) {
      if (wayOut !== undefined && clicked !== undefined && controlIds(scene).includes(clicked))
        this.openers.set(wayOut, clicked);
      this.draw(wayOut === this.closed ? undefined : scene.dialog);
    }
    const opener = this.openers.get(wayOut ?? "");
    if (opener !== undefined && !controlIds(scene).includes(opener)) this.dismiss();
  }

  dismiss(): void {
    const wayOut = wayOutOf(this.shown);
    if (wayOut !== undefined) this.close(this.leave, wayOut);
  }

  /** Another table numbers its dialogs from the start. */
  forget(): void {
    this.openers.clear();
    this.closed = undefined;
  }

  private close(tell: (id: string) => void, id: string): void {
    this.closed = wayOutOf(this.shown);
    this.draw(undefined);
    tell(id);
  }

  private draw(dialog: DialogPicture | undefined): void {
    const { box } = this;
    const wasFocused = box.contains(document.activeElement);
    if (!wasFocused) this.hadFocus = document.activeElement;
    this.shown = dialog;
    box.hidden = dialog === undefined;
    if (dialog === undefined) {
      box.replaceChildren();
      const { hadFocus } = this;
      if (wasFocused)
        (hadFocus instanceof HTMLElement && hadFocus.isConnected ? hadFocus : byId("stage")).focus();
      return;
    }
    const buttons = dialog.answers.map(({ id, label }) =>
      makeButton(ownAnswer(label), () => this.close(this.answer, id)),
    );
    const isQuestion = buttons.length <= 2 && dialog.answers[0]?.label === "OK";
    const options = buttons.splice(0, isQuestion ? 0 : buttons.length - 1);
    const question = Object.assign(make("p", "", dialog.text), { id: "question" });
    box.replaceChildren(make("div", "options", question, ...options), make("div", "answers", ...buttons));
    // A key that is pressed once too often then changes nothing.
    buttons.at(-1)?.focus();
  }

  private onKey(event: KeyboardEvent): void {
    const step = { ArrowDown: 1, ArrowRight: 1, ArrowUp: -1, ArrowLeft: -1 }[event.key];
    if (step === undefined) return;
    event.preventDefault();
    const buttons = [...this.box.querySelectorAll("button")];
    buttons.at((buttons.findIndex((button) => button === event.target) + step) % buttons.length)?.focus();
  }
}
