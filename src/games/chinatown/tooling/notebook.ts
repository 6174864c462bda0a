// The notebook. It is written into the save, so none of it is in the script.
import { at, range } from "tablewright";
import { type NotebookPage, page } from "tablewright/tooling";
import { dealRow, dealYears } from "../messages/help";
import { money, type PrintedText } from "../messages/money";
import {
  BUSINESSES,
  DEAL_TABLE,
  FULL_SIZE,
  INCOME,
  LARGEST_BUSINESS,
  STARTING_CASH,
  TILES_IN_BOX,
} from "../rules/data";
import { MAX_TRANSFERS } from "../rules/offers";
import { MAX_OFFERS } from "../rules/state";

function section(heading: string, lines: readonly string[]): string {
  return [`[b]${heading}[/b]`, ...lines].join("\n");
}

function figureSections(say: PrintedText): string[] {
  const { figures } = say.printed.notebook;
  const amounts = (incomes: Partial<Record<number, number>>): { size: number; amount: string }[] =>
    range(LARGEST_BUSINESS + 1).flatMap((size) => {
      const income = incomes[size];
      return income === undefined ? [] : [{ size, amount: money(say, income) }];
    });
  const complete = amounts(INCOME.complete).map(({ size, amount }) => {
    const kinds = BUSINESSES.filter((business) => FULL_SIZE[business] === size);
    const businesses = kinds.map((business) => say.businesses[business]);
    return figures.completeLine({ businesses, size, amount, count: TILES_IN_BOX[at(kinds, 0)] });
  });
  const deals = DEAL_TABLE.map((row) =>
    figures.dealLine({ players: dealRow(say, row), years: dealYears(say, row) }),
  );
  return [
    section(figures.complete, complete),
    section(figures.incomplete, amounts(INCOME.incomplete).map(figures.incompleteLine)),
    section(say.help.dealTitle, [...deals, say.help.dealNote]),
  ];
}

export function notebook(say: PrintedText): NotebookPage[] {
  const { rules, table, figures } = say.printed.notebook;
  const { savingSecrets, botsAndHints, blankPieces } = say.table.printed.notebook;
  return [
    page(rules.title, [rules.body({ cash: money(say, STARTING_CASH) }), say.printed.about.credit]),
    page(table.title, [
      table.body({ things: MAX_TRANSFERS, offers: MAX_OFFERS }),
      savingSecrets,
      botsAndHints,
      blankPieces,
    ]),
    page(figures.title, figureSections(say)),
  ];
}
