import { area, defineGame, lobbyArea, lobbyInputs, rgb } from "tablewright";
import { easyMoves } from "./bots/easy";
import { greedy } from "./bots/greedy";
import type { Reason } from "./bots/reasons";
import { advise } from "./bots/strong";
import { formatters } from "./messages";
import { hint } from "./messages/hint";
import { newsFor } from "./messages/news";
import { machiKoro, type MachiKoro, type Move } from "./rules";
import { LANDMARK_IDS } from "./rules/landmarks";
import { drawActions } from "./ui/actions";
import { IMAGES } from "./ui/appearances";
import { boardInputs, drawBoard } from "./ui/board";
import { cityInputs, drawCity } from "./ui/city";
import { dropResult } from "./ui/drops";
import { drawChart, drawRank, endingInputs } from "./ui/ending";
import { drawFittings, fittingInputs } from "./ui/fittings";
import { drawLandmarks, landmarkInputs } from "./ui/landmarks";
import { COLORS, layoutOf, LOBBY_CONTROLS, LOBBY_PLACES, TABLE_SIZE } from "./ui/layout";
import { drawLedger } from "./ui/ledger";
import { LESSONS } from "./ui/lessons";
import { drawLobby, PRESETS, startingCoinsWords } from "./ui/lobby";
import { drawMarketLine } from "./ui/market";
import { BUILDINGS, BULLDOZER, COIN } from "./ui/models";
import { drawAverages, drawPayouts, payoutInputs } from "./ui/payouts";
import { newRecap, Recap, remember } from "./ui/recap";
import { spotOf } from "./ui/spots";
import { MARKET_LINES } from "./ui/stalls";
import { statusOf } from "./ui/status";
import { drawTravellers } from "./ui/travellers";
import { Arrangement, Draft, type UiTypes } from "./ui/types";

const ONE_DIE: Move = { move: "roll", dice: 1 };
const count = COLORS.length;

export default defineGame<MachiKoro, UiTypes, Reason>({
  rules: machiKoro,
  formatters,
  ui: {
    seating: {
      size: TABLE_SIZE,
      felt: rgb(0x1f5a52),
      places: LOBBY_PLACES,
      controls: LOBBY_CONTROLS,
      arranged: layoutOf,
    },
    images: IMAGES,
    models: [COIN, BULLDOZER].concat(LANDMARK_IDS.map((id) => BUILDINGS[id].model)),
    areas: [
      area("actions", drawActions),
      lobbyArea("lobby", drawLobby, { inputs: lobbyInputs }),
      area("market", drawMarketLine, { count: MARKET_LINES }),
      lobbyArea("board", drawBoard, { count, inputs: boardInputs }),
      lobbyArea("landmarks", drawLandmarks, { count, inputs: landmarkInputs }),
      lobbyArea("city", drawCity, { count, inputs: cityInputs }),
      area("fittings", drawFittings, { inputs: fittingInputs }),
      area("travellers", drawTravellers),
      area("payouts", drawPayouts, { count, inputs: payoutInputs }),
      area("averages", drawAverages),
      area("ledger", drawLedger),
      area("chart", drawChart, { inputs: endingInputs }),
      area("rank", drawRank, { count, inputs: endingInputs }),
    ],
    status: statusOf,
    headlines: ["rolled", "rerolled", "won"],
    hotkeys: [
      { move: ONE_DIE },
      { move: { move: "roll", dice: 2 } },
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
    recap: { schema: Recap, initial: newRecap, remember, news: newsFor },
  },
  bots: { greedy, strong: advise, hint },
  autoplay: { easyMoves, thinkingAllowance: 20_000 },
  features: { openingMove: ONE_DIE, turnOrder: ({ turnOrder }) => turnOrder },
});
