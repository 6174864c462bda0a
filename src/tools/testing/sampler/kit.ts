import { z } from "zod";
import { at } from "../../../engine/lists";
import type { Kit, Moment } from "../../kit";
import { reachState, seatWithBot } from "../../play/bot-party";
import { sharedCatalogue } from "../../text/catalogues";
import { ENGLISH } from "../../text/languages";
import { speak } from "../../text/speak";
import { CARDS, cardOf, HAND_SIZE, type Move, sampler, type State } from "./rules";
import { PILE, type SamplerTable } from "./scene";
import { greedy, samplerTable } from "./table";

const shared = sharedCatalogue(ENGLISH);
const catalogue = { ...shared, texts: { table: shared.texts } };

function reaching(players: number, stop: (state: State) => boolean): Moment {
  return (party) => reachState<SamplerTable>(party, players, {}, stop);
}

const kit: Kit<SamplerTable, State> = {
  table: samplerTable(speak(catalogue).table),
  catalogue,
  data: CARDS,
  scenarios: {
    positions: { codec: sampler.stateCodec, load: (state) => state },
    position: () => z.custom<State>(),
    move: z.custom<Move>(),
    summary: ({ scores }) => ({ scores }),
  },
  about: { pitch: "A game for tests.", credit: "Tablewright" },
  notebook: () => [{ title: "Rules", body: "Roll, score, and fill your hand." }],
  moments: {
    lobby: (party) => seatWithBot(party, 2, {}),
    start: reaching(2, () => true),
    "mid-game": reaching(4, ({ round, phase }) => round === 3 && phase === "choose"),
    end: reaching(3, () => false),
  },
  dearMoments: ["mid-game"],
  traits: ["secrets", "private events", "random moves", "undoable moves", "forced moves"],
  changeUnseen: ({ stock }) => stock.reverse(),
  changeSecrets: ({ match }, seat) => {
    if (match === undefined) return;
    const { hands, stock } = match.state;
    hands[seat] = stock.splice(0, Math.min(HAND_SIZE, at(hands, seat).length), ...at(hands, seat));
  },
  tuning: {
    weights: {},
    advise: (turn) => ({ move: greedy(turn) }),
    players: [2],
    scores: ({ scores }) => scores,
  },
  playsAt: PILE,
  leadsTo: ({ card }, move) => cardOf(move) === card,
};

/** The tools take every game in the same, untyped form. */
export const samplerKit = kit as unknown as Kit;
