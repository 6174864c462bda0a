// The help beside the map.
import type { OptionWords } from "tablewright";
import { BOARD } from "../data/board";
import { type SideName, SIDES } from "../data/types";
import type { Options } from "../rules/state";
import type { GameText } from "./things";

type Paragraphs = string[][];

const onlyIf = (wanted: boolean, lines: string[]): string[] => (wanted ? lines : []);

export function lobbyHelp({ help }: GameText): Paragraphs {
  return [help.goal, help.turn, help.houses, help.emissaries, help.end];
}

export function mapHelp({ help }: GameText, players: number, side: SideName): Paragraphs {
  const played = help.side({ players, side });
  return BOARD.isOurOwn ? [played, help.ownLayout] : [played];
}

export function turnHelp({ help }: GameText, { fortifications }: Options): Paragraphs {
  return [
    help.paying,
    help.building.concat(onlyIf(fortifications, help.fortifying)),
    help.sending,
    help.drawing,
  ];
}

export function scoringHelp({ help }: GameText, { bonusTiles, fortifications }: Options): Paragraphs {
  return [
    help.scoring.concat(
      onlyIf(bonusTiles, help.scoringTiles),
      onlyIf(fortifications, help.scoringFortifications),
    ),
  ];
}

export function sideWords({ side: words }: GameText): OptionWords {
  const values = SIDES.map((side) => ({
    label: side,
    tooltip: words.tooltip({ side, roads: BOARD.sides[side].roads.length }),
  }));
  return { name: words.name, values };
}
