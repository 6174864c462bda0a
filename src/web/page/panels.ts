// The side panel's tabs, the notebook and the table's menu.
import type { NotebookTab } from "../../tts/save";
import { byId, make, makeButton, onChange, richText } from "./dom";
import { words } from "./language";

export function pressOnly(pressed: Element | undefined, among: Iterable<Element>): void {
  for (const button of among) button.ariaPressed = String(button === pressed);
}

/** In a narrower window the side panel starts folded, so that the table is as large as it can be. */
const ROOM_FOR_SIDE = 1600;

/** A tab opens its panel, and a second click on it folds the side away. */
export function watchSidePanel(): void {
  const tabs = [...byId("tabs").querySelectorAll<HTMLElement>("[data-panel]")];
  const open = (tab: HTMLElement | undefined): void => {
    pressOnly(tab, tabs);
    byId("side").hidden = tab === undefined;
    for (const other of tabs) byId(other.dataset.panel ?? "").hidden = other !== tab;
    byId("chat").scrollTop = byId("chat").scrollHeight;
  };
  for (const tab of tabs)
    tab.addEventListener("click", () => open(tab.ariaPressed === "true" ? undefined : tab));
  byId("latest").addEventListener("click", () => open(tabs[0]));
  open(innerWidth >= ROOM_FOR_SIDE ? tabs[0] : undefined);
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
