import { phrase } from "../../../engine/catalogue";
import { range } from "../../../engine/lists";
import { defaultOptions } from "../../../engine/options";
import { botsWith } from "../../../table/assembly";
import { drawOptions } from "../../../table/options-panel";
import type { Area, GameWords, OptionWords, TableGame } from "../../../table/scene";
import { rgb, scenery } from "../../../table/widgets";
import { greedy } from "../bots/greedy";
import { advise, type Reason } from "../bots/strong";
import { machiKoro } from "../rules/game";
import { isOverridden, OPTIONS, STARTING_COIN_CHOICES } from "../rules/options";
import type { Move } from "../rules/types";
import { hint } from "../text/hint";
import { eventsIn, moveName, refusalsIn } from "../text/log";
import type { Words } from "../text/words";
import { drawActions } from "./actions";
import { drawBoard, drawLandmarks, landmarkInputs } from "./board";
import { cityInputs, drawCityCards, drawCityMarks } from "./city";
import { dropMeaning } from "./drops";
import { drawChart, drawRank } from "./ending";
import { OPTIONS_PANEL, PLACES, TABLE_CONTROLS, TABLE_SIZE } from "./layout";
import { drawLedger } from "./ledger";
import { IMAGES, PANEL_LOOK } from "./looks";
import { drawMarketLine, MARKET_LINES } from "./market";
import { newRecap, recapCodec, remember } from "./recap";
import { statusOf } from "./status";
import { arrangementCodec, draftCodec, type Drawing, type MachiKoroTable, type Stage } from "./types";

type Draw = (words: Words, stage: Stage, drawing: Drawing, place: number) => void;

type Inputs = (stage: Stage, place: number) => unknown[] | undefined;

const untilTheEnd: Inputs = ({ view }) => (view?.turn.phase === "over" ? undefined : []);

const optionsInputs: Inputs = ({ view, options }) => [
  view === undefined,
  ...OPTIONS.map(({ key }) => options[key]),
];

const ONE_DIE: Move = { move: "roll", dice: 1 };
const HOTKEY_MOVES: readonly Move[] = [
  ONE_DIE,
  { move: "roll", dice: 2 },
  { move: "accept" },
  { move: "plus-two" },
  { move: "reroll" },
  { move: "pass" },
  { move: "invest" },
];

function gameWords(words: Words): GameWords<MachiKoroTable> {
  const events = eventsIn(words);
  const refusals = refusalsIn(words);
  const startingCoins: OptionWords = {
    name: words.startingCoins.name,
    values: STARTING_COIN_CHOICES.map((coins) => ({
      label: `${coins}`,
      tooltip: words.startingCoins.tooltip({ coins }),
    })),
  };
  return {
    table: words.table,
    title: words.title,
    start: words.buttons.start.label,
    option: (key) => (key === "startingCoins" ? startingCoins : words.options[key as keyof Words["options"]]),
    event: (event, cast) => {
      const text = phrase(events, event, cast);
      const headline = event.key === "rolled" || event.key === "won";
      return text === ""
        ? undefined
        : { text, headline, seat: "seat" in event ? event.seat : "to" in event ? event.to : undefined };
    },
    refusal: (refusal, cast) => phrase(refusals, refusal, cast),
    move: (move, cast) => moveName(words, move, cast.options),
  };
}

export function machiKoroTable(words: Words): TableGame<MachiKoroTable> {
  const shared = gameWords(words);
  const area = (key: string, draw: Draw, place = 0, inputs?: Inputs): Area<MachiKoroTable> => ({
    key,
    inputs: (stage) => inputs?.(stage, place),
    draw: (stage, drawing) => {
      draw(words, stage, drawing, place);
    },
  });
  const eachBoard = (name: string, draw: Draw, inputs?: Inputs): Area<MachiKoroTable>[] =>
    PLACES.map((_, place) => area(`${name}${place}`, draw, place, inputs));
  const options: Draw = (_words, stage, drawing) => {
    drawing.pieces.push(scenery("options", PANEL_LOOK, OPTIONS_PANEL, 0));
    drawOptions(
      stage,
      drawing,
      OPTIONS_PANEL,
      OPTIONS.filter(({ key }) => !isOverridden(stage.options, key)),
      shared,
    );
  };

  return {
    // A copy is compared field by field, which lets the rules serve under the table's wider types.
    rules: { ...machiKoro },
    words: shared,
    size: TABLE_SIZE,
    felt: rgb(0x2c5a52),
    places: PLACES,
    images: IMAGES,
    areas: [area("actions", drawActions)].concat(
      range(MARKET_LINES).map((line) => area(`market${line}`, drawMarketLine, line)),
      eachBoard("board", drawBoard),
      eachBoard("marks", drawCityMarks, cityInputs),
      eachBoard("landmarks", drawLandmarks, landmarkInputs),
      eachBoard("city", drawCityCards, cityInputs),
      [
        area("ledger", drawLedger),
        area("options", options, 0, optionsInputs),
        area("chart", drawChart, 0, untilTheEnd),
      ],
      eachBoard("rank", drawRank, untilTheEnd),
    ),
    opening: ONE_DIE,
    controls: TABLE_CONTROLS,
    hotkeys: HOTKEY_MOVES.map((move) => ({
      label: moveName(words, move, defaultOptions<MachiKoroTable>(machiKoro)),
      move,
    })),
    shufflesSeats: ({ turnOrder }) => turnOrder === "random",
    draftCodec,
    arrangementCodec,
    recapCodec,
    newRecap,
    remember,
    status: (stage, view) => statusOf(words, stage, view),
    drop: (stage, key, point, seats, dice) => dropMeaning(words, stage, key, point, seats, dice),
    ...botsWith<MachiKoroTable, Reason>(
      (turn) => greedy(turn),
      (turn) => advise(turn),
      (advice, _view, cast) => hint(words, advice, cast),
    ),
  };
}
