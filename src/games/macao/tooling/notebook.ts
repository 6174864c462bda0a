// The notebook. It is written into the save, so none of it is in the script.
import { type NotebookPage, page } from "tablewright/tooling";
import { BOARD, CARD_SET } from "../data/files";
import { CARD_TYPES, type CardType } from "../data/types";
import { cubesName, type PrintedText } from "../messages/amounts";
import { distance } from "../rules/components";

/** Says what is our own design. The paragraph is left out if the data files match the printed game. */
export function ownDesign({ printed, join }: PrintedText): string[] {
  const { design } = printed.notebook;
  const [count, all] = [CARD_SET.ourOwn, CARD_SET.cards.length];
  const own = BOARD.isOurOwn ? [design.map] : [];
  if (count > 0) own.push(count === all ? design.allCards({ all }) : design.someCards({ count, all }));
  return own.length === 0
    ? []
    : [`${design.heading}\n${join.sentences([design.rules, ...own, design.remedy])}`];
}

function rules(say: PrintedText): string[] {
  const { notebook: words, about } = say.printed;
  const limits = BOARD.maxDice.flatMap((limit, index) =>
    limit < 6 ? [words.limit({ limit, round: index + 1 })] : [],
  );
  return [...ownDesign(say), words.rules({ limits }), about.credit];
}

function ports({ printed, data, join }: PrintedText): string {
  const lines = BOARD.spaces.flatMap(({ id, port }) =>
    port === undefined
      ? []
      : printed.notebook.port({
          port: data(port.name),
          good: port.good,
          slots: join.commas(port.slots.map(String)),
          spaces: distance(BOARD.start, id),
        }),
  );
  return lines.join("\n");
}

function cards(say: PrintedText, type: CardType): string {
  return CARD_SET.cards
    .filter((card) => card.type === type)
    .map(({ name, cost, text }) =>
      say.printed.notebook.card({ card: say.data(name), cost: cubesName(say, cost), text: say.data(text) }),
    )
    .join("\n");
}

export function notebook(say: PrintedText): NotebookPage[] {
  const { titles, table } = say.printed.notebook;
  const { botsAndHints, blankPieces } = say.table.printed.notebook;
  return [
    page(titles.rules, rules(say)),
    page(titles.table, [table, botsAndHints, blankPieces]),
    { title: titles.ports, body: ports(say) },
    ...CARD_TYPES.map((type) => ({ title: titles[type], body: cards(say, type) })),
  ];
}
