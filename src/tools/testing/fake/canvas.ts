// The drawings of a table on Node, kept as the painter keeps them in TTS.
import { areasOf } from "../../../table/furniture";
import { decisionFor } from "../../../table/intents";
import type { Drawing, Intent, TableTypes } from "../../../table/scene";
import { type Backstage, draw, stageOf, type TableArea } from "../../../table/stage";
import type { Table } from "../../../table/table";

export interface Drawn {
  area: TableArea<TableTypes>;
  drawing: Drawing<TableTypes>;
  inputs: readonly unknown[] | undefined;
}

export interface Canvas {
  stage: Backstage<TableTypes>;
  areas: Drawn[];
  decisionOf: (intent: Intent<TableTypes>) => number;
}

function areSame(a: readonly unknown[] | undefined, b: readonly unknown[] | undefined): boolean {
  return a !== undefined && a.length === b?.length && a.every((input, index) => input === b[index]);
}

/** An area whose inputs are the same keeps its last drawing, so an input that a game forgot shows as it would in TTS. */
export function redrawn({ game, store, room }: Table<TableTypes>, last: Canvas | undefined): Canvas {
  const stage = stageOf(game, store.sitting, room.people());
  const areas = (last?.areas.map(({ area }) => area) ?? areasOf(game)).map((area, index): Drawn => {
    const [before, inputs] = [last?.areas[index], area.inputs?.(stage)];
    return before !== undefined && areSame(inputs, before.inputs)
      ? before
      : { area, drawing: draw(area, stage), inputs };
  });
  return { stage, areas, decisionOf: (intent) => decisionFor(store.sitting, intent) };
}
