// The names of cards and places, and the tooltips that depend on which piece it is.
import { at, type Named, perLanguage } from "tablewright";
import { BOARD } from "../data/files";
import type { CardId, Colour, Quarter, Space } from "../data/types";
import { cardOf, portFor, spaceOf, type Tile } from "../rules/components";
import { cubesName, type GameText } from "./amounts";

export function cardName(say: GameText, id: CardId): string {
  return say.data(cardOf(id).name);
}

/** A space of the open sea has no name. */
export function spaceName(say: GameText, { id, port }: Space): string | undefined {
  return port !== undefined ? say.data(port.name) : id === BOARD.start ? say.title : undefined;
}

/** @noSelf */
interface Things {
  card: (id: CardId) => Named;
  tile: (tile: Tile) => Named;
  quarter: (quarter: Quarter, tile: Tile, cost: string) => string;
  space: (space: Space) => string;
  die: (colour: Colour, value: number, rolled: number) => Named;
}

export const thingsIn = perLanguage((say: GameText): Things => {
  const { pieces } = say;
  const cards: Partial<Record<CardId, Named>> = {};
  const tiles: Partial<Record<Tile, Named>> = {};

  const newCard = (id: CardId): Named => {
    const { name, type, cost, text, tribute } = cardOf(id);
    const { gold, prestige } = tribute;
    const values = {
      type: say.types[type],
      cost: cubesName(say, cost),
      text: say.data(text),
      gold,
      prestige,
    };
    return { name: say.data(name), tooltip: pieces.card(values) };
  };
  const tileNamed = (tile: Tile): Named =>
    (tiles[tile] ??= {
      name: say.tiles[tile],
      tooltip:
        tile === "joker"
          ? pieces.jokerUse
          : pieces.goodUse({ port: spaceName(say, spaceOf(portFor(tile))) ?? "" }),
    });

  return {
    card: (id) => (cards[id] ??= newCard(id)),
    tile: tileNamed,
    quarter: ({ index }, tile, cost) => {
      const { name, tooltip } = tileNamed(tile);
      return pieces.quarter({ number: index + 1, cost, tile: name, use: tooltip });
    },
    space: ({ id, port }) => {
      if (port === undefined) return id === BOARD.start ? pieces.anchorage : pieces.sea;
      const { name, good, slots } = port;
      return pieces.port({
        port: say.data(name),
        good,
        first: at(slots, 0),
        second: at(slots, 1),
        third: at(slots, 2),
      });
    },
    die: (colour, value, rolled) => ({
      name: pieces.die.name({ colour }),
      tooltip: value === rolled ? "" : pieces.die.capped({ rolled }),
    }),
  };
});
