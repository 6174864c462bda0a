// The tooltips of what lies on the map.
import { at, sum } from "tablewright";
import type { Alliance, Region, SpaceId } from "../data/types";
import { emissaryLimit, type Land, presenceIn } from "../rules/land";
import { type AllianceScore, houseScore } from "../rules/scoring";
import { allianceName, type GameText, spaceName, tally } from "./things";

export function standingOf(say: GameText, region: Region, land: Land, names: readonly string[]): string {
  const { standing } = say;
  const presence = presenceIn(land, region.id);
  const [built, count] = [sum(presence.houses), sum(presence.emissaries)];
  const heading = {
    region: say.data(region.name),
    colour: region.colour,
    built,
    spaces: region.spaces.length,
  };
  if (built === 0) return standing.empty(heading);
  const isScored = built === heading.spaces;
  const score = houseScore(land, region);
  const lines = [isScored ? standing.full(heading) : standing.open(heading)];
  const plain = isScored ? standing.scored : standing.worth;
  const doubled = isScored ? standing.scoredDouble : standing.worthDouble;
  presence.houses.forEach((houses, seat) => {
    if (houses === 0) return;
    const line = at(score.doubled, seat) ? doubled : plain;
    lines.push(line({ name: at(names, seat), houses, points: at(score.points, seat) }));
  });
  const limit = emissaryLimit(presence);
  lines.push(
    count === 0
      ? standing.noEmissaries({ limit })
      : standing.emissaries({ count, tally: tally(say, presence.emissaries, names), limit }),
  );
  return lines.join("\n");
}

export function allianceTooltip(
  say: GameText,
  tag: Alliance,
  { winners, points }: AllianceScore,
  names: readonly string[],
): string {
  const alliance = allianceName(say, tag);
  return winners.length === 0
    ? say.alliance.nobody({ alliance })
    : say.alliance.worth({ alliance, points, names: winners.map((seat) => at(names, seat)) });
}

/** Describes a space with no house. With `commits`, a click opens the region instead of building there. */
export function spaceTooltip(
  say: GameText,
  region: Region,
  id: SpaceId,
  land: Land,
  commits: boolean,
): string {
  const { map } = say;
  const space = spaceName(say, id, region);
  const tile = land.tiles[id];
  const isFortified = land.fortified[id] === true;
  const state =
    tile === undefined
      ? (isFortified ? map.fortified : map.free)({ space })
      : (isFortified ? map.fortifiedWithTile : map.withTile)({ space, tile });
  return `${state}\n${commits ? map.clickToCommit({ region: say.data(region.name) }) : map.clickToBuild}`;
}
