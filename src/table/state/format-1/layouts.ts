// The layout of each game in format 1. It is frozen, so nothing here may come from the games' own code.
// The build writes it in front of the script, so this file never becomes Lua.
import { fields } from "../../../engine/characters";
import {
  countsLayout,
  fieldsLayout,
  type LayoutField,
  listLayout as list,
  mapLayout,
  nameLayout,
  numberLayout,
  rowLayout,
  UNUSED,
} from "../../../engine/layout";
import { range } from "../../../engine/lists";
import type { Layout } from "../../../engine/shapes";
import { DEAL_ORDER } from "../save-sections";
import type { Ids } from "./released";

/** The layouts that each game supplies for the save sections. */
interface GameLayouts {
  minPlayers: number;
  maxPlayers: number;
  options: Layout;
  state: Layout;
  move: Layout;
  draft: Layout;
  arrangement?: Layout;
  recap?: Layout;
  /** Only the card game had a dealer, a tally of wins and a reaction window. */
  isCardGame?: boolean;
}

/** Format 1 stores flags as numbers too. */
const number = numberLayout();
const numbers = list(number);
const optional = list;
const words = (text: string): string[] => fields(text, " ");
const name = (text: string): Layout => nameLayout(words(text));
const counts = (text: string): Layout => countsLayout(words(text));
const yesFirst = name("true false");
const noFirst = name("false true");

/** Each key may name several fields in a row, which all have its layout. */
function spread(given: readonly LayoutField[]): LayoutField[] {
  return given.flatMap(([keys, layout]) => words(keys).map((key): LayoutField => [key, layout]));
}

const record = (...given: LayoutField[]): Layout => fieldsLayout("record", spread(given));
const variant = (...given: LayoutField[]): Layout => fieldsLayout("variant", spread(given));
const packed = (...given: LayoutField[]): Layout => fieldsLayout("packed", spread(given));
/** Format 1 stores the number of options before their values. */
const optionsOf = (...given: LayoutField[]): Layout => record([UNUSED, number], ...given);
const nothing = record();

// prettier-ignore
function machiKoro({ cards = [] }: Ids): GameLayouts {
  const card = nameLayout(cards);
  const copies = countsLayout(cards);
  const landmarks = "harbor train-station shopping-mall amusement-park radio-tower airport";
  const dice = list(numberLayout(1));
  const options = optionsOf(
    ["sets", name("deluxe harbor millionaires-row basic")], ["market", name("4-4-2 ten-piles 5-5-2 open")],
    ["conventionCenter diamine", yesFirst], ["mallFlowerShop", name("per-orchard per-shop")],
    ["timing", name("standard printed")], ["turnOrder", name("joining random")],
    ["startingCoins", name("3 0 1 2 4 5 10")],
  );
  const turn = record(
    ["roller", number], ["phase", name("roll accept choose buy invest over")], ["dice", dice],
    ["total rerolled", number], ["pending", list(card)],
    ["lateCornFields cityHallPaid invested builtAmusementPark", number],
  );
  const city = record(["coins", number], ["cards closed", copies], ["landmarks", list(name(landmarks))], ["invested", number]);
  const row = record(
    ["id", name("basic low high major main")], ["limit", number],
    ["piles", list(record(["card", card], ["count", number]))], ["deck", list(card)],
  );
  const source = nameLayout(["city-hall", "airport"].concat(cards));
  const payment = record(["source", source], ["from to", optional(number)], ["coins", number]);
  return {
    minPlayers: 2, maxPlayers: 5, options,
    state: record(["options", options], ["turn", turn], ["cities", list(city)], ["rows", list(row)]),
    move: variant(
      ["roll", record(["dice", numberLayout(1)])], ["reroll plus-two accept", nothing],
      ["demolish", record(["landmark", name(landmarks)])],
      ["give", record(["card", card], ["target closed waiting", number])],
      ["trade", record(["give take", card], ["target giveClosed takeClosed", number])],
      ["charge", record(["target", number])], ["renovate", record(["card", card])],
      ["activate", record(["card", card], ["closed", number])], ["invest", nothing],
      ["buy", record(["card", card])], ["build", record(["landmark", name(landmarks)])], ["pass", nothing],
    ),
    draft: record(
      ["using", card], ["card", optional(card)], ["copy", optional(name("open closed waiting"))],
      ["target", optional(number)], ["take", optional(card)],
    ),
    arrangement: record(["landmarks", list(name(`city-hall ${landmarks}`))], ["cells", copies]),
    recap: record(
      ["dice", dice], ["total", number], ["tuna", dice], ["payments", list(payment)], ["oneDie twoDice", number],
      ["totals", numbers], ["earned", list(copies)],
    ),
  };
}

// prettier-ignore
function chinatown(): GameLayouts {
  const businesses = "photo tea-house seafood jewellery tropical-fish florist take-out laundry dim-sum antiques factory restaurant";
  const lot = numberLayout(1);
  const lots = list(lot);
  const options = optionsOf(["openCash rotateStartPlayer", noFirst]);
  const what = variant([range(85).map((index) => index + 1).join(" "), nothing], [`${businesses} cash`, number]);
  const transfers = list(record(["between", packed(["to from", name("0 1 2 3 4 5")])], ["what", what]));
  const board = rowLayout(85, packed(["shop", name(`none ${businesses}`)], ["owner", name("none 0 1 2 3 4 5")]));
  const player = record(
    ["cash", number], ["tiles", counts(businesses)], ["dealt", lots], ["kept", optional(lots)], ["ready", number],
    ["approached", numbers],
  );
  const offer = record(["id proposer", number], ["transfers", transfers], ["accepted", numbers]);
  const outcome = name("open traded withdrawn declined countered voided");
  return {
    minPlayers: 2, maxPlayers: 6, options,
    state: record(
      ["options", options], ["year", numberLayout(1965)], ["phase", name("keep trade build over")],
      ["startPlayer builder", number], ["board", board], ["players", list(player)], ["bag", counts(businesses)],
      ["issued", number], ["offers", list(offer)], ["nextOffer", number], ["placed", lots],
    ),
    move: variant(
      ["keep", record(["lots", lots])], ["propose", record(["transfers", transfers], ["replaces", optional(number)])],
      ["accept cancel", record(["offer", number])], ["ready", record(["ready", number])],
      ["place", record(["business", name(businesses)], ["lot", lot])], ["take-back", record(["lot", lot])],
      ["done", nothing],
    ),
    draft: variant(
      ["offer", record(["transfers", transfers], ["replaces partner", optional(number)])],
      ["keep", record(["returned", lots])], ["build", record(["business", name(businesses)])],
    ),
    recap: record(["slots", list(record(["offer", number], ["outcome", outcome], ["by", number]))], ["closed", numbers]),
  };
}

// prettier-ignore
function china({ regions = [], spaces = [], alliances = [] }: Ids): GameLayouts {
  const regionIds = regions.map(({ id }) => id);
  const region = nameLayout(regionIds);
  const target = nameLayout(spaces.concat(regionIds));
  const card = name("red green orange yellow violet");
  const cards = list(card);
  const pieces = "house emissary fortification";
  const options = optionsOf(["bonusTiles", yesFirst], ["fortifications", noFirst], ["side", name("A B")]);
  const space = packed(
    ["owner", name("none 0 1 2 3 4")], ["fortified", noFirst], ["tile", name("none yellow orange green hidden")],
  );
  const places = regions.flatMap((each): LayoutField[] => [[each.id, rowLayout(0, number)], [each.spaces.join(" "), space]]);
  const steps = ["none"].concat(
    regionIds.map((id) => `houses-${id}`), alliances.map((alliance) => `alliance-${alliance}`),
    words("roads-0 roads-1 roads-2 roads-3 roads-4 tiles-yellow tiles-orange tiles-green"),
  );
  const player = record(
    ["hand", cards], ["supply", counts(pieces)], ["tiles", counts("yellow orange green")],
    ["points", counts("houses alliances roads tiles")],
  );
  return {
    minPlayers: 3, maxPlayers: 5, options,
    state: record(
      ["options", options], ["phase", name("first opening second draw final over")], ["startPlayer current", number],
      ["region", optional(region)], ["step", nameLayout(steps)], ["exhaustions", number],
      ["display", rowLayout(4, name("none red green orange yellow violet"))], ["discards deck", cards],
      ["land", record(["side", name("A B")], ["players", numberLayout(3)], ["places", record(...places)])],
      ["hidden", mapLayout(spaces, name("none yellow orange green"))], ["players", list(player)],
    ),
    move: variant(
      ["place", record(["piece", name(pieces)], ["target", target], ["payment", cards])],
      ["open", record(["region", region], ["payment", cards])], ["placeHouse", record(["space", nameLayout(spaces)])],
      ["done", nothing], ["exchange", record(["card", card])], ["pass", nothing], ["take", record(["slot", number])],
      ["drawDeck score", nothing],
    ),
    draft: variant(["fortify", nothing]),
    recap: record(["targets", list(target)], ["seats", numbers]),
  };
}

// prettier-ignore
function macao({ cards: cardIds = [], quarters = [], spaces = [] }: Ids): GameLayouts {
  const colourNames = "red blue green black gray violet";
  const goods = "lacquerware rice tea jade silk paper porcelain spices";
  const card = nameLayout(cardIds);
  const cards = list(card);
  const colours = list(name(colourNames));
  const cubes = optional(mapLayout(words(colourNames), number));
  const options = optionsOf(["diceOrder", name("wall simultaneous seat")]);
  const player = record(
    ["gold prestige punish jokers", number], ["ship", nameLayout(spaces)], ["wall", number],
    ["cargo", list(name(goods))], ["quarters", list(nameLayout(quarters))], ["tableau active", cards],
    ["supply", cubes], ["rose", list(cubes)], ["ending", optional(record(["cards city", number]))],
  );
  const adjustment = record(["colour", name(colourNames)], ["by", numberLayout(-6)]);
  const move = variant(
    ["takeCard", record(["card", card])], ["decline", nothing], ["discardCard", record(["card", card])],
    ["startCubes", record(["colours", colours])],
    ["chooseDice", record(["colours", colours], ["adjust", optional(adjustment)])],
    ["activate", record(["card", card], ["pay", colours], ["forgo", cards])],
    ["takeQuarter", record(["quarter", nameLayout(quarters)], ["pay", colours], ["forgo", cards])],
    ["advanceWall", record(["steps", number], ["pay", colours], ["forgo", cards])],
    ["sail", record(["to", nameLayout(spaces)], ["pay", colours])], ["deliver payTribute", record(["forgo", cards])],
    ["useJoker", record(["choices", list(name(`${colourNames} gold`))])],
    ["useCard", record(["card", card], ["pay colours", colours], ["forgo", cards])],
    ["pass", record(["keep", colours])], ["reveal roll score", nothing],
  );
  return {
    minPlayers: 2, maxPlayers: 4, options, move, draft: move,
    state: record(
      ["options", options], ["round", number],
      ["phase", name("openingDraft openingCubes reveal draft overflow roll dice actions scoring over")],
      ["queue wallOrder", numbers], ["players", list(player)],
      ["tiles", record([UNUSED, number], [quarters.join(" "), name(`${goods} joker`)])],
      ["deliveries", list(record(["seat", number], ["good", name(goods)]))], ["offices row discards deck", cards],
      ["tribute", record(["gold prestige", number])], ["dice", list(numberLayout(1))],
      ["turn", record(["takeQuarter advanceWall payTribute shipSteps", number], ["used", cards])],
    ),
    arrangement: record(["forgone", cards]),
  };
}

// prettier-ignore
function macaoCards(): GameLayouts {
  const ranks = "2 3 4 5 6 7 8 9 10 J Q K A";
  const suits = "spades hearts clubs diamonds";
  const card = nameLayout(words("S H C D").flatMap((suit) => words(ranks).map((rank) => rank + suit)));
  const options = optionsOf(
    ["ruleSet", name("basic traditional")], ["announce", name("auto manual")], ["callPenalty", name("5 2 1")],
  );
  const pending = variant(
    ["attack", record(["cards", numberLayout(1)])], ["wait", record(["turns", numberLayout(1)])],
    ["demand", record(["rank", name("5 6 7 8 9 10")], ["turnsLeft", numberLayout(1)])],
    ["suit", record(["suit", name(suits)])],
  );
  const play = record(
    ["card", card], ["choice", optional(name(`5 6 7 8 9 10 none ${suits}`))], ["announced", optional(name(ranks))],
    ["call", number],
  );
  return {
    minPlayers: 2, maxPlayers: 8, options, isCardGame: true,
    state: record(
      ["options", options], ["phase", name("turn drawn over")], ["dealer current clockwise", number],
      ["pending", optional(pending)], ["waits", numbers], ["exposed", optional(number)], ["reshuffles", number],
      ["drawn", optional(card)], ["hands", list(list(card))], ["pile stock", list(card)],
    ),
    move: variant(["play", play], ["draw", record(["untilMatch", number])], ["pass accept call catch", nothing]),
    draft: record(["call", number], ["card", optional(card)], ["announced", optional(name(ranks))]),
  };
}

const GAMES: Partial<Record<string, (ids: Ids) => GameLayouts>> = {
  "machi-koro": machiKoro,
  chinatown,
  china,
  macao,
  "macao-cards": macaoCards,
};

/** Returns undefined for a game that format 1 does not have. */
// prettier-ignore
export function format1Layout(id: string, ids: Ids): Layout | undefined {
  const game = GAMES[id]?.(ids);
  if (game === undefined) return undefined;
  const { options, move, arrangement = nothing, recap = record([UNUSED, number]) } = game;
  const ifCardGame = (keys: string, layout: Layout): LayoutField => [game.isCardGame === true ? keys : "", layout];
  const bySeat = (item: Layout): Layout => rowLayout(game.maxPlayers, optional(item));
  const place = nameLayout(words("White Red Yellow Green Blue Purple Orange Pink").slice(0, game.maxPlayers));
  const controller = record(["steamId name", numbers], ["bot", optional(name("random greedy strong"))]);
  const assignment = record(["place", place], ["owner", controller], ["standIn", optional(controller)], ["confirms", number]);
  const played = record(["seat", number], ["move", move]);
  const pastMove = record(["seat", number], ["move", move], ["finality", name("undoable final random revealing")]);
  const match = record(
    ["start", record(["players", numberLayout(game.minPlayers)], ["options", options], ["seed", number], ifCardGame("dealer", optional(number)))],
    ["streams", record(["dice", list(numberLayout(1))], ["shuffles bots", numberLayout(1)])],
    ["movesMade", number], ["state", game.state],
  );
  return record(
    ["seats", record(["seats", list(assignment)])],
    ["lobby", record(
      ["options", options], ["quickPlay warned", number],
      ifCardGame("series", record(["wins", numbers], ["dealtAt", optional(place)])), ["hintsOff", number],
    )],
    ["turn", record(
      ["serial", number], ["decisions", bySeat(number)], ["drafts", bySeat(game.draft)],
      ["vote", optional(record(["seat", number], ["waiting", numbers]))], ["owed", list(played)],
      ifCardGame("hasPaused", number),
    )],
    ["match", record(["match", optional(match)])],
    ["recap", record(["recap", recap])],
    ["cards", record(["arrangements", bySeat(arrangement)])],
    ["history", record([`${UNUSED}logCount ${UNUSED}logLength`, number], ["moves", list(pastMove)])],
    ["log", record(["rulesVersion dataHash count", number])],
    ["moves", played],
    [DEAL_ORDER, nameLayout(ids.dealOrder ?? [])],
  );
}
