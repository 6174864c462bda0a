// Translates stored numbers from one layout to another. Everything is matched by name. What is new gets its
// default, which is the first name, the least number or an empty list. What is gone must have been at its
// default.
import { type Codec, countsCodec, MAX_NUMBER, type Reader, type Write } from "./codec";
import { UNUSED } from "./layout";
import { at, range, recordOf } from "./lists";
import type { Layout } from "./shapes";

/** A value as its layout describes it. `number` is as stored: a number, a position or a length. */
export interface Tree {
  layout: Layout;
  number: number;
  children: Tree[];
}

/** This limit is larger than any number that a token can hold. */
const LARGEST_NUMBER = 1e10;
const LONGEST_LIST = 20000;

/** Returns the keys of a layout that has one child per key, and undefined for any other kind. */
function keysOf({ kind, size, names, items }: Layout): readonly string[] | undefined {
  if (kind === "record" || kind === "packed") return names;
  if (kind === "map" || kind === "counts") return at(items, 0).names;
  return kind === "row" ? range(size).map((index) => `${index}`) : undefined;
}

function childLayout({ names, items }: Layout, index: number): Layout {
  return at(items, names.length > 0 ? index : items.length - 1);
}

function readTree(layout: Layout, reader: Reader): Tree {
  const { kind, names } = layout;
  const keys = keysOf(layout) ?? [];
  const tree = (number: number, children: Tree[] = []): Tree => ({ layout, number, children });
  const child = (index: number): Tree => readTree(childLayout(layout, index), reader);
  const leaf = (index: number, number: number): Tree => ({
    layout: childLayout(layout, index),
    number,
    children: [],
  });
  switch (kind) {
    case "number":
      return tree(reader.next(LARGEST_NUMBER));
    case "name":
      return tree(reader.next(names.length - 1));
    case "list": {
      const length = reader.next(LONGEST_LIST);
      return tree(
        length,
        range(length).map((index) => child(index)),
      );
    }
    case "variant": {
      const position = reader.next(names.length - 1);
      return tree(position, [child(position)]);
    }
    case "counts": {
      const found = countsCodec(keys).read(reader);
      return tree(
        0,
        keys.map((key, index) => leaf(index, found[key] ?? 0)),
      );
    }
    case "packed": {
      let rest = reader.next(MAX_NUMBER);
      const digits = layout.items.map((item, index) => {
        const digit = rest % item.names.length;
        rest = Math.floor(rest / item.names.length);
        return leaf(index, digit);
      });
      // Anything that is left over makes the reading fail.
      if (rest > 0) reader.next(-1);
      return tree(0, digits);
    }
    default:
      return tree(
        0,
        keys.map((_key, index) => child(index)),
      );
  }
}

function writeTree({ layout, number, children }: Tree, write: Write): void {
  const keys = keysOf(layout);
  if (layout.kind === "counts" && keys !== undefined) {
    countsCodec(keys).write(
      recordOf(keys, (_key, index) => at(children, index).number),
      write,
    );
  } else if (layout.kind === "packed") {
    write(children.reduceRight((high, digit) => high * digit.layout.names.length + digit.number, 0));
  } else {
    if (keys === undefined) write(number);
    for (const child of children) writeTree(child, write);
  }
}

export function treeCodec(layout: Layout): Codec<Tree> {
  return { write: writeTree, read: (reader) => readTree(layout, reader) };
}

export function defaultTree(layout: Layout): Tree {
  const count = layout.kind === "variant" ? 1 : (keysOf(layout)?.length ?? 0);
  return {
    layout,
    number: 0,
    children: range(count).map((index) => defaultTree(childLayout(layout, index))),
  };
}

export function isDefault({ number, children }: Tree): boolean {
  return number === 0 && children.every((child) => isDefault(child));
}

/**
 * Converts a tree to `layout`. `field` names the tree in errors. Each name that the new layout lacks is added
 * to `gone`.
 */
export function translate(tree: Tree, layout: Layout, field: string, gone: string[]): Tree {
  const { layout: old, number, children } = tree;
  const lack = (name: string): Tree => {
    gone.push(name);
    return defaultTree(layout);
  };
  const keys = keysOf(layout);
  const oldKeys = keysOf(old);
  if (keys !== undefined && oldKeys !== undefined) {
    oldKeys.forEach((key, index) => {
      if (!key.startsWith(UNUSED) && !keys.includes(key) && !isDefault(at(children, index)))
        gone.push(old.kind === "row" ? `${field} ${index + 1}` : key);
    });
    const matched = keys.map((key, index) => {
      const child = children[oldKeys.indexOf(key)];
      const wanted = childLayout(layout, index);
      return child === undefined ? defaultTree(wanted) : translate(child, wanted, key, gone);
    });
    return { layout, number: 0, children: matched };
  }
  if (old.kind !== layout.kind) return lack(field);
  if (layout.kind === "number") {
    const rebased = number + old.size - layout.size;
    return rebased < 0 ? lack(field) : { layout, number: rebased, children };
  }
  const position = layout.kind === "list" ? number : layout.names.indexOf(at(old.names, number));
  if (position < 0) return lack(at(old.names, number));
  const translated = children.map((child) => translate(child, childLayout(layout, position), field, gone));
  return { layout, number: position, children: translated };
}
