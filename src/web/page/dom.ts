// Small helpers. Text from a save only ever becomes a text node, never markup.
import type { Rgba } from "../../tts/save";

export function byId(id: string): HTMLElement {
  const element = document.getElementById(id);
  if (element === null) throw new Error(`The page has no #${id}.`);
  return element;
}

export function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  className = "",
  ...content: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  if (className !== "") element.className = className;
  element.append(...content);
  return element;
}

export function makeButton(label: string, onClick: () => void, className = ""): HTMLButtonElement {
  const button = make("button", className, label);
  button.type = "button";
  button.addEventListener("click", onClick);
  return button;
}

export function cssColor({ r = 0, g = 0, b = 0, a = 1 }: Partial<Rgba>): string {
  return `rgb(${r * 255} ${g * 255} ${b * 255} / ${Math.min(1, a)})`;
}

/** Draws only when its input has changed, which keeps focus and scrolling where they were. */
export function onChange<T>(draw: (value: T) => void): (value: T) => void {
  let drawn: string | undefined;
  return (value) => {
    const text = JSON.stringify([value]);
    if (text !== drawn) draw(value);
    drawn = text;
  };
}

/**
 * Reuses one element per key, so that items which remain can animate and keep the focus. It returns
 * the elements in the order of the items.
 */
export function keyed<T>(
  parent: HTMLElement,
  keyOf: (item: T) => string,
  create: (item: T) => HTMLElement,
  update: (element: HTMLElement, item: T) => void,
): (items: readonly T[]) => HTMLElement[] {
  let shown = new Map<string, { element: HTMLElement; text: string }>();
  return (items) => {
    const next: typeof shown = new Map();
    for (const item of items) {
      let key = keyOf(item);
      while (next.has(key)) key += "+";
      const before = shown.get(key);
      const entry = { element: before?.element ?? create(item), text: JSON.stringify(item) };
      if (entry.text !== before?.text) update(entry.element, item);
      next.set(key, entry);
    }
    for (const [key, { element }] of shown) if (!next.has(key)) element.remove();
    // The elements are kept in the order of the items, since that decides the Tab order.
    let cursor = parent.firstChild;
    for (const { element } of next.values()) {
      if (element === cursor) cursor = element.nextSibling;
      else parent.insertBefore(element, cursor);
    }
    shown = next;
    return [...next.values()].map(({ element }) => element);
  };
}

/** TTS's BBCode: bold, italic, underline, strike, and colours. */
export function richText(text: string): DocumentFragment {
  const root = document.createDocumentFragment();
  const open: ParentNode[] = [];
  text.split(/\[(\/?[bius]|-|[0-9a-f]{6})\]/i).forEach((part, index) => {
    const parent = open.at(-1) ?? root;
    if (index % 2 === 0) parent.append(part);
    else if (part === "-" || part.startsWith("/")) open.pop();
    else {
      const element = parent.appendChild(make(part.length === 1 ? (part.toLowerCase() as "b") : "span"));
      if (part.length > 1) element.style.color = `#${part}`;
      open.push(element);
    }
  });
  return root;
}

export function showProblem(text: string | undefined): void {
  const problem = byId("problem");
  problem.textContent = text ?? "";
  problem.hidden = text === undefined;
}
