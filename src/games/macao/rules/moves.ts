// The legal moves, and those that nobody chooses.
import type { Finality, Seat } from "../../../engine/game";
import { at, combinations } from "../../../engine/lists";
import { spend } from "../../../engine/pace";
import { BOARD } from "../data/files";
import { type Colour, COLOURS, type SpaceId } from "../data/types";
import { actors, limitRefusal, obstacle } from "./check";
import { suggested, wantedBy, withGain } from "./choices";
import { nextToward, portFor, QUARTER_IDS, quarterOf, spaceOf, WALL_END } from "./components";
import { countOf, lacking } from "./cubes";
import { adjustmentsOf, dieValue } from "./dice";
import { perksOf } from "./perks";
import { quarterPrice, wallCubes } from "./prices";
import { type Action, type Move, type Player, TABLEAU_SIZE, type View } from "./types";

const CHECK_COST = 700;
const QUARTER_COST = 300;
const VOYAGE_COST = 8000;
const CHOOSING_COST = 2500;

export const PASS: Action = { move: "pass", keep: [] };
export const DELIVER: Action = { move: "deliver" };

function cardActions(player: Player): Action[] {
  const found: Action[] = [];
  for (const card of player.tableau) found.push({ move: "activate", card, pay: [] });
  for (const { id } of perksOf(player).exchanges)
    found.push({ move: "useCard", card: id, pay: [], colours: [] });
  return found;
}

/** The port, or the space on the way to it that the whole supply reaches. */
function toward({ turn }: View, player: Player, port: SpaceId): SpaceId {
  let space = player.ship;
  for (
    let reach = turn.shipSteps + countOf(player.supply) * perksOf(player).shipRange;
    reach > 0 && space !== port;
    reach--
  )
    space = nextToward(space, port);
  return space;
}

/** What may be possible, with no cubes chosen yet. The ship goes one space, or toward a port of its cargo. */
function candidates(view: View, player: Player): Action[] {
  const found = cardActions(player);
  for (const quarter of limitRefusal(view, player, "takeQuarter") === undefined ? QUARTER_IDS : []) {
    spend(QUARTER_COST);
    if (lacking(quarterPrice(player, quarterOf(quarter)), player.supply) <= 0)
      found.push({ move: "takeQuarter", quarter, pay: [] });
  }
  spend(CHOOSING_COST);
  for (
    let steps = 1;
    steps <= WALL_END - player.wall && wallCubes(player, steps) <= countOf(player.supply);
    steps++
  )
    found.push({ move: "advanceWall", steps, pay: [] });
  const spaces = spaceOf(player.ship).neighbours.slice();
  for (const good of player.cargo) {
    spend(VOYAGE_COST);
    const space = toward(view, player, portFor(good));
    if (!spaces.includes(space)) spaces.push(space);
  }
  for (const to of spaces) found.push({ move: "sail", to, pay: [] });
  const joker: Action = { move: "useJoker", choices: [] };
  for (const colour of player.jokers > 0 ? COLOURS : []) found.push(withGain(joker, colour));
  return found.concat([joker, DELIVER, { move: "payTribute" }, PASS]);
}

/** A sample: one way to pay for each. */
function actionsOf(view: View, seat: Seat): Move[] {
  const player = at(view.players, seat);
  spend(2 * CHOOSING_COST);
  const wanted = wantedBy(view, player);
  const moves: Move[] = [];
  for (const move of candidates(view, player)) {
    spend(move.move === "sail" ? 3 * CHECK_COST : CHECK_COST);
    if (obstacle(view, seat, move) === undefined) {
      spend(CHOOSING_COST);
      moves.push(suggested(view, player, move, wanted));
    }
  }
  return moves;
}

/** Whether a player can only pass. It is far cheaper than listing their moves. */
export function isSpent(view: View, seat: Seat): boolean {
  const player = at(view.players, seat);
  if (countOf(player.supply) + player.jokers + view.turn.shipSteps > 0) return false;
  const { quarterDiscount } = perksOf(player);
  const moves = cardActions(player).concat([DELIVER, { move: "payTribute" }]);
  for (const { id, size } of BOARD.quarters)
    if (size <= quarterDiscount) moves.push({ move: "takeQuarter", quarter: id, pay: [] });
  return moves.every((move) => obstacle(view, seat, move) !== undefined);
}

function diceChoices(view: View, player: Player): Move[] {
  const moves: Move[] = [];
  spend(4 * CHOOSING_COST);
  for (const colours of combinations(COLOURS, 2)) {
    spend(CHECK_COST);
    moves.push({ move: "chooseDice", colours });
    for (const colour of colours)
      for (const by of adjustmentsOf(view, player, colour))
        moves.push({ move: "chooseDice", colours, adjust: { colour, by } });
  }
  return moves;
}

export function automatic({ phase }: View): Move | undefined {
  if (phase === "reveal" || phase === "roll") return { move: phase };
  return phase === "scoring" ? { move: "score" } : undefined;
}

export function legalMoves(view: View, seat: Seat): Move[] {
  const { phase, row } = view;
  if (!actors(view).includes(seat)) return [];
  const player = at(view.players, seat);
  const due = automatic(view);
  if (due !== undefined) return [due];
  if (phase === "actions") return actionsOf(view, seat);
  if (phase === "dice") return diceChoices(view, player);
  if (phase === "overflow") return player.tableau.map((card) => ({ move: "discardCard", card }));
  if (phase === "openingCubes")
    return COLOURS.flatMap((first) =>
      COLOURS.map((second): Move => ({ move: "startCubes", colours: [first, second] })),
    );
  const takes = row.map((card): Move => ({ move: "takeCard", card }));
  return phase === "draft" && perksOf(player).skipsDraft ? takes.concat([{ move: "decline" }]) : takes;
}

export function finality(view: View, seat: Seat, { move }: Move): Finality {
  if (move === "reveal" || move === "roll" || move === "score") return "revealing";
  if (move === "takeCard") return at(view.players, seat).tableau.length < TABLEAU_SIZE ? "final" : "undoable";
  return view.phase === "actions" && move !== "pass" ? "undoable" : "final";
}

/** What the host may do for a player who is away. The lowest dice come soonest, so they avoid a marker if any do. */
export function absentMove(view: View, seat: Seat): Move | undefined {
  if (automatic(view) !== undefined || !actors(view).includes(seat)) return undefined;
  const player = at(view.players, seat);
  if (view.phase === "actions") return suggested(view, player, PASS);
  if (view.phase === "draft" && perksOf(player).skipsDraft) return { move: "decline" };
  if (view.phase !== "dice") return legalMoves(view, seat)[0];
  const rank = (colour: Colour): number => dieValue(view, colour) * COLOURS.length + COLOURS.indexOf(colour);
  return {
    move: "chooseDice",
    colours: COLOURS.slice()
      .sort((a, b) => rank(a) - rank(b))
      .slice(0, 2),
  };
}
