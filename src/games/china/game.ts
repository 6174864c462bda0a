import { area, defineGame, lobbyArea, lobbyInputs } from "tablewright";
import { absentMove, easyMoves, forced } from "./bots/autoplay";
import { greedy } from "./bots/greedy";
import { advise, type Reason } from "./bots/strong";
import { formatters } from "./messages";
import { hint } from "./messages/hint";
import { sideWords } from "./messages/options";
import { china, type China } from "./rules";
import { REGIONS } from "./rules/map";
import { drawActions } from "./ui/actions";
import { IMAGES, MODELS } from "./ui/appearances";
import { boardInputs, drawBoard } from "./ui/board";
import { dropResult } from "./ui/drops";
import { clickResult, DONE } from "./ui/gestures";
import { LESSONS, spotOf } from "./ui/guidance";
import { SEATING } from "./ui/layout";
import { allianceInputs, drawAlliances, drawTrack, trackInputs } from "./ui/leaders";
import { discardInputs, displayInputs, drawDiscards, drawDisplay } from "./ui/piles";
import { newRecap, news, Recap, remember } from "./ui/recap";
import { drawRegion, regionInputs } from "./ui/regions";
import { drawScenery, PRESETS } from "./ui/scenery";
import { secrets } from "./ui/secrets";
import { drawSheet, sheetInputs } from "./ui/sheet";
import { statusOf } from "./ui/status";
import { Draft, type UiTypes } from "./ui/types";

export default defineGame<China, UiTypes, Reason>({
  rules: china,
  formatters,
  ui: {
    seating: SEATING,
    images: IMAGES,
    models: MODELS,
    areas: [
      lobbyArea("scenery", drawScenery, { inputs: lobbyInputs }),
      area("actions", drawActions),
      area("region", drawRegion, { count: REGIONS.length, inputs: regionInputs }),
      area("display", drawDisplay, { inputs: displayInputs }),
      lobbyArea("board", drawBoard, { count: SEATING.places.length, inputs: boardInputs }),
      area("discards", drawDiscards, { inputs: discardInputs }),
      area("sheet", drawSheet, { inputs: sheetInputs }),
      area("alliances", drawAlliances, { inputs: allianceInputs }),
      area("track", drawTrack, { inputs: trackInputs }),
    ],
    status: statusOf,
    // prettier-ignore
    headlines: [
      "reshuffled", "lastRound", "boardFull", "lastRoundOver", "regionFull", "region", "alliance", "allianceUnwon",
      "noChain", "chain", "doubledChain", "noTiles", "tiles", "won",
    ],
    hotkeys: [
      { move: DONE, target: { kind: "done" } },
      { move: { move: "drawDeck" }, target: { kind: "deck" } },
    ],
    optionWords: (text) => ({ side: sideWords(text) }),
    presets: PRESETS,
    lessons: LESSONS,
    spotOf,
    click: clickResult,
    drop: dropResult,
    draft: { schema: Draft },
    recap: { schema: Recap, initial: newRecap, remember, news },
    secrets,
  },
  bots: { greedy, strong: advise, hint },
  autoplay: { forced, absentMove, easyMoves, botFrames: ({ phase }) => (phase === "draw" ? 40 : 60) },
  features: { turnOrder: () => "clockwise" },
});
