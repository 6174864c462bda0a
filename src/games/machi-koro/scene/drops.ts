// What it means to drop a piece somewhere: arranging one's cards, buying, or rolling.
import { fields } from "../../../engine/characters";
import type { Seat } from "../../../engine/game";
import { at } from "../../../engine/lists";
import type { Meaning as TableMeaning, Point } from "../../../table/scene";
import { contains } from "../../../table/widgets";
import { CARD_IDS, type CardId } from "../rules/cards";
import type { Move, View } from "../rules/types";
import type { Words } from "../text/words";
import { withCardAt, withLandmarkAt } from "./arrangement";
import { boardAt, PLACES } from "./layout";
import { moveIntent } from "./picks";
import { residentAt } from "./resident";
import { type Intent, LANDMARK_CARDS, type MachiKoroTable, type Stage } from "./types";

type Meaning = TableMeaning<MachiKoroTable>;

function arranging(
  words: Words,
  stage: Stage,
  place: number,
  name: string | undefined,
  point: Point,
): Meaning {
  const resident = residentAt(stage, place);
  if (resident === undefined) return words.table.refusals.staysPut;
  const { seat, city, arrangement, info } = resident;
  const layout = boardAt(place);
  if (!contains(layout.board, point)) return words.byHand.staysOnBoard({ name: info.name });
  const landmark = LANDMARK_CARDS.find((id) => id === name);
  if (landmark !== undefined)
    return {
      kind: "arrange",
      seat,
      arrangement: withLandmarkAt(stage.options, arrangement, layout, landmark, point),
    };
  const card = CARD_IDS.find((id) => id === name);
  return card === undefined
    ? words.table.refusals.staysPut
    : { kind: "arrange", seat, arrangement: withCardAt(city, arrangement, layout, card, point) };
}

function buying(words: Words, stage: Stage, card: CardId, point: Point, seats: readonly Seat[]): Meaning {
  const seat = seats.find((own) => contains(boardAt(at(stage.seats, own).place).board, point));
  return seat === undefined ? words.byHand.dragToBuy : { kind: "move", seat, move: { move: "buy", card } };
}

/** The number of dice thrown is the choice of 1D or 2D. A reroll is asked about, since picking a die up is too easily done. */
function rolling(words: Words, view: View, seats: readonly Seat[], thrown: number): Meaning {
  const seat = seats.includes(view.turn.roller) ? view.turn.roller : seats[0];
  if (seat === undefined) return words.table.refusals.joinFirst;
  const asMove = (move: Move): Intent => ({ kind: "move", seat, move });
  const can = (move: Move): boolean => seat === view.turn.roller && moveIntent(view, move) !== undefined;
  const { byHand } = words;
  if (can({ move: "reroll" }))
    return {
      question: byHand.reroll,
      answers: [{ label: words.buttons.reroll.label, intent: asMove({ move: "reroll" }) }],
    };
  return asMove({ move: "roll", dice: thrown > 1 && can({ move: "roll", dice: 2 }) ? 2 : 1 });
}

/** `seats` are those of the person who dropped it. */
export function dropMeaning(
  words: Words,
  stage: Stage,
  key: string,
  point: Point,
  seats: readonly Seat[],
  dice = 1,
): Meaning {
  const [kind, where, name] = fields(key, ".");
  const card = CARD_IDS.find((id) => id === where);
  if (kind === "die" && stage.view !== undefined) return rolling(words, stage.view, seats, dice);
  if (kind === "market" && card !== undefined) return buying(words, stage, card, point, seats);
  if (kind !== "city" && kind !== "landmark") return words.table.refusals.staysPut;
  return arranging(
    words,
    stage,
    PLACES.findIndex((_place, index) => `${index}` === where),
    name,
    point,
  );
}
