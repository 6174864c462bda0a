// The notebook. It is written into the save, so none of it is in the script.
import { type NotebookPage, page } from "tablewright/tooling";
import { numbersOn, plainIn } from "../../machi-koro-common/messages/text";
import { LANDMARK_IDS } from "../data/types";
import type { PrintedText } from "../messages";
import { describeLandmark, ruleOf } from "../messages/cards";
import { CARDS } from "../rules/cards";
import { LANDMARK } from "../rules/landmarks";

function cardsPage(say: PrintedText): string[] {
  const { notebook: words, colours } = say.printed;
  const plain = plainIn(say);
  return [
    words.landmarks,
    ...LANDMARK_IDS.map((id) =>
      words.landmark({
        card: say.landmarks[id],
        prices: LANDMARK[id].prices.join(" / "),
        rule: describeLandmark(say, id),
      }),
    ),
    "",
    words.establishments,
    ...CARDS.map((card) =>
      words.card({
        card: say.data(card.name),
        numbers: numbersOn(say, card),
        colour: colours[card.colour],
        type: say.typeCards[card.icon],
        cost: card.cost,
        rule: ruleOf(say, card, plain),
      }),
    ),
  ];
}

export function notebook(say: PrintedText): NotebookPage[] {
  const { titles, rules, table } = say.printed.notebook;
  const { botsAndHints, blankPieces } = say.table.printed.notebook;
  return [
    page(titles.rules, [rules, say.printed.about.credit]),
    page(titles.table, [table, botsAndHints, blankPieces]),
    { title: titles.cards, body: cardsPage(say).join("\n") },
  ];
}
