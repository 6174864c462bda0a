// Why a move is illegal. It asks for nothing that the mover cannot see, so the scene can ask it of a view.
import type { Seat } from "../../../engine/game";
import { at } from "../../../engine/lists";
import type { Colour, RegionId } from "../data/types";
import { countOf, isLastRound } from "./cards";
import { isEmpty, whyNoRoom } from "./land";
import { isRegion, isSpace, regionOf } from "./map";
import type { Move, Open, Payment, Piece, Refusal, Standing } from "./types";

export interface Known extends Open {
  players: readonly (Standing & { hand: readonly Colour[] | undefined })[];
}

function handOf({ players, current }: Known): readonly Colour[] {
  return at(players, current).hand ?? [];
}

function whyNoPiece({ options, players, current }: Known, piece: Piece): Refusal | undefined {
  if (piece === "fortification" && !options.fortifications) return { key: "noFortifications" };
  return at(players, current).supply[piece] === 0 ? { key: "noneLeft", piece } : undefined;
}

function whyNotPaid(known: Known, region: RegionId, payment: Payment): Refusal | undefined {
  const [card, other] = payment;
  const isPair = payment.length === 2 && card === other;
  if (card === undefined || !(isPair || (payment.length === 1 && card === regionOf(region).colour)))
    return { key: "cannotPay", region };
  return countOf(handOf(known), card) < payment.length ? { key: "notInHand" } : undefined;
}

/** What the player has to do in place of a move of another phase. */
function dueInstead({ phase, region }: Known): Refusal {
  if (phase === "first") return { key: "placeFirst" };
  if (region === undefined) return { key: "drawDue" };
  return phase === "opening" ? { key: "firstHouseDue", region } : { key: "placeOrDone", region };
}

/** Why nothing at all can be placed in a region now. */
function whyNotThere(known: Known, target: string): Refusal | undefined {
  const { phase, region } = known;
  if (phase === "first") return undefined;
  if (phase !== "second" || region === undefined) return dueInstead(known);
  return regionOf(target).id === region ? undefined : { key: "otherRegion", region };
}

function checkTurn(known: Known, move: Move): Refusal | undefined {
  const { phase, land } = known;
  switch (move.move) {
    case "place":
      if (!isSpace(move.target) && !isRegion(move.target)) return { key: "wrongTarget" };
      return (
        whyNotThere(known, move.target) ??
        whyNoPiece(known, move.piece) ??
        whyNoRoom(land, move.piece, move.target) ??
        whyNotPaid(known, regionOf(move.target).id, move.payment)
      );
    case "open":
      if (!isRegion(move.region)) return { key: "wrongTarget" };
      return (
        whyNotThere(known, move.region) ??
        (isEmpty(land, move.region)
          ? whyNoPiece(known, "house")
          : { key: "regionOpen", region: move.region }) ??
        whyNotPaid(known, move.region, move.payment)
      );
    case "placeHouse":
      if (!isSpace(move.space)) return { key: "wrongTarget" };
      return phase === "opening" && regionOf(move.space).id === known.region ? undefined : dueInstead(known);
    case "done":
      return phase === "second" ? undefined : dueInstead(known);
    case "exchange":
      if (phase !== "first") return dueInstead(known);
      if (isLastRound(known)) return { key: "noExchange" };
      return handOf(known).includes(move.card) ? undefined : { key: "notInHand" };
    case "pass":
      if (phase !== "first") return dueInstead(known);
      return isLastRound(known) ? undefined : { key: "noPass" };
    case "take":
    case "drawDeck":
      if (isLastRound(known)) return { key: "noDrawing" };
      if (phase !== "draw") return dueInstead(known);
      return move.move === "take" && known.display[move.slot] === undefined
        ? { key: "emptySlot" }
        : undefined;
    case "score":
      return { key: "notScoring" };
  }
}

export function check(known: Known, seat: Seat, move: Move): Refusal | undefined {
  const { phase, current } = known;
  if (phase === "over") return { key: "over" };
  if (phase === "final") return move.move === "score" && seat === current ? undefined : { key: "scoring" };
  return seat === current ? checkTurn(known, move) : { key: "notYourTurn", current };
}
