// What a player alone sees: their cards, what those can pay for, and the colours of their tiles.
import { at, BOARD_TOP, type ScreenButton, seatNamesOf, type Secrets, shortName, sum } from "tablewright";
import { HAND_SIZE } from "../data/types";
import { cardUsesIn, reachText } from "../messages/cards";
import { NO_TILES, regionName } from "../messages/things";
import { regionOf, REGIONS } from "../rules/map";
import { canPlaceNow } from "../rules/reach";
import { HAND_CARDS } from "./appearances";
import { playCard } from "./drops";
import { handAt } from "./gestures";
import { boxAt } from "./layout";
import type { ChinaTable, LobbyUi, SeatView } from "./types";

const INK = 0x2b2438;
const GOLD = 0xffd24a;
const PAPER = 0xfff8e9;
const PANEL_COST = 5500;
const LIGHT_COST = 1000;

/** The two screen buttons sit on either side of the status bar. */
function screenButton(side: -1 | 1, text: string, fill: number): ScreenButton<ChinaTable> {
  return {
    anchor: "UpperCenter",
    right: side * 698,
    up: -116,
    width: 340,
    height: 48,
    text,
    size: 16,
    color: INK,
    fill,
  };
}

/** Says what the hand can pay for, either in the next turn or as this turn's second piece. */
function reachOf(seatView: SeatView): string | undefined {
  const { phase, current, region } = seatView.view;
  const hand = handAt(seatView);
  if (phase === "final" || phase === "over") return undefined;
  if (hand.length === HAND_SIZE) return reachText(seatView.text, seatView.view, seatView.seat);
  if (current !== seatView.seat || phase !== "second" || region === undefined) return undefined;
  const canPay = canPlaceNow(seatView.view, seatView.seat, regionOf(region));
  return (canPay ? seatView.text.panel.second : seatView.text.panel.noSecond)({
    region: regionName(seatView.text, region),
  });
}

function drawPanel(ui: LobbyUi, seatView: SeatView): void {
  const { view, seat } = seatView;
  const name = shortName(seatNamesOf(seatView), seat);
  const reach = reachOf(seatView);
  const { yellow, orange, green } = at(view.players, seat).tiles ?? NO_TILES;
  if (view.options.bonusTiles)
    ui.screenButton(screenButton(1, ui.text.panel.tiles({ name, yellow, orange, green }), GOLD));
  if (reach !== undefined) ui.screenButton(screenButton(-1, reach, PAPER));
}

export const secrets: Secrets<ChinaTable> = {
  isSecret: () => false,
  hand: (seatView) =>
    handAt(seatView).map((colour) => ({
      appearance: HAND_CARDS[colour],
      name: seatView.text.card.inHand({ colour }),
      tooltip: cardUsesIn(seatView.text)[colour],
    })),
  playCard,
  lights: (ui, { view, seat }, light) => {
    if (seat !== view.current) return;
    ui.eachCosting(LIGHT_COST, REGIONS, (region) => {
      const { x, z, width, depth } = boxAt(region.plate);
      if (canPlaceNow(view, seat, region))
        light({ x, z: z - depth / 2 - 0.15, width: width - depth, depth: 0.4, lift: BOARD_TOP });
    });
  },
  screenButtons: 2,
  panel: (ui, seatView) => ui.step(() => drawPanel(ui, seatView), PANEL_COST),
  inputs: (seatView) => {
    const { phase, players, current, region = "" } = seatView.view;
    const { tiles } = at(players, seatView.seat);
    const held = tiles === undefined ? "" : `${tiles.yellow} ${tiles.orange} ${tiles.green}`;
    const isEnded = phase === "final" || phase === "over";
    return [
      seatNamesOf(seatView),
      handAt(seatView).join(),
      held,
      isEnded,
      // Every piece that is placed changes where there is room.
      sum(players.map(({ supply }) => supply.house + supply.emissary + supply.fortification)),
      current === seatView.seat && phase + region,
    ];
  },
};
