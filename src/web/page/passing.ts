// At one screen, the page offers to pass it to whoever is next, and hides the table in between.
import type { Guest } from "../../simulator/protocol";
import { byId, make, makeButton, onChange } from "./dom";
import { filledIn, words } from "./language";
import { withDot } from "./seat-bar";

export interface Passing {
  hasSecrets: () => boolean;
  /** Takes the viewer's secrets off the screen. */
  conceal: () => void;
  take: (color: string) => void;
}

function drawCurtain({ name, color }: Guest, passing: Passing): void {
  const curtain = byId("curtain") as HTMLDialogElement;
  const show = makeButton(filledIn("passed", { name }), () => {
    curtain.close();
    passing.take(color);
  });
  passing.conceal();
  curtain.replaceChildren(
    make("h2", "", filledIn("passTo", { name })),
    make("p", "", words().lookAway),
    withDot(show, color),
  );
  curtain.showModal();
  // A key that is held down must not show the next hand.
  curtain.focus();
}

/** Returns a function that offers to pass the screen to a person, or with none takes the offer away. */
export function passOffer(passing: Passing): (next: Guest | undefined) => void {
  return onChange((next: Guest | undefined) => {
    const offer = byId("offer");
    offer.replaceChildren();
    if (next === undefined) return;
    const pass = (): void => (passing.hasSecrets() ? drawCurtain(next, passing) : passing.take(next.color));
    offer.append(withDot(makeButton(filledIn("passTo", { name: next.name }), pass), next.color));
  });
}
