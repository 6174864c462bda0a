// What a finger has tapped, shown large. Only the button under it makes a move.
import type { Scene } from "../../../simulator/client/scene";
import type { ButtonPicture, ThingPicture } from "../../../simulator/protocol";
import { byId, make, makeButton, richText } from "../dom";
import type { Images } from "../images";
import { words } from "../language";
import { holdSheet, missDoubleTap } from "./double-tap";
import { faceOf, nameOfButton } from "./faces";

export interface Target {
  thing?: ThingPicture;
  button?: ButtonPicture;
}

export class Detail {
  private readonly box = byId("detail");
  private target: Target = {};

  constructor(
    private readonly images: Images,
    private readonly click: (id: string) => void,
  ) {}

  /** A target with nothing to tell closes it. */
  show(target: Target): void {
    const { thing, button } = target;
    const { name = "", description = "" } = thing ?? {};
    const label = button === undefined ? "" : nameOfButton(button);
    // A card's button often repeats the card's own tooltip.
    const lines = [...new Set([button?.tooltip ?? "", description].join("\n").split("\n"))].filter(
      (line) => ![label, name, ""].includes(richText(line).textContent),
    );
    // The sheet lies under it, and would get the second half of a double tap.
    if (this.box.hidden === false) holdSheet();
    this.box.hidden = button === undefined && name + description === "";
    this.target = this.box.hidden ? {} : target;
    if (this.box.hidden) {
      this.box.replaceChildren();
      return;
    }
    const text = make("div", "words", make("strong", "", richText(name)), richText(lines.join("\n")));
    const act = (id: string): void => {
      this.show({});
      this.click(id);
    };
    const acting =
      button === undefined
        ? []
        : [makeButton(label === "" ? words().use : label, () => act(button.id), "main")];
    acting.forEach(missDoubleTap);
    this.box.replaceChildren(
      make("div", "shown", ...faceOf(thing, this.images), text),
      make(
        "div",
        "answers",
        makeButton(words().close, () => this.show({})),
        ...acting,
      ),
    );
  }

  /** It closes once its button or its piece is no longer what it shows. */
  follow({ things, buttons }: Scene): void {
    const { thing, button } = this.target;
    const hasThing =
      thing === undefined || things.some(({ guid, name }) => guid === thing.guid && name === thing.name);
    const hasButton =
      button === undefined ||
      buttons.some(({ id, tooltip }) => id === button.id && tooltip === button.tooltip);
    if (!hasThing || !hasButton) this.show({});
  }
}
