// A scenario's position, made into a whole state. docs/scenarios.md describes it.
import { at, copiesIn, range, sum } from "tablewright";
import { among, type Complain, complaintsTo, jsonReader, mapOf, only, z } from "tablewright/tooling";
import { BOARD } from "../data/board";
import {
  type Colour,
  COLOURS,
  DISPLAY_SIZE,
  HAND_SIZE,
  MAX_PLAYERS,
  MIN_PLAYERS,
  TILE_COLOURS,
} from "../data/types";
import { sorted } from "../rules/cards";
import { scoreRegion } from "../rules/final";
import { addEmissary, addHouse, isEmpty, isFull, PIECES, presenceIn } from "../rules/land";
import { cardsInPlay, REGION_IDS, regionOf, REGIONS, SPACE_IDS } from "../rules/map";
import { bareState } from "../rules/setup";
import { CardColour, LAST_EXHAUSTION, type Options, SpaceName, type State } from "../rules/state";

const MAX_COUNT = 100;

const card = jsonReader(CardColour);
const space = jsonReader(SpaceName);
const count = z.int().min(0).max(MAX_COUNT);
const spaces = z.array(space).max(SPACE_IDS.length).default([]);

const player = only({
  hand: z.array(card).max(HAND_SIZE).optional(),
  houses: spaces,
  emissaries: mapOf(REGION_IDS, count).default({}),
  tiles: mapOf(TILE_COLOURS, count).default({}),
});

const outline = only({
  phase: among(["first", "draw", "final"]).default("first"),
  startPlayer: count.default(0),
  current: count.default(0),
  exhaustions: z.int().min(0).max(LAST_EXHAUSTION).default(0),
  players: z.array(player).min(MIN_PLAYERS).max(MAX_PLAYERS),
  fortified: spaces,
  tiles: mapOf(SPACE_IDS, among(TILE_COLOURS)).default({}),
  display: z.array(card).length(DISPLAY_SIZE).optional(),
  deck: count.optional(),
  discards: count.optional(),
});

type Given = z.output<typeof outline>;

function placePieces({ land, players }: State, given: Given, complain: Complain): void {
  given.players.forEach(({ houses, emissaries }, seat) => {
    const { supply } = at(players, seat);
    for (const id of houses) {
      if (land.houses[id] !== undefined) complain(`${id} is named twice`, "players", seat, "houses");
      addHouse(land, id, seat);
    }
    for (const region of REGION_IDS)
      range(emissaries[region] ?? 0).forEach(() => addEmissary(land, region, seat));
    supply.house -= houses.length;
    supply.emissary -= sum(REGION_IDS.map((region) => emissaries[region] ?? 0));
    for (const piece of PIECES)
      if (supply[piece] < 0)
        complain(`it needs more pieces of the kind ${piece} than a player has`, "players", seat);
  });
  for (const { id, spaces: own } of REGIONS)
    if (sum(presenceIn(land, id).emissaries) > own.length)
      complain(`the seat of ${id} is overfull`, "players");
  for (const id of new Set(given.fortified)) {
    const from = [players[land.houses[id] ?? -1], ...players].find(
      (each) => (each?.supply.fortification ?? 0) > 0,
    );
    if (from === undefined) complain(`no fortification is left for ${id}; is the option on?`, "fortified");
    else from.supply.fortification -= 1;
    land.fortified[id] = true;
  }
}

function layTiles({ land, hidden, players, options }: State, given: Given, complain: Complain): void {
  given.players.forEach(({ tiles }, seat) => Object.assign(at(players, seat).tiles, tiles));
  for (const [id, colour] of Object.entries(given.tiles)) {
    if (land.houses[id] !== undefined) complain("a house stands there", "tiles", id);
    land.tiles[id] = isEmpty(land, regionOf(id).id) ? "hidden" : colour;
    if (land.tiles[id] === "hidden") hidden[id] = colour;
  }
  for (const colour of TILE_COLOURS) {
    const lying = copiesIn(Object.values(given.tiles), colour);
    const used = lying + sum(players.map(({ tiles }) => tiles[colour]));
    const owned = options.bonusTiles ? BOARD.bonusTiles[colour] : 0;
    if (used > owned) complain(`there are ${used} ${colour} tiles, and the game has ${owned}`, "players");
  }
}

/** Cards that the position does not name cycle through the colours, so that a default hand holds no pair. */
function dealCards(state: State, given: Given, complain: Complain): void {
  const left = cardsInPlay(given.players.length);
  for (const named of [...given.players.flatMap(({ hand = [] }) => hand), ...(given.display ?? [])])
    left[named] -= 1;
  for (const colour of COLOURS)
    if (left[colour] < 0) complain(`there are not so many ${colour} cards`, "players");
  const rest = range(MAX_COUNT).flatMap((round) => COLOURS.filter((colour) => left[colour] > round));
  const next = (size: number, place: string): Colour[] => {
    if (size > rest.length) complain(`only ${rest.length} cards are left for it`, place);
    return rest.splice(0, size);
  };
  given.players.forEach(
    ({ hand }, seat) => (at(state.players, seat).hand = sorted(hand ?? next(HAND_SIZE, "players"))),
  );
  (given.display ?? next(DISPLAY_SIZE, "display")).forEach((colour, slot) => (state.display[slot] = colour));
  const isLastRound = given.exhaustions === LAST_EXHAUSTION;
  const deckSize = given.deck ?? (isLastRound ? 0 : Math.max(0, rest.length - (given.discards ?? 0)));
  if (isLastRound !== (deckSize === 0))
    complain("the deck is empty exactly when it has run out twice", "deck");
  state.deck = next(deckSize, "deck").reverse();
  state.discards = next(given.discards ?? rest.length, "discards");
  if (given.exhaustions === 0 && state.deck.length + state.discards.length <= 2 * HAND_SIZE)
    complain("too few cards are left for a second deck", "discards");
}

export function position(options: Options): z.ZodType<State> {
  return outline.transform((given, context) => {
    const complain = complaintsTo(context);
    const { phase, startPlayer, current, exhaustions } = given;
    const state = { ...bareState(given.players.length, options), phase, startPlayer, current, exhaustions };
    for (const key of ["startPlayer", "current"] as const)
      if (given[key] >= given.players.length) complain(`there is no seat ${given[key]}`, key);
    if (phase === "draw" && (given.players[current]?.hand?.length ?? HAND_SIZE) === HAND_SIZE)
      complain("a player who draws needs a hand of fewer than 3 cards", "phase");
    placePieces(state, given, complain);
    layTiles(state, given, complain);
    dealCards(state, given, complain);
    for (const region of REGIONS)
      if (isFull(state.land, region)) scoreRegion({ state, log: () => undefined }, region);
    return state;
  });
}
