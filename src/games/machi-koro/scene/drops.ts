// What it means to drop a piece somewhere.
import { fields } from "../../../engine/characters";
import type { Point } from "../../../table/scene";
import { contains } from "../../../table/widgets";
import { CARD_IDS } from "../rules/cards";
import type { Words } from "../text/en";
import { withCardAt, withLandmarkAt } from "./arrangement";
import { boardAt, PLACES } from "./layout";
import { residentAt } from "./resident";
import { type Intent, LANDMARK_CARDS, type Stage } from "./types";

export function dropIntent(words: Words, stage: Stage, key: string, point: Point): Intent | string {
  const [kind, where, name] = fields(key, ".");
  const place = PLACES.findIndex((_place, index) => `${index}` === where);
  const resident = kind === "city" || kind === "landmark" ? residentAt(stage, place) : undefined;
  if (resident === undefined) return words.table.refusals.staysPut;

  const { seat, city, arrangement, info } = resident;
  const layout = boardAt(place);
  if (!contains(layout.board, point)) return words.staysOnBoard(info.name);
  const landmark = LANDMARK_CARDS.find((id) => id === name);
  const card = CARD_IDS.find((id) => id === name);
  if (landmark !== undefined) {
    return {
      kind: "arrange",
      seat,
      arrangement: withLandmarkAt(stage.options, arrangement, layout, landmark, point),
    };
  }
  if (card === undefined) return words.table.refusals.staysPut;
  return { kind: "arrange", seat, arrangement: withCardAt(city, arrangement, layout, card, point) };
}
