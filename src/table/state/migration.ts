// Converts a saved game's sections to this build's layout, from another build's or from format 1.
import { fields } from "../../engine/characters";
import { decode, decodeAll, encode } from "../../engine/codec";
import { UNUSED } from "../../engine/layout";
import { layoutNodes } from "../../engine/layout-text";
import { at } from "../../engine/lists";
import { matchSchema } from "../../engine/match";
import { optional } from "../../engine/schema";
import type { Layout } from "../../engine/shapes";
import { defaultTree, isDefault, translate, type Tree, treeCodec } from "../../engine/translation";
import type { TableTypes } from "../ui/controls";
import type { Built } from "./built";
import { DEAL_ORDER, partsOf, type PartTexts } from "./save-sections";
import { DAMAGED, type Unreadable } from "./unreadable";

export interface Migrated {
  texts: PartTexts;
  /** The cards, spaces and other names that are new in this build. */
  added: string[];
  /** Whether quick play was on for the whole table, so that each seat is to get it. */
  hadQuickPlay?: boolean;
}

function fieldOf({ names, items }: Layout, name: string): Layout | undefined {
  return items[names.indexOf(name)];
}

function namesIn(nodes: readonly Layout[]): string[] {
  return nodes.flatMap(({ kind, names }) => (kind === "name" ? names : []));
}

/** Translates the texts of one saved game, and notes what goes wrong. */
class Translator<T extends TableTypes> {
  readonly gone: string[] = [];
  isDamaged = false;

  constructor(
    private readonly built: Built<T>,
    private readonly from: Layout,
    private readonly to: Layout,
    private readonly isFormat1: boolean,
  ) {}

  /** Translates one section. A section that the old save lacks gets its default. */
  part(name: string, text: string | undefined): string {
    const isRun = name === "history" || name === "moves";
    if (text === undefined) return isRun ? "" : this.written(defaultTree(fieldOf(this.to, name) as Layout));
    if (name === "history") return this.history(text);
    return name === "match" ? this.match(text) : this.values(name, text, isRun);
  }

  /** Reports a section that this build lacks, unless it holds only default values. */
  drop(name: string, text: string): void {
    if (!this.read(name, text).every((tree) => isDefault(tree))) this.gone.push(name);
  }

  /** Reads a flag that this build does not store, and leaves it out of what is translated afterwards. */
  takeFlag(part: string, name: string, text: string | undefined): boolean {
    const names = fieldOf(this.from, part)?.names ?? [];
    const index = names.indexOf(name);
    if (index < 0 || text === undefined) return false;
    const layout = fieldOf(this.from, part) as Layout;
    layout.names = names.map((each) => (each === name ? UNUSED + name : each));
    return this.read(part, text)[0]?.children[index]?.number === 1;
  }

  private written(tree: Tree): string {
    return encode(treeCodec(tree.layout), tree);
  }

  private read(name: string, text: string): Tree[] {
    const layout = fieldOf(this.from, name);
    const trees = layout === undefined ? undefined : decodeAll(treeCodec(layout), text);
    this.isDamaged ||= trees === undefined;
    return trees ?? [];
  }

  private values(name: string, text: string, isRun = false): string {
    const trees = this.read(name, text);
    const layout = fieldOf(this.to, name) as Layout;
    this.isDamaged ||= !isRun && trees.length !== 1;
    return trees.map((tree) => this.written(translate(tree, layout, name, this.gone))).join("");
  }

  private history(text: string): string {
    return fields(text, ".")
      .map((field, index) =>
        index % 3 === 1 ? this.match(field) : this.values(index % 3 === 0 ? "history" : "recap", field),
      )
      .join(".");
  }

  /** Translates a match and records its old deal order, so that replaying its record gives the same game. */
  private match(text: string): string {
    const { rules } = this.built.game;
    const codec = optional(matchSchema(rules));
    const translated = this.values("match", text);
    const match = decode(codec, translated);
    if (match === undefined) return translated;
    const order = rules.dealOrder ?? [];
    const oldOrder = fieldOf(this.from, DEAL_ORDER)?.names ?? [];
    if (oldOrder.join() !== order.join())
      match.start.dealOrder ??= oldOrder.filter((id) => order.includes(id));
    if (this.isFormat1) match.start.isFormat1 = true;
    return encode(codec, match);
  }
}

/** `oldNodes` are those of the layout that the texts are in. */
export function migrate<T extends TableTypes>(
  built: Built<T>,
  old: PartTexts,
  oldNodes: readonly Layout[],
  isFormat1: boolean,
): Migrated | Unreadable {
  const nodes = layoutNodes(built.build.layout) ?? [];
  const from = at(oldNodes, oldNodes.length - 1);
  const to = at(nodes, nodes.length - 1);
  const translator = new Translator(built, from, to, isFormat1);
  const texts: PartTexts = {};
  const hadQuickPlay = translator.takeFlag("lobby", "quickPlay", old.lobby);
  for (const { name } of partsOf(built.game)) texts[name] = translator.part(name, old[name]);
  for (const name of from.names) {
    const text = old[name];
    if (text !== undefined && !to.names.includes(name)) translator.drop(name, text);
  }
  if (translator.isDamaged) return DAMAGED;
  if (translator.gone.length > 0) return { cause: "gone", names: translator.gone };
  const oldNames = namesIn(oldNodes);
  return { texts, hadQuickPlay, added: namesIn(nodes).filter((name) => !oldNames.includes(name)) };
}
