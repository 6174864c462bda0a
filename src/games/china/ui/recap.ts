// The pieces that are highlighted: those of each player's last turn, or those that have just scored.
import { at, type Infer, list, type MessageContext, range, record, type Seat } from "tablewright";
import { MAX_PLAYERS } from "../data/types";
import { regionName } from "../messages/things";
import type { China } from "../rules";
import { regionOf, SPACE_IDS } from "../rules/map";
import { SeatNumber, SpaceOrRegion } from "../rules/state";
import type { ChinaTable } from "./types";

const PIECES_IN_A_TURN = 2;
const Placed = record(["seat", SeatNumber], ["target", SpaceOrRegion]);

export const Recap = record(
  ["targets", list(SpaceOrRegion, SPACE_IDS.length)], // What has just scored. A region stands for its emissaries.
  ["seats", list(SeatNumber, MAX_PLAYERS)], // Only these players' pieces there have scored.
  ["round", list(Placed, PIECES_IN_A_TURN * MAX_PLAYERS)], // The pieces of each player's last turn.
);
export type Recap = Infer<typeof Recap>;

export function newRecap(): Recap {
  return { targets: [], seats: [], round: [] };
}

function scored(targets: string[], seats: Seat[]): Recap {
  return { targets, seats, round: [] };
}

function after(recap: Recap, event: China["event"]): Partial<Recap> {
  const { round } = recap;
  switch (event.key) {
    case "placed": {
      const { player, target } = event;
      const own = round.filter(({ seat }) => seat === player);
      const isSecond =
        own.length === 1 &&
        round[round.length - 1] === own[0] &&
        regionOf(at(own, 0).target) === regionOf(target);
      const earlier = isSecond ? round : round.filter(({ seat }) => seat !== player);
      return { targets: [], seats: [], round: earlier.concat([{ seat: player, target }]) };
    }
    case "exchanged":
    case "passed":
      return { round: round.filter(({ seat }) => seat !== event.player) };
    case "region":
      return scored(regionOf(event.region).spaces, range(MAX_PLAYERS));
    case "alliance":
      return scored(event.alliance.regions, event.players.slice());
    case "allianceUnwon":
      return scored(event.alliance.regions, []);
    case "roadsScored":
      return scored(event.spaces, [event.player]);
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

export function news(
  { round }: Recap,
  own: Seat,
  { text, names }: MessageContext<ChinaTable>,
): string | undefined {
  const turns = round
    .filter(({ seat }, index) => seat !== own && round[index + 1]?.seat !== seat)
    .map(({ seat, target }) => text.news.placed({ name: at(names, seat), region: regionName(text, target) }));
  return turns.length === 0 ? undefined : text.news.since({ turns });
}
