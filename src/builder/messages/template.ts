// Parses one message in ICU MessageFormat. docs/languages.md lists the subset that tables support.

import {
  type MessageFormatElement,
  parse as parseIcu,
  type PluralElement,
  TYPE,
} from "@formatjs/icu-messageformat-parser";
import { type PluralRules, pluralRulesOf } from "./plurals";

export type Kind = "text" | "number" | "list" | "choice";

export interface Plural {
  form: "plural";
  name: string;
  /** A list chooses its form by its length. */
  of: "number" | "list";
  rules: PluralRules;
  offset: number;
  /** The keys are categories such as `few`, or exact counts such as `=0`. */
  forms: Record<string, Part[]>;
}

export type Placeholder =
  | { form: "text"; name: string }
  | { form: "number"; name: string; of: "number" | "list"; offset: number }
  | { form: "all" | "any"; name: string }
  | Plural
  /** Without `other`, only the listed cases are allowed. */
  | { form: "choice"; name: string; cases: Record<string, Part[]>; other: Part[] | undefined };

export type Part = string | Placeholder;

export class BadTemplate extends Error {}

const LIST_TAGS: Partial<Record<string, "all" | "any">> = { and: "all", or: "any" };

/** French sets a space before some marks, and a line must not break there. */
function typeset(text: string): string {
  return text.replace(/ (?=[:;!?»])|(?<=«) /g, "\u00a0");
}

function listsIn(elements: readonly MessageFormatElement[]): string[] {
  return elements.flatMap((element) => {
    if ("options" in element) return Object.values(element.options).flatMap(({ value }) => listsIn(value));
    return element.type === TYPE.tag
      ? element.children.flatMap((child) => ("value" in child ? [child.value] : []))
      : [];
  });
}

function checkForms({ value: name, options }: PluralElement, rules: PluralRules): void {
  const given = Object.keys(options).filter((form) => !form.startsWith("="));
  const unknown = given.find((form) => !rules.forms.includes(form));
  if (unknown !== undefined)
    throw new BadTemplate(
      `{${name}, …} has the form ${unknown}, but those of ${rules.language} are ${rules.forms.join(", ")}`,
    );
  // A plural with only `other` and exact counts does not inflect, so it needs no more forms.
  const missing = given.length > 1 ? rules.usualForms.find((form) => !given.includes(form)) : undefined;
  if (missing !== undefined) throw new BadTemplate(`{${name}, …} lacks the form ${missing}`);
}

class Reader {
  constructor(
    private readonly language: string,
    private readonly lists: readonly string[],
  ) {}

  /** `within` is the plural whose number a `#` stands for. */
  parts(elements: readonly MessageFormatElement[], within?: PluralElement): Part[] {
    return elements.map((element) => this.part(element, within));
  }

  private countOf(name: string): "number" | "list" {
    return this.lists.includes(name) ? "list" : "number";
  }

  private part(element: MessageFormatElement, within: PluralElement | undefined): Part {
    switch (element.type) {
      case TYPE.literal:
        if (/[{}]/.test(element.value))
          throw new BadTemplate(
            "it shows a brace. An apostrophe before a placeholder must be doubled, as in l''{card}",
          );
        return typeset(element.value);
      case TYPE.argument:
        return { form: "text", name: element.value };
      case TYPE.number:
        if (element.style !== null)
          throw new BadTemplate(`{${element.value}, number} takes no style, since a table shows only digits`);
        return { form: "number", name: element.value, of: "number", offset: 0 };
      case TYPE.pound: {
        const name = within?.value ?? "";
        return { form: "number", name, of: this.countOf(name), offset: within?.offset ?? 0 };
      }
      case TYPE.plural: {
        const rules = pluralRulesOf(this.language, element.pluralType);
        checkForms(element, rules);
        const { value: name, offset } = element;
        return {
          form: "plural",
          name,
          of: this.countOf(name),
          rules,
          offset,
          forms: this.options(element, element),
        };
      }
      case TYPE.select: {
        const { other = [], ...given } = this.options(element);
        // ICU allows no hyphen in a case, so `tea_house` also stands for the id `tea-house`.
        const hyphenated = Object.entries(given).map(
          ([key, parts]) => [key.replaceAll("_", "-"), parts] as const,
        );
        const cases = { ...given, ...Object.fromEntries(hyphenated) };
        return { form: "choice", name: element.value, cases, other: other.length === 0 ? undefined : other };
      }
      case TYPE.tag: {
        const [form, [child, more]] = [LIST_TAGS[element.value], element.children];
        if (form === undefined || child?.type !== TYPE.argument || more !== undefined)
          throw new BadTemplate("a tag must be a list, such as <and>{names}</and> or <or>{names}</or>");
        return { form, name: child.value };
      }
      default:
        throw new BadTemplate(`{${element.value}, …} is a date or a time, which a table cannot show`);
    }
  }

  private options(
    { options }: Pick<PluralElement, "options">,
    within?: PluralElement,
  ): Record<string, Part[]> {
    return Object.fromEntries(
      Object.entries(options).map(([key, { value }]) => [key, this.parts(value, within)]),
    );
  }
}

function elementsOf(text: string): MessageFormatElement[] {
  try {
    return parseIcu(text);
  } catch (error) {
    const { message, location } = error as SyntaxError & { location: { start: { offset: number } } };
    const place = text.slice(location.start.offset, location.start.offset + 20);
    throw new BadTemplate(`${message.toLowerCase().replaceAll("_", " ")} at ${JSON.stringify(place)}`);
  }
}

export function parse(text: string, language: string): Part[] {
  const elements = elementsOf(text);
  return new Reader(language, listsIn(elements)).parts(elements);
}

export function placeholdersIn(parts: readonly Part[]): Placeholder[] {
  return parts.flatMap((part) => {
    if (typeof part === "string") return [];
    if (part.form === "plural") return [part, ...placeholdersIn(Object.values(part.forms).flat())];
    return part.form === "choice"
      ? [part, ...placeholdersIn([...Object.values(part.cases).flat(), ...(part.other ?? [])])]
      : [part];
  });
}

export function kindOf(part: Placeholder): Kind {
  if (part.form === "plural" || part.form === "number") return part.of;
  return part.form === "all" || part.form === "any" ? "list" : part.form;
}

function signatureOfPart(part: Placeholder): string[] {
  const { name } = part;
  if (part.form === "choice")
    return [
      `{${name}, select, ${[...Object.keys(part.cases).sort(), ...(part.other === undefined ? [] : ["other"])].join(" ")}}`,
    ];
  if (part.form === "text") return [`{${name}}`];
  if (part.form === "all") return [`<and>{${name}}</and>`];
  if (part.form === "any") return [`<or>{${name}}</or>`];
  return kindOf(part) === "list" ? [] : [`{${name}, number}`];
}

/**
 * Lists each placeholder once, as a translator would write it. Messages with the same signature are
 * interchangeable.
 */
export function signatureOf(parts: readonly Part[]): string[] {
  return [...new Set(placeholdersIn(parts).flatMap(signatureOfPart))].sort();
}
