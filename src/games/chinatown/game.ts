import { area, defineGame, lobbyArea, lobbyInputs, seatsFrom } from "tablewright";
import { easyMoves } from "./bots/easy";
import { greedy } from "./bots/greedy";
import { advise, adviseAPerson, type Reason } from "./bots/strong";
import { formatters } from "./messages";
import { hint } from "./messages/hint";
import { chinatown, type Chinatown, type Move } from "./rules";
import { DISTRICTS } from "./rules/map";
import { canBuild } from "./rules/round";
import type { Phase } from "./rules/state";
import { IMAGES, MODELS } from "./ui/appearances";
import { boardInputs, drawBoard } from "./ui/board";
import { dropResult } from "./ui/building";
import { composerInputs, drawComposer } from "./ui/composer";
import { drawEnding, endingInputs } from "./ui/ending";
import { absentMove, clickResult, draftAfter, draftAfterUndo, retract } from "./ui/gestures";
import { LESSONS, spotOf } from "./ui/guidance";
import { SEATING } from "./ui/layout";
import { districtInputs, drawDistrict } from "./ui/lots";
import { drawSlot, slotInputs } from "./ui/offers";
import { drawRack, rackInputs } from "./ui/rack";
import { newRecap, news, Recap, remember, SLOTS } from "./ui/recap";
import { secrets } from "./ui/secrets";
import { statusOf } from "./ui/status";
import { drawSetup, drawTown, PRESETS, townInputs } from "./ui/town";
import { Draft, type UiTypes } from "./ui/types";

const DONE: Move = { move: "done" };
/** Every bot must say Ready again after each trade, so bots wait least while trading. */
const BOT_FRAMES: Record<Phase, number> = { keep: 60, trade: 25, build: 50, over: 60 };
const count = SEATING.places.length;

export default defineGame<Chinatown, UiTypes, Reason>({
  rules: chinatown,
  formatters,
  ui: {
    seating: SEATING,
    images: IMAGES,
    models: MODELS,
    areas: [
      lobbyArea("town", drawTown, { inputs: townInputs }),
      lobbyArea("lobby", drawSetup, { inputs: lobbyInputs }),
      area("composer", drawComposer, { count, inputs: composerInputs }),
      lobbyArea("board", drawBoard, { count, inputs: boardInputs }),
      area("offer", drawSlot, { count: SLOTS, inputs: slotInputs }),
      lobbyArea("district", drawDistrict, { count: DISTRICTS.length, inputs: districtInputs }),
      area("rack", drawRack, { count, inputs: rackInputs }),
      area("ending", drawEnding, { inputs: endingInputs }),
    ],
    status: statusOf,
    headlines: ["yearBegan", "tradingBegan", "traded", "buildingBegan", "offersLapsed", "ended"],
    hotkeys: [
      { move: { move: "ready", ready: true }, target: { kind: "ready" } },
      { move: DONE, target: { kind: "done" } },
    ],
    presets: PRESETS,
    lessons: LESSONS,
    spotOf,
    click: clickResult,
    drop: dropResult,
    draft: { schema: Draft, afterMove: draftAfter },
    recap: { schema: Recap, initial: newRecap, remember, news },
    secrets,
  },
  bots: { greedy, strong: advise, adviser: adviseAPerson, hint },
  autoplay: {
    // Nobody is made ready without being asked, since they may want to trade.
    forced: (state, seat) => (state.phase === "build" && !canBuild(state, seat) ? DONE : undefined),
    absentMove,
    easyMoves,
    botFrames: ({ phase }) => BOT_FRAMES[phase],
  },
  features: {
    turnOrder: () => "clockwise",
    startingOrder: ({ startPlayer, players }) => seatsFrom(startPlayer, players.length),
    simultaneousUndo: { retract, keepDraft: draftAfterUndo },
  },
});
