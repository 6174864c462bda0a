// A player's cubes, gold and cargo: the wind rose, the supply with its buttons, and the hold.
import {
  at,
  type ButtonWords,
  copiesIn,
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
import { TILES } from "../rules/components";
import { minus } from "../rules/cubes";
import { chosenDice, type Die, roseWith } from "../rules/dice";
import { type Choice, CHOICES, type Player, type View } from "../rules/state";
import { CUBE_APPEARANCES, tileOf } from "./appearances";
import { personDueAt } from "./board";
import { boardAt, cargoIn, type Counter, heapIn, holdOf, roseOf, slotOf, stockOf } from "./board-layout";
import { diceOf, liveDraft, pickedIn, picksFor } from "./drafts";
import type { PublicView, Ui } from "./types";

const HEAP_COST = 900;
const DRAFT_COST = 4000;
const ADDED = rgb(0x0090ff);

/** The player at a place, in a game that has started. */
interface Occupant {
  view: View;
  seat: Seat;
  player: Player;
}

export function occupantAt(publicView: PublicView, place: number): Occupant | undefined {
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
  ui: Ui,
  [seat, round, colour, count]: [Seat, number, Colour, number],
  { picture, number }: Counter,
  border?: Rgba,
): void {
  const named = { name: ui.text.amounts.heap({ count, colour }), tooltip: ui.text.pieces.heap({ round }) };
  ui.piece(lying(`cube.${seat}.${round}.${colour}`, CUBE_APPEARANCES[colour], picture, named, border));
  ui.label(number, `${count}`, 0.63, INK);
}

export function roseInputs(publicView: PublicView, place: number): unknown[] {
  const occupant = occupantAt(publicView, place);
  if (occupant === undefined) return [];
  const { view, seat, player } = occupant;
  return [seat, player.rose, view.phase !== "actions" && (publicView.drafts[seat] ?? false)];
}

/** The rose previews the cubes of the dice that the player is choosing. */
export function drawRose(ui: Ui, place: number): void {
  const occupant = occupantAt(ui, place);
  if (occupant === undefined) return;
  const { view, seat, player } = occupant;
  const draft = view.phase === "actions" ? undefined : liveDraft(view, seat, ui.drafts[seat]);
  const rose = roseOf(boardAt(place));
  roseWith(player.rose, diceOf(view, seat, draft)).forEach((cubes, slot) => {
    const colours = COLOURS.filter((colour) => cubes[colour] > 0);
    ui.eachCosting(HEAP_COST, colours, (colour, index) => {
      const heap = heapIn(slotOf(rose, slot), index, colours.length);
      const border = cubes[colour] > at(player.rose, slot)[colour] ? ADDED : undefined;
      drawHeap(ui, [seat, roundTurned(view) + slot + 1, colour, cubes[colour]], heap, border);
    });
  });
}

export function supplyInputs(publicView: PublicView, place: number): unknown[] {
  const occupant = occupantAt(publicView, place);
  if (occupant === undefined) return [];
  const { view, seat, player } = occupant;
  const turn = personDueAt(publicView, place) !== undefined && view.phase;
  return [seat, player.supply, player.gold, turn, view.dice, publicView.drafts[seat] ?? false];
}

function dieWords({ buttons }: GameText, { colour, value, cubes }: Die): ButtonWords {
  return { label: `+${cubes}`, tooltip: buttons.die.tooltip({ colour, count: cubes, slot: value }) };
}

function pickWords({ buttons, colours }: GameText, choice: Choice): ButtonWords {
  return choice === "gold"
    ? buttons.gold
    : { label: colours[choice], tooltip: buttons.colour.tooltip({ colour: choice }) };
}

/** Cubes that have been picked for a payment are not shown in the supply. */
export function drawSupply(ui: Ui, place: number): void {
  const occupant = occupantAt(ui, place);
  if (occupant === undefined) return;
  const { view, seat, player } = occupant;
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
  ui.eachCosting(1.5 * HEAP_COST, CHOICES, (choice, index) => {
    const stock = stockOf(board, index);
    if (choice === "gold") ui.label(stock.number, `${player.gold}`, 0.63, INK);
    else if (supply[choice] > 0) drawHeap(ui, [seat, roundTurned(view), choice, supply[choice]], stock);
    if (!picks.includes(choice)) return;
    const isDie = view.phase === "dice" && choice !== "gold";
    const isChosen = isDie && draft?.move === "chooseDice" && draft.colours.includes(choice);
    const text = isDie
      ? dieWords(ui.text, at(chosenDice(view, player, { colours: [choice] }), 0))
      : pickWords(ui.text, choice);
    const style = isChosen ? STYLE.go : STYLE.main;
    const control = ui.button(choice, stock.strip, text, style, intentFor(seat, { kind: "pick", choice }));
    control.counts = view.phase === "actions";
  });
}

export function holdInputs(publicView: PublicView, place: number): unknown[] {
  const occupant = occupantAt(publicView, place);
  return occupant === undefined ? [] : [occupant.seat, occupant.player.cargo, occupant.player.jokers];
}

export function drawHold(ui: Ui, place: number): void {
  const { pieces } = ui.text;
  const things = thingsIn(ui.text);
  const occupant = occupantAt(ui, place);
  if (occupant === undefined) return;
  const { cargo, jokers } = occupant.player;
  const hold = holdOf(boardAt(place));
  const held = TILES.filter((tile) => (tile === "joker" ? jokers > 0 : cargo.includes(tile)));
  ui.eachCosting(3 * HEAP_COST, held, (tile, index) => {
    const { picture, number } = cargoIn(hold, index);
    const count = tile === "joker" ? jokers : copiesIn(cargo, tile);
    const { name, tooltip } = things.tile(tile);
    const named = { name: pieces.cargo({ tile: name, count }), tooltip };
    ui.piece(lying(`cargo.${occupant.seat}.${tile}`, tileOf(tile, picture.width), picture, named));
    ui.label(number, `${count}`, 0.63, tile === "joker" ? GOLD : PAPER);
  });
}
