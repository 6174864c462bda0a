// Global's screen UI: TTS's UI class, and what each colour sees of it.
import type { ScreenPicture, XmlSchema } from "../protocol";
import { needString, needTable } from "./arguments";
import { later } from "./clock";
import { apiClass, expose } from "./strict";
import { isHost, personAt, touch } from "./world";
import { checkAttribute, type Element, parseXml } from "./xml";

export const LOADING_FRAMES = 2;

const screen = {
  schema: { common: {}, elements: {}, richText: [] } as XmlSchema,
  source: "",
  roots: [] as Element[],
  byId: {} as Partial<Record<string, Element>>,
  loading: 0,
};

/** If two elements have the same id, the first one wins. */
function index(elements: readonly Element[]): void {
  for (const element of elements) {
    const { id } = element.attributes as Partial<Record<string, string>>;
    if (id !== undefined) screen.byId[id] ??= element;
    index(element.children);
  }
}

function setRoots(roots: Element[]): void {
  screen.roots = roots;
  screen.byId = {};
  index(roots);
}

function needElement(id: unknown): Element {
  const element = screen.byId[needString(id, "the id")];
  if (element === undefined) throw `the screen UI has no element with the id ${tostring(id)}`;
  return element;
}

export function loadScreen(xml: string, schema: XmlSchema): void {
  screen.schema = schema;
  screen.source = xml;
  setRoots(parseXml(xml, schema));
}

/** Forgets what the script changed, as replacing the XML does. */
export function resetScreen(): void {
  loadScreen(screen.source, screen.schema);
  touch();
}

/** Keeps `UI.loading` true for this many frames, during which writes are lost. */
export function keepLoading(frames: number): void {
  if (frames === 0) return;
  screen.loading += 1;
  later(frames, () => {
    screen.loading -= 1;
  });
}

function setAttribute(id: unknown, name: unknown, value: unknown): boolean {
  const element = needElement(id);
  const key = needString(name, "the attribute");
  if (value === undefined || type(value) === "table")
    throw `the value of ${key} must be text, a number or a boolean`;
  checkAttribute(screen.schema, element.tag, key, tostring(value));
  // A write while the UI is loading is lost.
  if (screen.loading === 0) element.attributes[key] = tostring(value);
  touch();
  return true;
}

const uiApi = apiClass<undefined>({
  name: "UI",
  members: { loading: { get: () => screen.loading > 0 } },
  methods: {
    getAttribute: (_, id, name) => needElement(id).attributes[needString(name, "the attribute")],
    getAttributes: (_, id) => ({ ...needElement(id).attributes }),
    getValue: (_, id) => needElement(id).text,
    getXml: () => screen.source,
    setAttribute: (_, id, name, value) => setAttribute(id, name, value),
    setAttributes: (_, id, attributes) => {
      for (const [name, value] of pairs(needTable(attributes, "the attributes")))
        setAttribute(id, name, value);
      return true;
    },
    setValue: (_, id, value) => {
      const element = needElement(id);
      if (screen.loading === 0) element.text = tostring(value);
      touch();
      return true;
    },
    show: (_, id) => setAttribute(id, "active", true),
    hide: (_, id) => setAttribute(id, "active", false),
    setXml: (_, xml) => {
      const source = needString(xml, "the XML");
      const roots = parseXml(source, screen.schema);
      screen.loading += 1;
      later(LOADING_FRAMES, () => {
        screen.loading -= 1;
        screen.source = source;
        setRoots(roots);
        touch();
      });
      return true;
    },
  },
});

export const screenGlobals = { UI: expose(uiApi, undefined) };

const isOff = (value: string | undefined): boolean => value === "false" || value === "False";

function isShownTo({ tag, attributes }: Element, color: string): boolean {
  if (tag === "Defaults" || isOff(attributes.active)) return false;
  // An empty list means everyone.
  if ((attributes.visibility ?? "") === "") return true;
  const person = personAt(color);
  const listed = (name: string): boolean => `|${attributes.visibility ?? ""}|`.includes(`|${name}|`);
  const isAdmin = isHost(person) || person?.promoted === true;
  return listed(color) || (listed("Host") && isHost(person)) || (listed("Admin") && isAdmin);
}

/** The handler that a left click runs, if the element has one. */
export function handlerOf({ tag, attributes }: Pick<Element, "tag" | "attributes">): string | undefined {
  if (isOff(attributes.interactable)) return undefined;
  return attributes.onClick ?? (tag.startsWith("Toggle") ? attributes.onValueChanged : undefined);
}

function pictureOf(elements: readonly Element[], color: string, path: string): ScreenPicture[] {
  const pictures: ScreenPicture[] = [];
  elements.forEach((element, index) => {
    if (!isShownTo(element, color)) return;
    const { tag, attributes } = element;
    const place = `${path}.${index}`;
    pictures.push({
      tag,
      attributes,
      text: element.text === "" ? (attributes.text ?? "") : element.text,
      children: pictureOf(element.children, color, place),
      control: handlerOf(element) === undefined ? undefined : `screen/${attributes.id ?? place}`,
    });
  });
  return pictures;
}

export function screenFor(color: string): ScreenPicture[] {
  return pictureOf(screen.roots, color, "");
}

export function flatten(pictures: readonly ScreenPicture[]): ScreenPicture[] {
  return pictures.flatMap((picture) => [picture, ...flatten(picture.children)]);
}
