import { area, defineGame, lobbyArea, rgb } from "tablewright";
import { absentMove } from "./bots/autoplay";
import { greedy } from "./bots/greedy";
import { advise, type Reason } from "./bots/strong";
import { formatters } from "./messages";
import { hint } from "./messages/hint";
import { DELIVER, macao, type Macao, PASS } from "./rules";
import { IMAGES } from "./ui/appearances";
import { boardInputs, buttonInputs, drawBoard, drawButtons } from "./ui/board";
import { cardInputs, drawCards } from "./ui/cards";
import { cityInputs, drawCity, drawQuarters, quarterInputs } from "./ui/city";
import { drawHold, drawRose, drawSupply, holdInputs, roseInputs, supplyInputs } from "./ui/cubes";
import { choosingInputs, diceInputs, drawChoosing, drawDice } from "./ui/dice";
import { dropResult } from "./ui/drops";
import { clickResult } from "./ui/gestures";
import { PLACES, TABLE_CONTROLS, TABLE_SIZE } from "./ui/layout";
import { discardInputs, drawDiscards, drawOffices, drawSheet, officeInputs, sheetInputs } from "./ui/piles";
import { drawRound, drawRoundHelp, drawRow, helpInputs, roundInputs, rowInputs } from "./ui/round";
import { drawSea, drawShips, seaInputs, shipInputs } from "./ui/sea";
import { drawSides, sidesInputs } from "./ui/sides";
import { drawStatus, statusOf } from "./ui/status";
import { drawTracks, drawWall, trackInputs, wallInputs } from "./ui/tracks";
import { Arrangement, type UiTypes } from "./ui/types";

const count = PLACES.length;

export default defineGame<Macao, UiTypes, Reason>({
  rules: macao,
  formatters,
  ui: {
    seating: { size: TABLE_SIZE, felt: rgb(0x3a281f), places: PLACES, controls: TABLE_CONTROLS },
    images: IMAGES,
    areas: [
      lobbyArea("status", drawStatus),
      area("buttons", drawButtons, { count, inputs: buttonInputs }),
      area("supply", drawSupply, { count, inputs: supplyInputs }),
      area("rose", drawRose, { count, inputs: roseInputs }),
      area("row", drawRow, { inputs: rowInputs }),
      area("dice", drawDice, { inputs: diceInputs }),
      area("choosing", drawChoosing, { inputs: choosingInputs }),
      area("cards", drawCards, { count, inputs: cardInputs }),
      lobbyArea("board", drawBoard, { count, inputs: boardInputs }),
      area("hold", drawHold, { count, inputs: holdInputs }),
      area("ships", drawShips, { inputs: shipInputs }),
      area("city", drawCity, { inputs: cityInputs }),
      area("tracks", drawTracks, { inputs: trackInputs }),
      area("quarters", drawQuarters, { inputs: quarterInputs }),
      area("sea", drawSea, { inputs: seaInputs }),
      area("wall", drawWall, { inputs: wallInputs }),
      area("round", drawRound, { inputs: roundInputs }),
      area("help", drawRoundHelp, { inputs: helpInputs }),
      area("offices", drawOffices, { inputs: officeInputs }),
      area("discards", drawDiscards, { inputs: discardInputs }),
      area("sheet", drawSheet, { inputs: sheetInputs }),
      lobbyArea("sides", drawSides, { inputs: sidesInputs }),
    ],
    status: statusOf,
    headlines: ["revealed", "rolled", "punished", "delivered", "paidTribute", "scored", "won", "wonTie"],
    hotkeys: [PASS, DELIVER].map((move) => ({ move, target: { kind: "begin", move } })),
    click: clickResult,
    drop: dropResult,
    draft: { schema: macao.moveSchema },
    arrangement: Arrangement,
  },
  bots: { greedy, strong: advise, hint },
  autoplay: { absentMove, botFrames: ({ phase }) => (phase === "actions" ? 45 : 60) },
  features: { simultaneousUndo: { keepDraft: (draft) => (draft.move === "chooseDice" ? draft : undefined) } },
});
