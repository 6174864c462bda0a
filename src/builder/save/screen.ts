// The save's screen UI: the status bar, and every screen button that a game's panels can use.
import { range } from "../../engine/lists";
import { readProjectFile } from "../../files/project";
import type { TableGame } from "../../table/table-game";
import type { TableTypes } from "../../table/ui/controls";
import { BACKDROP, privateAreaKey, screenButtonId } from "../../table/ui/private-areas";

/** Child elements reportedly do not always inherit `visibility`, so it is set on each one. */
function panel(id: string, screenButtons: number, owner?: string): string {
  const seen = owner === undefined ? "" : ` visibility="${owner}"`;
  const buttons = range(screenButtons).map(
    (index) =>
      `  <Button id="${screenButtonId(id, index)}" active="false" fontStyle="Bold"${seen}></Button>\n`,
  );
  return `<Panel id="${id}" active="false" raycastTarget="false"${seen}>\n${buttons.join("")}</Panel>\n`;
}

export function screenXml({ secrets, places }: TableGame<TableTypes>): string {
  const statusBar = readProjectFile("save/screen.xml");
  if (secrets === undefined) return statusBar;
  const seatViews = places.map(({ color }, place) =>
    panel(privateAreaKey(place), secrets.screenButtons, color),
  );
  const backdrop = secrets.backdrop === undefined ? "" : panel(BACKDROP, secrets.backdrop.screenButtons);
  return [statusBar, backdrop, ...seatViews].join("");
}
