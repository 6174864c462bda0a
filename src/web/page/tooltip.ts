// Tooltips and the enlarged card, for the pointer and for the keyboard's focus.
import { byId } from "./dom";

const GAP = 14;

const contents = new WeakMap<Element, () => (Node | string)[]>();
let owner: Element | undefined;

export function giveTooltip(element: Element, content: () => (Node | string)[]): void {
  contents.set(element, content);
  if (element === owner) show(element);
}

function show(element: Element | undefined): void {
  const tooltip = byId("tooltip");
  const content = element === undefined ? [] : (contents.get(element)?.() ?? []);
  owner = element;
  tooltip.hidden = content.length === 0;
  if (element === undefined || tooltip.hidden) return;
  tooltip.replaceChildren(...content);

  // The tooltip goes beside its element, on whichever side has room.
  const box = element.getBoundingClientRect();
  tooltip.style.left = "0";
  const { offsetWidth: width, offsetHeight: height } = tooltip;
  const left = box.right + GAP + width < innerWidth ? box.right + GAP : box.left - GAP - width;
  tooltip.style.left = `${Math.max(0, left)}px`;
  tooltip.style.top = `${Math.max(0, Math.min(innerHeight - height, box.top + box.height / 2 - height / 2))}px`;
}

export function hideTooltip(): void {
  show(undefined);
}

/** A tooltip's element can be removed without any pointer event. */
export function dropOrphanTooltip(): void {
  if (owner?.isConnected === false) hideTooltip();
}

export function watchTooltips(): void {
  const stage = byId("stage");
  const ownerOf = ({ target }: Event): Element | undefined =>
    (target as Element).closest(".thing, button") ?? undefined;
  stage.addEventListener("pointerover", (event) => {
    // On a touch screen, a finger on a card is the only hover that there is.
    show(event.buttons === 0 || event.pointerType === "touch" ? ownerOf(event) : undefined);
  });
  stage.addEventListener("focusin", (event) => {
    if ((event.target as Element).matches("button:focus-visible")) show(ownerOf(event));
  });
  for (const end of ["pointerleave", "focusout", "wheel"])
    stage.addEventListener(end, hideTooltip, { passive: true });
  addEventListener("keydown", ({ key }) => {
    if (key === "Escape") hideTooltip();
  });
}
