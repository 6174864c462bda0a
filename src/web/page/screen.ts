// The screen UI, scaled from TTS's design size of 1920 by 1080.
import type { ScreenPicture } from "../../simulator/protocol";
import { clearCorners } from "./corners";
import { byId, cssColor, make, makeButton, onChange } from "./dom";
import { isCompact } from "./phone/layout";
import { giveTooltip } from "./tooltip";

const DESIGN = { width: 1920, height: 1080 };
/** The page has neither TTS's top bar nor its End Turn button, so what leaves room for them moves up. */
const TTS_BAR_HEIGHT = 114;
/** The room that a status line takes at the top: in the design's pixels, and at least in the window's. */
const STATUS = { design: 52, least: 36 };

function scaleFor(width: number, height: number): number {
  return Math.min(width / DESIGN.width, height / DESIGN.height);
}

/** How much of a stage of this size is kept free of the table, for the status. */
export function statusHeight(width: number, height: number): number {
  if (isCompact()) return 0;
  return Math.max(STATUS.least, Math.round(STATUS.design * scaleFor(width, height)));
}

type Attributes = Partial<Record<string, string>>;

/** How far across and down an alignment such as `UpperLeft` lies, from 0 to 1. */
function sharesOf(alignment = "MiddleCenter"): [number, number] {
  const across = alignment.endsWith("Left") ? 0 : alignment.endsWith("Right") ? 1 : 0.5;
  return [across, alignment.startsWith("Upper") ? 0 : alignment.startsWith("Lower") ? 1 : 0.5];
}

const flexOf = (share: number): string => (share === 0 ? "flex-start" : share === 1 ? "flex-end" : "center");
const numbersOf = (text = ""): number[] => text.split(/[\s,]+/).map(Number);
const lengthOf = (text = "100%"): string =>
  text.endsWith("%") ? `${parseFloat(text)}%` : `${parseFloat(text)}px`;

/** TTS's `rgb()` uses values from 0 to 1. Only colours are accepted, so a save cannot inject a URL. */
function colorOf(text: string | undefined, fallback: string): string {
  const parts = /^rgba?\((.*)\)$/.exec(text ?? "")?.[1];
  const [r, g, b, a] = numbersOf(parts);
  if (parts !== undefined) return cssColor({ r, g, b, a });
  return text !== undefined && /^#?\w+$/.test(text) ? text : fallback;
}

function place({ style }: HTMLElement, { rectAlignment, offsetXY, width, height }: Attributes): void {
  const [across, down] = sharesOf(rectAlignment);
  const [right = 0, offset = 0] = numbersOf(offsetXY);
  const up = down === 0 && offset < -TTS_BAR_HEIGHT ? offset + TTS_BAR_HEIGHT : offset;
  Object.assign(style, {
    width: lengthOf(width),
    height: lengthOf(height),
    left: `${across * 100}%`,
    top: `${down * 100}%`,
  });
  style.translate = `calc(${-across * 100}% + ${right}px) calc(${-down * 100}% - ${up}px)`;
}

/** Measures bold text, as a multiple of the font size, with a small margin. */
function widthOf(text: string): number {
  const ruler = document.createElement("canvas").getContext("2d");
  if (ruler === null) return text.length;
  ruler.font = `700 100px ${getComputedStyle(byId("screen")).fontFamily}`;
  return ruler.measureText(text).width / 97;
}

export function colorsOf(
  tag: string,
  { color, colors, textColor }: Attributes,
): { color: string; backgroundColor: string } {
  if (tag === "Text") return { color: colorOf(color, "#323232"), backgroundColor: "" };
  return {
    color: colorOf(textColor, "#323232"),
    backgroundColor: colorOf(color ?? colors?.split("|")[0], /Button|Toggle|Image/.test(tag) ? "#fff" : ""),
  };
}

function dress({ style }: HTMLElement, tag: string, attributes: Attributes, text: string): void {
  const { fontStyle, padding, spacing } = attributes;
  const isText = tag === "Text";
  const [across, down] = sharesOf(isText ? attributes.alignment : undefined);
  const [left = 0, right = 0, top = 0, bottom = 0] = numbersOf(padding);
  let fontSize = Number(attributes.fontSize ?? 14);
  if (attributes.resizeTextForBestFit === "true") {
    fontSize = Math.min(
      Number(attributes.resizeTextMaxSize ?? 40),
      parseFloat(attributes.width ?? "1e6") / widthOf(text),
    );
  }
  Object.assign(style, {
    ...colorsOf(tag, attributes),
    fontSize: `${fontSize}px`,
    fontWeight: fontStyle?.startsWith("Bold") === true ? "700" : "",
    fontStyle: fontStyle?.endsWith("Italic") === true ? "italic" : "",
    padding: `${top}px ${right}px ${bottom}px ${left}px`,
    gap: `${Number(spacing ?? 0)}px`,
    flexDirection: /^(Vertical|Table)/.test(tag) ? "column" : "row",
    flexWrap: tag === "GridLayout" ? "wrap" : "",
  });
  if (text !== "")
    Object.assign(style, {
      justifyContent: flexOf(across),
      alignItems: flexOf(down),
      textAlign: across === 0.5 ? "center" : "",
    });
}

function elementOf(
  { tag, attributes, text, children, control }: ScreenPicture,
  laid: boolean,
  click: (id: string) => void,
): HTMLElement {
  const className = laid ? "element laid" : "element";
  const press = (): void => {
    click(control ?? "");
  };
  const element = control === undefined ? make("div", className, text) : makeButton(text, press, className);
  const { preferredWidth, preferredHeight, tooltip }: Attributes = attributes;
  if (!laid) place(element, attributes);
  else if ((preferredWidth ?? preferredHeight) !== undefined)
    element.style.flex = `0 0 ${lengthOf(preferredWidth ?? preferredHeight)}`;
  dress(element, tag, attributes, text);
  if (tooltip !== undefined) giveTooltip(element, () => [tooltip]);
  element.append(...children.map((child) => elementOf(child, /Layout$|^Row$/.test(tag), click)));
  return element;
}

export function screenView(click: (id: string) => void): (screen: ScreenPicture[]) => void {
  const [stage, screen] = [byId("stage"), byId("screen")];
  new ResizeObserver(() => {
    const scale = scaleFor(stage.clientWidth, stage.clientHeight);
    Object.assign(screen.style, {
      width: `${stage.clientWidth / scale}px`,
      height: `${stage.clientHeight / scale}px`,
      transform: `scale(${scale})`,
    });
  }).observe(stage);
  return onChange((pictures) => {
    screen.replaceChildren(...pictures.map((picture) => elementOf(picture, false, click)));
    clearCorners();
  });
}
