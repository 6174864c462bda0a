// A player's establishments, and the buttons on them.
import { BOARD_TOP, type Box, copiesIn, INK, inside, loose, lying, STYLE } from "tablewright";
import { cardButton, useButton } from "../messages/buttons";
import { thingsIn } from "../messages/things";
import { CARD_IDS, type CardId } from "../rules/cards";
import { showsDiamine, titleOf } from "../rules/options";
import type { City } from "../rules/state";
import { cardAppearance, PENDING_BORDER } from "./appearances";
import { cityGrid } from "./arrangement";
import { boardAt, cardIn, CITY_COLUMNS, OVER_CARDS, ROW_LIFT, rowPitch } from "./layout";
import { isUsable, pickCard, stepIntent } from "./picks";
import { draftOf, type Resident, residentAt } from "./resident";
import type { LobbyUi, PublicView } from "./types";

const HEADER = 0.54;
/** When the rows are at least this far apart, the buttons fit under the strip that holds the count. */
const ROOMY_PITCH = 2.35;

interface Laid {
  card: CardId;
  box: Box;
  row: number;
  roomy: boolean;
}

/** Draws each stack in a step of its own, so that a large city is spread over frames. */
function eachStack(
  ui: LobbyUi,
  { city, arrangement }: Resident,
  place: number,
  draw: (laid: Laid) => void,
): void {
  const area = boardAt(place).city;
  const { stacks, rows } = cityGrid(city, arrangement);
  const pitch = rowPitch(area, rows);
  ui.each(stacks, ({ card, cell }) => {
    const row = Math.floor((cell - 1) / CITY_COLUMNS);
    draw({
      card,
      row,
      box: cardIn(area, cell - 1 - row * CITY_COLUMNS, row * pitch),
      roomy: pitch >= ROOMY_PITCH,
    });
  });
}

/** A city is drawn again only when its cards change, or while a choice is open. */
export function cityInputs(publicView: PublicView, place: number): unknown[] | undefined {
  const resident = residentAt(publicView, place);
  if (resident === undefined) return [];
  const { city, seat, arrangement } = resident;
  const turn = publicView.view?.turn;
  if (draftOf(publicView) !== undefined || (turn?.roller === seat && turn.pending.length > 0))
    return undefined;
  const { cards, closed } = city;
  let owned = "";
  for (const card of CARD_IDS) if (cards[card] > 0) owned += `${card}${cards[card]}.${closed[card]}`;
  return [owned, city.invested, showsDiamine(publicView.options), arrangement ?? false];
}

export function drawCityCards(ui: LobbyUi, place: number): void {
  const resident = residentAt(ui, place);
  if (resident === undefined) return;
  const { city, seat } = resident;
  const turn = ui.view?.turn;
  const choosing = turn?.roller === seat && turn.pending.length > 0;

  eachStack(ui, resident, place, ({ card, box, row }) => {
    const title = titleOf(card, ui.options);
    const pending = choosing ? copiesIn(turn.pending, card) : 0;
    const appearance = cardAppearance({ kind: "establishment", title, closed: city.closed[card] > 0 }, 1);
    const named = { name: ui.text.cards[title], tooltip: thingsIn(ui.text).owned(card, city, pending) };
    const border = pending > 0 ? PENDING_BORDER : undefined;
    const lift = BOARD_TOP + row * ROW_LIFT;
    ui.piece(loose(lying(`city.${place}.${card}`, appearance, box, named, border, lift)));
  });
}

/** Use and Pick never overlap, because one often follows the other on the same card. */
function buttonBox({ box, roomy }: Laid, kind: "use" | "pick"): Box {
  if (roomy) return inside(box, 0.15, kind === "use" ? 1.09 : 1.74, 1.9, 0.63);
  return kind === "use" ? inside(box, 0.85, -0.06, 1.3, 0.58) : inside(box, 0.04, HEADER, 1.3, 0.58);
}

/** The label on a stack shows the coins invested, or the number of copies and how many are closed. */
function markOf({ cards, closed, invested }: City, card: CardId): string | undefined {
  if (card === "tech-startup") return invested > 0 ? `+${invested}` : undefined;
  const count = cards[card];
  if (count === 1) return undefined;
  return closed[card] > 0 && closed[card] < count ? `${closed[card]}/${count}` : `×${count}`;
}

/** Draws the counts and the buttons. They come before the cards in a redraw, since players wait for them. */
export function drawCityMarks(ui: LobbyUi, place: number): void {
  const resident = residentAt(ui, place);
  if (resident === undefined) return;
  const { city, seat, info } = resident;
  const { view } = ui;
  const draft = draftOf(ui);
  const choosing = draft === undefined && view?.turn.roller === seat && view.turn.pending.length > 0;

  eachStack(ui, resident, place, (laid) => {
    const { card } = laid;
    if (choosing && isUsable(view, card)) {
      const intent = stepIntent(view, { using: card });
      ui.button(`use_${card}`, buttonBox(laid, "use"), useButton(ui, card), STYLE.main, intent, OVER_CARDS);
    } else if (view !== undefined && draft !== undefined) {
      const intent = pickCard(view, draft, seat, card);
      if (intent !== undefined) {
        const words = cardButton(ui, draft, card, info.name);
        ui.button(`pick_${card}`, buttonBox(laid, "pick"), words, STYLE.main, intent, OVER_CARDS);
      }
    }

    const count = markOf(city, card);
    // Every card face has a white cloud at this spot, which keeps the count readable.
    if (count !== undefined)
      ui.label(inside(laid.box, 1.36, HEADER, 0.76, 0.54), count, 0.42, INK, OVER_CARDS);
  });
}
