// The pieces that are highlighted: those of the last turn that placed any, or those that have just scored.
import { type Infer, list, range, record, type Seat } from "tablewright";
import { MAX_PLAYERS } from "../data/types";
import type { China } from "../rules";
import { regionOf, SPACE_IDS } from "../rules/map";
import { SeatNumber, SpaceOrRegion } from "../rules/state";

export const Recap = record(
  ["targets", list(SpaceOrRegion, SPACE_IDS.length)], // A region stands for its emissaries.
  ["seats", list(SeatNumber, MAX_PLAYERS)], // Only these players' pieces are highlighted.
);
export type Recap = Infer<typeof Recap>;

export function newRecap(): Recap {
  return { targets: [], seats: [] };
}

function after(recap: Recap, event: China["event"]): Recap {
  switch (event.key) {
    case "placed": {
      const [earlier, other] = recap.targets;
      const isSecond =
        earlier !== undefined &&
        other === undefined &&
        recap.seats[0] === event.player &&
        regionOf(earlier) === regionOf(event.target);
      return { targets: isSecond ? [earlier, event.target] : [event.target], seats: [event.player] };
    }
    case "region":
      return { targets: regionOf(event.region).spaces, seats: range(MAX_PLAYERS) };
    case "alliance":
      return { targets: event.alliance.regions, seats: event.players.slice() };
    case "allianceUnwon":
      return { targets: event.alliance.regions, seats: [] };
    case "roadsScored":
      return { targets: event.spaces, seats: [event.player] };
    case "tiles":
    case "noTiles":
    case "won":
      return newRecap();
    default:
      return recap;
  }
}

export function remember(recap: Recap, event: China["event"]): void {
  Object.assign(recap, after(recap, event));
}

export function isLit({ targets, seats }: Recap, target: string, seat: Seat): boolean {
  return targets.includes(target) && seats.includes(seat);
}
