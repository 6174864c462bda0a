// A player's tableau and active cards. In their action turn each is a button, and is lit if it can be afforded.
import { type Box, intentFor, LIGHT, type Rgba, type Seat, STYLE } from "tablewright";
import type { CardId } from "../data/types";
import { cardName } from "../messages/things";
import type { Action } from "../rules";
import { forgoable, obstacle } from "../rules/action-terms";
import { cardOf } from "../rules/components";
import { exchangeOf } from "../rules/prices";
import { TABLEAU_SIZE } from "../rules/state";
import { activePlace, boardAt, tableauPlace } from "./board-layout";
import { CARD_COST, cardPiece, occupantAt, personDueAt, WARNING } from "./parts";
import { activationTerms, withBonus } from "./terms";
import type { Intent, PublicView, Target, Ui } from "./types";

const OFFER_COST = 2500;

type CardAction = Action & { card: CardId };

export function cardInputs(publicView: PublicView, place: number): unknown[] {
  const occupant = occupantAt(publicView, place);
  if (occupant === undefined) return [];
  const { view, seat, player } = occupant;
  const { tableau, active, supply, gold, ship } = player;
  const { phase } = view;
  if ((phase !== "actions" && phase !== "overflow") || personDueAt(publicView, place) === undefined)
    return [tableau, active, publicView.recap.cards];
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

function drawCard(ui: Ui, card: CardId, box: Box, border?: Rgba): void {
  ui.piece(
    cardPiece(ui.text, card, box, border ?? (ui.recap.cards.includes(card) ? LIGHT.changed : undefined)),
  );
}

function drawButton(ui: Ui, key: string, box: Box, tooltip: string, intent: Intent): void {
  ui.button(key, box, { label: "", tooltip }, STYLE.clear, intent);
}

function drawOffered(ui: Ui, seat: Seat, box: Box, tooltip: string, move: CardAction): void {
  const isOpen = obstacle(ui.view, seat, move) === undefined;
  ui.piece(cardPiece(ui.text, move.card, box, isOpen ? LIGHT.usable : undefined));
  drawButton(
    ui,
    `${move.move}_${move.card}`,
    box,
    tooltip,
    intentFor<Target>(isOpen ? seat : undefined, { kind: "begin", move }),
  );
}

/** A card whose free wall steps are forgone has a red border. */
function drawOptional(ui: Ui, seat: Seat, card: CardId, box: Box, rule: string): void {
  const { stepOn, stepOff } = ui.text.buttons;
  const isForgone = ui.arrangements[seat]?.forgone.includes(card) === true;
  drawCard(ui, card, box, isForgone ? WARNING : undefined);
  drawButton(
    ui,
    `forgo_${card}`,
    box,
    `${rule}\n${isForgone ? stepOff : stepOn}`,
    intentFor<Target>(seat, { kind: "forgo", card }),
  );
}

export function drawCards(ui: Ui, place: number): void {
  const occupant = occupantAt(ui, place);
  if (occupant === undefined) return;
  const { view, seat, player } = occupant;
  const { text } = ui;
  const board = boardAt(ui, place);
  const isTheirs = personDueAt(ui, place) !== undefined;
  const isActing = isTheirs && view.phase === "actions";
  const isCrowded = player.tableau.length > TABLEAU_SIZE;
  const cost = CARD_COST + (isTheirs ? OFFER_COST : 0);
  const ruleOf = (card: CardId): string => `${cardName(text, card)}\n${text.data(cardOf(card).text)}`;

  ui.eachCosting(cost, player.tableau, (card, index) => {
    const box = tableauPlace(board, index);
    if (isActing)
      drawOffered(ui, seat, box, activationTerms(ui, seat, card), { move: "activate", card, pay: [] });
    else drawCard(ui, card, box, isCrowded ? WARNING : undefined);
    if (!isCrowded || !isTheirs) return;
    const tooltip = `${text.buttons.discard({ card: cardName(text, card) })}\n${text.data(cardOf(card).text)}`;
    drawButton(ui, `discard_${card}`, box, tooltip, {
      kind: "move",
      seat,
      move: { move: "discardCard", card },
    });
  });
  const optional = isActing ? forgoable(player) : [];
  ui.eachCosting(cost, player.active, (card, index) => {
    const box = activePlace(board, index);
    const move: CardAction = { move: "useCard", card, pay: [], colours: [] };
    if (isActing && exchangeOf(card) !== undefined)
      drawOffered(ui, seat, box, withBonus(ui, seat, move, ruleOf(card)), move);
    else if (optional.includes(card)) drawOptional(ui, seat, card, box, ruleOf(card));
    else drawCard(ui, card, box);
  });
}
