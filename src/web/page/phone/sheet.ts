// The status and the choices of the moment, as large buttons beside the table.
import { EMPTY_SCENE, type Scene, SPECTATOR } from "../../../simulator/client/scene";
import type { ButtonPicture, ScreenPicture, ThingPicture, Triple } from "../../../simulator/protocol";
import { byId, cssColor, make, makeButton, onChange, richText } from "../dom";
import type { Images } from "../images";
import type { Camera } from "../scene/camera";
import { colorsOf } from "../screen";
import { type Choices, choicesIn } from "./choices";
import type { Detail } from "./detail";
import { holdSheet } from "./double-tap";
import { faceOf, nameOfButton, pieceUnder } from "./faces";
import { isCompact } from "./layout";

/** More than this are a whole board of things to trade, and say nothing about where to look. */
const FEW_PIECES = 12;
const MIDDLE: Triple = [0, 1, 0];

export class Sheet {
  private readonly list = byId("choices");
  private viewer = SPECTATOR;
  private scene = EMPTY_SCENE;

  constructor(
    private readonly images: Images,
    private readonly camera: Camera,
    private readonly detail: Detail,
    private readonly click: (id: string) => void,
  ) {
    addEventListener("resize", () => this.show(this.viewer, this.scene));
  }

  show(viewer: string, scene: Scene): void {
    [this.viewer, this.scene] = [viewer, scene];
    const choices = isCompact() ? choicesIn(viewer, scene) : undefined;
    this.draw(choices);
    if (scene.things.length === 0) return;
    const { decision = [], pieces = [] } = choices ?? {};
    const wanted = decision.length === 0 || pieces.length <= FEW_PIECES ? [...decision, ...pieces] : decision;
    // With nothing to decide, the view has the viewer's own place and the middle of the table.
    const home = scene.things
      .filter(({ hand }) => hand === viewer)
      .flatMap(({ position }) => [position, MIDDLE]);
    const points = wanted.length === 0 ? home : wanted.map(({ position }) => position);
    this.aim(choices === undefined ? undefined : points);
  }

  /** Someone who has moved the view keeps it until there is something else to decide. */
  private readonly aim = onChange((points: Triple[] | undefined) => this.camera.focus(points));

  private readonly draw = onChange((choices: Choices | undefined) => {
    const {
      status = "",
      notes = [],
      panel = [],
      hand = [],
      decision = [],
      pieces = [],
      tools = [],
    } = choices ?? {};
    if (byId("status").textContent !== status) byId("decision").scrollTop = 0;
    byId("status").textContent = status;
    byId("own-tools").replaceChildren(
      ...tools.map((button) => makeButton(nameOfButton(button), () => this.click(button.id))),
    );
    this.list.replaceChildren(
      ...notes.map((note) => make("p", "", note)),
      ...panel.map((element) => this.panelButton(element)),
      ...[...decision, ...pieces].map((button) => this.tableButton(button)),
      make("div", "hand", ...hand.map((thing) => this.handCard(thing))),
    );
  });

  private press(id: string): void {
    holdSheet();
    this.click(id);
  }

  private panelButton({ tag, attributes, text, control = "" }: ScreenPicture): HTMLElement {
    const button = makeButton(text.replaceAll("\n", " "), () => this.press(control), "labelled");
    Object.assign(button.style, colorsOf(tag, attributes));
    return button;
  }

  /** A labelled button acts at once. One that stands for a piece shows the piece first. */
  private tableButton(picture: ButtonPicture): HTMLElement {
    const { id, label, tooltip, color, fontColor, position } = picture;
    const name = nameOfButton(picture);
    if (label.trim() !== "" && color.a !== 0) {
      const button = makeButton(name, () => this.press(id), "labelled");
      Object.assign(button.style, { backgroundColor: cssColor(color), color: cssColor(fontColor) });
      button.ariaLabel = name;
      if (tooltip !== "") button.append(make("small", "", richText(tooltip.split("\n")[0] ?? "")));
      return button;
    }
    const look = (): void => {
      this.camera.focus([position]);
      this.detail.show({ thing: pieceUnder(picture, this.scene.things), button: picture });
    };
    const button = makeButton(name, look, "piece");
    button.prepend(...faceOf(pieceUnder(picture, this.scene.things), this.images));
    return button;
  }

  private handCard(thing: ThingPicture): HTMLElement {
    const button = makeButton("", () => this.detail.show({ thing }));
    button.ariaLabel = thing.name;
    button.append(...faceOf(thing, this.images));
    return button;
  }
}
