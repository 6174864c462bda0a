// The save's screen UI: the status bar, and every cell that a game's panels can use.
import { range } from "../../engine/lists";
import { BACKDROP, cellId, deskKey } from "../../table/private-areas";
import type { TableGame, TableTypes } from "../../table/scene";
import { readProjectFile } from "../project";

/** Children are reported not always to inherit `visibility`, so each has its own. */
function panel(id: string, cells: number, owner?: string): string {
  const seen = owner === undefined ? "" : ` visibility="${owner}"`;
  const buttons = range(cells).map(
    (index) => `  <Button id="${cellId(id, index)}" active="false" fontStyle="Bold"${seen}></Button>\n`,
  );
  return `<Panel id="${id}" active="false" raycastTarget="false"${seen}>\n${buttons.join("")}</Panel>\n`;
}

export function screenXml({ secrets, places }: TableGame<TableTypes>): string {
  const statusBar = readProjectFile("save/screen.xml");
  if (secrets === undefined) return statusBar;
  const desks = places.map(({ color }, place) => panel(deskKey(place), secrets.cells, color));
  const backdrop = secrets.backdrop === undefined ? "" : panel(BACKDROP, secrets.backdrop.cells);
  return [statusBar, backdrop, ...desks].join("");
}
