// The sampler's table definition: its gesture results and its bots.

import {
  at,
  best,
  contains,
  defineGame,
  drawOptions,
  flag,
  type GestureResult,
  lobbyArea,
  type Point,
  type PublicView,
  record,
  rgb,
  type Seat,
  type SeatView,
  type Secrets,
  type Turn,
  whole,
} from "tablewright";
import { Card, HAND_SIZE, type Move, pointsOf, sampler, type Sampler, type View } from "./rules";
import {
  boardAt,
  cardName,
  drawBackdrop,
  drawBoard,
  drawCentre,
  drawHand,
  heldCard,
  IMAGES,
  PAWN,
  PILE,
  PLACES,
  playing,
  type SamplerTable,
  type UiTypes,
} from "./ui";

const ROLL: Move = { move: "roll" };
const OPTIONS_BOX = { x: 25, z: 10, width: 20, depth: 4 };

function worthOf(move: Move, { die }: View): number {
  if (move.move === "play") return pointsOf(move.card) - 2.5;
  return move.move === "reroll" ? 2.2 : die;
}

function greedy(turn: Turn<SamplerTable>): Move {
  return best(turn.moves, (move) => worthOf(move, turn.view())) ?? ROLL;
}

function click(
  { seat, view, draft }: SeatView<SamplerTable>,
  { kind }: UiTypes["target"],
): GestureResult<SamplerTable> {
  if (kind === "confirm") return draft === undefined ? "Pick a card first." : playing(seat, draft.card);
  return {
    question: "Which card?",
    answers: view.hand.map((card) => ({
      label: `${cardName(card)}.`,
      intent: { kind: "step", seat, draft: { card } },
    })),
  };
}

function drop(
  publicView: PublicView<SamplerTable>,
  key: string,
  point: Point,
  seats: readonly Seat[],
): GestureResult<SamplerTable> {
  const [seat] = seats;
  if (seat === undefined || key === "top" || key === "pawn") return "That stays where it is.";
  if (key === "die") return { kind: "move", seat, move: ROLL };
  const owner = publicView.seats.map((_info, each) => `marker.${each}`).indexOf(key);
  const board = boardAt(publicView.seats[owner]?.place ?? 0);
  return owner >= 0 && contains(board, point)
    ? { kind: "arrange", seat: owner, arrangement: { isLeft: point.x < board.x } }
    : "A marker stays on its board.";
}

const secrets: Secrets<SamplerTable> = {
  isSecret: () => true,
  hand: ({ view }) => view.hand.map((card) => heldCard(card)),
  playCard: ({ seat, view }, index, point) =>
    contains(PILE, point) ? playing(seat, at(view.hand, index)) : "Drop it on the pile.",
  screenButtons: HAND_SIZE + 1,
  backdrop: { screenButtons: 1, draw: drawBackdrop },
  panel: drawHand,
  inputs: ({ view, draft }) => [view.hand, draft?.card ?? -1],
};

export default defineGame<Sampler, UiTypes>({
  rules: sampler,
  ui: {
    seating: {
      size: { width: 74, depth: 34 },
      felt: rgb(0x1d3a2a),
      places: PLACES,
      controls: { tools: { x: -33, z: 5, width: 6, depth: 12 }, vote: { x: -25, z: 5, width: 6, depth: 12 } },
    },
    images: IMAGES,
    models: [PAWN],
    areas: [
      lobbyArea("centre", drawCentre),
      lobbyArea("board", drawBoard, { count: PLACES.length }),
      lobbyArea("options", (ui) => drawOptions(ui, OPTIONS_BOX, sampler.options), {
        inputs: ({ view, options }) => [view === undefined, options.rounds],
      }),
    ],
    status: ({ seats, view: { phase, current } }) => ({
      headline: phase === "over" ? "The game is over" : `${at(seats, current).name}'s turn`,
      prompt: `It is time to ${phase}.`,
    }),
    headlines: ["rolled", "drew", "ended"],
    hotkeys: [{ move: ROLL }],
    click,
    drop,
    draft: { schema: record(["card", Card]) },
    arrangement: record(["isLeft", flag]),
    recap: {
      schema: record(["rolls", whole]),
      initial: () => ({ rolls: 0 }),
      remember: (recap, { key }) => {
        if (key === "rolled") recap.rolls += 1;
      },
    },
    secrets,
  },
  bots: { greedy },
  autoplay: { absentMove: (state, seat) => sampler.moves(state, seat)[0] },
  features: {
    rematchSeries: {},
    reactionWindow: {
      seconds: 0.5,
      isDue: ({ phase, die }) => phase === "choose" && die === 6,
      refusal: ({ move }) => (move === "reroll" ? "Think twice before you give up a six." : undefined),
    },
  },
});
