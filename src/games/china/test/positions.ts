// The positions that the pictures show and the layout tests check, in addition to those of whole games.
import { range } from "tablewright";
import { type NamedPosition, reachState, seatWithBot, stagePosition } from "tablewright/testing";
import { isLastRound } from "../rules/cards";
import { SPACE_IDS } from "../rules/map";
import type { Options } from "../rules/state";
import { stepAt } from "../rules/steps";
import type { ChinaTable } from "../ui/types";

const reach = reachState<ChinaTable>;

const ALL: Partial<Options> = { fortifications: true };

/** The first player's 20 houses make several loops. A search of side B found no roads more expensive to score. */
const tangle: NamedPosition = async (driver) => {
  await reach(driver, 5, { fortifications: true, bonusTiles: false }, () => true);
  const tangled = SPACE_IDS.filter((space) => /^(han.|chu[1-7]|shu[1-4]|qin[45]|lu1)$/.test(space));
  const rest = SPACE_IDS.filter((space) => !tangled.includes(space));
  const others = range(4).map((seat) => ({ houses: rest.filter((_space, index) => index % 4 === seat) }));
  await stagePosition(driver, {
    phase: "final",
    players: [{ houses: tangled }, ...others],
    fortified: tangled.slice(0, 1),
  });
};

export const positions: Record<string, NamedPosition> = {
  empty: () => Promise.resolve(),
  lobby: (driver) => seatWithBot(driver, 3, { side: "B" }),
  start: (driver) => reach(driver, 3, {}, () => true),
  opening: (driver) =>
    reach(driver, 3, {}, ({ phase, land }) => phase === "opening" && Object.keys(land.houses).length > 3),
  "mid-game": (driver) =>
    reach(
      driver,
      5,
      ALL,
      ({ phase, current, land }) =>
        phase === "second" && current === 0 && Object.keys(land.houses).length > 24,
    ),
  "last-round": (driver) => reach(driver, 5, {}, (state) => isLastRound(state) && state.phase === "first"),
  scoring: (driver) =>
    reach(driver, 4, { bonusTiles: false }, ({ step }) => stepAt(step - 1)?.category === "roads"),
  tangle,
  end: (driver) => reach(driver, 5, ALL, () => false),
};
