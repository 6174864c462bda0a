// The notebook. It is written into the save, so none of it is in the script.
import { type NotebookPage, page } from "tablewright/tooling";
import { numbersOn, plainIn } from "../../machi-koro-common/messages/text";
import type { PrintedText } from "../messages";
import { landmarkRuleOf, ruleOf } from "../messages/cards";
import { CARDS } from "../rules/cards";
import { LANDMARK, LANDMARK_CARDS } from "../rules/landmarks";
import { type CardTally, statistics, type Tally } from "./statistics";

type BySet = Record<"total" | "base" | "harbor" | "millionaires" | "convention", number>;
type ByColour = Record<"blue" | "green" | "red" | "purple", number>;

function bySet({ total, sets }: Tally): BySet {
  const [base = 0, harbor = 0, millionaires = 0, convention = 0] = sets;
  return { total, base, harbor, millionaires, convention };
}

function bySetAndColour(tally: CardTally): BySet & ByColour {
  const [blue = 0, green = 0, red = 0, purple = 0] = tally.colours;
  return { ...bySet(tally), blue, green, red, purple };
}

function statisticsPage({ printed, data, join }: PrintedText): string[] {
  const { landmarks, starting, regular, colours, physical, totals, widths } = statistics;
  const words = printed.statistics;
  return [
    words.kinds,
    words.key,
    words.landmarks(bySet(landmarks)),
    words.starting(bySet(starting)),
    ...colours.flatMap((colour) => [
      words.group({ ...bySet(colour), group: printed.colours[colour.colour] }),
      ...(colour.icons.length > 1 ? colour.icons : []).map(
        (type) => `    ${words.group({ ...bySet(type), group: printed.types[type.icon] })}`,
      ),
    ]),
    words.regular(bySet(regular)),
    words.physical(bySet(physical)),
    "",
    words.totals,
    ...totals.map((tally) =>
      words.total({
        ...bySetAndColour(tally),
        roll: tally.roll,
        cards: join.commas(tally.cards.map(({ name }) => data(name))),
      }),
    ),
    "",
    words.widths,
    ...widths.map((tally) => words.width({ ...bySetAndColour(tally), width: tally.width })),
  ];
}

function cardsPage(say: PrintedText): string[] {
  const { notebook: words, colours, types } = say.printed;
  const plain = plainIn(say);
  return [
    words.landmarks,
    ...LANDMARK_CARDS.map((id) => {
      const values = { card: say.landmarks[id], rule: landmarkRuleOf(say, id, plain) };
      return id === "city-hall"
        ? words.cityHall(values)
        : words.landmark({ ...values, cost: LANDMARK[id].cost });
    }),
    "",
    words.establishments,
    ...CARDS.map((card) =>
      words.card({
        card: say.data(card.name),
        numbers: numbersOn(say, card),
        colour: colours[card.colour],
        type: types[card.icon],
        cost: card.cost,
        rule: ruleOf(say, card.id, plain),
      }),
    ),
  ];
}

export function notebook(say: PrintedText): NotebookPage[] {
  const { titles, rules, brightLights, table } = say.printed.notebook;
  const { botsAndHints, blankPieces } = say.table.printed.notebook;
  return [
    page(titles.rules, [rules, brightLights, say.printed.about.credit]),
    page(titles.table, [table, botsAndHints, blankPieces]),
    { title: titles.cards, body: cardsPage(say).join("\n") },
    { title: titles.statistics, body: statisticsPage(say).join("\n") },
  ];
}
