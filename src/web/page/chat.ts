import { type LogLine, MAX_CHAT_LINES } from "../../simulator/client/manifest";
import { reworded } from "../../simulator/client/rewording";
import { placeToasts } from "./corners";
import { byId, cssColor, make } from "./dom";
import { words } from "./language";
import { colorName, withDot } from "./seat-bar";

const MAX_TOASTS = 2;
const LEAST_TOAST_MS = 4500;
/** A long toast stays for this long for each character. */
const READING_MS = 70;
const LATEST_LINES = 2;

function paragraphOf({ text, to, tint, error, from }: LogLine): HTMLElement {
  const paragraph = make("p", error === true ? "error" : to === undefined ? "" : "private");
  if (from === undefined) paragraph.append(reworded(text, words().rewordings));
  else
    paragraph.append(withDot(make("b", "", `${from.name} (${colorName(from.color)}): `), from.color), text);
  if (tint !== undefined) paragraph.style.color = cssColor(tint);
  return paragraph;
}

/** Keeps every line, and shows those that were sent to the viewer's colour. */
export class Chat {
  lines: LogLine[] = [];
  /** A host sends only what its viewer may read, so that page needs none. */
  private viewer: string | undefined;

  reset(lines: LogLine[], viewer: string | undefined): void {
    this.lines = lines;
    this.viewer = viewer;
    byId("toasts").replaceChildren();
    byId("chat").replaceChildren();
    this.append(lines.filter((line) => this.hears(line)));
  }

  add(lines: readonly LogLine[]): void {
    this.lines = [...this.lines, ...lines].slice(-MAX_CHAT_LINES);
    const heard = lines.filter((line) => this.hears(line)).slice(-MAX_CHAT_LINES);
    this.append(heard);
    const toasts = byId("toasts");
    for (const line of heard.filter(({ broadcast }) => broadcast).slice(-MAX_TOASTS)) {
      const toast = toasts.appendChild(paragraphOf(line));
      toast.style.animationDuration = `${Math.max(LEAST_TOAST_MS, READING_MS * line.text.length)}ms`;
      toast.addEventListener("animationend", () => {
        toast.remove();
      });
    }
    while (toasts.childElementCount > MAX_TOASTS) toasts.firstElementChild?.remove();
    placeToasts();
  }

  private hears({ to }: LogLine): boolean {
    return to === undefined || to === (this.viewer ?? to);
  }

  private append(lines: readonly LogLine[]): void {
    const chat = byId("chat");
    const following = chat.scrollHeight - chat.scrollTop - chat.clientHeight < 60;
    chat.append(...lines.map(paragraphOf));
    while (chat.childElementCount > MAX_CHAT_LINES) chat.firstElementChild?.remove();
    // While the chat is folded away, its last lines show beside the status.
    const last = [...chat.children].slice(-LATEST_LINES);
    byId("latest").replaceChildren(...last.map((line) => line.cloneNode(true)));
    if (following) chat.scrollTop = chat.scrollHeight;
  }
}
