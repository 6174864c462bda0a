// How a card of a city shows: its mark, its bulldozer and what a click on it does.
import {
  BOARD_TOP,
  type Box,
  copiesIn,
  INK,
  inside,
  lying,
  modelAppearance,
  type Named,
  rgb,
  slab,
} from "tablewright";
import type { CardId } from "../../machi-koro-common/data/types";
import type { CityCard, Click, Resident } from "../../machi-koro-common/ui/edition";
import { nameOfTitle } from "../messages";
import { pickTooltip, useTooltip } from "../messages/buttons";
import { thingsIn } from "../messages/things";
import { CARD } from "../rules/cards";
import { titleOf } from "../rules/options";
import type { City } from "../rules/state";
import { BULLDOZER } from "./models";
import { draftOf, isUsable, pickCard, stepIntent } from "./picks";
import type { LobbyUi, MachiKoroTable } from "./types";

const AMBER = rgb(0xffc21f);
/** A card's top is this far above its board's. */
const CARD_TOP = 0.09;
/** The bulldozer takes this share of a card's width. */
const BULLDOZER_SHARE = 0.42;
const PATCH_HEIGHT = 0.04;

/** The label on a stack shows the coins invested, or the number of copies and how many are closed. */
function markOf({ cards, closed, invested }: City, card: CardId): string | undefined {
  if (CARD[card].effect.kind === "tech-startup") return invested > 0 ? `+${invested}` : undefined;
  const count = cards[card];
  if (count === 1) return undefined;
  return closed[card] > 0 && closed[card] < count ? `${closed[card]}/${count}` : `×${count}`;
}

function clickOn(
  ui: LobbyUi,
  { seat, info }: Resident<City>,
  card: CardId,
): Click<MachiKoroTable> | undefined {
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

export function cityCard(ui: LobbyUi, resident: Resident<City>, card: CardId): CityCard<MachiKoroTable> {
  const { city, seat } = resident;
  const turn = ui.view?.turn;
  const pending = turn?.roller === seat ? copiesIn(turn.pending, card) : 0;
  return {
    named: {
      name: nameOfTitle(ui.text, titleOf(card, ui.options)),
      tooltip: thingsIn(ui.text).owned(card, city, pending),
    },
    mark: markOf(city, card),
    click: clickOn(ui, resident, card),
    isWaiting: pending > 0,
  };
}

/** On a closed card, a bulldozer stands on a dark patch over the picture. Returns how high it reaches. */
export function drawBulldozer(
  ui: LobbyUi,
  { city, info }: Resident<City>,
  card: CardId,
  tile: Box,
  { name, tooltip }: Named,
): number | undefined {
  if (city.closed[card] === 0) return undefined;
  const key = `bulldozer.${info.place}.${card}`;
  const patch = inside(tile, 0.04 * tile.width, 0.4 * tile.depth, 0.92 * tile.width, 0.24 * tile.depth);
  const scale = (BULLDOZER_SHARE * tile.width) / BULLDOZER.width;
  const lift = BOARD_TOP + CARD_TOP + PATCH_HEIGHT;
  const named = { name: ui.text.bulldozer, tooltip: `${name}\n${tooltip}` };
  const point = { x: patch.x - 0.23 * tile.width, z: patch.z };
  ui.piece(slab(`${key}.patch`, patch, PATCH_HEIGHT, INK, BOARD_TOP + CARD_TOP));
  ui.piece({
    ...lying(key, modelAppearance(BULLDOZER, AMBER, scale), point, named, undefined, lift),
    from: key,
  });
  return lift + BULLDOZER.height * scale + 0.02;
}
