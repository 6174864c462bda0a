// The drawings of a table on Node, kept as the painter keeps them in TTS.
import { decisionFor } from "../../table/commands/intents";
import type { Table } from "../../table/table";
import type { Drawing, Intent, TableTypes } from "../../table/ui/controls";
import { areasOf } from "../../table/ui/fixed-objects";
import { type Backstage, draw, publicViewOf, type TableArea } from "../../table/ui/public-view";

export interface Drawn {
  area: TableArea<TableTypes>;
  drawing: Drawing<TableTypes>;
  inputs: readonly unknown[] | undefined;
}

export interface Canvas {
  publicView: Backstage<TableTypes>;
  areas: Drawn[];
  decisionOf: (intent: Intent<TableTypes>) => number;
}

function areSame(a: readonly unknown[] | undefined, b: readonly unknown[] | undefined): boolean {
  return a !== undefined && a.length === b?.length && a.every((input, index) => input === b[index]);
}

/**
 * An area with unchanged inputs keeps its last drawing, so a forgotten input causes the same bug as in TTS.
 */
export function redrawn(
  { game, store, platform, litHints }: Table<TableTypes>,
  last: Canvas | undefined,
): Canvas {
  const publicView = publicViewOf(game, store.tableState, platform.people(), litHints);
  const areas = (last?.areas.map(({ area }) => area) ?? areasOf(game)).map((area, index): Drawn => {
    const [before, inputs] = [last?.areas[index], area.inputs?.(publicView)];
    return before !== undefined && areSame(inputs, before.inputs)
      ? before
      : { area, drawing: draw(area, publicView), inputs };
  });
  return { publicView, areas, decisionOf: (intent) => decisionFor(store.tableState, intent) };
}
