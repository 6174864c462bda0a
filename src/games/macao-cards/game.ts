import { area, defineGame, lobbyArea, rgb } from "tablewright";
import { absentMove, botFrames, forced } from "./bots/autoplay";
import { greedy } from "./bots/greedy";
import { advise, type Reason } from "./bots/strong";
import { formatters } from "./messages";
import { hint } from "./messages/hint";
import { penaltyWords } from "./messages/options";
import { CALL, CATCH, macaoCards, type MacaoCards } from "./rules";
import { IMAGES } from "./ui/appearances";
import { boardInputs, drawBoard } from "./ui/board";
import { drawButtons, drawMat, drawPiles, statusOf } from "./ui/centre";
import { clickResult, dropResult } from "./ui/gestures";
import { PLACES, TABLE_CONTROLS, TABLE_SIZE } from "./ui/layout";
import { secrets } from "./ui/secrets";
import { drawSides, drawStandings, sidesInputs } from "./ui/sides";
import { Draft, type UiTypes } from "./ui/types";

/** Catch is offered only after this many seconds, so that the player has time to call. */
const SECONDS_TO_CALL = 2;

export default defineGame<MacaoCards, UiTypes, Reason>({
  rules: macaoCards,
  formatters,
  ui: {
    seating: { size: TABLE_SIZE, felt: rgb(0x3b2a22), places: PLACES, controls: TABLE_CONTROLS },
    images: IMAGES,
    areas: [
      area("piles", drawPiles),
      area("buttons", drawButtons),
      lobbyArea("mat", drawMat),
      lobbyArea("board", drawBoard, { count: PLACES.length, inputs: boardInputs }),
      lobbyArea("standings", drawStandings),
      lobbyArea("sides", drawSides, { inputs: sidesInputs }),
    ],
    status: statusOf,
    headlines: [
      "called",
      "caught",
      "caughtTooFew",
      "skipped",
      "clockwise",
      "anticlockwise",
      "won",
      "blocked",
    ],
    hotkeys: [
      { move: { move: "draw", untilMatch: true }, target: { kind: "draw" } },
      { move: CALL, target: { kind: "macao" } },
      { move: CATCH },
    ],
    optionWords: (text) => ({ callPenalty: penaltyWords(text) }),
    click: clickResult,
    drop: dropResult,
    // A catch leaves the turn as it was.
    draft: { schema: Draft, afterMove: (draft, { move }) => (move === "catch" ? draft : undefined) },
    secrets,
  },
  bots: { greedy, strong: advise, hint },
  autoplay: { forced, absentMove, botFrames },
  features: {
    turnOrder: () => "clockwise",
    rematchSeries: { dealer: ({ dealer }) => dealer },
    reactionWindow: {
      seconds: SECONDS_TO_CALL,
      isDue: ({ exposed }) => exposed !== undefined,
      refusal: ({ move }, { notes }) =>
        move === "catch" ? notes.tooEarly({ seconds: SECONDS_TO_CALL }) : undefined,
    },
  },
});
