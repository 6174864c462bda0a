import type { Chance } from "../../../engine/chance";
import { asDealt } from "../../../engine/deal";
import type { Deal, Game } from "../../../engine/game";
import { range } from "../../../engine/lists";
import { BOARD } from "../data/files";
import { type CardId, MAX_PLAYERS, MIN_PLAYERS, ROSE_SLOTS } from "../data/types";
import { newTurn } from "./actions";
import { actors, check } from "./check";
import { CARD_IDS, CARDS, goodsTiles, QUARTER_IDS, tilesFrom } from "./components";
import { NO_CUBES } from "./cubes";
import { fault } from "./faults";
import { automatic, finality, legalMoves } from "./moves";
import { apply, drawCards, queueFor } from "./rounds";
import { ranking } from "./scoring";
import { moveCodec, stateCodec } from "./stored";
import {
  type Macao,
  OPTIONS,
  type Options,
  type Player,
  STARTING_GOLD,
  type State,
  type View,
} from "./types";

/** The opening row has so many cards more than there are players. */
const SPARE_CARDS = 2;

export const OFFICES: CardId[] = [];
export const DECK: CardId[] = [];
for (const { id, type } of CARDS) (type === "office" ? OFFICES : DECK).push(id);

export function newPlayer(): Player {
  // prettier-ignore
  return {
    gold: STARTING_GOLD, prestige: 0, punish: 0, jokers: 0, ship: BOARD.start, wall: 0, cargo: [], quarters: [],
    tableau: [], active: [], supply: NO_CUBES, rose: range(ROSE_SLOTS).map(() => NO_CUBES), ending: undefined,
  };
}

function setup(count: number, options: Options, chance: Chance, deal?: Deal): State {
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

function view(state: State): View {
  // prettier-ignore
  return {
    options: state.options, round: state.round, phase: state.phase, queue: state.queue, wallOrder: state.wallOrder,
    players: state.players, tiles: state.tiles, deliveries: state.deliveries, offices: state.offices, row: state.row,
    discards: state.discards, tribute: state.tribute, dice: state.dice, turn: state.turn,
  };
}

export const macao: Game<Macao> = {
  id: "macao",
  rulesVersion: 1,
  minPlayers: MIN_PLAYERS,
  maxPlayers: MAX_PLAYERS,
  options: OPTIONS,
  stateCodec,
  moveCodec,
  dealOrder: CARD_IDS.concat(QUARTER_IDS),
  setup,
  players: (state) => state.players.length,
  actors,
  // A discard belongs to the draft, so that its player is not called on twice.
  phase: ({ round, phase }) => `${round} ${phase === "overflow" ? "draft" : phase}`,
  moves: legalMoves,
  automatic,
  check,
  apply,
  finality,
  view,
  result: ranking,
  fault,
};
