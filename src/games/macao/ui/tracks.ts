// The wall, the prestige track and the tribute track.
import {
  at,
  BOARD_TOP,
  INK,
  intentFor,
  lying,
  ordinal,
  seatNamesOf,
  STYLE,
  tileAppearance,
} from "tablewright";
import { BOARD } from "../data/files";
import { SIZES } from "../data/types";
import { limitRefusal } from "../rules/action-terms";
import { countOf } from "../rules/cubes";
import { wallCubes } from "../rules/prices";
import { totalOf } from "../rules/scoring";
import { discAppearance, TRIBUTE_IMAGE } from "./appearances";
import { boxAt, SCALE, wallTag } from "./layout";
import { moverIn } from "./parts";
import type { PublicView, Target, Ui } from "./types";

const DISCS_COST = 2500;
const TRIBUTE_COST = 900;
const SPACE_COST = 800;
const WALL_DISC = 30;
const TRACK_LENGTH = 100;

export function trackInputs(publicView: PublicView): unknown[] {
  const { view } = publicView;
  if (view === undefined) return [];
  const inputs: unknown[] = [seatNamesOf(publicView), view.wallOrder, view.tribute];
  for (const player of view.players) inputs.push(totalOf(player));
  return inputs;
}

export function drawTracks(ui: Ui): void {
  const { pieces: names, table } = ui.text;
  const { view, seats } = ui;
  const { wallOrder, players, tribute } = view;
  ui.eachCosting(DISCS_COST, wallOrder, (seat, order) => {
    const { place, name } = at(seats, seat);
    const player = at(players, seat);
    // A stack is fanned out, with its top disc furthest along the wall.
    const stack = wallOrder.filter((other) => at(players, other).wall === player.wall);
    const height = stack.length - 1 - stack.indexOf(seat);
    const shift = height - (stack.length - 1) / 2;
    const { x, y } = at(BOARD.wall, player.wall);
    const spot = boxAt({ x: x + 16 + 5 * shift, y }, 0, 0, -13 * shift);
    const disc = discAppearance(place, WALL_DISC * SCALE);
    const onWall = {
      name: names.wallDisc.name({ name }),
      tooltip: names.wallDisc.tooltip({ space: player.wall, place: ordinal(table, order + 1) }),
    };
    ui.piece(lying(`wall.${seat}`, disc, spot, onWall, undefined, BOARD_TOP * (1 + height)));

    const total = totalOf(player);
    const cell = at(BOARD.prestigeSpaces, total - TRACK_LENGTH * Math.floor(total / TRACK_LENGTH));
    const isAlone = players.every(
      (other) => other === player || (totalOf(other) - total + 1000) % TRACK_LENGTH !== 0,
    );
    const offset = isAlone ? 0 : BOARD.prestigeCell / 5;
    const across = seat % 2 === 0 ? -offset : offset;
    const corner = boxAt({ x: cell.x + across, y: cell.y }, 0, 0, seat < 2 ? -offset : offset);
    const marker = discAppearance(place, 0.66 * BOARD.prestigeCell * SCALE);
    const onTrack = { name: names.prestigeDisc({ name, count: total }), tooltip: "" };
    ui.piece(lying(`prestige.${seat}`, marker, corner, onTrack, undefined, BOARD_TOP * (1 + seat)));
  });
  ui.eachCosting(TRIBUTE_COST, [tribute.gold, tribute.prestige], (value, column) => {
    const { goldX, prestigeX, y } = at(BOARD.tributeRows, value);
    const box = boxAt({ x: column === 0 ? goldX : prestigeX, y }, SIZES.tribute, SIZES.tribute);
    const named = { name: names.tribute.name, tooltip: names.tribute.tooltip(tribute) };
    ui.piece(
      lying(`tribute.${column}`, tileAppearance(TRIBUTE_IMAGE, box.width, box.depth, true), box, named),
    );
    ui.label(box, `${value}`, 0.8, INK);
  });
}

export function wallInputs(publicView: PublicView): unknown[] {
  const { view } = publicView;
  const seat = moverIn(publicView, "actions");
  const player = seat === undefined ? undefined : view?.players[seat];
  if (player === undefined) return [view === undefined];
  return [seat, player.wall, countOf(player.supply), player.active, view?.turn.advanceWall];
}

export function drawWall(ui: Ui): void {
  const { view } = ui;
  const seat = moverIn(ui, "actions");
  const player = seat === undefined ? undefined : at(view.players, seat);
  const from = player?.wall ?? 0;
  const { advance, wall } = ui.text.buttons;
  const idle = { label: "", tooltip: wall.tooltip };
  const mayAdvance = player !== undefined && limitRefusal(view, player, "advanceWall") === undefined;
  ui.eachCosting(SPACE_COST, BOARD.wall.slice(from + 1), (spot, index) => {
    const space = from + 1 + index;
    const cubes = mayAdvance ? wallCubes(player, index + 1) : 0;
    const isOpen = mayAdvance && cubes <= countOf(player.supply);
    const values = { steps: index + 1, count: cubes };
    const text = isOpen ? { label: advance.label(values), tooltip: advance.tooltip(values) } : idle;
    const intent = intentFor<Target>(isOpen ? seat : undefined, { kind: "wall", space });
    ui.button(`space${space}`, wallTag(spot), text, isOpen ? STYLE.main : STYLE.clear, intent);
  });
}
