import type { Seat } from "../../../engine/game";
import { at } from "../../../engine/lists";
import type { Sitting } from "../../../table/sitting";
import type { Kit } from "../../../tools/kit";
import { catalogueOf } from "../../../tools/text/catalogues";
import { ENGLISH, type Language } from "../../../tools/text/languages";
import { speak } from "../../../tools/text/speak";
import { advise } from "../bots/strong";
import { WEIGHTS } from "../bots/weights";
import { BOARD } from "../data/board";
import { type Side, SIDES, TILE_COLOURS } from "../data/types";
import { sorted } from "../rules/cards";
import { SPACE_IDS } from "../rules/map";
import { totalOf } from "../rules/scoring";
import type { Player, State } from "../rules/types";
import { chinaTable } from "../scene/table";
import type { ChinaTable } from "../scene/types";
import type { Texts } from "../text/say";
import { wordsIn } from "../text/words";
import { moments } from "./moments";
import { notebookIn } from "./notebook";
import { scenarios } from "./scenarios";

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

/** Other cards from the deck, and a tile of another colour. */
function changeSecrets({ match }: Sitting<ChinaTable>, seat: Seat): void {
  if (match === undefined) return;
  const { state } = match;
  const player = at(state.players, seat);
  const cards = [...state.deck, ...player.hand];
  player.hand = sorted(cards.splice(0, player.hand.length));
  state.deck = cards;
  // The scoring shows everyone's tiles.
  if (state.step === 0) swapTile(state, player);
}

function unordered(side: Side): object {
  const bonusSpaces = Object.entries(side.bonusSpaces).map(([id, spaces]) => [id, new Set(spaces)] as const);
  return {
    ...side,
    players: new Set(side.players),
    roads: new Set(side.roads.map((road) => new Set(road))),
    bonusSpaces: Object.fromEntries(bonusSpaces),
  };
}

export function kitIn(language: Language): Kit<ChinaTable, State> {
  const catalogue = catalogueOf("china", language, BOARD);
  const say = speak<Texts>(catalogue);
  return {
    table: chinaTable(wordsIn(say)),
    catalogue,
    // Moving things on the map changes no game.
    data: [
      new Set(BOARD.regions.map(({ id, colour, spaces }) => [id, colour, new Set(spaces)])),
      BOARD.alliances.map(({ regions }) => new Set(regions)),
      SIDES.map((side) => unordered(BOARD.sides[side])),
      [BOARD.cards, BOARD.cardsRemovedPerColour, BOARD.supply, BOARD.bonusTiles],
    ],
    dataForLua: BOARD,
    scenarios,
    about: say.printed.about,
    notebook: () => notebookIn(say),
    moments,
    tuning: {
      weights: WEIGHTS,
      advise,
      players: [4, 3, 4, 5],
      scores: ({ players }) => players.map((player) => totalOf(player) / 8),
    },
    dearMoments: ["tangle", "mid-game", "end"],
    traits: ["secrets", "private events", "undoable moves"],
    changeUnseen,
    changeSecrets,
    leadsTo: (_draft, move) => move.move === "place" && move.piece === "fortification",
  };
}

export const kit = kitIn(ENGLISH);
