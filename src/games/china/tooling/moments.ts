// Moments of a game that the pictures show and the layout tests check, beside those of whole games.
import { range } from "../../../engine/lists";
import type { Moment } from "../../../tools/kit";
import { reachState, seatWithBot } from "../../../tools/play/bot-party";
import { stagePosition } from "../../../tools/play/staging";
import { isLastRound } from "../rules/cards";
import { stepAt } from "../rules/final";
import { SPACE_IDS } from "../rules/map";
import type { Options } from "../rules/types";
import type { ChinaTable } from "../scene/types";

const reach = reachState<ChinaTable>;

const ALL: Partial<Options> = { fortifications: true };

/** The dearest roads to score that a search found on side B: the first player's 20 houses make several loops. */
const tangle: Moment = async (party) => {
  await reach(party, 5, { fortifications: true, bonusTiles: false }, () => true);
  const tangled = SPACE_IDS.filter((space) => /^(han.|chu[1-7]|shu[1-4]|qin[45]|lu1)$/.test(space));
  const rest = SPACE_IDS.filter((space) => !tangled.includes(space));
  const others = range(4).map((seat) => ({ houses: rest.filter((_space, index) => index % 4 === seat) }));
  await stagePosition(party, {
    phase: "final",
    players: [{ houses: tangled }, ...others],
    fortified: tangled.slice(0, 1),
  });
};

export const moments: Record<string, Moment> = {
  empty: () => Promise.resolve(),
  lobby: (party) => seatWithBot(party, 3, { side: "B" }),
  start: (party) => reach(party, 3, {}, () => true),
  opening: (party) =>
    reach(party, 3, {}, ({ phase, land }) => phase === "opening" && Object.keys(land.houses).length > 3),
  "mid-game": (party) =>
    reach(
      party,
      5,
      ALL,
      ({ phase, current, land }) =>
        phase === "second" && current === 0 && Object.keys(land.houses).length > 24,
    ),
  "last-round": (party) => reach(party, 5, {}, (state) => isLastRound(state) && state.phase === "first"),
  scoring: (party) =>
    reach(party, 4, { bonusTiles: false }, ({ step }) => stepAt(step - 1)?.category === "roads"),
  tangle,
  end: (party) => reach(party, 5, ALL, () => false),
};
