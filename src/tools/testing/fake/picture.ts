// What a colour sees of a table on Node, in the simulator's terms. A test holds the two to the same picture.
import type { ButtonPicture, ScreenPicture, ThingPicture, Triple } from "../../../simulator/protocol";
import { DEFAULT_LABEL_LIFT, objectData, positionOf, rotationOf, TABLE_TOP } from "../../../table/objects";
import { cellId, HAND_DEPTH } from "../../../table/private-areas";
import type { Cell, Control, Label, Look, Piece, TableTypes } from "../../../table/scene";
import { BOARD_TOP, CARD_DEPTH, fittingSize } from "../../../table/widgets";
import type { Canvas, Drawn } from "./canvas";

const CARD_ASPECT = 5 / 7;
const LARGEST_FONT = 1.4;
const CARD_THICKNESS = 0.02;
const HAND_HEIGHT = 6;
const CLEAR = { r: 1, g: 1, b: 1, a: 0 };

function sizeOf(look: Look): Triple {
  switch (look.form) {
    case "card":
      return [CARD_ASPECT * CARD_DEPTH * look.scale, CARD_THICKNESS, CARD_DEPTH * look.scale];
    case "tile":
      return [look.width, BOARD_TOP, look.depth];
    case "die":
      return [look.size, look.size, look.size];
    case "block":
      return [look.width, look.height, look.depth];
    case "hand":
      return [look.width, HAND_HEIGHT, HAND_DEPTH];
  }
}

/** An image's name stands for its address. */
function imageOf(look: Look, isKnown: boolean): ThingPicture["image"] {
  const whole = (url: string): ThingPicture["image"] => ({ url, columns: 1, rows: 1, index: 0 });
  if (look.form !== "card") return look.form === "tile" ? whole(look.image) : undefined;
  const { image, back, columns, rows } = look.sheet;
  return isKnown ? { url: image, columns, rows, index: look.slot } : whole(back);
}

export function thingFor(piece: Piece, color: string): ThingPicture {
  const { look, grip, heldBy } = piece;
  const isKnown = heldBy === undefined || heldBy === color;
  const [{ x, y, z }, rotation, size] = [positionOf(piece, look), rotationOf(piece), sizeOf(look)];
  const { Name, ColorDiffuse = CLEAR } = objectData(piece, look, {});
  return {
    guid: piece.key,
    kind: Name,
    name: isKnown ? piece.name : "",
    description: isKnown ? piece.tooltip : "",
    position: [x, y, z],
    rotation: [rotation.x, rotation.y, rotation.z],
    size,
    top: y + (look.form === "tile" ? size[1] : size[1] / 2),
    tint: ColorDiffuse,
    locked: grip !== "loose",
    movable: grip === "loose",
    moving: false,
    round: look.form === "tile" && look.round,
    usesHands: heldBy !== undefined,
    image: imageOf(look, isKnown),
    highlight: piece.border,
    value: piece.face,
    hand: look.form === "hand" ? look.color : undefined,
  };
}

/** As in TTS, it names the decision that the control answers. */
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

export function buttonsOn(canvas: Canvas): ButtonPicture[] {
  return canvas.areas.flatMap((drawn) => [
    ...drawn.drawing.labels.map((label) => buttonOf(label, `${drawn.area.key}/label`)),
    ...drawn.drawing.controls.map((control) => buttonOf(control, idOf(canvas, drawn, control), control)),
  ]);
}

function cellPicture(cell: Cell<TableTypes>, id: string): ScreenPicture {
  const colors = `#${cell.fill.toString(16).padStart(6, "0")}`;
  return {
    tag: "Button",
    attributes: { id, offsetXY: `${cell.right} ${cell.up}`, colors },
    text: cell.text,
    children: [],
    control: cell.click === undefined ? undefined : `screen/${id}`,
  };
}

export function screenOf(status: string, panels: readonly Drawn[]): ScreenPicture[] {
  const panel = (id: string, children: ScreenPicture[]): ScreenPicture => {
    return { tag: "Panel", attributes: { id }, text: "", children };
  };
  return [
    panel("statusBar", [{ tag: "Text", attributes: { id: "status" }, text: status, children: [] }]),
    ...panels.map(({ area: { key }, drawing: { cells } }) =>
      panel(
        key,
        cells.map((cell, index) => cellPicture(cell, cellId(key, index))),
      ),
    ),
  ];
}
