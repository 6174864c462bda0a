// A player's cubes, gold and cargo: the wind rose, the supply with its buttons, and the hold.
import {
  at,
  button,
  type ButtonWords,
  GOLD,
  INK,
  intentFor,
  lying,
  PAPER,
  rgb,
  type Rgba,
  type Seat,
  seatNamesOf,
  STYLE,
} from "tablewright";
import { type Colour, COLOURS } from "../data/types";
import type { GameText } from "../messages/amounts";
import { thingsIn } from "../messages/things";
import type { Move } from "../rules";
import { minus } from "../rules/cubes";
import { chosenDice, type Die, roseWith } from "../rules/dice";
import type { Choice, Player, View } from "../rules/state";
import { CUBE_APPEARANCES, tileOf, TILES } from "./appearances";
import { personDueAt } from "./board";
import { boardAt, cargoIn, type Counter, heapIn, holdOf, roseOf, slotOf, stockOf } from "./board-layout";
import { diceOf, liveDraft, picksFor } from "./drafts";
import type { Control, LobbyUi, PublicView } from "./types";

const HEAP_COST = 900;
const DRAFT_COST = 4000;
const ADDED = rgb(0x0090ff);
const STOCKS = (COLOURS as readonly Choice[]).concat(["gold"]);

/** The player at a place, in a game that has started. */
export interface SeatAssignment {
  view: View;
  seat: Seat;
  player: Player;
}

export function occupantAt(publicView: PublicView, place: number): SeatAssignment | undefined {
  const { view } = publicView;
  const seat = seatNamesOf(publicView).seatAt[place];
  return view === undefined || seat === undefined
    ? undefined
    : { view, seat, player: at(view.players, seat) };
}

/** The round whose cubes are, or last were, in the supply. */
function roundTurned({ round, phase }: View): number {
  return phase === "draft" || phase === "overflow" || phase === "roll" || phase === "dice"
    ? round - 1
    : round;
}

/** A heap's key names the round in which it is spent, so it glides round the rose and into the supply. */
function drawHeap(
  ui: LobbyUi,
  [seat, round, colour, count]: [Seat, number, Colour, number],
  { picture, number }: Counter,
  border?: Rgba,
): void {
  ui.piece(
    lying(
      `cube.${seat}.${round}.${colour}`,
      CUBE_APPEARANCES[colour],
      picture,
      { name: ui.text.amounts.heap({ count, colour }), tooltip: ui.text.pieces.heap({ round }) },
      border,
    ),
  );
  ui.label(number, `${count}`, 0.63, INK);
}

export function roseInputs(publicView: PublicView, place: number): unknown[] {
  const assignment = occupantAt(publicView, place);
  if (assignment === undefined) return [];
  const { view, seat, player } = assignment;
  return [seat, player.rose, view.phase !== "actions" && (publicView.drafts[seat] ?? false)];
}

/** With the dice that the player is choosing. */
export function drawRose(ui: LobbyUi, place: number): void {
  const assignment = occupantAt(ui, place);
  if (assignment === undefined) return;
  const { view, seat, player } = assignment;
  const draft = view.phase === "actions" ? undefined : liveDraft(view, seat, ui.drafts[seat]);
  const rose = roseOf(boardAt(place));
  roseWith(player.rose, diceOf(view, seat, draft)).forEach((cubes, slot) => {
    const colours = COLOURS.filter((colour) => cubes[colour] > 0);
    ui.eachCosting(HEAP_COST, colours, (colour, index) => {
      const heap = heapIn(slotOf(rose, slot), index, colours.length);
      const isAdded = cubes[colour] > at(player.rose, slot)[colour];
      drawHeap(
        ui,
        [seat, roundTurned(view) + slot + 1, colour, cubes[colour]],
        heap,
        isAdded ? ADDED : undefined,
      );
    });
  });
}

export function supplyInputs(publicView: PublicView, place: number): unknown[] {
  const assignment = occupantAt(publicView, place);
  if (assignment === undefined) return [];
  const { view, seat, player } = assignment;
  const turn = personDueAt(publicView, place) !== undefined && view.phase;
  return [seat, player.supply, player.gold, turn, view.dice, publicView.drafts[seat] ?? false];
}

function pickedIn(draft: Move | undefined): Colour[] {
  if (draft === undefined) return [];
  return "pay" in draft ? draft.pay : draft.move === "pass" ? draft.keep : [];
}

function dieWords({ buttons }: GameText, { colour, value, cubes }: Die): ButtonWords {
  return { label: `+${cubes}`, tooltip: buttons.die.tooltip({ colour, count: cubes, slot: value }) };
}

function pickWords({ buttons, colours }: GameText, choice: Choice): ButtonWords {
  return choice === "gold"
    ? buttons.gold
    : { label: colours[choice], tooltip: buttons.colour.tooltip({ colour: choice }) };
}

/** Less the cubes that have been picked for a payment. */
export function drawSupply(ui: LobbyUi, place: number): void {
  const assignment = occupantAt(ui, place);
  if (assignment === undefined) return;
  const { view, seat, player } = assignment;
  const board = boardAt(place);
  let draft: Move | undefined;
  let picks: readonly Choice[] = [];
  let { supply } = player;
  const prepare = (): void => {
    draft = liveDraft(view, seat, ui.drafts[seat]);
    picks = picksFor(view, seat, draft);
    supply = minus(supply, pickedIn(draft));
  };
  if (personDueAt(ui, place) !== undefined) ui.step(prepare, DRAFT_COST);
  ui.eachCosting(1.5 * HEAP_COST, STOCKS, (choice, index) => {
    const stock = stockOf(board, index);
    if (choice === "gold") ui.label(stock.number, `${player.gold}`, 0.63, INK);
    else if (supply[choice] > 0) drawHeap(ui, [seat, roundTurned(view), choice, supply[choice]], stock);
    if (!picks.includes(choice)) return;
    const isDie = view.phase === "dice" && choice !== "gold";
    const isChosen = isDie && draft?.move === "chooseDice" && draft.colours.includes(choice);
    const text = isDie
      ? dieWords(ui.text, at(chosenDice(view, player, { colours: [choice] }), 0))
      : pickWords(ui.text, choice);
    const control: Control = button(
      choice,
      stock.strip,
      text,
      isChosen ? STYLE.go : STYLE.main,
      intentFor(seat, { kind: "pick", choice }),
    );
    control.counts = view.phase === "actions";
    ui.control(control);
  });
}

export function holdInputs(publicView: PublicView, place: number): unknown[] {
  const assignment = occupantAt(publicView, place);
  return assignment === undefined ? [] : [assignment.seat, assignment.player.cargo, assignment.player.jokers];
}

export function drawHold(ui: LobbyUi, place: number): void {
  const { pieces } = ui.text;
  const things = thingsIn(ui.text);
  const assignment = occupantAt(ui, place);
  if (assignment === undefined) return;
  const { cargo, jokers } = assignment.player;
  const hold = holdOf(boardAt(place));
  const held = TILES.filter((tile) => (tile === "joker" ? jokers > 0 : cargo.includes(tile)));
  ui.eachCosting(3 * HEAP_COST, held, (tile, index) => {
    const { picture, number } = cargoIn(hold, index);
    const count = tile === "joker" ? jokers : cargo.filter((good) => good === tile).length;
    const { name, tooltip } = things.tile(tile);
    const named = { name: pieces.cargo({ tile: name, count }), tooltip };
    ui.piece(lying(`cargo.${assignment.seat}.${tile}`, tileOf(tile, picture.width), picture, named));
    ui.label(number, `${count}`, 0.63, tile === "joker" ? GOLD : PAPER);
  });
}
