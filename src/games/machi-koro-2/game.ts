import { area, defineGame, lobbyArea, lobbyInputs, record, sum } from "tablewright";
import type { Reason } from "../machi-koro-common/bots/reasons";
import { hint } from "../machi-koro-common/messages/hint";
import { newsFor } from "../machi-koro-common/messages/news";
import { HIGHEST_LOW_NUMBER } from "../machi-koro-common/rules/piles";
import { MAX_PLAYERS } from "../machi-koro-common/rules/towns";
import { townAreas } from "../machi-koro-common/ui/areas";
import { SEATING } from "../machi-koro-common/ui/layout";
import { drawTownLobby } from "../machi-koro-common/ui/lobby";
import { newRecap, recapFields } from "../machi-koro-common/ui/recap";
import { rememberEvent } from "../machi-koro-common/ui/remembering";
import { easyMoves } from "./bots/easy";
import { greedy } from "./bots/greedy";
import { advise } from "./bots/strong";
import { EMPTY_PURSE } from "./data/types";
import { formatters } from "./messages";
import { type MachiKoro2, machiKoro2 } from "./rules";
import { CARD_IDS, CARDS } from "./rules/cards";
import { landmarksDealt } from "./rules/landmarks";
import { CardCounts, THING_IDS } from "./rules/state";
import { drawActions } from "./ui/actions";
import { IMAGES, MODELS } from "./ui/appearances";
import { dropResult } from "./ui/drops";
import { EDITION } from "./ui/edition";
import { LESSONS, spotOf, statusOf } from "./ui/guidance";
import { drawLandmarks, landmarkInputs } from "./ui/landmarks";
import { Arrangement, Draft, type LobbyUi, type UiTypes } from "./ui/types";

function drawLobby(ui: LobbyUi): void {
  const low = CARDS.filter(({ lowest }) => lowest <= HIGHEST_LOW_NUMBER);
  drawTownLobby(EDITION, ui, ui.text.howToStart, [
    ["low", sum(low.map(({ copies }) => copies))],
    ["landmark", landmarksDealt(ui.options.promos).length],
  ]);
}

export default defineGame<MachiKoro2, UiTypes, Reason>({
  rules: machiKoro2,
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
    headlines: ["rolled", "inForce", "won"],
    hotkeys: [
      { move: { move: "roll", dice: 1 } },
      { move: { move: "roll", dice: 2 } },
      { move: { move: "pass" } },
    ],
    presets: [
      { key: "firstGame", options: {} },
      { key: "promos", options: { promos: true } },
    ],
    lessons: LESSONS,
    spotOf,
    drop: dropResult,
    draft: { schema: Draft },
    arrangement: Arrangement,
    recap: {
      schema: record(...recapFields((THING_IDS as readonly string[]).concat([EMPTY_PURSE]), CardCounts)),
      initial: newRecap,
      remember: (recap, event) => rememberEvent(CARD_IDS, recap, event),
      news: (recap, seat, context) => newsFor(EDITION, recap, seat, context),
    },
  },
  bots: { greedy, strong: advise, hint },
  autoplay: { easyMoves, thinkingAllowance: 20_000 },
  features: { turnOrder: ({ turnOrder }) => turnOrder },
});
