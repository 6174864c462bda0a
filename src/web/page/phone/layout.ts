// On a phone or a tablet the table fills the screen, the header folds away, and a sheet has the choices.
import { byId } from "../dom";

const COMPACT = "(max-width: 800px), (max-height: 500px), (pointer: coarse) and (max-width: 1200px)";

export function isCompact(): boolean {
  return matchMedia(COMPACT).matches;
}

export function watchCompactLayout(): void {
  const [header, more] = [byId("header"), byId("more")];
  const unfold = (isOpen: boolean): void => {
    more.ariaExpanded = String(isOpen);
    header.classList.toggle("unfolded", isOpen);
  };
  const follow = (): void => void document.body.classList.toggle("compact", isCompact());
  matchMedia(COMPACT).addEventListener("change", follow);
  follow();
  more.addEventListener("click", () => unfold(more.ariaExpanded !== "true"));
  header.addEventListener("click", ({ target }) => {
    if ((target as Element).closest("button:not(#more, #zoom-in, #zoom-out)") !== null) unfold(false);
  });
  byId("stage").addEventListener("pointerdown", () => unfold(false));
}
