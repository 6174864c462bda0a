import { area, defineGame, lobbyArea, rgb, seatsFrom } from "tablewright";
import { greedy } from "./bots/greedy";
import { advise, adviseAPerson, type Reason } from "./bots/strong";
import { formatters } from "./messages";
import { hint } from "./messages/hint";
import { chinatown, type Chinatown, type Move } from "./rules";
import { DISTRICTS } from "./rules/map";
import { canBuild } from "./rules/round";
import type { Phase } from "./rules/state";
import { IMAGES } from "./ui/appearances";
import { boardInputs, drawBoard } from "./ui/board";
import { dropResult } from "./ui/building";
import { composerInputs, drawComposer } from "./ui/composer";
import { absentMove, clickResult, draftAfter, draftAfterUndo, retract } from "./ui/gestures";
import { PLACES, TABLE_CONTROLS, TABLE_SIZE } from "./ui/layout";
import { drawLedger, ledgerInputs } from "./ui/ledger";
import { districtInputs, drawDistrict } from "./ui/lots";
import { drawSlot, slotInputs } from "./ui/offers";
import { drawRack, rackInputs } from "./ui/rack";
import { newRecap, Recap, remember, SLOTS } from "./ui/recap";
import { secrets } from "./ui/secrets";
import { drawSides, sidesInputs } from "./ui/sides";
import { drawMap, statusOf } from "./ui/status";
import { Draft, type UiTypes } from "./ui/types";

const DONE: Move = { move: "done" };
/** Every bot must say Ready again after each trade, so bots wait least while trading. */
const BOT_FRAMES: Record<Phase, number> = { keep: 60, trade: 25, build: 50, over: 60 };
const count = PLACES.length;

export default defineGame<Chinatown, UiTypes, Reason>({
  rules: chinatown,
  formatters,
  ui: {
    seating: { size: TABLE_SIZE, felt: rgb(0x4a1f24), places: PLACES, controls: TABLE_CONTROLS },
    images: IMAGES,
    areas: [
      lobbyArea("map", drawMap),
      area("composer", drawComposer, { count, inputs: composerInputs }),
      lobbyArea("board", drawBoard, { count, inputs: boardInputs }),
      area("offer", drawSlot, { count: SLOTS, inputs: slotInputs }),
      lobbyArea("district", drawDistrict, { count: DISTRICTS.length, inputs: districtInputs }),
      area("rack", drawRack, { count, inputs: rackInputs }),
      area("ledger", drawLedger, { inputs: ledgerInputs }),
      lobbyArea("sides", drawSides, { inputs: sidesInputs }),
    ],
    status: statusOf,
    headlines: ["yearBegan", "tradingBegan", "traded", "buildingBegan", "offersLapsed", "ended"],
    hotkeys: [{ move: { move: "ready", ready: true } }, { move: DONE }],
    click: clickResult,
    drop: dropResult,
    draft: { schema: Draft, afterMove: draftAfter },
    recap: { schema: Recap, initial: newRecap, remember },
    secrets,
  },
  bots: { greedy, strong: advise, adviser: adviseAPerson, hint },
  autoplay: {
    // Nobody is made ready without being asked, since they may want to trade.
    forced: (state, seat) => (state.phase === "build" && !canBuild(state, seat) ? DONE : undefined),
    absentMove,
    botFrames: ({ phase }) => BOT_FRAMES[phase],
  },
  features: {
    startingOrder: ({ startPlayer, players }) => seatsFrom(startPlayer, players.length),
    simultaneousUndo: { retract, keepDraft: draftAfterUndo },
  },
});
