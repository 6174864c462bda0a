// Moments of a game that the pictures show and the layout tests check, beside those of whole games.
import { at, range } from "../../../engine/lists";
import type { Moment } from "../../../tools/kit";
import { playOnNode, reachState, seatWithBot } from "../../../tools/play/bot-party";
import type { Party } from "../../../tools/play/party";
import { typedState } from "../../../tools/play/staging";
import { type Card, COLOURS, type Cubes, ROSE_SLOTS, ROUNDS } from "../data/types";
import { CARDS } from "../rules/components";
import { countOf, NO_CUBES, plus } from "../rules/cubes";
import type { Options, State } from "../rules/types";
import type { MacaoTable, Target } from "../scene/types";

async function reach(
  party: Party,
  players: number,
  stop: (state: State) => boolean,
  diceOrder: Options["diceOrder"] = "wall",
): Promise<void> {
  await reachState<MacaoTable>(party, players, { diceOrder }, stop);
}

async function press(party: Party, seat: number, wanted: (target: Target) => boolean): Promise<void> {
  const color = party.colorOf(await party.sitting(), seat);
  await party.press(
    color,
    (intent) => intent.kind === "consult" && intent.seat === seat && wanted(intent.target as Target),
  );
}

const actsIn =
  (round: number) =>
  (state: State): boolean =>
    state.round === round && state.phase === "actions" && state.queue[0] === 0;

const dice: Moment = async (party) => {
  await reach(party, 4, ({ round, phase }) => round === 9 && phase === "dice", "simultaneous");
  for (const choice of ["blue", "gray"])
    await press(party, 0, (target) => target.kind === "pick" && target.choice === choice);
};

/** Gives the first player cards from the deck's far end, which no game reaches. */
function deal(state: State, tableau: number, active: number): void {
  const player = at(state.players, 0);
  const exchanges = CARDS.filter(({ id, effect }) => state.deck.includes(id) && effect.kind === "exchange");
  const rest = CARDS.filter(({ id, effect }) => state.deck.includes(id) && effect.kind !== "exchange");
  const ids = [...exchanges, ...rest].slice(0, tableau + active).map(({ id }) => id);
  state.deck = [...player.tableau, ...player.active, ...state.deck.filter((id) => !ids.includes(id))];
  player.active = ids.slice(0, active);
  player.tableau = ids.slice(active);
}

function change(party: Party, how: (state: State) => void): Promise<void> {
  return playOnNode(party, ({ store: { sitting } }) => {
    sitting.history = [];
    how(sitting.match?.state as State);
  });
}

const overflow: Moment = async (party) => {
  await reach(party, 3, ({ round, phase, queue }) => round === 8 && phase === "draft" && queue[0] === 0);
  await change(party, (state) => deal(state, 5, 3));
  await party.make({
    seat: 0,
    move: { move: "takeCard", card: at((await typedState<MacaoTable>(party)).row, 0) },
  });
};

/** One of the first player's waiting cards gives way to an active one that is wanted. */
function grant(party: Party, isWanted: (card: Card) => boolean): Promise<void> {
  return change(party, (state) => {
    const { id } = at(
      CARDS.filter((card) => state.deck.includes(card.id) && isWanted(card)),
      0,
    );
    const player = at(state.players, 0);
    state.deck = [...player.tableau.slice(0, 1), ...state.deck.filter((other) => other !== id)];
    player.tableau = player.tableau.slice(1);
    player.active = [...player.active, id];
  });
}

const adjusting: Moment = async (party) => {
  await reach(party, 2, ({ phase }) => phase === "dice", "simultaneous");
  await grant(party, ({ effect }) => effect.kind === "dieAdjust");
};

const declining: Moment = async (party) => {
  await reach(party, 2, ({ phase, queue }) => phase === "draft" && queue[0] === 0);
  await grant(party, ({ effect }) => effect.kind === "skipDraft");
};

const forgoing: Moment = async (party) => {
  await reach(party, 2, actsIn(1));
  await grant(party, ({ effect }) => effect.kind === "trigger" && effect.gain.wallSteps > 0);
  await press(party, 0, (target) => target.kind === "forgo");
};

/** The most that a turn can offer and a table can hold, in the middle of a payment. */
const riches: Moment = async (party) => {
  await reach(party, 4, actsIn(ROUNDS - 1));
  await change(party, (state) => {
    const heap = (count: number): Cubes => plus(NO_CUBES, COLOURS, count);
    deal(state, 2, 10);
    for (const player of state.players)
      player.rose = range(ROSE_SLOTS).map((slot) => heap(slot === 0 ? 12 : slot));
    Object.assign(at(state.players, 0), { supply: heap(6), gold: 24 });
  });
  await press(party, 0, (target) => target.kind === "wall");
};

export const moments: Record<string, Moment> = {
  empty: () => Promise.resolve(),
  lobby: (party) => seatWithBot(party, 2, {}),
  start: (party) => reach(party, 4, () => true),
  "round-1": (party) => reach(party, 4, actsIn(1)),
  "mid-game": (party) =>
    reach(
      party,
      4,
      ({ round, phase, queue, players }) =>
        round >= 6 && phase === "actions" && countOf(at(players, at(queue, 0)).supply) > 5,
    ),
  dice,
  adjusting,
  overflow,
  declining,
  forgoing,
  riches,
  "round-12": (party) => reach(party, 4, actsIn(ROUNDS)),
  end: (party) => reach(party, 2, () => false),
};
