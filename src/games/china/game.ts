import { area, defineGame, lobbyArea, rgb } from "tablewright";
import { absentMove, forced } from "./bots/autoplay";
import { greedy } from "./bots/greedy";
import { advise, type Reason } from "./bots/strong";
import { formatters } from "./messages";
import { sideWords } from "./messages/help";
import { hint } from "./messages/hint";
import { china, type China } from "./rules";
import { REGIONS } from "./rules/map";
import { allianceInputs, drawAlliances } from "./ui/alliances";
import { IMAGES } from "./ui/appearances";
import { boardInputs, drawBoard } from "./ui/board";
import { dropResult } from "./ui/drops";
import { clickResult, DONE } from "./ui/gestures";
import { PLACES, TABLE_CONTROLS, TABLE_SIZE } from "./ui/layout";
import { discardInputs, displayInputs, drawDiscards, drawDisplay } from "./ui/piles";
import { newRecap, Recap, remember } from "./ui/recap";
import { drawRegion, regionInputs } from "./ui/regions";
import { secrets } from "./ui/secrets";
import { drawSheet, sheetInputs } from "./ui/sheet";
import { drawSides, sidesInputs } from "./ui/sides";
import { drawMap, statusOf } from "./ui/status";
import { Draft, type UiTypes } from "./ui/types";

export default defineGame<China, UiTypes, Reason>({
  rules: china,
  formatters,
  ui: {
    seating: { size: TABLE_SIZE, felt: rgb(0x3b2a22), places: PLACES, controls: TABLE_CONTROLS },
    images: IMAGES,
    areas: [
      lobbyArea("map", drawMap),
      area("region", drawRegion, { count: REGIONS.length, inputs: regionInputs }),
      area("display", drawDisplay, { inputs: displayInputs }),
      lobbyArea("board", drawBoard, { count: PLACES.length, inputs: boardInputs }),
      area("discards", drawDiscards, { inputs: discardInputs }),
      area("sheet", drawSheet, { inputs: sheetInputs }),
      area("alliances", drawAlliances, { inputs: allianceInputs }),
      lobbyArea("sides", drawSides, { inputs: sidesInputs }),
    ],
    status: statusOf,
    // prettier-ignore
    headlines: [
      "reshuffled", "lastRound", "boardFull", "lastRoundOver", "regionFull", "region", "alliance", "allianceUnwon",
      "noChain", "chain", "doubledChain", "noTiles", "tiles", "won",
    ],
    hotkeys: [{ move: DONE }, { move: { move: "drawDeck" }, target: { kind: "deck" } }],
    optionWords: (text) => ({ side: sideWords(text) }),
    click: clickResult,
    drop: dropResult,
    draft: { schema: Draft },
    recap: { schema: Recap, initial: newRecap, remember },
    secrets,
  },
  bots: { greedy, strong: advise, hint },
  autoplay: { forced, absentMove, botFrames: ({ phase }) => (phase === "draw" ? 40 : 60) },
});
