import { area, defineGame, lobbyArea, rgb } from "tablewright";
import { greedy } from "./bots/greedy";
import { advise, type Reason } from "./bots/strong";
import { formatters } from "./messages";
import { hint } from "./messages/hint";
import { machiKoro, type MachiKoro, type Move } from "./rules";
import { LANDMARK_IDS } from "./rules/landmarks";
import { drawActions } from "./ui/actions";
import { IMAGES } from "./ui/appearances";
import { drawBoard, drawLandmarks, landmarkInputs } from "./ui/board";
import { cityInputs, drawCityCards, drawCityMarks } from "./ui/city";
import { dropResult } from "./ui/drops";
import { drawChart, drawRank, endingInputs } from "./ui/ending";
import { PLACES, TABLE_CONTROLS, TABLE_SIZE } from "./ui/layout";
import { drawLedger } from "./ui/ledger";
import { drawMarketLine, MARKET_LINES } from "./ui/market";
import { BUILDINGS, BULLDOZER, COIN } from "./ui/models";
import { drawOptionsPanel, optionsInputs, startingCoinsWords } from "./ui/options";
import { newRecap, Recap, remember } from "./ui/recap";
import { statusOf } from "./ui/status";
import { Arrangement, Draft, type UiTypes } from "./ui/types";

const ONE_DIE: Move = { move: "roll", dice: 1 };
const count = PLACES.length;

export default defineGame<MachiKoro, UiTypes, Reason>({
  rules: machiKoro,
  formatters,
  ui: {
    seating: { size: TABLE_SIZE, felt: rgb(0x2c5a52), places: PLACES, controls: TABLE_CONTROLS },
    images: IMAGES,
    models: [COIN, BULLDOZER].concat(LANDMARK_IDS.map((id) => BUILDINGS[id].model)),
    areas: [
      lobbyArea("actions", drawActions),
      lobbyArea("market", drawMarketLine, { count: MARKET_LINES }),
      lobbyArea("board", drawBoard, { count }),
      lobbyArea("marks", drawCityMarks, { count, inputs: cityInputs }),
      lobbyArea("landmarks", drawLandmarks, { count, inputs: landmarkInputs }),
      lobbyArea("city", drawCityCards, { count, inputs: cityInputs }),
      lobbyArea("ledger", drawLedger),
      lobbyArea("options", drawOptionsPanel, { inputs: optionsInputs }),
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
    drop: dropResult,
    draft: { schema: Draft },
    arrangement: Arrangement,
    recap: { schema: Recap, initial: newRecap, remember },
  },
  bots: { greedy, strong: advise, hint },
  features: { openingMove: ONE_DIE, turnOrder: ({ turnOrder }) => turnOrder },
});
