// Single-minded plans that a person could follow: a shopping list, and a rule for the dice.
import { at, best, type Chance, range, type Turn } from "tablewright";
import { definePlans } from "tablewright/tooling";
import type { CardId } from "../../machi-koro-common/data/types";
import { rollerOf } from "../../machi-koro-common/rules/towns";
import { greedy } from "../bots/greedy";
import { LARGE_LANDMARK, unbuiltIn } from "../bots/prospects";
import { rolling } from "../bots/rolling";
import type { MachiKoro, Move } from "../rules";
import { CARD, isMajor, REGULAR_COPIES } from "../rules/cards";
import { LANDMARK, type LandmarkId, landmarksWorth } from "../rules/landmarks";
import { cardsDealt, landmarksInPlay, type Options } from "../rules/options";
import type { View } from "../rules/state";
import { isRolling } from "../rules/turn";
import type { MachiKoroTable } from "../ui/types";

type Wish = { card: CardId; copies: number } | { landmark: LandmarkId };

export interface Plan {
  /** The first wish that can be bought is bought. */
  wishes: Wish[];
  dice: 1 | 2 | "best";
  /** A landmark that costs at least this comes before every wish. */
  rushesFrom: number;
  /** Once it has built landmarks worth this much, it buys no more cards. */
  stopsAt: number;
}

const DICE = [1, 1, 2, "best"] as const;
const RUSHING = [10, 16, 22, 31];
const STOPPING = [10, 16, 26, 38, 100];
const MOST_WISHES = 9;

function anyOf<Item>(items: readonly Item[], luck: Chance): Item {
  return at(items, luck.pick(items.length));
}

function anyWish(options: Options, luck: Chance): Wish {
  if (luck.pick(5) === 0) return { landmark: anyOf(landmarksInPlay(options), luck) };
  // A short game has time for few expensive cards, so the cheaper of two is tried.
  const pair = range(2).map(() => anyOf(cardsDealt(options, undefined), luck));
  const card = best(pair, (id) => -CARD[id].cost) ?? at(pair, 0);
  return { card, copies: isMajor(card) ? 1 : 1 + luck.pick(REGULAR_COPIES + 1) };
}

/** Whether an earlier wish leaves nothing for a later one to do. */
function covers(earlier: Wish, later: Wish): boolean {
  if ("landmark" in later) return "landmark" in earlier && earlier.landmark === later.landmark;
  return "card" in earlier && earlier.card === later.card && earlier.copies >= later.copies;
}

function changed(plan: Plan, options: Options, luck: Chance): Plan {
  const wishes = [...plan.wishes];
  const take = (): Wish[] => wishes.splice(luck.pick(wishes.length), 1);
  const put = (added: Wish[]): void => void wishes.splice(luck.pick(wishes.length + 1), 0, ...added);
  const next = { ...plan, wishes };
  const changes = [
    (): void => put([anyWish(options, luck)]),
    (): void => put([anyWish(options, luck)]),
    (): void => put(take()),
    (): unknown => wishes.length > 1 && take(),
    (): void => {
      const index = luck.pick(wishes.length);
      const wish = at(wishes, index);
      if ("card" in wish && !isMajor(wish.card))
        wishes[index] = { ...wish, copies: 1 + luck.pick(REGULAR_COPIES + 1) };
    },
    (): unknown =>
      Object.assign(
        next,
        anyOf(
          [
            { dice: anyOf(DICE, luck) },
            { rushesFrom: anyOf(RUSHING, luck) },
            { stopsAt: anyOf(STOPPING, luck) },
          ],
          luck,
        ),
      ),
  ];
  anyOf(changes, luck)();
  if (wishes.length > MOST_WISHES) take();
  return {
    ...next,
    wishes: wishes.filter((wish, index) => !wishes.slice(0, index).some((earlier) => covers(earlier, wish))),
  };
}

function purchase({ wishes, rushesFrom, stopsAt }: Plan, view: View, moves: readonly Move[]): Move {
  const city = rollerOf(view);
  const costOf = (move: Move | undefined): number =>
    move?.move === "build" ? LANDMARK[move.landmark].cost : 0;
  const dearest = best(moves, costOf);
  const unbuilt = unbuiltIn(view, city);
  if (dearest !== undefined && (costOf(dearest) >= rushesFrom || city.coins >= landmarksWorth(unbuilt)))
    return dearest;
  const buysCards = landmarksWorth(city.landmarks) < stopsAt;
  for (const wish of wishes) {
    const wished = moves.find((move) =>
      "card" in wish
        ? move.move === "buy" && move.card === wish.card && buysCards && city.cards[wish.card] < wish.copies
        : move.move === "build" && move.landmark === wish.landmark,
    );
    if (wished !== undefined) return wished;
  }
  // The cheap landmarks are built last, unless they are wished for.
  const least = unbuilt.some((id) => LANDMARK[id].cost >= LARGE_LANDMARK) ? LARGE_LANDMARK : 1;
  return dearest !== undefined && costOf(dearest) >= least ? dearest : { move: "pass" };
}

function follow(plan: Plan, turn: Turn<MachiKoro>): Move {
  const { moves } = turn;
  if (moves.length === 1) return at(moves, 0);
  const view = turn.view();
  const { phase } = view.turn;
  if (phase === "buy") return purchase(plan, view, moves);
  if (phase === "roll" && plan.dice !== "best") return { move: "roll", dice: plan.dice };
  return isRolling(view.turn) ? rolling(view, moves) : greedy(turn);
}

function describe({ wishes, dice, rushesFrom, stopsAt }: Plan): string {
  const list = wishes.map((wish) => ("card" in wish ? `${wish.card} up to ${wish.copies}` : wish.landmark));
  const rolls = { 1: "one die", 2: "two dice when it may", best: "the better dice" }[dice];
  return `rolls ${rolls}; builds at once any landmark of ${rushesFrom} coins or more; else buys ${list.join(", ")}; buys no card once its landmarks are worth ${stopsAt}`;
}

export const plans = definePlans<MachiKoroTable, Plan>({
  // A plan is strongest where it can always buy the cards that it wants.
  arenas: [
    { players: 2, options: { sets: "basic" } },
    { players: 2, options: { sets: "basic" } },
    { players: 2, options: { sets: "basic" } },
    { players: 4, options: { sets: "basic" } },
    { players: 2, options: { market: "open" } },
    { players: 2, options: { sets: "harbor", market: "open" } },
    { players: 2, options: { sets: "millionaires-row", market: "open" } },
  ],
  invent: (options, luck) => ({
    wishes: range(2 + luck.pick(4)).map(() => anyWish(options, luck)),
    dice: anyOf(DICE, luck),
    rushesFrom: anyOf(RUSHING, luck),
    stopsAt: anyOf(STOPPING, luck),
  }),
  change: changed,
  follow,
  describe,
});
