// What a colour sees of a table on Node, in the simulator's format. A test checks that the two agree.
import type { ButtonPicture, Picture, ScreenPicture, ThingPicture, Triple } from "../../simulator/protocol";
import type { Control, Drawing, ScreenButton, TableTypes } from "../../table/ui/controls";
import { DEFAULT_LABEL_LIFT, objectData, positionOf, rotationOf, TABLE_TOP } from "../../table/ui/objects";
import type { Appearance, Label, Piece } from "../../table/ui/pieces";
import { HAND_DEPTH, screenButtonId } from "../../table/ui/private-areas";
import { BOARD_TOP, CARD_DEPTH, fittingSize } from "../../table/ui/widgets";
import type { Canvas, Drawn } from "./canvas";

const CARD_ASPECT = 5 / 7;
const LARGEST_FONT = 1.4;
const CARD_THICKNESS = 0.02;
const HAND_HEIGHT = 6;
const CLEAR = { r: 1, g: 1, b: 1, a: 0 };

function sizeOf(appearance: Appearance): Triple {
  switch (appearance.form) {
    case "card":
      return [
        (appearance.sheet.aspect ?? CARD_ASPECT) * CARD_DEPTH * appearance.scale,
        CARD_THICKNESS,
        CARD_DEPTH * appearance.scale,
      ];
    case "tile":
      return [appearance.width, appearance.thickness ?? BOARD_TOP, appearance.depth];
    case "model": {
      const { model, scale } = appearance;
      return [model.width * scale, model.height * scale, model.depth * scale];
    }
    case "die":
      return [appearance.size, appearance.size, appearance.size];
    case "block":
      return [appearance.width, appearance.height, appearance.depth];
    case "hand":
      return [appearance.width, HAND_HEIGHT, HAND_DEPTH];
  }
}

/** An image's name is used in place of its address. */
function imageOf(appearance: Appearance, isKnown: boolean): ThingPicture["image"] {
  const whole = (url: string): ThingPicture["image"] => ({ url, columns: 1, rows: 1, index: 0 });
  if (appearance.form !== "card") return appearance.form === "tile" ? whole(appearance.image) : undefined;
  const { image, back, columns, rows } = appearance.sheet;
  return isKnown ? { url: image, columns, rows, index: appearance.slot } : whole(back);
}

export function thingFor(piece: Piece, color: string): ThingPicture {
  const { appearance, grip, heldBy } = piece;
  const isKnown = heldBy === undefined || heldBy === color;
  const [{ x, y, z }, rotation, size] = [
    positionOf(piece, appearance),
    rotationOf(piece),
    sizeOf(appearance),
  ];
  const { Name, ColorDiffuse = CLEAR } = objectData(piece, appearance, {});
  return {
    guid: piece.key,
    kind: Name,
    name: isKnown ? piece.name : "",
    description: isKnown ? piece.tooltip : "",
    position: [x, y, z],
    rotation: [rotation.x, rotation.y, rotation.z],
    size,
    top: y + (appearance.form === "tile" || appearance.form === "model" ? size[1] : size[1] / 2),
    tint: ColorDiffuse,
    locked: grip !== "loose",
    movable: grip === "loose",
    moving: false,
    round: appearance.form === "tile" && appearance.round,
    usesHands: heldBy !== undefined,
    image: imageOf(appearance, isKnown),
    mesh: appearance.form === "model" ? appearance.model.name : undefined,
    highlight: piece.border,
    value: piece.face,
    hand: appearance.form === "hand" ? appearance.color : undefined,
  };
}

/** As in TTS, the id includes the decision that the control answers. */
export function idOf({ decisionOf }: Canvas, { area }: Drawn, { key, intent }: Control<TableTypes>): string {
  return `${area.key}/click_${area.key}_${key}_${decisionOf(intent)}`.replace(/[^\w/]/g, "_");
}

function buttonOf(label: Label, id: string, control?: Control<TableTypes>): ButtonPicture {
  return {
    id,
    label: label.text,
    tooltip: control?.tooltip ?? "",
    position: [label.x, TABLE_TOP + (label.lift ?? DEFAULT_LABEL_LIFT), label.z],
    yaw: 180,
    faceUp: true,
    width: control?.width ?? 0,
    height: control?.depth ?? 0,
    fontSize: Math.min(LARGEST_FONT, fittingSize(label)),
    color: control?.fill ?? CLEAR,
    fontColor: label.color,
    clickable: control !== undefined,
  };
}

/** What a spectator would see of these drawings. */
export function pictureOfDrawings(
  drawings: readonly Drawing<TableTypes>[],
): Pick<Picture, "things" | "buttons"> {
  return {
    things: drawings.flatMap(({ pieces }) => pieces.map((piece) => thingFor(piece, "Grey"))),
    buttons: drawings.flatMap(({ labels, controls }) => [
      ...labels.map((label) => buttonOf(label, "label")),
      ...controls.map((control) => buttonOf(control, control.key, control)),
    ]),
  };
}

export function buttonsOn(canvas: Canvas): ButtonPicture[] {
  return canvas.areas.flatMap((drawn) => [
    ...drawn.drawing.labels.map((label) => buttonOf(label, `${drawn.area.key}/label`)),
    ...drawn.drawing.controls.map((control) => buttonOf(control, idOf(canvas, drawn, control), control)),
  ]);
}

function screenButtonPicture(screenButton: ScreenButton<TableTypes>, id: string): ScreenPicture {
  const colors = `#${screenButton.fill.toString(16).padStart(6, "0")}`;
  return {
    tag: "Button",
    attributes: { id, offsetXY: `${screenButton.right} ${screenButton.up}`, colors },
    text: screenButton.text,
    children: [],
    control: screenButton.click === undefined ? undefined : `screen/${id}`,
  };
}

export function screenOf(status: string, panels: readonly Drawn[]): ScreenPicture[] {
  const panel = (id: string, children: ScreenPicture[]): ScreenPicture => {
    return { tag: "Panel", attributes: { id }, text: "", children };
  };
  return [
    panel("statusBar", [{ tag: "Text", attributes: { id: "status" }, text: status, children: [] }]),
    ...panels.map(({ area: { key }, drawing: { screenButtons } }) =>
      panel(
        key,
        screenButtons.map((screenButton, index) =>
          screenButtonPicture(screenButton, screenButtonId(key, index)),
        ),
      ),
    ),
  ];
}
