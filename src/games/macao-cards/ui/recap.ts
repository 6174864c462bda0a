// What each player did last, which is shown by their name.
import { at, type Infer, list, type MessageContext, record, type Seat, upTo } from "tablewright";
import { cardList } from "../messages/pieces";
import type { MacaoCards } from "../rules";
import { MAX_CARDS } from "../rules/cards";
import { CardName, MAX_PLAYERS, SeatNumber } from "../rules/state";
import type { MacaoCardsTable } from "./types";

const MOST_RECALLED = 4;

const LastTurn = record(
  ["seat", SeatNumber],
  ["played", list(CardName, MOST_RECALLED)],
  ["drew", upTo(MAX_CARDS)],
);
export type LastTurn = Infer<typeof LastTurn>;

/** The latest turn is last. */
export const Recap = record(["turns", list(LastTurn, MAX_PLAYERS)]);
export type Recap = Infer<typeof Recap>;

export function newRecap(): Recap {
  return { turns: [] };
}

/** Adds to the latest turn if it is this seat's, and otherwise replaces the seat's turn before. */
function note(recap: Recap, seat: Seat, { played, drew }: Omit<LastTurn, "seat">): void {
  const latest = recap.turns[recap.turns.length - 1];
  const begun = latest?.seat === seat ? latest : { played: [], drew: 0 };
  const cards = played.length === 0 ? begun.played : begun.played.slice(1 - MOST_RECALLED).concat(played);
  const turn = { seat, played: cards, drew: Math.min(MAX_CARDS, begun.drew + drew) };
  recap.turns = recap.turns.filter((each) => each.seat !== seat).concat([turn]);
}

export function remember(recap: Recap, event: MacaoCards["event"]): void {
  switch (event.key) {
    case "played":
    case "playedSilently": {
      note(recap, event.player, { played: [event.card], drew: 0 });
      return;
    }
    case "drew":
    case "drewTooFew": {
      note(recap, event.player, { played: [], drew: event.count });
      return;
    }
    case "caught":
    case "caughtTooFew": {
      note(recap, event.other, { played: [], drew: event.count });
      return;
    }
    case "passed":
    case "skipped":
    case "missed":
    case "missedWithMore": {
      note(recap, event.player, { played: [], drew: 0 });
      return;
    }
    default:
  }
}

export function news(
  { turns }: Recap,
  own: Seat,
  { text, names }: MessageContext<MacaoCardsTable>,
): string | undefined {
  const lines = turns
    .slice(turns.findIndex(({ seat }) => seat === own) + 1)
    .filter(({ played, drew }) => played.length + drew > 0)
    .map(({ seat, played, drew }) =>
      played.length > 0
        ? text.news.played({ name: at(names, seat), cards: cardList(text, played) })
        : text.news.drew({ name: at(names, seat), count: drew }),
    );
  return lines.length === 0 ? undefined : text.news.since({ turns: lines });
}
