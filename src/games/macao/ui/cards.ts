// A player's tableau and active cards. In their action turn, what they can afford or use is lit.
import { type ButtonWords, intentFor, type Seat, STYLE } from "tablewright";
import type { CardId } from "../data/types";
import { cubesName } from "../messages/amounts";
import { cardName } from "../messages/things";
import type { Action, Move } from "../rules";
import { forgoable, obstacle } from "../rules/action-terms";
import { cardOf } from "../rules/components";
import { exchangeOf } from "../rules/prices";
import { TABLEAU_SIZE } from "../rules/state";
import { personDueAt } from "./board";
import { activePlace, boardAt, tableauPlace } from "./board-layout";
import { occupantAt } from "./cubes";
import type { CardPlace } from "./layout";
import { CARD_COST, cardPiece, LIT, WARNING } from "./parts";
import type { PublicView, Target, Ui } from "./types";

const OFFER_COST = 1300;

type CardAction = Action & { card: CardId };

export function cardInputs(publicView: PublicView, place: number): unknown[] {
  const occupant = occupantAt(publicView, place);
  if (occupant === undefined) return [];
  const { view, seat, player } = occupant;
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

function drawOffered(ui: Ui, seat: Seat, place: CardPlace, text: ButtonWords, move: CardAction): void {
  const isOpen = obstacle(ui.view, seat, move) === undefined;
  const intent = intentFor<Target>(isOpen ? seat : undefined, { kind: "begin", move });
  ui.piece(cardPiece(ui.text, move.card, "board", place.card, isOpen ? LIT : undefined));
  ui.button(`${move.move}_${move.card}`, place.strip, text, isOpen ? STYLE.main : STYLE.quiet, intent);
}

export function drawCards(ui: Ui, place: number): void {
  const occupant = occupantAt(ui, place);
  if (occupant === undefined) return;
  const { view, seat, player } = occupant;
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
      drawOffered(ui, seat, spot, { label: activate.label, tooltip }, { move: "activate", card, pay: [] });
    } else if (isCrowded) ui.piece(cardPiece(ui.text, card, "tight", spot.card, WARNING));
    else ui.piece(cardPiece(ui.text, card, "board", spot.card));
    if (!isCrowded || !isTheirs) return;
    const text = { label: discard.label, tooltip: discard.tooltip({ card: cardName(ui.text, card) }) };
    const move: Move = { move: "discardCard", card };
    ui.button(`discard_${card}`, spot.strip, text, STYLE.stop, { kind: "move", seat, move });
  });
  const optional = isActing ? forgoable(player) : [];
  ui.eachCosting(cost, player.active, (card, index) => {
    const spot = activePlace(board, index);
    if (isActing && exchangeOf(card) !== undefined) {
      const text = { label: use.label, tooltip: ui.text.data(cardOf(card).text) };
      drawOffered(ui, seat, spot, text, { move: "useCard", card, pay: [], colours: [] });
    } else ui.piece(cardPiece(ui.text, card, "board", spot.card));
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
