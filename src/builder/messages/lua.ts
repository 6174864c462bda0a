// Compiles a catalogue to Lua. Each message becomes a concatenation, so no placeholder is parsed at run time.

import { keyOf, luaLiteral } from "../../simulator/client/lua-literal";
import { formAsLua } from "./plurals";
import { type Part, placeholdersIn, type Plural } from "./template";
import { below, type Branch, type Catalogue, isLeaf, languageAt, linesOf, type Tree } from "./tree";

function valueOf(name: string): string {
  return keyOf(name) === name ? `v.${name}` : `v${keyOf(name)}`;
}

function countOf({ name, of }: { name: string; of: string }, offset = 0): string {
  const count = `${of === "list" ? "#" : ""}${valueOf(name)}`;
  return offset === 0 ? count : `(${count}-${offset})`;
}

/**
 * In the generated Lua, `v` holds a message's values, `J` the joiners, and `C` the tables that messages
 * share.
 */
class Writer {
  readonly shared: string[] = [];

  constructor(private readonly catalogue: Catalogue) {}

  fields(branch: Branch, path: string): string {
    return Object.entries(branch)
      .map(
        ([key, child]) =>
          (Array.isArray(branch) ? "" : `${keyOf(key)}=`) + this.tree(child, below(path, key)),
      )
      .join(",");
  }

  private tree(tree: Tree, path: string): string {
    if (!isLeaf(tree)) return `{${this.fields(tree, path)}}`;
    const lines = linesOf(tree, languageAt(this.catalogue, path));
    const written = lines.map((line) => this.text(line)).join(",");
    const words = typeof tree === "string" ? written : `{${written}}`;
    return placeholdersIn(lines.flat()).length === 0 ? words : `function(v)return ${words} end`;
  }

  private text(parts: readonly Part[]): string {
    const [first] = parts;
    const isText =
      parts.length > 1 || (first !== undefined && (typeof first === "string" || first.form !== "number"));
    return [...(isText ? [] : ['""']), ...parts.map((part) => this.part(part))].join("..");
  }

  private share(table: string): string {
    if (!this.shared.includes(table)) this.shared.push(table);
    return `C[${this.shared.indexOf(table) + 1}]`;
  }

  /** The first alternative whose condition holds. */
  private firstOf(
    alternatives: readonly [condition: string, parts: Part[]][],
    otherwise: readonly Part[],
  ): string {
    const tried = alternatives.map(([condition, parts]) => `${condition} and ${this.text(parts)} or `);
    return `(${tried.join("")}${this.text(otherwise)})`;
  }

  private plural(part: Plural): string {
    const { other = [], ...forms } = part.forms;
    const exactFirst = Object.entries(forms).sort(
      ([a], [b]) => Number(b.startsWith("=")) - Number(a.startsWith("=")),
    );
    const conditionOf = (form: string): string =>
      form.startsWith("=")
        ? `${countOf(part)}=${form}`
        : `${this.share(formAsLua(part.rules, form))}[${countOf(part, part.offset)}]`;
    return this.firstOf(
      exactFirst.map(([form, parts]) => [conditionOf(form), parts]),
      other,
    );
  }

  private choice({ name, cases, other }: Extract<Part, { form: "choice" }>): string {
    const entries = Object.entries(cases);
    if (other !== undefined || placeholdersIn(Object.values(cases).flat()).length > 0)
      return this.firstOf(
        entries.map(([key, parts]) => [`${valueOf(name)}==${luaLiteral(key)}`, parts]),
        other ?? [],
      );
    return `${this.share(`{${entries.map(([key, parts]) => `${keyOf(key)}=${this.text(parts)}`).join()}}`)}[${valueOf(name)}]`;
  }

  private part(part: Part): string {
    if (typeof part === "string") return luaLiteral(part);
    switch (part.form) {
      case "all":
      case "any":
        return `J.${part.form}(${valueOf(part.name)})`;
      case "plural":
        return this.plural(part);
      case "choice":
        return this.choice(part);
      case "number":
        return countOf(part, part.offset);
      case "text":
        return valueOf(part.name);
    }
  }
}

function omitting(branch: Tree | undefined, ...keys: string[]): Branch {
  return Object.fromEntries(Object.entries((branch ?? {}) as Branch).filter(([key]) => !keys.includes(key)));
}

/**
 * The result is one line. The script's data is translated at build time, so `data` has nothing to translate.
 */
export function catalogueLua(catalogue: Catalogue): string {
  const { grammar, texts } = catalogue;
  const writer = new Writer(catalogue);
  const shared = writer.fields(omitting(texts.table, "printed"), "table");
  const own = writer.fields(omitting(texts, "printed", "table"), "");
  const speech = `{join=J,data=function(v)return v end,table={join=J,${shared}},${own}}`;
  return `TABLEWRIGHT_GRAMMAR = ${luaLiteral(grammar)} function TABLEWRIGHT_TEXT(J) local C={${writer.shared.join()}} return ${speech} end`;
}
