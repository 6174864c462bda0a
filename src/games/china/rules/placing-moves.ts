// The moves that put pieces on the board.

import { at, copiesIn, oneOf, type Seat } from "tablewright";
import type { Region, SpaceId } from "../data/types";
import { discard, handIn, isLastRound, paid, paymentsFor, withoutAll } from "./cards";
import { scoreRegion } from "./final";
import {
  addEmissary,
  addHouse,
  emissaryLimit,
  hasSeatFree,
  isEmpty,
  isFull,
  type Land,
  type PieceKind,
  PIECES,
  presenceIn,
  targetsIn,
} from "./land";
import { isRegion, isSpace, regionOf, REGIONS, SPACE_IDS } from "./map";
import { dueInstead, inPhase, move, onTurn, type Play, type Verdict } from "./play";
import { Payment, RegionName, SpaceName, SpaceOrRegion, type State, type View } from "./state";
import { afterPiece, beginDrawing, undoBeforeDrawing } from "./turn";

interface Placement {
  piece: PieceKind;
  /** The target is a space, or a region if the piece is an emissary. */
  target: string;
  payment: Payment;
}

function whyNoPiece({ options, players, current }: View, piece: PieceKind): Verdict {
  if (piece === "fortification" && !options.fortifications) return { key: "noFortifications" };
  return at(players, current).supply[piece] === 0 ? { key: "noneLeft", piece } : undefined;
}

function whyNotPaid(view: View, { id, colour }: Region, payment: Payment): Verdict {
  const [card, other] = payment;
  const isPair = payment.length === 2 && card === other;
  if (card === undefined || !(isPair || (payment.length === 1 && card === colour)))
    return { key: "cannotPay", region: id, colour };
  return copiesIn(handIn(view), card) < payment.length ? { key: "notInHand" } : undefined;
}

/** Why nothing at all can be placed in a region now. */
function whyNotThere(view: View, { id }: Region): Verdict {
  const { phase, region } = view;
  if (phase === "first") return undefined;
  if (phase !== "second" || region === undefined) return dueInstead(view);
  return id === region ? undefined : { key: "otherRegion", region };
}

/** Why the board has no room for a piece, whoever places it and however they pay. */
function whyNoRoom(land: Land, piece: PieceKind, target: string): Verdict {
  if (!(piece === "emissary" ? isRegion(target) : isSpace(target))) return { key: "wrongTarget" };
  const region = regionOf(target).id;
  if (isEmpty(land, region)) return { key: "regionEmpty", region };
  if (piece === "emissary") {
    const presence = presenceIn(land, region);
    return hasSeatFree(presence)
      ? undefined
      : { key: "emissaryLimit", region, limit: emissaryLimit(presence) };
  }
  if (land.houses[target] !== undefined) return { key: "spaceTaken" };
  return piece === "fortification" && land.fortified[target] === true
    ? { key: "alreadyFortified" }
    : undefined;
}

function logPlacing({ state, seat: player, log }: Play, { piece, target, payment }: Placement): void {
  const onTile = piece === "house" && state.land.tiles[target] !== undefined;
  log("placed", { player, target });
  if (piece === "emissary") log("sent", { player, region: target, ...paid(payment) });
  else if (payment.length === 0) log(onTile ? "firstHouseOnTile" : "firstHouse", { player, space: target });
  else log(onTile ? "builtOnTile" : "built", { player, piece, space: target, ...paid(payment) });
}

function takeTile({ state: { land, players }, seat, log }: Play, space: SpaceId): void {
  const colour = land.tiles[space];
  if (colour === undefined || colour === "hidden") return;
  land.tiles[space] = undefined;
  at(players, seat).tiles[colour] += 1;
  log("yourTile", { player: seat, colour, audience: [seat] });
}

function place(play: Play, placement: Placement): void {
  const { state, seat } = play;
  const { piece, target, payment } = placement;
  const region = regionOf(target);
  discard(state, payment);
  at(state.players, seat).supply[piece] -= 1;
  logPlacing(play, placement);
  if (piece === "emissary") addEmissary(state.land, target, seat);
  else if (piece === "fortification") state.land.fortified[target] = true;
  else {
    addHouse(state.land, target, seat);
    takeTile(play, target);
    if (isFull(state.land, region)) scoreRegion(play, region);
  }
  afterPiece(play, region);
}

function mayEndGame({ land }: State, { piece, target }: Placement): boolean {
  return (
    piece !== "fortification" &&
    SPACE_IDS.every((space) => space === target || land.houses[space] !== undefined)
  );
}

/** Whether a house is sure to be possible as the second piece. */
function keepsTurn({ phase, land, players }: State, seat: Seat, { target, payment }: Placement): boolean {
  const { hand, supply } = at(players, seat);
  const region = regionOf(target);
  const hasRoom = supply.house > 1 && targetsIn(land, region, "house").some((space) => space !== target);
  return phase === "first" && hasRoom && paymentsFor(withoutAll(hand, payment), region.colour).length > 0;
}

export const PLACING_MOVES = [
  move(
    "place",
    [
      ["piece", oneOf(PIECES)],
      ["target", SpaceOrRegion],
      ["payment", Payment],
    ],
    {
      name: ({ piece, target }) =>
        piece === "emissary" ? { key: "send", region: target } : { key: "build", piece, space: target },
      when: onTurn,
      check: (view, { piece, target, payment }) =>
        whyNotThere(view, regionOf(target)) ??
        whyNoPiece(view, piece) ??
        whyNoRoom(view.land, piece, target) ??
        whyNotPaid(view, regionOf(target), payment),
      choices: (view, offer) => {
        for (const region of REGIONS.filter((each) => whyNotThere(view, each) === undefined))
          for (const piece of PIECES.filter((each) => whyNoPiece(view, each) === undefined))
            for (const target of targetsIn(view.land, region, piece))
              for (const payment of paymentsFor(handIn(view), region.colour))
                offer({ piece, target, payment });
      },
      undo: (state, placement, seat) =>
        mayEndGame(state, placement) || (isLastRound(state) && !keepsTurn(state, seat, placement))
          ? "final"
          : "undoable",
      apply: place,
    },
  ),

  // The first house of a region is paid for before its space is chosen, since the region's tiles turn up in between.
  move(
    "open",
    [
      ["region", RegionName],
      ["payment", Payment],
    ],
    {
      when: onTurn,
      check: (view, { region, payment }) =>
        whyNotThere(view, regionOf(region)) ??
        (isEmpty(view.land, region) ? whyNoPiece(view, "house") : { key: "regionOpen", region }) ??
        whyNotPaid(view, regionOf(region), payment),
      choices: (view, offer) => {
        for (const { id, colour } of REGIONS)
          for (const payment of paymentsFor(handIn(view), colour)) offer({ region: id, payment });
      },
      undo: ({ options }) => (options.bonusTiles ? "revealing" : "undoable"),
      apply: ({ state, seat, log }, { region, payment }) => {
        discard(state, payment);
        for (const space of regionOf(region).spaces) {
          state.land.tiles[space] = state.hidden[space];
          state.hidden[space] = undefined;
        }
        state.phase = "opening";
        state.region = region;
        log("opened", { player: seat, region, ...paid(payment) });
        if (state.options.bonusTiles) log("tilesTurnUp", { sameLine: true });
      },
    },
  ),

  move("placeHouse", [["space", SpaceName]], {
    name: ({ space }) => ({ key: "build", piece: "house", space }),
    when: inPhase("opening"),
    check: (view, { space }) => (regionOf(space).id === view.region ? undefined : dueInstead(view)),
    choices: ({ region = "" }, offer) => regionOf(region).spaces.forEach((space) => offer({ space })),
    undo: undoBeforeDrawing,
    apply: (play, { space }) => place(play, { piece: "house", target: space, payment: [] }),
  }),

  move("done", [], {
    when: inPhase("second"),
    undo: undoBeforeDrawing,
    apply: (play) => {
      play.log("done", { player: play.seat });
      beginDrawing(play);
    },
  }),
];
