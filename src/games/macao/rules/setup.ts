// Setting a game up.

import { asDealt, type Chance, type Deal, range } from "tablewright";
import { BOARD } from "../data/files";
import { type CardId, ROSE_SLOTS } from "../data/types";
import { CARDS, goodsTiles, QUARTER_IDS, tilesFrom } from "./components";
import { NO_CUBES } from "./cubes";
import { drawCards, newTurn, queueFor } from "./rounds";
import { type Options, type Player, STARTING_GOLD, type State } from "./state";

/** The opening row has this many more cards than there are players. */
const SPARE_CARDS = 2;

export const OFFICES: CardId[] = [];
export const DECK: CardId[] = [];
for (const { id, type } of CARDS) (type === "office" ? OFFICES : DECK).push(id);

function newPlayer(): Player {
  // prettier-ignore
  return {
    gold: STARTING_GOLD, prestige: 0, punish: 0, jokers: 0, ship: BOARD.start, wall: 0, cargo: [], quarters: [],
    tableau: [], active: [], supply: NO_CUBES, rose: range(ROSE_SLOTS).map(() => NO_CUBES), ending: undefined,
  };
}

export function setup(count: number, options: Options, chance: Chance, deal?: Deal): State {
  const [wallOrder, goods] = [range(count), goodsTiles()];
  const [offices, deck] = [asDealt(OFFICES, deal).slice(), asDealt(DECK, deal).slice()];
  const tilesOn = asDealt(QUARTER_IDS, deal);
  for (const pile of [wallOrder, goods, offices, deck]) chance.shuffle(pile);
  // prettier-ignore
  const state: State = {
    options, round: 0, phase: "openingDraft", queue: queueFor({ wallOrder, options }, "openingDraft"), wallOrder,
    players: range(count).map(() => newPlayer()), tiles: tilesFrom(goods, tilesOn), deliveries: [], offices, row: [],
    discards: [], deck, tribute: { gold: 0, prestige: 0 }, dice: [], turn: newTurn(),
  };
  state.row = drawCards(state, count + SPARE_CARDS);
  return state;
}
