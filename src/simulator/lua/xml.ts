// Parses screen UI XML, and validates each element and attribute against api.json.
import type { XmlAttribute, XmlSchema } from "../protocol";
import { character, Scanner } from "./scanner";

export interface Element {
  tag: string;
  attributes: Record<string, string>;
  children: Element[];
  /** Its own text, with any rich-text tags left out. */
  text: string;
}

const NAME_CHARACTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-.:";
const ENTITIES: Partial<Record<string, string>> = { amp: "&", lt: "<", gt: ">", quot: '"', apos: "'" };
const MAX_DEPTH = 100;

function isValid({ type, values }: XmlAttribute, value: string): boolean {
  if (type === "enum") return values?.includes(value) !== false;
  if (type === "bool") return ["true", "false", "True", "False"].includes(value);
  return type === "float" || type === "int" ? tonumber(value) !== undefined : true;
}

export function checkAttribute(schema: XmlSchema, tag: string, name: string, value: string): void {
  const attribute = schema.elements[tag]?.[name] ?? schema.common[name];
  if (attribute === undefined) throw `XML: <${tag}> has no attribute ${name}`;
  if (!isValid(attribute, value)) throw `XML: ${name} of <${tag}> cannot be "${value}"`;
}

export function checkElement(schema: XmlSchema, { tag, attributes }: Element): void {
  if (schema.elements[tag] === undefined && tag !== "Defaults") throw `XML: there is no element <${tag}>`;
  for (const [name, value] of pairs(attributes)) checkAttribute(schema, tag, name, value);
}

function unescaped(raw: string): string {
  const scanner = new Scanner(raw, "XML");
  let text = scanner.takeUntil("&");
  while (scanner.accept("&")) {
    const name = scanner.takeAmong(`${NAME_CHARACTERS}#`);
    const point = name.startsWith("#x") ? tonumber(string.sub(name, 3), 16) : tonumber(string.sub(name, 2));
    const result = name.startsWith("#") && point !== undefined ? character(point) : ENTITIES[name];
    if (result === undefined || !scanner.accept(";")) throw `XML: a bare & in "${raw}"`;
    text += result + scanner.takeUntil("&");
  }
  return text;
}

function readAttributes(scanner: Scanner): Record<string, string> {
  const attributes: Record<string, string> = {};
  scanner.skipSpace();
  while (!scanner.sees(">") && !scanner.sees("/>")) {
    const name = scanner.takeAmong(NAME_CHARACTERS);
    if (name === "" || name in attributes) scanner.fail("a new attribute is expected");
    scanner.skipSpace();
    scanner.expect("=");
    scanner.skipSpace();
    const quote = scanner.next();
    if (quote !== '"' && quote !== "'") scanner.fail("a quote is expected");
    const raw = scanner.takeUntil(quote);
    if (raw.includes("<")) scanner.fail("a bare < in an attribute");
    attributes[name] = unescaped(raw);
    scanner.expect(quote);
    scanner.skipSpace();
  }
  return attributes;
}

function readElement(scanner: Scanner, schema: XmlSchema, depth: number): Element {
  if (depth > MAX_DEPTH) scanner.fail("elements are nested too deeply");
  const tag = scanner.takeAmong(NAME_CHARACTERS);
  const element: Element = { tag, attributes: readAttributes(scanner), children: [], text: "" };
  if (!scanner.accept("/>")) {
    scanner.expect(">");
    readContent(scanner, schema, element, depth);
    scanner.expect(`</${tag}`);
    scanner.skipSpace();
    scanner.expect(">");
  }
  return element;
}

function readContent(scanner: Scanner, schema: XmlSchema, parent: Element, depth: number): void {
  while (scanner.peek() !== "" && !scanner.sees("</")) {
    if (scanner.accept("<!--")) {
      scanner.takeUntil("-->");
      scanner.expect("-->");
    } else if (scanner.accept("<")) {
      const child = readElement(scanner, schema, depth + 1);
      if (schema.richText.includes(child.tag)) {
        parent.text += child.text;
      } else {
        checkElement(schema, child);
        parent.children.push(child);
      }
    } else {
      const text = unescaped(scanner.takeUntil("<"));
      const rest = new Scanner(text, "XML");
      rest.skipSpace();
      if (rest.peek() !== "") parent.text += text;
    }
  }
}

export function parseXml(xml: string, schema: XmlSchema): Element[] {
  const scanner = new Scanner(xml, "XML");
  const root: Element = { tag: "", attributes: {}, children: [], text: "" };
  readContent(scanner, schema, root, 0);
  if (scanner.peek() !== "") scanner.fail("a closing tag has no opening tag");
  return root.children;
}
