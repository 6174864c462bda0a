// A player's cubes, gold and cargo: the wind rose, the supply with its buttons, and the hold.
import {
  at,
  BOARD_TOP,
  GOLD,
  INK,
  inside,
  intentFor,
  LIGHT,
  lying,
  modelAppearance,
  type Named,
  PAPER,
  range,
  rgb,
  type Rgba,
  type Seat,
  STYLE,
} from "tablewright";
import { type Colour, COLOURS } from "../data/types";
import { thingsIn } from "../messages/things";
import type { Move } from "../rules";
import type { Tile } from "../rules/components";
import { minus } from "../rules/cubes";
import { chosenDice, roseWith } from "../rules/dice";
import { type Choice, CHOICES, type View } from "../rules/state";
import { bareCube, COIN, CUBE_HEIGHT, cubeAppearance, ROSE, tileOf } from "./appearances";
import {
  aroundRose,
  boardAt,
  CUBE_SIZE,
  heapIn,
  holdOf,
  ROOMY_HEAPS,
  ROSE_SIDES,
  roseOf,
  sideOf,
  stockOf,
} from "./board-layout";
import { diceOf, liveDraft, pickedIn, picksFor } from "./drafts";
import { occupantAt, personDueAt } from "./parts";
import type { PublicView, Ui } from "./types";

const HEAP_COST = 1200;
const DRAFT_COST = 4000;
const WOOD = rgb(0xe8c98c);
const OVER_CUBES = BOARD_TOP + CUBE_HEIGHT + 0.05;
const NUMBER_RADIUS = 1.3;
const TALLEST_STACK = 2;

/** The round whose cubes are, or last were, in the supply. */
function roundTurned({ round, phase }: View): number {
  return phase === "draft" || phase === "overflow" || phase === "roll" || phase === "dice"
    ? round - 1
    : round;
}

/** A heap's key names the round in which it is spent, so it glides from the rose into the supply. */
function heapKey(seat: Seat, round: number, colour: Colour): string {
  return `cube.${seat}.${round}.${colour}`;
}

function heapName({ text }: Ui, round: number, colour: Colour, count: number): Named {
  return { name: text.amounts.heap({ count, colour }), tooltip: text.pieces.heap({ round }) };
}

export function roseInputs(publicView: PublicView, place: number): unknown[] {
  const occupant = occupantAt(publicView, place);
  if (occupant === undefined) return [];
  const { view, seat, player } = occupant;
  return [seat, player.rose, view.phase !== "actions" && (publicView.drafts[seat] ?? false)];
}

/** The rose's arrow points at this round's side, and its numbers at the six that follow. It previews the dice being chosen. */
export function drawRose(ui: Ui, place: number): void {
  const occupant = occupantAt(ui, place);
  if (occupant === undefined) return;
  const { view, seat, player } = occupant;
  const draft = view.phase === "actions" ? undefined : liveDraft(view, seat, ui.drafts[seat]);
  const rose = roseOf(boardAt(ui, place));
  const now = roundTurned(view);
  const wheel = lying(`rose.${seat}`, modelAppearance(ROSE, WOOD), rose, ui.text.pieces.rose);
  wheel.turn = Math.floor((360 * (now % ROSE_SIDES)) / ROSE_SIDES);
  ui.piece(wheel);
  ui.eachCosting(HEAP_COST, player.rose, (_cubes, slot) => {
    const { x, z } = aroundRose(rose, now + slot + 1, NUMBER_RADIUS);
    ui.label({ x, z, width: 0.8, depth: 1.05 }, `${slot + 1}`, 0.76, INK, BOARD_TOP + ROSE.height + 0.03);
  });
  roseWith(player.rose, diceOf(view, seat, draft)).forEach((cubes, slot) => {
    const colours = COLOURS.filter((colour) => cubes[colour] > 0);
    const round = now + slot + 1;
    const isBare = colours.length > ROOMY_HEAPS;
    ui.eachCosting(HEAP_COST, colours, (colour, index) => {
      const { picture, number } = heapIn(sideOf(rose, round), index, colours.length);
      const border = cubes[colour] > at(player.rose, slot)[colour] ? LIGHT.changed : undefined;
      const cube = (isBare ? bareCube : cubeAppearance)(colour, CUBE_SIZE);
      ui.piece(
        lying(
          heapKey(seat, round, colour),
          cube,
          picture,
          heapName(ui, round, colour, cubes[colour]),
          border,
        ),
      );
      ui.label(number, `${cubes[colour]}`, 0.74, isBare && colour !== "gray" ? PAPER : INK, OVER_CUBES);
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

/** What a die really puts on this player's rose. */
export function dieTerms(
  { view, text }: Ui,
  seat: Seat,
  colour: Colour,
  draft: Move | undefined,
): { cubes: number; tooltip: string } {
  const adjust = draft?.move === "chooseDice" ? draft.adjust : undefined;
  const { cubes, value } = at(chosenDice(view, at(view.players, seat), { colours: [colour], adjust }), 0);
  return { cubes, tooltip: text.buttons.die.tooltip({ colour, count: cubes, slot: value }) };
}

/** A stock that can be picked is a button, and is lit. While dice are chosen it shows what its die would add. */
interface Pick {
  tooltip: string;
  border: Rgba;
  label?: string;
}

function pickOf(ui: Ui, seat: Seat, choice: Choice, draft: Move | undefined): Pick {
  const { buttons } = ui.text;
  if (choice === "gold") return { tooltip: buttons.gold, border: LIGHT.usable };
  if (ui.view.phase !== "dice")
    return { tooltip: buttons.colour.tooltip({ colour: choice }), border: LIGHT.usable };
  const { cubes, tooltip } = dieTerms(ui, seat, choice, draft);
  const isChosen = draft?.move === "chooseDice" && draft.colours.includes(choice);
  return { tooltip, border: isChosen ? LIGHT.paid : LIGHT.usable, label: `+${cubes}` };
}

/** Cubes that have been picked for a payment are not shown in the supply. */
export function drawSupply(ui: Ui, place: number): void {
  const occupant = occupantAt(ui, place);
  if (occupant === undefined) return;
  const { view, seat, player } = occupant;
  const board = boardAt(ui, place);
  const round = roundTurned(view);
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
    const count = choice === "gold" ? player.gold : supply[choice];
    const pick = picks.includes(choice) ? pickOf(ui, seat, choice, draft) : undefined;
    if (count === 0 && pick === undefined && choice !== "gold") return;
    const { picture, number, cell } = stockOf(board, index);
    if (choice === "gold") {
      const named = { name: ui.text.amounts.gold({ count }), tooltip: "" };
      for (const level of range(Math.min(TALLEST_STACK, pick === undefined ? count : Math.max(1, count))))
        ui.piece(
          lying(
            `coin.${seat}.${level}`,
            modelAppearance(COIN, GOLD),
            picture,
            named,
            pick?.border,
            BOARD_TOP + level * COIN.height,
          ),
        );
    } else {
      const key = count === 0 ? `pick.${seat}.${choice}` : heapKey(seat, round, choice);
      ui.piece(
        lying(
          key,
          cubeAppearance(choice, picture.width),
          picture,
          heapName(ui, round, choice, count),
          pick?.border,
        ),
      );
    }
    ui.label(number, pick?.label ?? `${count}`, 0.84, INK, OVER_CUBES);
    if (pick === undefined) return;
    const intent = intentFor(seat, { kind: "pick", choice } as const);
    ui.button(choice, cell, { label: "", tooltip: pick.tooltip }, STYLE.clear, intent, OVER_CUBES).counts =
      view.phase === "actions";
  });
}

export function holdInputs(publicView: PublicView, place: number): unknown[] {
  const occupant = occupantAt(publicView, place);
  return occupant === undefined ? [] : [occupant.seat, occupant.player.cargo, occupant.player.jokers];
}

/** The tiles lie side by side, and overlap once the hold is full. */
export function drawHold(ui: Ui, place: number): void {
  const occupant = occupantAt(ui, place);
  if (occupant === undefined) return;
  const { cargo, jokers } = occupant.player;
  const hold = holdOf(boardAt(ui, place));
  const held = range(jokers)
    .map((): Tile => "joker")
    .concat(cargo);
  const size = hold.depth - 0.05;
  const pitch = Math.min(hold.depth, (hold.width - size) / Math.max(1, held.length - 1));
  ui.eachCosting(HEAP_COST, held, (tile, index) => {
    const lift = BOARD_TOP + (pitch < size ? 0.04 * (index % 4) : 0);
    const box = inside(hold, index * pitch, 0, size, hold.depth);
    ui.piece(
      lying(
        `cargo.${occupant.seat}.${index}`,
        tileOf(tile, size),
        box,
        thingsIn(ui.text).tile(tile),
        undefined,
        lift,
      ),
    );
  });
}
