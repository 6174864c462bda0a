import { area, defineGame, lobbyArea } from "tablewright";
import { absentMove, botFrames, easyMoves, forced } from "./bots/autoplay";
import { greedy } from "./bots/greedy";
import { advise, type Reason } from "./bots/strong";
import { formatters } from "./messages";
import { hint } from "./messages/hint";
import { penaltyWords } from "./messages/options";
import { CALL, CATCH, macaoCards, type MacaoCards } from "./rules";
import { IMAGES, MODELS } from "./ui/appearances";
import { drawButtons } from "./ui/buttons";
import { clickResult, dropResult } from "./ui/gestures";
import { LESSONS, spotOf, statusOf } from "./ui/guidance";
import { drawPiles } from "./ui/piles";
import { newRecap, news, Recap, remember } from "./ui/recap";
import { drawScenery, PRESETS, sceneryInputs } from "./ui/scenery";
import { drawPlace, seatInputs } from "./ui/seat";
import { SEATING } from "./ui/seating";
import { secrets } from "./ui/secrets";
import { drawStandings } from "./ui/standings";
import { Draft, type UiTypes } from "./ui/types";

/** Catch is offered only after this many seconds, so that the player has time to call. */
const SECONDS_TO_CALL = 2;

export default defineGame<MacaoCards, UiTypes, Reason>({
  rules: macaoCards,
  formatters,
  ui: {
    seating: SEATING,
    images: IMAGES,
    models: MODELS,
    areas: [
      lobbyArea("scenery", drawScenery, { inputs: sceneryInputs }),
      area("piles", drawPiles),
      area("buttons", drawButtons),
      lobbyArea("seat", drawPlace, { count: SEATING.places.length, inputs: seatInputs }),
      area("standings", drawStandings),
    ],
    status: statusOf,
    headlines: [
      "called",
      "caught",
      "caughtTooFew",
      "skipped",
      "cancelled",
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
    presets: PRESETS,
    lessons: LESSONS,
    spotOf,
    click: clickResult,
    drop: dropResult,
    // A catch leaves the turn as it was.
    draft: { schema: Draft, afterMove: (draft, { move }) => (move === "catch" ? draft : undefined) },
    recap: { schema: Recap, initial: newRecap, remember, news },
    secrets,
  },
  bots: { greedy, strong: advise, hint },
  autoplay: { forced, absentMove, easyMoves, botFrames },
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
