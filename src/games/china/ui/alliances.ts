// A button over each alliance's tag, whose tooltip says who would score it.
import { seatNamesOf, STYLE } from "tablewright";
import { BOARD } from "../data/board";
import { allianceTooltip } from "../messages/map";
import { presenceIn } from "../rules/land";
import { REGION_IDS } from "../rules/map";
import { squareAt, TAG_SIZE } from "./layout";
import { BUTTON_LIFT } from "./regions";
import type { Intent, PublicView, Ui } from "./types";

const ALLIANCE_COST = 2500;

export function allianceInputs(publicView: PublicView): unknown[] {
  const { view } = publicView;
  if (view === undefined) return [];
  return [
    seatNamesOf(publicView),
    REGION_IDS.map((id) => presenceIn(view.land, id).emissaries.join("")).join(),
  ];
}

export function drawAlliances(ui: Ui): void {
  ui.eachCosting(ALLIANCE_COST, BOARD.alliances, (alliance, index) => {
    const tooltip = allianceTooltip(ui.text, alliance, ui.view.land, ui.names);
    const intent: Intent = { kind: "publicClick", target: { kind: "alliance", index } };
    const box = squareAt(alliance, TAG_SIZE);
    ui.button(`tag${index}`, box, { label: "", tooltip }, STYLE.clear, intent, BUTTON_LIFT);
  });
}
