// Reads the players from one of our saves without loading its game, using the layout stored in its state.
import { fromCodePoints } from "../../engine/characters";
import { decode } from "../../engine/codec";
import { layoutNodes } from "../../engine/layout-text";
import { type Tree, treeCodec } from "../../engine/translation";
import type { Guest } from "../protocol";

function field(tree: Tree | undefined, name: string): Tree | undefined {
  return tree?.children[tree.layout.names.indexOf(name)];
}

function textIn(tree: Tree | undefined): string {
  return fromCodePoints(tree?.children.map(({ number }) => number) ?? []);
}

function seatsIn(state: string): Tree[] {
  const part = (name: string): string => new RegExp(`:${name}=([^:]*)`).exec(state)?.[1] ?? "";
  const root = layoutNodes(part("layout"))?.at(-1);
  const layout = root?.items[root.names.indexOf("seats")];
  return layout === undefined
    ? []
    : (field(decode(treeCodec(layout), part("seats")), "seats")?.children ?? []);
}

/** Returns the players of a saved game with their colours. A player with several seats sits at the first. */
export function peopleIn(state: string): Guest[] {
  const people = new Map<string, Guest>();
  try {
    for (const seat of seatsIn(state)) {
      const [place, controller] = [
        field(seat, "place"),
        field(seat, "standIn")?.children[0] ?? field(seat, "owner"),
      ];
      const [color, steamId] = [place?.layout.names[place.number], textIn(field(controller, "steamId"))];
      if (color !== undefined && steamId !== "" && !people.has(steamId))
        people.set(steamId, { color, steamId, name: textIn(field(controller, "name")), promoted: true });
    }
  } catch {
    // The table reports a corrupt state itself, so the error can be ignored here.
  }
  return [...people.values()];
}
