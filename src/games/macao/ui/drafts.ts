// A move that has been begun: what it still needs, and what it would bring.
import { at, least, type Seat } from "tablewright";
import { BOARD } from "../data/files";
import { type CardId, type Cause, type Colour, COLOURS, ROUNDS } from "../data/types";
import { type Action, DELIVER, isAction, type Move } from "../rules";
import { obstacle } from "../rules/action-terms";
import { cubesToTake, gainsToName } from "../rules/choices";
import { countOf } from "../rules/cubes";
import { chosenDice, type Die, dieValue, roseWith, startDice } from "../rules/dice";
import { perksOf } from "../rules/perks";
import { phaseRefusal } from "../rules/play";
import { exchangeOf } from "../rules/prices";
import { adjustmentRefusal } from "../rules/round-moves";
import { type Choice, CHOICES, TABLEAU_SIZE, type View } from "../rules/state";

/** Gives the seat's draft if it still fits the game. A draft from a corrupt save may not. */
export function liveDraft(view: View, seat: Seat, draft: Move | undefined): Move | undefined {
  if (draft === undefined) return undefined;
  if (isAction(draft)) return obstacle(view, seat, draft) === undefined ? draft : undefined;
  if (draft.move !== "chooseDice" && draft.move !== "startCubes") return undefined;
  if (phaseRefusal(view, seat, draft.move === "chooseDice" ? "dice" : "openingCubes") !== undefined)
    return undefined;
  const isSound =
    draft.move === "startCubes" || adjustmentRefusal(view, at(view.players, seat), draft) === undefined;
  return isSound && draft.colours.length <= 2 ? draft : undefined;
}

/** What a draft would put on the rose. */
export function diceOf(view: View, seat: Seat, draft: Move | undefined): Die[] {
  if (draft?.move === "startCubes") return startDice(draft.colours);
  return draft?.move === "chooseDice" ? chosenDice(view, at(view.players, seat), draft) : [];
}

/** The cubes that a move pays, or that a pass keeps. */
export function pickedIn(draft: Move | undefined): Colour[] {
  if (draft === undefined) return [];
  return "pay" in draft ? draft.pay : draft.move === "pass" ? draft.keep : [];
}

/** What can be picked from the supply's row of buttons just now. */
export function picksFor(view: View, seat: Seat, draft: Move | undefined): readonly Choice[] {
  if (view.phase === "dice" || view.phase === "openingCubes") return COLOURS;
  if (draft === undefined || !isAction(draft)) return [];
  const player = at(view.players, seat);
  const begun = cubesToTake(view, player, draft);
  if (begun !== undefined && begun.left > 0) return COLOURS.filter((colour) => begun.spare[colour] > 0);
  if (gainsToName(player, draft) === 0) return [];
  return draft.move === "useJoker" ? CHOICES : COLOURS;
}

/** Gives the cause of the punish marker that a move leads to, either at once or unavoidably later. */
export function markerFrom(view: View, seat: Seat, move: Move): Cause | undefined {
  const player = at(view.players, seat);
  const { waived, skipsDraft } = perksOf(player);
  const isFull = player.tableau.length === TABLEAU_SIZE;
  let cause: Cause | undefined;
  if (move.move === "takeCard" && isFull) cause = "overflow";
  if (move.move === "chooseDice" && countOf(at(roseWith(player.rose, diceOf(view, seat, move)), 0)) === 0)
    cause = "emptySupply";
  if (move.move === "pass" && view.round < ROUNDS && isFull && !skipsDraft) cause = "overflow";
  if (move.move === "pass" && view.round === ROUNDS && player.tableau.length > 0) cause = "endTableau";
  return cause === undefined || waived[cause] === true ? undefined : cause;
}

/** The player can "choose" a die that shows 1, or "adjust" a die to 1, or do neither. */
type Rescue = "choose" | "adjust" | "none";

/** How a player with nothing on slot 1 can still get a supply. */
export function rescueFor(view: View, seat: Seat): Rescue {
  const lowest = least(COLOURS.map((colour) => dieValue(view, colour)));
  if (lowest === 1) return "choose";
  return lowest - perksOf(at(view.players, seat)).dieAdjust <= 1 ? "adjust" : "none";
}

/** Whether a player can only pass. It is far cheaper than listing their moves. */
export function isSpent(view: View, seat: Seat): boolean {
  const player = at(view.players, seat);
  if (countOf(player.supply) + player.jokers + view.turn.shipSteps > 0) return false;
  const { quarterDiscount } = perksOf(player);
  const moves: Action[] = [DELIVER, { move: "payTribute" }];
  for (const card of player.tableau) moves.push({ move: "activate", card, pay: [] });
  for (const { id } of perksOf(player).exchanges)
    moves.push({ move: "useCard", card: id, pay: [], colours: [] });
  for (const { id, size } of BOARD.quarters)
    if (size <= quarterDiscount) moves.push({ move: "takeQuarter", quarter: id, pay: [] });
  return moves.every((move) => obstacle(view, seat, move) !== undefined);
}

/** Whether the player could do anything else about the marker that a move brings. */
export function isAvoidable(view: View, seat: Seat, { move }: Move): boolean {
  if (move === "chooseDice") return rescueFor(view, seat) !== "none";
  return move === "pass" ? !isSpent(view, seat) : perksOf(at(view.players, seat)).skipsDraft;
}

function hasPrestige(card: CardId, isLastRound: boolean): boolean {
  const exchange = exchangeOf(card);
  return exchange !== undefined && exchange.gain.prestige > 0 && (isLastRound || exchange.pay.gold === 0);
}

/**
 * Finds an action that a pass would skip, and that a player hardly ever means to. Gold keeps, so spending it
 * counts only in the last round.
 */
export function oversight(view: View, seat: Seat): Action | undefined {
  const { tableau, active } = at(view.players, seat);
  const isLastRound = view.round === ROUNDS;
  const moves: Action[] =
    isLastRound && view.tribute.prestige > 0 ? [DELIVER, { move: "payTribute" }] : [DELIVER];
  for (const card of active)
    if (hasPrestige(card, isLastRound)) moves.push({ move: "useCard", card, pay: [], colours: [] });
  for (const card of tableau) moves.push({ move: "activate", card, pay: [] });
  return moves.find((move) => obstacle(view, seat, move) === undefined);
}
