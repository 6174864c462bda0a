// Picks from a scene what one colour needs on a small screen: the status, its own words and its choices.
import { guidedButtons, type Scene, screenElements } from "../../../simulator/client/scene";
import type { ButtonPicture, ScreenPicture, ThingPicture } from "../../../simulator/protocol";
import { formOf, isInHand } from "../scene/forms";
import { nameOfButton } from "./faces";

export interface Choices {
  status: string;
  /** What the viewer's own panel says, and its buttons. */
  notes: string[];
  panel: ScreenPicture[];
  hand: ThingPicture[];
  /** The buttons of the decision, and after them those of pieces that any player can pick. */
  decision: ButtonPicture[];
  pieces: ButtonPicture[];
  tools: ButtonPicture[];
}

function distinct<Item>(items: readonly Item[], keyOf: (item: Item) => string): Item[] {
  const keys = items.map(keyOf);
  return items.filter((item, index) => keys.indexOf(keyOf(item)) === index);
}

const hasLabel = ({ label }: ButtonPicture): number => Number(label.trim() !== "");

export function choicesIn(viewer: string, scene: Scene): Choices {
  const { things, buttons, guide } = scene;
  const elements = screenElements(scene.screen).filter(({ text }) => text.trim() !== "");
  const status = elements.find(({ attributes }) => attributes.id === "status");
  const zone = things.find((thing) => formOf(thing) === "hand" && thing.hand === viewer);
  const decision =
    guide === undefined
      ? buttons.filter(({ clickable, faceUp }) => clickable && faceUp)
      : guidedButtons(scene, "choices");
  const panel = distinct(
    elements.filter(({ control }) => control !== undefined),
    ({ text }) => text,
  );
  const isNotInPanel = ({ label }: ButtonPicture): boolean => !panel.some(({ text }) => text === label);
  return {
    status: status?.text ?? "",
    // A panel can draw a small map from numbers and initials, which mean nothing in a list.
    notes: elements
      .filter(
        (element) =>
          element !== status && element.control === undefined && /\p{L}.*\p{L}/su.test(element.text),
      )
      .map(({ text }) => text.replaceAll("\n", " ")),
    panel,
    hand: things
      .filter((thing) => zone !== undefined && isInHand(thing, zone))
      .sort((a, b) => a.position[0] - b.position[0]),
    decision: decision.filter(isNotInPanel).sort((a, b) => hasLabel(b) - hasLabel(a)),
    pieces: guide?.awaited.includes(viewer) === true ? guidedButtons(scene, "pieces") : [],
    tools: distinct(guidedButtons(scene, "tools").filter(isNotInPanel), nameOfButton),
  };
}
