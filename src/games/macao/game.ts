import { area, defineGame, lobbyArea, lobbyInputs } from "tablewright";
import { absentMove, easyMoves } from "./bots/autoplay";
import { greedy } from "./bots/greedy";
import { advise, type Reason } from "./bots/strong";
import { formatters } from "./messages";
import { hint } from "./messages/hint";
import { DELIVER, macao, type Macao, PASS } from "./rules";
import { IMAGES, MODELS } from "./ui/appearances";
import { boardInputs, drawBoard } from "./ui/board";
import { buttonInputs, drawButtons } from "./ui/buttons";
import { cardInputs, drawCards } from "./ui/cards";
import { cityInputs, drawCity } from "./ui/city";
import { drawHold, drawRose, drawSupply, holdInputs, roseInputs, supplyInputs } from "./ui/cubes";
import { diceInputs, drawDice } from "./ui/dice";
import { dropResult } from "./ui/drops";
import { clickResult } from "./ui/gestures";
import { LESSONS, spotOf } from "./ui/guidance";
import { SEATING } from "./ui/layout";
import { discardInputs, drawDiscards, drawOffices, drawSheet, officeInputs, sheetInputs } from "./ui/piles";
import { newRecap, news, Recap, remember } from "./ui/recap";
import { drawRound, drawRow, roundInputs, rowInputs } from "./ui/round";
import { drawScenery, PRESETS } from "./ui/scenery";
import { drawSea, drawShips, seaInputs, shipInputs } from "./ui/sea";
import { statusOf } from "./ui/status";
import { drawTracks, drawWall, trackInputs, wallInputs } from "./ui/tracks";
import { Arrangement, type UiTypes } from "./ui/types";

const count = SEATING.places.length;

export default defineGame<Macao, UiTypes, Reason>({
  rules: macao,
  formatters,
  ui: {
    seating: SEATING,
    images: IMAGES,
    models: MODELS,
    areas: [
      lobbyArea("scenery", drawScenery, { inputs: lobbyInputs }),
      area("buttons", drawButtons, { count, inputs: buttonInputs }),
      area("supply", drawSupply, { count, inputs: supplyInputs }),
      area("rose", drawRose, { count, inputs: roseInputs }),
      area("row", drawRow, { inputs: rowInputs }),
      area("dice", drawDice, { inputs: diceInputs }),
      area("cards", drawCards, { count, inputs: cardInputs }),
      lobbyArea("board", drawBoard, { count, inputs: boardInputs }),
      area("hold", drawHold, { count, inputs: holdInputs }),
      area("ships", drawShips, { inputs: shipInputs }),
      area("city", drawCity, { inputs: cityInputs }),
      area("tracks", drawTracks, { inputs: trackInputs }),
      area("sea", drawSea, { inputs: seaInputs }),
      area("wall", drawWall, { inputs: wallInputs }),
      area("round", drawRound, { inputs: roundInputs }),
      area("offices", drawOffices, { inputs: officeInputs }),
      area("discards", drawDiscards, { inputs: discardInputs }),
      area("sheet", drawSheet, { inputs: sheetInputs }),
    ],
    status: statusOf,
    headlines: ["revealed", "rolled", "punished", "delivered", "paidTribute", "scored", "won", "wonTie"],
    hotkeys: [PASS, DELIVER].map((move) => ({ move, target: { kind: "begin", move } })),
    presets: PRESETS,
    lessons: LESSONS,
    spotOf,
    click: clickResult,
    drop: dropResult,
    draft: { schema: macao.moveSchema },
    arrangement: Arrangement,
    recap: { schema: Recap, initial: newRecap, remember, news },
  },
  bots: { greedy, strong: advise, hint },
  autoplay: { absentMove, easyMoves, botFrames: ({ phase }) => (phase === "actions" ? 45 : 60) },
  features: { simultaneousUndo: { keepDraft: (draft) => (draft.move === "chooseDice" ? draft : undefined) } },
});
