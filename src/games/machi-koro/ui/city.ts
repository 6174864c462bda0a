// A player's establishments. A card that can be used or picked is lit, and is itself the button.
import {
  at,
  BOARD_TOP,
  type Box,
  copiesIn,
  INK,
  inside,
  LIGHT,
  loose,
  lying,
  modelAppearance,
  rgb,
  type Rgba,
  slab,
  STYLE,
} from "tablewright";
import { pickTooltip, useTooltip } from "../messages/buttons";
import { thingsIn } from "../messages/things";
import type { CardId } from "../rules/cards";
import { showsDiamine, titleOf } from "../rules/options";
import type { City } from "../rules/state";
import { cardAppearance } from "./appearances";
import { cityGrid } from "./arrangement";
import { cellOf, ON_CARDS, tileIn } from "./board-layout";
import { boardAt, layoutOf } from "./layout";
import { BULLDOZER } from "./models";
import { isUsable, pickCard, stepIntent } from "./picks";
import { gainOf, hasJustPaid } from "./recap";
import { draftOf, holdingsOf, type Resident, residentAt } from "./resident";
import type { Intent, LobbyUi, PublicView } from "./types";

const AMBER = rgb(0xffc21f);
/** A card's top is this far above its board's. */
const CARD_TOP = 0.09;
/** The bulldozer takes this share of a card's width. */
const BULLDOZER_SHARE = 0.42;
const PATCH_HEIGHT = 0.04;
const SMALLEST_COUNT = 0.76;
const CARD_COST = 1400;
const PICKING_COST = 2000;

export function cityKey(place: number, card: CardId): string {
  return `city.${place}.${card}`;
}

/** A city is drawn again only when its cards or their borders change, or while a choice is open. */
export function cityInputs(publicView: PublicView, place: number): unknown[] | undefined {
  const resident = residentAt(publicView, place);
  if (resident === undefined) return [];
  const { view, recap, options } = publicView;
  const { seat, arrangement } = resident;
  if (draftOf(publicView) !== undefined || (view?.turn.roller === seat && view.turn.pending.length > 0))
    return undefined;
  let lit = "";
  for (const { source, to } of recap.payments) if (to === seat) lit += source;
  for (const deed of recap.round) if (deed.seat === seat) lit += `+${deed.thing ?? ""}`;
  const holdings = view === undefined ? "" : at(holdingsOf(view).texts, seat);
  return [layoutOf(publicView), holdings, lit, showsDiamine(options), arrangement ?? false];
}

/** The label on a stack shows the coins invested, or the number of copies and how many are closed. */
function markOf({ cards, closed, invested }: City, card: CardId): string | undefined {
  if (card === "tech-startup") return invested > 0 ? `+${invested}` : undefined;
  const count = cards[card];
  if (count === 1) return undefined;
  return closed[card] > 0 && closed[card] < count ? `${closed[card]}/${count}` : `×${count}`;
}

interface Click {
  key: string;
  intent: Intent;
  tooltip: string;
}

function clickOn(ui: LobbyUi, { seat, info }: Resident, card: CardId): Click | undefined {
  if (!ui.isInPlay()) return undefined;
  const { view } = ui;
  const draft = draftOf(ui);
  if (draft === undefined) {
    if (view.turn.roller !== seat || !isUsable(view, card)) return undefined;
    return { key: `use_${card}`, intent: stepIntent(view, { using: card }), tooltip: useTooltip(ui, card) };
  }
  const intent = pickCard(view, draft, seat, card);
  return intent === undefined
    ? undefined
    : { key: `pick_${card}`, intent, tooltip: pickTooltip(ui, draft, card, info.name) };
}

/** While a player picks, only what can be picked and the cards that wait are lit. */
function restingBorder(ui: LobbyUi, seat: number, card: CardId): Rgba | undefined {
  if (draftOf(ui) !== undefined) return undefined;
  if (hasJustPaid(ui.recap, seat, card)) return LIGHT.paid;
  return gainOf(ui.recap, seat, card) === undefined ? undefined : LIGHT.changed;
}

/** The bulldozer stands on a dark patch over the card's picture. Returns how high it reaches. */
function drawBulldozer(ui: LobbyUi, key: string, tile: Box, tooltip: string): number {
  const patch = inside(tile, 0.04 * tile.width, 0.4 * tile.depth, 0.92 * tile.width, 0.24 * tile.depth);
  const scale = (BULLDOZER_SHARE * tile.width) / BULLDOZER.width;
  const lift = BOARD_TOP + CARD_TOP + PATCH_HEIGHT;
  const named = { name: ui.text.bulldozer, tooltip };
  ui.piece(slab(`${key}.patch`, patch, PATCH_HEIGHT, INK, BOARD_TOP + CARD_TOP));
  ui.piece({
    ...lying(
      key,
      modelAppearance(BULLDOZER, AMBER, scale),
      { x: patch.x - 0.23 * tile.width, z: patch.z },
      named,
      undefined,
      lift,
    ),
    from: key,
  });
  return lift + BULLDOZER.height * scale;
}

function drawStack(ui: LobbyUi, resident: Resident, card: CardId, cell: Box): void {
  const { city, seat, info } = resident;
  const turn = ui.view?.turn;
  const tile = tileIn(cell);
  const title = titleOf(card, ui.options);
  const pending = turn?.roller === seat ? copiesIn(turn.pending, card) : 0;
  const click = clickOn(ui, resident, card);
  const named = { name: ui.text.cards[title], tooltip: thingsIn(ui.text).owned(card, city, pending) };
  const border = pending > 0 || click !== undefined ? LIGHT.usable : restingBorder(ui, seat, card);
  const piece = loose(
    lying(cityKey(info.place, card), cardAppearance({ kind: "city", title }, tile), tile, named, border),
  );
  const giver = gainOf(ui.recap, seat, card)?.from;
  piece.from = giver === undefined ? `market.${card}` : cityKey(at(ui.seats, giver).place, card);
  ui.piece(piece);

  const top =
    city.closed[card] > 0
      ? drawBulldozer(ui, `bulldozer.${info.place}.${card}`, tile, `${named.name}\n${named.tooltip}`) + 0.02
      : ON_CARDS;
  const mark = markOf(city, card);
  if (mark !== undefined) {
    // Every card has a white cloud in this corner, which keeps the count readable.
    const size = Math.max(SMALLEST_COUNT, 0.3 * tile.depth);
    const box = {
      x: tile.x + tile.width / 2 - 0.95 * size,
      z: tile.z + tile.depth / 2 - 0.62 * size,
      width: 1.9 * size,
      depth: 1.3 * size,
    };
    // On a small card the count reaches the bulldozer, and must lie above it.
    ui.label(box, mark, size, INK, size > SMALLEST_COUNT ? ON_CARDS : top);
  }
  if (click !== undefined)
    ui.button(
      click.key,
      cell,
      { label: "", tooltip: `${click.tooltip}\n${named.tooltip}` },
      STYLE.clear,
      click.intent,
      top + 0.01,
    );
}

export function drawCity(ui: LobbyUi, place: number): void {
  const resident = residentAt(ui, place);
  if (resident === undefined) return;
  const layout = boardAt(ui, place);
  const { stacks, grid } = cityGrid(layout, resident.city, resident.arrangement);
  ui.eachCosting(draftOf(ui) === undefined ? CARD_COST : PICKING_COST, stacks, ({ card, cell }) =>
    drawStack(ui, resident, card, cellOf(layout.city, grid, cell - 1)),
  );
}
