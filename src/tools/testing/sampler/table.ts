// The sampler as a table runs it: what gestures mean, its words and its bots.
import { flag, struct, whole } from "../../../engine/codec";
import type { Seat, Turn } from "../../../engine/game";
import { at, best } from "../../../engine/lists";
import { areasFrom, botsWith } from "../../../table/assembly";
import { drawOptions } from "../../../table/options-panel";
import type { Desk, GameWords, Meaning, Point, Secrets, Stage, TableGame } from "../../../table/scene";
import type { TableWords } from "../../../table/text/words";
import { contains, rgb } from "../../../table/widgets";
import { cardCodec, type Event, type Move, pointsOf, sampler, type View } from "./rules";
import * as scene from "./scene";
import type { SamplerTable } from "./scene";

const ROLL: Move = { move: "roll" };

function worthOf(move: Move, { die }: View): number {
  if (move.move === "play") return pointsOf(move.card) - 2.5;
  return move.move === "reroll" ? 2.2 : die;
}

export function greedy(turn: Turn<SamplerTable>): Move {
  return best(turn.moves, (move) => worthOf(move, turn.view())) ?? ROLL;
}

function sentence({ key, amount }: Event, name: string): string {
  if (key === "drew") return `You drew ${scene.cardName(amount)}.`;
  return key === "ended" ? "The game is over." : `${name} ${key} ${amount}.`;
}

function wordsWith(table: TableWords): GameWords<SamplerTable> {
  const values = ["Long", "Short"].map((label) => ({ label, tooltip: `A ${label} game.` }));
  return {
    table,
    title: "Sampler",
    start: "Start",
    option: () => ({ name: "Length", values }),
    event: (event, { names }) => ({
      text: sentence(event, at(names, event.seat)),
      seat: event.seat,
      headline: event.key !== "scored",
    }),
    refusal: ({ key }) => (key === "notNow" ? "You cannot do that now." : "It is not your turn."),
    move: ({ move }) => scene.MOVE_NAMES[move],
  };
}

function meaning(
  { seat, view, draft }: Desk<SamplerTable>,
  { kind }: SamplerTable["target"],
): Meaning<SamplerTable> {
  if (kind === "confirm") return draft === undefined ? "Pick a card first." : scene.playing(seat, draft.card);
  return {
    question: "Which card?",
    answers: view.hand.map((card) => ({
      label: `${scene.cardName(card)}.`,
      intent: { kind: "step", seat, draft: { card } },
    })),
  };
}

function drop(
  stage: Stage<SamplerTable>,
  key: string,
  point: Point,
  seats: readonly Seat[],
): Meaning<SamplerTable> {
  const [seat] = seats;
  if (seat === undefined || key === "top") return "That stays where it is.";
  if (key === "die") return { kind: "move", seat, move: ROLL };
  const owner = stage.seats.map((_info, each) => `marker.${each}`).indexOf(key);
  const board = scene.boardAt(stage.seats[owner]?.place ?? 0);
  return owner >= 0 && contains(board, point)
    ? { kind: "arrange", seat: owner, arrangement: { isLeft: point.x < board.x } }
    : "A marker stays on its board.";
}

const secrets: Secrets<SamplerTable> = {
  isSecret: () => true,
  hand: ({ view }) => view.hand.map((card) => scene.heldCard(card)),
  playCard: ({ seat, view }, index, point) =>
    contains(scene.PILE, point) ? scene.playing(seat, at(view.hand, index)) : "Drop it on the pile.",
  cells: scene.PANEL_CELLS,
  backdrop: { cells: 1, draw: (stage, drawing) => scene.drawBackdrop(stage, drawing) },
  panel: (desk, drawing) => scene.drawPanel(desk, drawing),
  inputs: ({ view, draft }) => [view.hand, draft?.card ?? -1],
};

export function samplerTable(table: TableWords): TableGame<SamplerTable> {
  const words = wordsWith(table);
  return {
    rules: { ...sampler },
    words,
    size: { width: 74, depth: 34 },
    felt: rgb(0x1d3a2a),
    places: scene.PLACES,
    images: scene.IMAGES,
    areas: areasFrom<SamplerTable, TableWords>(table, [
      ["centre", 1, (_words, stage, drawing) => scene.drawCentre(stage, drawing)],
      ["board", scene.PLACES.length, scene.drawBoard],
      [
        "options",
        1,
        (_words, stage, drawing) => drawOptions(stage, drawing, scene.OPTIONS_BOX, sampler.options, words),
        ({ view, options }) => [view === undefined, options.rounds],
      ],
    ]),
    controls: { tools: { x: -33, z: 5, width: 6, depth: 12 }, vote: { x: -25, z: 5, width: 6, depth: 12 } },
    hotkeys: [{ label: "Roll", move: ROLL }],
    keepsTally: true,
    pause: {
      seconds: 0.5,
      isDue: ({ phase, die }) => phase === "choose" && die === 6,
      refusal: ({ move }) => (move === "reroll" ? "Think twice before you give up a six." : undefined),
    },
    draftCodec: struct<SamplerTable["draft"]>()([["card", cardCodec]]),
    arrangementCodec: struct<SamplerTable["arrangement"]>()([["isLeft", flag]]),
    recapCodec: struct<SamplerTable["recap"]>()([["rolls", whole]]),
    newRecap: () => ({ rolls: 0 }),
    remember: (recap, events) => {
      recap.rolls += events.filter(({ key }) => key === "rolled").length;
    },
    status: ({ seats }, { phase, current }) => ({
      headline: phase === "over" ? "The game is over" : `${at(seats, current).name}'s turn`,
      prompt: `It is time to ${phase}.`,
    }),
    drop,
    meaning,
    secrets,
    absentMove: (state, seat) => sampler.moves(state, seat)[0],
    ...botsWith<SamplerTable, never>(
      (turn) => greedy(turn),
      (turn) => ({ move: greedy(turn) }),
      ({ move }) => `Hint: ${scene.MOVE_NAMES[move.move]}.`,
    ),
  };
}
