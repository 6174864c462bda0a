// What the shared table asks of each of the two games.
import type {
  Appearance,
  Box,
  ButtonWords,
  Intent,
  LobbyUi,
  MessageContext,
  Named,
  OptionSpec,
  PublicView,
  Ranking,
  Seat,
  SeatInfo,
  TableTypes,
  Ui,
} from "tablewright";
import type { CardId, Counts } from "../data/types";
import type { CommonText } from "../messages/text";
import type { Pile, RowView } from "../rules/piles";
import type { Town } from "../rules/towns";
import type { Recap } from "./recap";

/** What both games' views have. */
export interface TownView {
  turn: { roller: Seat; phase: string; total: number };
  cities: readonly Town[];
  rows: readonly RowView[];
}

export interface TownTable extends TableTypes {
  view: TownView;
  recap: Recap;
  /** This gives each card's cell in its city's grid, from 1. A card with 0 takes the first free cell. */
  arrangement: { cells: Counts };
  text: CommonText;
}

/** The player at a board. */
export interface Resident<City = Town> {
  seat: Seat;
  info: SeatInfo;
  city: City;
}

export type ResidentOf<T extends TownTable> = Resident<T["view"]["cities"][number]>;

/** A piece that is itself a button. The tooltip is the first line of the piece's own. */
export interface Click<T extends TownTable> {
  key: string;
  intent: Intent<T>;
  tooltip: string;
}

/** How a pile of the market shows. */
export interface Offer<T extends TownTable> {
  appearance: Appearance;
  named: Named;
  /** It stands over the pile. */
  caption: string;
  click: Click<T> | undefined;
  /** Whether buying it now is probably a mistake. */
  warns?: boolean;
}

/** How the copies of one card in a city show. */
export interface CityCard<T extends TownTable> {
  named: Named;
  /** It stands in the card's corner. */
  mark: string | undefined;
  click: Click<T> | undefined;
  isWaiting?: boolean;
}

export interface Payout {
  coins: number;
  /** Whether a choice or the dice can still change it. It is then an estimate. */
  isOpen: boolean;
  /** What it is on average with one die and with two, where that is not `coins`. */
  means?: readonly number[];
}

/** The turn's phases, as far as the shared table tells them apart. */
export type Stage = "rolling" | "choosing" | "buying" | "over";

/** @noSelf */
export interface Edition<T extends TownTable> {
  cardIds: readonly CardId[];
  /** The strip on each board runs up to this total. */
  highestTotal: number;
  /** The name of a card, a landmark or another source of coins. */
  nameOf: (id: string, context: MessageContext<T>) => string;
  stageOf: (view: T["view"]) => Stage;
  /** A player gets this city on joining, before there is a game. */
  startingCity: (options: T["options"]) => T["view"]["cities"][number];
  /** The options that apply. */
  optionsShown: (options: T["options"]) => readonly OptionSpec[];

  deckOf: (ui: LobbyUi<T>, deck: string, box: Box) => [Appearance, Named];
  offerOf: (ui: Ui<T>, pile: Pile, box: Box) => Offer<T>;
  /** The move that takes this card or landmark from the market. */
  purchaseOf: (id: string) => T["move"];

  cityAppearance: (card: CardId, options: T["options"], tile: Box) => Appearance;
  cityCard: (ui: LobbyUi<T>, resident: ResidentOf<T>, card: CardId) => CityCard<T>;
  /** Draws what stands on a card of a city, if anything does, and returns how high it reaches. */
  drawOnCard?: (
    ui: LobbyUi<T>,
    resident: ResidentOf<T>,
    card: CardId,
    tile: Box,
    named: Named,
  ) => number | undefined;
  /** Whether the roller is picking a card or a player. */
  isPicking: (publicView: PublicView<T>) => boolean;
  /** What else a city's cards depend on, or undefined while they can be clicked. */
  cityInput: (publicView: PublicView<T>, seat: Seat) => string | boolean | undefined;
  /** The button on a player's coin, while the roller picks a player. */
  playerButton?: (ui: Ui<T>, resident: ResidentOf<T>) => [ButtonWords, Intent<T>] | undefined;

  /** The numbers of dice that the roller may roll, from the fewest. */
  diceOf: (view: T["view"]) => readonly number[];
  /** The highest total that the roller can make. */
  reachOf: (view: T["view"]) => number;
  /** Gives each seat's payout if this total were rolled now. */
  payoutsOn: (view: T["view"], total: number) => Payout[];
  /** The options that payouts depend on, as a text. */
  payoutRules?: (view: T["view"]) => string;

  ranking: (view: T["view"]) => Ranking | undefined;
  /** A fuller wording of a player's line in the result, which is used if it fits. */
  standingOf?: (ui: Ui<T>, seat: Seat, place: number) => string;
}
