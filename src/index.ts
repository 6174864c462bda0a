// What a game imports from "tablewright". All of it can run inside Tabletop Simulator. docs/api.md explains it.

// Rules
export type { Chance } from "./engine/chance";
export { asDealt } from "./engine/deal";
export type { MoveNameOf, RefusalOf } from "./engine/message-types";
export { allMoves, movesOf } from "./engine/move";
export type { MoveIn, MoveRecord, MoveWith, Nameable, Play } from "./engine/move";
export { type Inputs, type Network, type Picker, pickerOf } from "./engine/network";
export { recent } from "./engine/recent";
export { type OptionsOf, optionsOf } from "./engine/options";
export { defineRules, type TypesOf } from "./engine/rules";
export type {
  Advice,
  Bot,
  Deal,
  Finality,
  GameEvent,
  OptionSpec,
  Ranking,
  Seat,
  ToAct,
  Turn,
  Viewer,
} from "./engine/types";
export { spend } from "./engine/work-budget";

// Schemas
export { encode, MAX_NUMBER } from "./engine/codec";
export {
  fieldsLayout,
  type LayoutField,
  layoutOf,
  listLayout,
  mapLayout,
  nameLayout,
  numberLayout,
  rowLayout,
} from "./engine/layout";
export {
  between,
  counts,
  custom,
  flag,
  list,
  oneOf,
  optional,
  positionIn,
  readonlyList,
  unchanging,
  record,
  sparseMap,
  struct,
  text,
  upTo,
  variants,
  whole,
  withDefault,
} from "./engine/schema";
export type { Infer, RecordOf, Schema } from "./engine/schema";
export type { Field, Layout } from "./engine/shapes";

// Lists and text
export { codePoints, fields, fromCodePoints } from "./engine/characters";
export {
  ascending,
  at,
  best,
  combinations,
  copiesIn,
  least,
  most,
  placesByFewest,
  placesByMost,
  range,
  recordOf,
  sum,
  topScoring,
  winnersOf,
  without,
} from "./engine/lists";

// The game at a table
export { defineGame, type HintView, type TableOf } from "./table/define-game";
export { seatsFrom } from "./table/features/turn-order";
export type { Lesson, Party, Seating, Secrets } from "./table/table-game";
export type { ScreenButton, Control, Intent, GestureResult, TableTypes } from "./table/ui/controls";
export { attempt, intentFor, whyNot } from "./table/ui/gestures";
export type {
  Area,
  MessageContext,
  SeatView,
  HeldCard,
  InPlay,
  OptionWords,
  SeatInfo,
  PublicView,
  Status,
} from "./table/ui/views";

// Drawing
export { CENTRE, seatsAroundTable } from "./table/ui/around-table";
export { drawLobby, lobbyInputs } from "./table/ui/lobby";
export { drawOptionRow, drawOptions } from "./table/ui/options-panel";
export type { Box, Appearance, Model, Piece, Place, Point, Sheet } from "./table/ui/pieces";
export { OWNER_COLORS, ownerAppearance, ownerModels, PLACE_COLORS, placesInRow } from "./table/ui/places";
export { drawOptionsLine, drawPresets, optionsInputs } from "./table/ui/presets";
export { drawStack } from "./table/ui/stacks";
export { LIGHT, type Spot } from "./table/ui/lights";
export { boardPiece, drawSeat, type SeatBoxes, shownName } from "./table/ui/player-board";
export { extentOf } from "./table/ui/player-text";
export { drawScoreSheet, rowIn } from "./table/ui/score-sheet";
export { type SeatNames, seatNamesOf, shortName, tintOf } from "./table/ui/seat-names";
export { type Arranged, byParty, seatsInRow } from "./table/ui/seats-in-row";
export { drawFillers, drawLevels, drawTools } from "./table/ui/table-controls";
export { area, lobbyArea, type LobbyUi, type Ui } from "./table/ui/ui";
export {
  BOARD_TOP,
  button,
  CARD_DEPTH,
  CARD_WIDTH,
  contains,
  firstFitting,
  GOLD,
  INK,
  inside,
  label,
  loose,
  lying,
  MIST,
  modelAppearance,
  PAPER,
  rgb,
  scenery,
  slab,
  STYLE,
  thickTile,
  tileAppearance,
} from "./table/ui/widgets";
export type { ButtonStyle, ButtonWords, Named } from "./table/ui/widgets";
export type { PlayerColor } from "./tts/colors";
export type { Rgba } from "./tts/save";

// Messages
export type { PartialTranslation, Translation } from "./table/messages/spoken";
export { advised, ordinal, perLanguage, ranked } from "./table/messages/words";
export type { PrintedTextOf, TextOf, TableWords } from "./table/messages/words";
export { moveName, refusalText } from "./table/ui/wording";
