// A player's establishments. A card that can be used or picked is lit, and is itself the button.
import {
  at,
  type Box,
  INK,
  LIGHT,
  type LobbyUi,
  loose,
  lying,
  type PublicView,
  type Rgba,
  type Seat,
} from "tablewright";
import type { CardId } from "../data/types";
import { cellOf, ON_CARDS, tileIn } from "./board-layout";
import { drawClick } from "./buttons";
import { cityGrid } from "./city-grid";
import type { Edition, TownTable } from "./edition";
import { boardAt, layoutOf } from "./layout";
import { gainOf, hasJustPaid, type Recap } from "./recap";
import { holdingsOf, residentAt, seatAt } from "./resident";

const SMALLEST_COUNT = 0.76;
const CARD_COST = 1400;
const PICKING_COST = 2000;

export function cityKey(place: number, card: string): string {
  return `city.${place}.${card}`;
}

/** A city is drawn again only when its cards or their borders change, or while a choice is open. */
export function cityInputs<T extends TownTable>(
  edition: Edition<T>,
  publicView: PublicView<T>,
  place: number,
): unknown[] | undefined {
  const seat = seatAt(publicView, place);
  if (seat === undefined) return [];
  const { view, recap, arrangements } = publicView;
  const own = edition.cityInput(publicView, seat);
  if (own === undefined) return undefined;
  let lit = "";
  for (const { source, to } of recap.payments) if (to === seat) lit += source;
  for (const deed of recap.round) if (deed.seat === seat) lit += `+${deed.thing ?? ""}`;
  const holdings = view === undefined ? "" : at(holdingsOf(edition.cardIds, view).texts, seat);
  return [layoutOf(publicView), holdings, lit, own, arrangements[seat] ?? false];
}

function restingBorder(recap: Recap, seat: Seat, card: CardId): Rgba | undefined {
  if (hasJustPaid(recap, seat, card)) return LIGHT.paid;
  return gainOf(recap, seat, card) === undefined ? undefined : LIGHT.changed;
}

/** Every card has a white cloud in this corner, which keeps the mark readable. */
function drawMark<T extends TownTable>(ui: LobbyUi<T>, mark: string, tile: Box, top: number): void {
  const size = Math.max(SMALLEST_COUNT, 0.3 * tile.depth);
  const box = {
    x: tile.x + tile.width / 2 - 0.95 * size,
    z: tile.z + tile.depth / 2 - 0.62 * size,
    width: 1.9 * size,
    depth: 1.3 * size,
  };
  // On a small card the mark reaches what stands on the card, and must lie above it.
  ui.label(box, mark, size, INK, size > SMALLEST_COUNT ? ON_CARDS : top);
}

export function drawCity<T extends TownTable>(edition: Edition<T>, ui: LobbyUi<T>, place: number): void {
  const resident = residentAt(edition, ui, place);
  if (resident === undefined) return;
  const { seat, city } = resident;
  const layout = boardAt(ui, place);
  const { stacks, grid } = cityGrid(edition.cardIds, layout, city, ui.arrangements[seat]?.cells);
  const isPicking = edition.isPicking(ui);
  ui.eachCosting(isPicking ? PICKING_COST : CARD_COST, stacks, ({ card, cell }) => {
    const box = cellOf(layout.city, grid, cell - 1);
    const tile = tileIn(box);
    const { named, mark, click, isWaiting } = edition.cityCard(ui, resident, card);
    // While a player picks, only what can be picked and the cards that wait are lit.
    const isLit = isWaiting === true || click !== undefined;
    const border = isLit ? LIGHT.usable : isPicking ? undefined : restingBorder(ui.recap, seat, card);
    const piece = loose(
      lying(cityKey(place, card), edition.cityAppearance(card, ui.options, tile), tile, named, border),
    );
    const giver = gainOf(ui.recap, seat, card)?.from;
    piece.from = giver === undefined ? `market.${card}` : cityKey(at(ui.seats, giver).place, card);
    ui.piece(piece);

    const top = edition.drawOnCard?.(ui, resident, card, tile, named) ?? ON_CARDS;
    if (mark !== undefined) drawMark(ui, mark, tile, top);
    if (click !== undefined) drawClick(ui, click, box, named, top + 0.01);
  });
}
