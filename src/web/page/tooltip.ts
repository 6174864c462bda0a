// Tooltips and the enlarged card, for the pointer and for the keyboard's focus.
import { byId } from "./dom";
import { placeFor } from "./tooltip-place";

const contents = new WeakMap<Element, () => (Node | string)[]>();
let owner: Element | undefined;

export function giveTooltip(element: Element, content: () => (Node | string)[]): void {
  contents.set(element, content);
  if (element === owner) show(element);
}

function show(element: Element | undefined): void {
  const tooltip = byId("tooltip");
  const isMagnified = tooltip.classList.contains("magnified");
  const content = (element === undefined ? [] : (contents.get(element)?.() ?? [])).filter(
    (part) => isMagnified || !(part instanceof Element && part.matches(".on-demand")),
  );
  owner = element;
  tooltip.hidden = content.length === 0;
  if (element === undefined || tooltip.hidden) return;
  tooltip.replaceChildren(...content);

  tooltip.style.left = "0";
  const { x, y } = placeFor(element, tooltip.offsetWidth, tooltip.offsetHeight);
  tooltip.style.left = `${x}px`;
  tooltip.style.top = `${y}px`;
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
    show(event.buttons === 0 && event.pointerType !== "touch" ? ownerOf(event) : undefined);
  });
  stage.addEventListener("focusin", (event) => {
    if ((event.target as Element).matches(":is(button, .thing):focus-visible")) show(ownerOf(event));
  });
  for (const end of ["pointerleave", "focusout", "wheel"])
    stage.addEventListener(end, hideTooltip, { passive: true });
  addEventListener("keydown", ({ key }) => {
    if (key === "Escape") hideTooltip();
  });
  // Holding Alt enlarges a card further, as it does in TTS.
  const magnify = (isOn: boolean): void => {
    byId("tooltip").classList.toggle("magnified", isOn);
    show(owner);
  };
  for (const type of ["keydown", "keyup"] as const)
    addEventListener(type, (event) => {
      if (event.key !== "Alt") return;
      // Some browsers would open their own menu.
      if (owner !== undefined) event.preventDefault();
      magnify(type === "keydown");
    });
  addEventListener("blur", () => magnify(false));
}
