// The side panel's tabs, the notebook, the table's menu, and TTS's dialogs.
import type { DialogPicture } from "../../simulator/protocol";
import type { NotebookTab } from "../../tts/save";
import { byId, make, makeButton, onChange, richText } from "./dom";
import { words } from "./language";

export function pressOnly(pressed: Element | undefined, among: Iterable<Element>): void {
  for (const button of among) button.ariaPressed = String(button === pressed);
}

export function watchSidePanel(): void {
  const side = byId("side");
  const tabs = [...side.querySelectorAll<HTMLElement>("[data-panel]")];
  for (const tab of tabs) {
    tab.addEventListener("click", () => {
      pressOnly(tab, tabs);
      for (const other of tabs) byId(other.dataset.panel ?? "").hidden = other !== tab;
      byId("chat").scrollTop = byId("chat").scrollHeight;
    });
  }
  const toggle = byId("toggle-side");
  toggle.addEventListener("click", () => {
    side.hidden = side.hidden === false;
    toggle.ariaExpanded = String(!side.hidden);
  });
}

export function notebookView(): (tabs: NotebookTab[]) => void {
  return onChange((tabs: Partial<NotebookTab>[]) => {
    const [pages, page] = [make("div"), make("div")];
    [pages.id, page.id] = ["pages", "page"];
    const turnTo = (index: number): void => {
      pressOnly(pages.children[index], pages.children);
      page.replaceChildren(richText(tabs[index]?.body ?? ""));
    };
    pages.append(...tabs.map(({ title = "" }, index) => makeButton(title, turnTo.bind(undefined, index))));
    turnTo(0);
    byId("notebook").replaceChildren(pages, page);
  });
}

type Shortcuts = Record<"menu" | "hotkey", string[]>;

export function menuView(
  use: (kind: keyof Shortcuts, label: string) => void,
): (shortcuts: Shortcuts) => void {
  return onChange((shortcuts) => {
    const section = (kind: keyof Shortcuts, title: string): HTMLElement[] =>
      shortcuts[kind].length === 0
        ? []
        : [
            make("h2", "", title),
            ...shortcuts[kind].map((label) => makeButton(label, use.bind(undefined, kind, label))),
          ];
    const sections = [...section("menu", words().rightClickMenu), ...section("hotkey", words().hotkeys)];
    byId("menu").replaceChildren(...(sections.length === 0 ? [words().noMenu] : sections));
  });
}

/** TTS supplies the OK and Cancel labels itself, so the page has to translate them. */
function ownAnswer(label: string): string {
  return label === "OK" ? words().yes : label === "Cancel" ? words().no : label;
}

export function dialogView(click: (id: string) => void): (dialog: DialogPicture | undefined) => void {
  const box = byId("dialog");
  return onChange((dialog) => {
    box.hidden = dialog === undefined;
    const question = make("p", "", dialog?.text ?? "");
    question.id = "question";
    box.replaceChildren(
      question,
      ...(dialog?.answers ?? []).map(({ id, label }) =>
        makeButton(ownAnswer(label), click.bind(undefined, id)),
      ),
    );
    box.querySelector("button")?.focus();
  });
}
