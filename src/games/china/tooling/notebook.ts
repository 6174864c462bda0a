// The notebook. It is written into the save, so none of it is in the script.
import { type NotebookPage, page } from "tablewright/tooling";
import { BOARD } from "../data/board";
import { type Region, SIDES } from "../data/types";
import { type PrintedText, regionName } from "../messages/things";

function regionLine(say: PrintedText, { id, name, colour, spaces }: Region): string {
  const { map } = say.printed;
  const allies = BOARD.alliances
    .filter(({ regions }) => regions.includes(id))
    .map(({ number, regions }) =>
      map.ally({ region: regionName(say, regions[0] === id ? regions[1] : regions[0]), number }),
    );
  return say.join.sentences([
    map.region({ region: say.data(name), colour, spaces: spaces.length }),
    allies.length === 0 ? "" : map.allies({ allies }),
  ]);
}

/** There is nothing to say once the board's file holds the printed map. */
export function ownDesign({ printed }: PrintedText): string[] {
  return BOARD.isOurOwn ? [printed.map.ownLayout] : [];
}

function mapPage(say: PrintedText): string[] {
  const { map } = say.printed;
  const { 3: three = 0, 4: four = 0, 5: five = 0 } = BOARD.cardsRemovedPerColour;
  const sides = SIDES.map((side) => {
    const { players, roads } = BOARD.sides[side];
    return map.side({ side, roads: roads.length, players: players.map(String) });
  });
  return [
    ...ownDesign(say),
    BOARD.regions.map((region) => regionLine(say, region)).join("\n"),
    sides.join("\n"),
    map.cards({ ...BOARD.cards, three, four, five }),
    map.pieces(BOARD.supply),
  ];
}

export function notebook(say: PrintedText): NotebookPage[] {
  const { about, rules, thisTable, map } = say.printed;
  const { savingSecrets, botsAndHints, blankPieces } = say.table.printed.notebook;
  return [
    page(rules.title, [rules.body, about.credit]),
    page(thisTable.title, [thisTable.body, savingSecrets, botsAndHints, blankPieces]),
    page(map.title, mapPage(say)),
  ];
}
