// What a player alone sees: their cards, what those can pay for, and the colours of their tiles.
import { at } from "../../../engine/lists";
import { rosterOf, shortName } from "../../../table/roster";
import type { Cell, Secrets } from "../../../table/scene";
import { HAND_SIZE } from "../data/types";
import { paymentsFor } from "../rules/cards";
import { regionOf } from "../rules/map";
import { NO_TILES, regionName } from "../text/things";
import type { Words } from "../text/words";
import { playCard } from "./drops";
import { HAND_CARDS } from "./looks";
import { handAt } from "./meanings";
import type { ChinaTable, Desk, Drawing } from "./types";

const INK = 0x2b2438;
const GOLD = 0xffd24a;
const PAPER = 0xfff8e9;
const PANEL_COST = 3500;

/** On either side of the status bar. */
function cell(side: -1 | 1, text: string, fill: number): Cell<ChinaTable> {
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

/** What the hand can pay for: in the next turn, or as this turn's second piece. */
function reachOf(words: Words, desk: Desk): string | undefined {
  const { phase, current, region } = desk.view;
  const hand = handAt(desk);
  if (phase === "final" || phase === "over") return undefined;
  if (hand.length === HAND_SIZE) return words.reach(hand);
  if (current !== desk.seat || phase === "opening" || region === undefined) return undefined;
  const canPay = paymentsFor(hand, regionOf(region).colour).length > 0;
  return (canPay ? words.panel.second : words.panel.noSecond)({ region: regionName(words, region) });
}

function drawPanel(words: Words, desk: Desk, { cells }: Drawing): void {
  const { view, seat } = desk;
  const name = shortName(rosterOf(desk), seat);
  const reach = reachOf(words, desk);
  const { yellow, orange, green } = at(view.players, seat).tiles ?? NO_TILES;
  if (view.options.bonusTiles) cells.push(cell(1, words.panel.tiles({ name, yellow, orange, green }), GOLD));
  if (reach !== undefined) cells.push(cell(-1, reach, PAPER));
}

export function secretsOf(words: Words): Secrets<ChinaTable> {
  return {
    isSecret: () => false,
    hand: (desk) =>
      handAt(desk).map((colour) => ({
        look: HAND_CARDS[colour],
        name: words.card.inHand({ colour }),
        tooltip: words.cardUse[colour],
      })),
    playCard: (desk, index, point) => playCard(words, desk, index, point),
    cells: 2,
    panel: (desk, drawing) =>
      drawing.steps.push({ run: () => drawPanel(words, desk, drawing), cost: PANEL_COST }),
    inputs: (desk) => {
      const { phase, players, current, region = "" } = desk.view;
      const { tiles } = at(players, desk.seat);
      const held = tiles === undefined ? "" : `${tiles.yellow} ${tiles.orange} ${tiles.green}`;
      const isEnded = phase === "final" || phase === "over";
      return [rosterOf(desk), handAt(desk).join(), held, isEnded, current === desk.seat && phase + region];
    },
  };
}
