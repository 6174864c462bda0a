// The wall, the prestige track and the tribute track.
import {
  at,
  BOARD_TOP,
  INK,
  intentFor,
  lying,
  ordinal,
  ownerAppearance,
  seatNamesOf,
  STYLE,
  tileAppearance,
} from "tablewright";
import { BOARD } from "../data/files";
import { SIZES } from "../data/types";
import { totalOf } from "../rules/scoring";
import type { Player } from "../rules/state";
import { TOKEN_HEIGHT, TOKENS, TRIBUTE_IMAGE } from "./appearances";
import { boxAt, SCALE, wallBox } from "./layout";
import { moverIn } from "./parts";
import type { PublicView, Target, Ui } from "./types";

const DISCS_COST = 2500;
const TRIBUTE_COST = 900;
/** Tokens that overlap lie this much higher, one than the other. */
const FAN_LIFT = 0.05;
const OVER_TOKENS = BOARD_TOP + 4 * FAN_LIFT + TOKEN_HEIGHT;
const TRACK_LENGTH = 100;

/** A score below 0 stays on the first space, and one above 99 goes round again. */
function spaceFor(player: Player): number {
  return Math.max(0, totalOf(player)) % TRACK_LENGTH;
}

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
    const spot = boxAt({ x: x + 4 + 10 * shift, y }, 0, 0, -6 * shift);
    const disc = ownerAppearance(TOKENS, place);
    const onWall = {
      name: names.wallDisc.name({ name }),
      tooltip: names.wallDisc.tooltip({ space: player.wall, place: ordinal(table, order + 1) }),
    };
    ui.piece(lying(`wall.${seat}`, disc, spot, onWall, undefined, BOARD_TOP + FAN_LIFT * height));

    const total = totalOf(player);
    const cell = at(BOARD.prestigeSpaces, spaceFor(player));
    const isAlone = players.every((other) => other === player || spaceFor(other) !== spaceFor(player));
    const offset = isAlone ? 0 : BOARD.prestigeCell / 7;
    const across = seat % 2 === 0 ? -offset : offset;
    const corner = boxAt({ x: cell.x + across, y: cell.y }, 0, 0, seat < 2 ? -offset : offset);
    const marker = ownerAppearance(TOKENS, place, 0.9 * BOARD.prestigeCell * SCALE);
    const onTrack = { name: names.prestigeDisc({ name, count: total }), tooltip: "" };
    ui.piece(lying(`prestige.${seat}`, marker, corner, onTrack, undefined, BOARD_TOP + FAN_LIFT * seat));
  });
  ui.eachCosting(TRIBUTE_COST, [tribute.gold, tribute.prestige], (value, column) => {
    const { goldX, prestigeX, y } = at(BOARD.tributeRows, value);
    const box = boxAt({ x: column === 0 ? goldX : prestigeX, y }, 1.14 * SIZES.tribute, 1.14 * SIZES.tribute);
    const named = { name: names.tribute.name, tooltip: names.tribute.tooltip(tribute) };
    ui.piece(
      lying(`tribute.${column}`, tileAppearance(TRIBUTE_IMAGE, box.width, box.depth, true), box, named),
    );
    ui.label(box, `${value}`, 0.95, INK);
  });
}

export function wallInputs(publicView: PublicView): unknown[] {
  return [
    seatNamesOf(publicView),
    publicView.view?.wallOrder ?? false,
    moverIn(publicView, "actions") ?? false,
  ];
}

export function drawWall(ui: Ui): void {
  const { buttons, round, join } = ui.text;
  const names = join.commas(ui.view.wallOrder.map((seat) => at(ui.names, seat)));
  const words = { label: "", tooltip: `${buttons.wall.tooltip}\n${round.order({ names })}` };
  ui.button(
    "wall",
    wallBox(),
    words,
    STYLE.clear,
    intentFor<Target>(moverIn(ui, "actions"), { kind: "wall" }),
    OVER_TOKENS,
  );
}
