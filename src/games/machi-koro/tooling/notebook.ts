import type { NotebookPage } from "../../../tools/kit";
import { CARDS } from "../rules/cards";
import { LANDMARK_CARDS } from "../scene/types";
import { notebookWords as words } from "../text/en-notebook";
import { statistics } from "./statistics";

function statisticsPage(): string[] {
  const { landmarks, starting, regular, colours, physical, totals, widths } = statistics;
  const { headings, kinds } = words.statistics;
  return [
    headings.kinds,
    words.statistics.key,
    kinds.landmarks(landmarks),
    kinds.starting(starting),
    ...colours.flatMap((colour) => [
      kinds.colour(colour.colour, colour),
      ...(colour.icons.length > 1 ? colour.icons.map((icon) => kinds.icon(icon.icon, icon)) : []),
    ]),
    kinds.regular(regular),
    kinds.physical(physical),
    "",
    headings.totals,
    ...totals.map((total) => words.statistics.total(total.roll, total)),
    "",
    headings.widths,
    ...widths.map((width) => words.statistics.width(width.width, width)),
  ];
}

export function notebook(): NotebookPage[] {
  const cards = [
    words.headings.landmarks,
    ...LANDMARK_CARDS.map(words.landmark),
    "",
    words.headings.establishments,
    ...CARDS.map(words.card),
  ];
  return [
    { title: words.titles.rules, body: words.rules },
    { title: words.titles.table, body: words.table },
    { title: words.titles.cards, body: cards.join("\n") },
    { title: words.titles.statistics, body: statisticsPage().join("\n") },
  ];
}
