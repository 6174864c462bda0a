// The pieces that are lit: those of the last turn that placed any, or those that have just scored.
import { list, struct } from "../../../engine/codec";
import type { Seat } from "../../../engine/game";
import { at, range } from "../../../engine/lists";
import { BOARD } from "../data/board";
import { MAX_PLAYERS } from "../data/types";
import { regionOf, SPACE_IDS } from "../rules/map";
import { seatCodec, targetCodec } from "../rules/stored";
import type { Event } from "../rules/types";

export interface Recap {
  /** Spaces, and regions for their emissaries. */
  targets: string[];
  /** Whose pieces there. */
  seats: Seat[];
}

export function newRecap(): Recap {
  return { targets: [], seats: [] };
}

function after(recap: Recap, event: Event): Recap {
  switch (event.key) {
    case "placed": {
      const [earlier, other] = recap.targets;
      const isSecond =
        earlier !== undefined &&
        other === undefined &&
        recap.seats[0] === event.seat &&
        regionOf(earlier) === regionOf(event.target);
      return { targets: isSecond ? [earlier, event.target] : [event.target], seats: [event.seat] };
    }
    case "regionScored":
      return event.isFull ? recap : { targets: regionOf(event.region).spaces, seats: range(MAX_PLAYERS) };
    case "allianceScored":
      return { targets: at(BOARD.alliances, event.alliance).regions, seats: event.winners };
    case "roadsScored":
      return { targets: event.chains.flatMap(({ spaces }) => spaces), seats: [event.seat] };
    case "tilesScored":
    case "won":
      return newRecap();
    default:
      return recap;
  }
}

export function remember(recap: Recap, events: readonly Event[]): void {
  for (const event of events) Object.assign(recap, after(recap, event));
}

export function isLit({ targets, seats }: Recap, target: string, seat: Seat): boolean {
  return targets.includes(target) && seats.includes(seat);
}

export const recapCodec = struct<Recap>()([
  ["targets", list(targetCodec, SPACE_IDS.length)],
  ["seats", list(seatCodec, MAX_PLAYERS)],
]);
