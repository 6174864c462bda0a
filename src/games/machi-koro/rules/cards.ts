// Each card has one record, from which its rule, its tooltip and its image are all made.
import { at, range, recordOf } from "tablewright";

/** The order of the card table. It decides who pays first. */
// prettier-ignore
export const CARD_IDS = [
  "sushi-bar", "wheat-field", "ranch", "general-store", "bakery", "cafe", "corn-field", "flower-orchard",
  "convenience-store", "demolition-company", "french-restaurant", "forest", "loan-office", "flower-shop",
  "pizza-joint", "vineyard", "cheese-factory", "hamburger-stand", "mackerel-boat", "furniture-factory", "mine",
  "winery", "family-restaurant", "moving-company", "apple-orchard", "soda-plant", "fruit-market",
  "food-warehouse", "members-only-club", "tuna-boat",
  "stadium", "tv-station", "business-center", "publisher", "renovation-company", "tax-office", "tech-startup",
  "convention-center", "park",
] as const;

export type CardId = (typeof CARD_IDS)[number];
export type CardSet = "base" | "harbor" | "millionaires-row" | "convention-center";
export type Colour = "red" | "blue" | "green" | "purple";
export type Icon =
  "wheat" | "cow" | "gear" | "boat" | "cup" | "shop" | "factory" | "office" | "fruit" | "tower";

export type Condition =
  | { kind: "harbor" }
  | { kind: "few-landmarks"; atMost: number }
  | { kind: "roller-landmarks"; atLeast: number };

export type Per = { kind: "icon"; icon: Icon; everywhere?: boolean } | { kind: "card"; card: CardId };

export type Effect =
  /** The coins come from the roller on a red card, and from the bank on any other. */
  | { kind: "income"; coins: number; per?: Per; closes?: boolean }
  | { kind: "all-coins" | "tuna" | "publisher" | "tech-startup" | "park" | "trade" | "activate" }
  | { kind: "loan"; coins: number; advance: number }
  | { kind: "tax"; from: number }
  | { kind: "stadium" | "demolish" | "give" | "charge" | "renovate"; coins: number };

export interface Card {
  id: CardId;
  set: CardSet;
  colour: Colour;
  icon: Icon;
  /** Its numbers run from `lowest` to `highest`. */
  lowest: number;
  highest: number;
  cost: number;
  effect: Effect;
  condition: Condition | undefined;
}

type Facts = [CardSet, Colour, Icon, numbers: [number, number?], cost: number, Effect, Condition?];

const B = "base";
const H = "harbor";
const M = "millionaires-row";
const HARBOR: Condition = { kind: "harbor" };
const SMALL_TOWN: Condition = { kind: "few-landmarks", atMost: 1 };
const rollerHas = (atLeast: number): Condition => ({ kind: "roller-landmarks", atLeast });
const get = (coins: number, per?: Per): Effect => ({ kind: "income", coins, per });
const perIcon = (icon: Icon): Per => ({ kind: "icon", icon });
const perCard = (card: CardId): Per => ({ kind: "card", card });

// prettier-ignore
const FACTS: Record<CardId, Facts> = {
  "sushi-bar":          [H, "red",    "cup",     [1],      2, get(3), HARBOR],
  "wheat-field":        [B, "blue",   "wheat",   [1],      1, get(1)],
  "ranch":              [B, "blue",   "cow",     [2],      1, get(1)],
  "general-store":      [M, "green",  "shop",    [2],      0, get(2), SMALL_TOWN],
  "bakery":             [B, "green",  "shop",    [2, 3],   1, get(1)],
  "cafe":               [B, "red",    "cup",     [3],      2, get(1)],
  "corn-field":         [M, "blue",   "wheat",   [3, 4],   2, get(1), SMALL_TOWN],
  "flower-orchard":     [H, "blue",   "wheat",   [4],      2, get(1)],
  "convenience-store":  [B, "green",  "shop",    [4],      2, get(3)],
  "demolition-company": [M, "green",  "office",  [4],      2, { kind: "demolish", coins: 8 }],
  "french-restaurant":  [M, "red",    "cup",     [5],      3, get(5), rollerHas(2)],
  "forest":             [B, "blue",   "gear",    [5],      3, get(1)],
  "loan-office":        [M, "green",  "office",  [5, 6],   0, { kind: "loan", coins: 2, advance: 5 }],
  "flower-shop":        [H, "green",  "shop",    [6],      1, get(1, perCard("flower-orchard"))],
  "pizza-joint":        [H, "red",    "cup",     [7],      1, get(1)],
  "vineyard":           [M, "blue",   "wheat",   [7],      3, get(3)],
  "cheese-factory":     [B, "green",  "factory", [7],      5, get(3, perIcon("cow"))],
  "hamburger-stand":    [H, "red",    "cup",     [8],      1, get(1)],
  "mackerel-boat":      [H, "blue",   "boat",    [8],      2, get(3), HARBOR],
  "furniture-factory":  [B, "green",  "factory", [8],      3, get(3, perIcon("gear"))],
  "mine":               [B, "blue",   "gear",    [9],      6, get(5)],
  "winery":             [M, "green",  "factory", [9],      3, { kind: "income", coins: 6, per: perCard("vineyard"), closes: true }],
  "family-restaurant":  [B, "red",    "cup",     [9, 10],  3, get(2)],
  "moving-company":     [M, "green",  "office",  [9, 10],  2, { kind: "give", coins: 4 }],
  "apple-orchard":      [B, "blue",   "wheat",   [10],     3, get(3)],
  "soda-plant":         [M, "green",  "factory", [11],     5, get(1, { kind: "icon", icon: "cup", everywhere: true })],
  "fruit-market":       [B, "green",  "fruit",   [11, 12], 2, get(2, perIcon("wheat"))],
  "food-warehouse":     [H, "green",  "factory", [12, 13], 2, get(2, perIcon("cup"))],
  "members-only-club":  [M, "red",    "cup",     [12, 14], 4, { kind: "all-coins" }, rollerHas(3)],
  "tuna-boat":          [H, "blue",   "boat",    [12, 14], 5, { kind: "tuna" }, HARBOR],
  "stadium":            [B, "purple", "tower",   [6],      6, { kind: "stadium", coins: 2 }],
  "tv-station":         [B, "purple", "tower",   [6],      7, { kind: "charge", coins: 5 }],
  "business-center":    [B, "purple", "tower",   [6],      8, { kind: "trade" }],
  "publisher":          [H, "purple", "tower",   [7],      5, { kind: "publisher" }],
  "renovation-company": [M, "purple", "tower",   [8],      4, { kind: "renovate", coins: 1 }],
  "tax-office":         [H, "purple", "tower",   [8, 9],   4, { kind: "tax", from: 10 }],
  "tech-startup":       [M, "purple", "tower",   [10],     1, { kind: "tech-startup" }],
  "convention-center":  ["convention-center", "purple", "tower", [10], 7, { kind: "activate" }],
  "park":               [M, "purple", "tower",   [11, 13], 3, { kind: "park" }],
};

export const CARD: Record<CardId, Card> = recordOf(CARD_IDS, (id) => {
  const [set, colour, icon, numbers, cost, effect, condition] = FACTS[id];
  return {
    id,
    set,
    colour,
    icon,
    lowest: numbers[0],
    highest: numbers[1] ?? numbers[0],
    cost,
    effect,
    condition,
  };
});

export const CARDS: readonly Card[] = CARD_IDS.map((id) => CARD[id]);
export const REGULAR_IDS: readonly CardId[] = CARD_IDS.filter((id) => !isMajor(id));
export const STARTING_CARDS: readonly CardId[] = ["wheat-field", "bakery"];
export const REGULAR_COPIES = 6;
export const MAX_TOTAL = 14;

export function isMajor(id: CardId): boolean {
  return CARD[id].colour === "purple";
}

/** The coins that a card's effect names, or 0 if it names none. */
export function coinsOn(id: CardId): number {
  const effect = CARD[id].effect;
  return "coins" in effect ? effect.coins : 0;
}

/** For each total, the cards with that number, in the order of the card table. */
export const CARDS_ON: readonly Card[][] = range(MAX_TOTAL + 1).map(() => []);

// prettier-ignore
export const IDS_WITH_ICON: Record<Icon, CardId[]> = {
  wheat: [], cow: [], gear: [], boat: [], cup: [], shop: [], factory: [], office: [], fruit: [], tower: [],
};

for (const card of CARDS) {
  IDS_WITH_ICON[card.icon].push(card.id);
  for (let total = card.lowest; total <= card.highest; total++) at(CARDS_ON, total).push(card);
}
