// A player's tableau and active cards. In their action turn, what they can afford or use is lit.
import { type ButtonWords, intentFor, STYLE } from "tablewright";
import type { CardId } from "../data/types";
import { cubesName } from "../messages/amounts";
import { cardName } from "../messages/things";
import type { Action } from "../rules";
import { forgoable, obstacle } from "../rules/action-terms";
import { cardOf } from "../rules/components";
import { exchangeOf } from "../rules/prices";
import { TABLEAU_SIZE } from "../rules/state";
import { personDueAt } from "./board";
import { activePlace, boardAt, tableauPlace } from "./board-layout";
import { occupantAt, type SeatAssignment } from "./cubes";
import type { CardPlace } from "./layout";
import { CARD_COST, cardPiece, LIT, WARNING } from "./parts";
import type { LobbyUi, PublicView, Target } from "./types";

const OFFER_COST = 1300;

export function cardInputs(publicView: PublicView, place: number): unknown[] {
  const assignment = occupantAt(publicView, place);
  if (assignment === undefined) return [];
  const { view, seat, player } = assignment;
  const { tableau, active, supply, gold, ship } = player;
  const { phase } = view;
  if ((phase !== "actions" && phase !== "overflow") || personDueAt(publicView, place) === undefined)
    return [tableau, active];
  return [
    tableau,
    active,
    phase,
    supply,
    gold,
    ship,
    view.wallOrder,
    view.turn.used,
    publicView.arrangements[seat] ?? false,
  ];
}

function drawOffered(
  ui: LobbyUi,
  { view, seat }: SeatAssignment,
  place: CardPlace,
  text: ButtonWords,
  move: Action & { card: CardId },
): void {
  const isOpen = obstacle(view, seat, move) === undefined;
  const intent = intentFor<Target>(isOpen ? seat : undefined, { kind: "begin", move });
  ui.piece(cardPiece(ui.text, move.card, "board", place.card, isOpen ? LIT : undefined));
  ui.button(`${move.move}_${move.card}`, place.strip, text, isOpen ? STYLE.main : STYLE.quiet, intent);
}

export function drawCards(ui: LobbyUi, place: number): void {
  const assignment = occupantAt(ui, place);
  if (assignment === undefined) return;
  const { view, seat, player } = assignment;
  const { activate, discard, use, stepOn, stepOff } = ui.text.buttons;
  const board = boardAt(place);
  const isTheirs = personDueAt(ui, place) !== undefined;
  const isActing = isTheirs && view.phase === "actions";
  const isCrowded = player.tableau.length > TABLEAU_SIZE;
  const cost = CARD_COST + (isTheirs ? OFFER_COST : 0);

  ui.eachCosting(cost, player.tableau, (card, index) => {
    const spot = tableauPlace(board, index, isCrowded);
    if (isActing) {
      const tooltip = activate.tooltip({
        card: cardName(ui.text, card),
        cost: cubesName(ui.text, cardOf(card).cost),
      });
      drawOffered(
        ui,
        assignment,
        spot,
        { label: activate.label, tooltip },
        { move: "activate", card, pay: [] },
      );
    } else
      ui.piece(
        cardPiece(ui.text, card, isCrowded ? "tight" : "board", spot.card, isCrowded ? WARNING : undefined),
      );
    if (isCrowded && isTheirs)
      ui.button(
        `discard_${card}`,
        spot.strip,
        { label: discard.label, tooltip: discard.tooltip({ card: cardName(ui.text, card) }) },
        STYLE.stop,
        {
          kind: "move",
          seat,
          move: { move: "discardCard", card },
        },
      );
  });
  const optional = isActing ? forgoable(player) : [];
  ui.eachCosting(cost, player.active, (card, index) => {
    const spot = activePlace(board, index);
    if (isActing && exchangeOf(card) !== undefined)
      drawOffered(
        ui,
        assignment,
        spot,
        { label: use.label, tooltip: ui.text.data(cardOf(card).text) },
        {
          move: "useCard",
          card,
          pay: [],
          colours: [],
        },
      );
    else ui.piece(cardPiece(ui.text, card, "board", spot.card));
    if (!optional.includes(card)) return;
    const isForgone = ui.arrangements[seat]?.forgone.includes(card) === true;
    ui.button(
      `forgo_${card}`,
      spot.strip,
      isForgone ? stepOff : stepOn,
      isForgone ? STYLE.plain : STYLE.quiet,
      intentFor<Target>(seat, { kind: "forgo", card }),
    );
  });
}
