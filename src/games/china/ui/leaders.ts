// The tokens that show who leads: in each alliance, and on the scoring track.
import {
  at,
  BOARD_TOP,
  lying,
  modelAppearance,
  type Named,
  ownerAppearance,
  type Point,
  rgb,
  type Seat,
  seatNamesOf,
} from "tablewright";
import { BOARD } from "../data/board";
import { allianceTooltip } from "../messages/map";
import { presenceIn } from "../rules/land";
import { REGION_IDS } from "../rules/map";
import { allianceScore, totalOf } from "../rules/scoring";
import { TAG_FRAME, TOKENS } from "./appearances";
import { squareAt, TRACK_LENGTH, trackSpot } from "./layout";
import type { PublicView, Ui } from "./types";

const ALLIANCE_COST = 2500;
const FRAME = rgb(0x7e211b);
/** Tokens that share a spot lie like fallen dominoes, so that each still shows. */
const FAN = 0.26;
const FAN_LIFT = 0.04;

/** Puts the tokens of these seats at one spot. */
export function drawTokens(ui: Ui, key: string, seats: readonly Seat[], { x, z }: Point, named: Named): void {
  seats.forEach((seat, index) => {
    const token = ownerAppearance(TOKENS, at(ui.seats, seat).place);
    ui.piece(
      lying(
        `${key}.${seat}`,
        token,
        { x: x + index * FAN, z },
        named,
        undefined,
        BOARD_TOP + index * FAN_LIFT,
      ),
    );
  });
}

export function allianceInputs(publicView: PublicView): unknown[] {
  const { view } = publicView;
  if (view === undefined) return [];
  return [
    seatNamesOf(publicView),
    REGION_IDS.map((id) => presenceIn(view.land, id).emissaries.join("")).join(),
  ];
}

export function drawAlliances(ui: Ui): void {
  const { land } = ui.view;
  const frame = modelAppearance(TAG_FRAME, FRAME);
  ui.eachCosting(ALLIANCE_COST, BOARD.alliances, (alliance, index) => {
    const score = allianceScore(land, alliance);
    const named = { name: allianceTooltip(ui.text, alliance, score, ui.names), tooltip: "" };
    const spot = squareAt(alliance, 0);
    if (score.winners.length === 0) ui.piece(lying(`tag.${index}`, frame, spot, named));
    drawTokens(ui, `alliance.${index}`, score.winners, spot, named);
  });
}

export function trackInputs(publicView: PublicView): unknown[] {
  return [seatNamesOf(publicView), publicView.view?.players.map((player) => totalOf(player)).join() ?? ""];
}

export function drawTrack(ui: Ui): void {
  const totals = ui.view.players.map((player) => totalOf(player));
  ui.each(totals, (count, seat) => {
    const { name, place } = at(ui.seats, seat);
    const under = totals
      .slice(0, seat)
      .filter((other) => other % TRACK_LENGTH === count % TRACK_LENGTH).length;
    const named = { name, tooltip: `${count} ${ui.text.board.points({ count })}` };
    const lift = BOARD_TOP + under * at(TOKENS, place).height;
    ui.piece(
      lying(`score.${seat}`, ownerAppearance(TOKENS, place), trackSpot(count), named, undefined, lift),
    );
  });
}
