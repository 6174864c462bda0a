import { at, type Seat } from "tablewright";
import { defineTests, type TableState } from "tablewright/testing";
import { TILE_COLOURS } from "../data/types";
import { sorted } from "../rules/cards";
import { SPACE_IDS } from "../rules/map";
import type { Player, State } from "../rules/state";
import type { ChinaTable } from "../ui/types";
import { positions } from "./positions";

/** The deck is turned over, and each face-down tile takes the colour of the next. */
function changeUnseen({ deck, hidden }: State): void {
  deck.reverse();
  const spaces = SPACE_IDS.filter((space) => hidden[space] !== undefined);
  const colours = spaces.map((space) => hidden[space]);
  spaces.forEach((space, index) => (hidden[space] = colours[(index + 1) % colours.length]));
}

function swapTile({ hidden }: State, { tiles }: Player): void {
  const own = TILE_COLOURS.find((colour) => tiles[colour] > 0);
  const space = SPACE_IDS.find((each) => hidden[each] !== undefined && hidden[each] !== own) ?? "";
  const other = hidden[space];
  if (own === undefined || other === undefined) return;
  [tiles[own], tiles[other], hidden[space]] = [tiles[own] - 1, tiles[other] + 1, own];
}

/** Gives the seat other cards from the deck, and swaps one of its tiles for another colour. */
function changeSecrets({ match }: TableState<ChinaTable>, seat: Seat): void {
  if (match === undefined) return;
  const { state } = match;
  const player = at(state.players, seat);
  const cards = [...state.deck, ...player.hand];
  player.hand = sorted(cards.splice(0, player.hand.length));
  state.deck = cards;
  // The scoring shows everyone's tiles.
  if (state.step === 0) swapTile(state, player);
}

export default defineTests<ChinaTable>({
  positions,
  gallery: ["mid-game", "opening", "end"],
  expensivePositions: ["tangle", "mid-game", "end"],
  traits: ["secrets", "private events", "undoable moves"],
  changeUnseen,
  changeSecrets,
  isLegible: true,
});
