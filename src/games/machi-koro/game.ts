import { area, defineGame, lobbyArea, lobbyInputs } from "tablewright";
import type { Reason } from "../machi-koro-common/bots/reasons";
import { hint } from "../machi-koro-common/messages/hint";
import { newsFor } from "../machi-koro-common/messages/news";
import { MAX_PLAYERS } from "../machi-koro-common/rules/towns";
import { townAreas } from "../machi-koro-common/ui/areas";
import { SEATING } from "../machi-koro-common/ui/layout";
import { easyMoves } from "./bots/easy";
import { greedy } from "./bots/greedy";
import { advise } from "./bots/strong";
import { formatters } from "./messages";
import { type MachiKoro, machiKoro, type Move } from "./rules";
import { drawActions } from "./ui/actions";
import { IMAGES } from "./ui/appearances";
import { dropResult } from "./ui/drops";
import { EDITION } from "./ui/edition";
import { drawLandmarks, landmarkInputs } from "./ui/landmarks";
import { LESSONS } from "./ui/lessons";
import { drawLobby, PRESETS, startingCoinsWords } from "./ui/lobby";
import { MODELS } from "./ui/models";
import { FullRecap, newFullRecap, remember } from "./ui/recap";
import { spotOf } from "./ui/spots";
import { statusOf } from "./ui/status";
import { Arrangement, Draft, type UiTypes } from "./ui/types";

const ONE_DIE: Move = { move: "roll", dice: 1 };

export default defineGame<MachiKoro, UiTypes, Reason>({
  rules: machiKoro,
  formatters,
  ui: {
    seating: SEATING,
    images: IMAGES,
    models: MODELS,
    areas: [
      area("actions", drawActions),
      lobbyArea("lobby", drawLobby, { inputs: lobbyInputs }),
      ...townAreas(
        EDITION,
        lobbyArea("landmarks", drawLandmarks, { count: MAX_PLAYERS, inputs: landmarkInputs }),
      ),
    ],
    status: statusOf,
    headlines: ["rolled", "rerolled", "won"],
    hotkeys: [
      { move: ONE_DIE },
      { move: { move: "roll", dice: 2 } },
      { move: { move: "roll", dice: 3 } },
      { move: { move: "accept" } },
      { move: { move: "plus-two" } },
      { move: { move: "reroll" } },
      { move: { move: "pass" } },
      { move: { move: "invest" } },
    ],
    optionWords: (text) => ({ startingCoins: startingCoinsWords(text) }),
    presets: PRESETS,
    lessons: LESSONS,
    spotOf,
    drop: dropResult,
    draft: { schema: Draft },
    arrangement: Arrangement,
    recap: {
      schema: FullRecap,
      initial: newFullRecap,
      remember,
      news: (recap, seat, context) => newsFor(EDITION, recap, seat, context),
    },
  },
  bots: { greedy, strong: advise, hint },
  autoplay: { easyMoves, thinkingAllowance: 20_000 },
  features: { openingMove: ONE_DIE, turnOrder: ({ turnOrder }) => turnOrder },
});
